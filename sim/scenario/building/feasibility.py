"""Refuse objectives that can never be met, each with its reason."""

from collections.abc import Iterator
from typing import Any

from events import State
from events.core.clock import Encounter
from events.core.goals import Clause, Objective, Task
from events.core.roster import Combatant, Force, Manner, Presence, Status
from sim.engine.goals.queries import deadline_of, is_at, is_noncombatant
from sim.engine.goals.tracking import has_a_worker, has_come_true, is_out_of_reach
from sim.engine.goals.verdict import has_heads
from sim.engine.table import Table
from sim.keys.setup import Setup
from sim.scenario.building.objectives import Objectives
from sim.tactics import players

#: For a goal that names someone, the failures of theirs that meeting it would bring.
SELF_DEFEATING = {Clause.DEFEAT_NAMED: Clause.DOWN, Clause.ESCAPE_NAMED: Clause.LEFT}


def check_objectives(objectives: Objectives, state: State) -> None:
    """On the start state, which must be free of other mistakes."""
    system, setup = objectives.system, objectives.setup
    table = Table(system.rules, players, state)
    if hasattr(system.module, "outcome"):
        setup.place.at("sides").complain(f"{system.name} judges fights itself; use plain goals")
    if sum(map(has_heads, state[Force])) < 2:
        setup.place.at("sides").complain("a fight needs two sides with someone who fights")
    for objective, (place, wording) in enumerate(
        zip(objectives.places, objectives.wordings, strict=True)
    ):
        wanted = objectives.rows[objective]
        verb = "happen" if wanted.fails else "be met"
        if reason := next(obstacles(table, setup, objective), None):
            place.complain(f'"{wording}" can never {verb}: {reason}')
        if wanted.clause != Clause.DEFEAT and has_come_true(table, objective):
            setup.remarks.append(f'{place.path}: "{wording}" is true from the start')


def obstacles(table: Table, setup: Setup[Any, Any], objective: int) -> Iterator[str]:
    wanted, sides = table.row(Objective, objective), list(setup.sides)
    if wanted.clause != Clause.DEFEAT and not has_heads(table.row(Force, wanted.side)):
        yield f"nobody of {sides[wanted.side]} fights; give this to a side that does"
        return
    if wanted.fails and wanted.doer == wanted.side:
        yield "it names the side's own deed; name another side, or make it a goal"
        return
    yield from obstacles_of_time(table, wanted)
    if wanted.clause == Clause.ESCAPE and fails_by_leaving(table, wanted.side):
        yield "whoever leaves fails the side; remove that from fails_if"
    for who in wanted.named:
        yield from obstacles_of_name(table, setup, wanted, who)
    if wanted.clause == Clause.FINISH:
        yield from obstacles_of_task(table, setup, wanted)
    elif is_out_of_reach(table, objective):
        yield "someone whom it names is out of the fight from the start"


def obstacles_of_time(table: Table, wanted: Objective) -> Iterator[str]:
    last, deadline = table.row(Encounter).max_rounds, deadline_of(table, wanted.side)
    if wanted.rounds > last:
        yield f"the fight ends first; max_rounds is {last}"
    elif not wanted.fails and 0 < deadline <= wanted.rounds:
        yield f"the side fails at the end of round {deadline}; give it more rounds"
    elif not wanted.fails and deadline and (first := first_chance(table, wanted)) > deadline:
        yield (
            f"with those who arrive late it takes until round {first}, and the side fails at the "
            f"end of round {deadline}; give it more rounds"
        )


def fighters_of(table: Table, side: int) -> list[int]:
    everyone = zip(table.start[Combatant], table.start[Presence], strict=True)
    return [who for who, (each, own) in enumerate(everyone) if each.side == side and own.heads]


def first_chance(table: Table, wanted: Objective) -> int:
    """The first round in which all whom a goal needs can be there, and can have held its place."""
    arrivals = [max(1, each.arrives) for each in table.start[Combatant]]
    if wanted.named:
        return max(arrivals[who] for who in wanted.named)
    if wanted.clause == Clause.FINISH:
        workers = table.row(Task, wanted.task).workers
        able = [who for who in workers if table.row(Combatant, who).side == wanted.side]
    else:
        able = fighters_of(table, wanted.side)
    first = min((arrivals[who] for who in able), default=1)
    return first + wanted.rounds - 1 if wanted.clause == Clause.HOLD else first


def fails_by_leaving(table: Table, side: int) -> bool:
    own = [each for each in table.start[Objective] if each.side == side]
    must_stay = {who for each in own if each.clause == Clause.LEFT for who in each.named}
    return must_stay >= set(fighters_of(table, side))


def obstacles_of_name(
    table: Table, setup: Setup[Any, Any], wanted: Objective, who: int
) -> Iterator[str]:
    combatant, name = table.row(Combatant, who), setup.everyone[who].name
    if wanted.clause == Clause.DEFEAT_NAMED and combatant.side == wanted.side:
        yield f"{name} is on this side; name a foe"
    elif wanted.clause in (Clause.ESCAPE_NAMED, Clause.REACH):
        doer, down = list(setup.sides)[wanted.doer], table.row(Presence, who).status == Status.DOWN
        if combatant.side != wanted.doer:
            yield f'{name} is on another side; give them side = "{doer}"'
        elif combatant.manner == Manner.COWERS and not down:
            yield f'{name} only cowers; write noncombatant = "follow"'
    for other in table.start[Objective]:
        undoes = other.side == wanted.side and other.clause == SELF_DEFEATING.get(wanted.clause)
        if undoes and who in other.named:
            yield f"meeting it fails the side, because of {name}; remove that from fails_if"


def obstacles_of_task(table: Table, setup: Setup[Any, Any], wanted: Objective) -> Iterator[str]:
    keys, task = list(setup.tasks.values())[wanted.task], table.row(Task, wanted.task)
    side = list(setup.sides)[wanted.doer]
    if not has_a_worker(table, wanted.task, wanted.doer):
        among = " among those that `by` names" * bool(keys.by)
        yield f'nobody of {side}{among} may try "{keys.skill}"; give someone that skill'
    elif all(
        is_noncombatant(table, who)
        and table.row(Combatant, who).manner == Manner.COWERS
        and not is_at(table, who, task.place)
        for who in task.workers
    ):
        yield 'those who may try it only cower, elsewhere; write noncombatant = "follow"'
