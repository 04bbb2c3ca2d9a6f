"""A logged battle from one of its rounds on, as a scenario, with some of its keys changed."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from events import State, records
from events.core.clock import Clock, Encounter, Stage
from events.core.goals import Group, Objective, Progress, Standing
from events.core.practice import Playbook
from events.core.roster import Combatant, Presence, Tactics
from events.records import KINDS, Kind
from sim.analysis.rollouts import without_search
from sim.batch.arguments import check_whole
from sim.batch.workers import Chunk, InterpretedWorker
from sim.engine.battle import advance
from sim.engine.dice import battle_key
from sim.engine.table.practice import practising_sides
from sim.errors import BadInputError
from sim.limits import MOST_ROUNDS
from sim.scenario.loading import Scenario
from sim.scenario.settings import Settings
from sim.store.logs.log import Log
from sim.tactics.practised.styles import in_styles_drawn

#: So many battles are tried, to see whether a setting does anything.
TRIALS = 40
OLDER_RULES = (
    "some rules had other defaults when this log was played, and any --set brings in today's; "
    "to compare two runs, give both a --set"
)


class ClashError(Exception):
    """Both the battle and a setting have changed one value."""


def what_if(log: Log, from_round: int = 0, set: Settings | None = None) -> Scenario:
    """The battle as round `from_round` is about to begin; 0 is the outset, before any roll.

    The scenario's `remarks` name the settings that seem to make no difference any more.
    """
    state = state_before(log, from_round)
    log = as_ruled(log, from_round)
    as_logged, changed = log.scenario(), log.scenario(set)
    name = log.name if changed.name == as_logged.name else changed.name
    if from_round:  # the file's `[expect]` is about the whole fight
        expectations = tuple(
            each for each in changed.expectations if each not in as_logged.expectations
        )
        changed = evolve(changed, expectations=expectations)
        name += f", from round {from_round}"
    if not set:
        return evolve(changed, name=name, state=state, names=log.names, remarks=())
    remarks = [OLDER_RULES] * has_older_rules(log, as_logged)
    if state[Clock][0].stage == Stage.NOT_BEGUN:
        return evolve(changed, name=name, remarks=tuple(remarks))

    if changed.casts:
        raise BadInputError(log.source, "--set: a range is drawn at the outset; give one number")

    def resumed(scenario: Scenario) -> Scenario:
        return evolve(scenario, name=name, state=carried_over(log, state, as_logged, scenario))

    for path in set:
        without = log.scenario({key: value for key, value in set.items() if key != path})
        if problem := next(problems_with(log, state, without, changed), None):
            raise refusal(log, path, problem)
        if (without.keys, without.state) == (changed.keys, changed.state):
            remarks.append(f"--set {path} changes nothing: the fight began so")
        elif without.state != changed.state and plays_alike(resumed(without), resumed(changed)):
            if outset_of(without) != outset_of(changed):
                raise refusal(log, path, "it acts at the outset of the fight, which is past")
            idle = f"changed nothing in {TRIALS} trial battles from round {from_round}"
            remarks.append(f"--set {path} {idle}; what it affects may be over by then")
    return evolve(resumed(changed), remarks=tuple(remarks))


def has_older_rules(log: Log, as_logged: Scenario) -> bool:
    """Whether its scenario now gives other sheets, of those that hold for the whole fight."""
    return not as_logged.casts and any(
        log.start[record] != rows
        for record, rows in as_logged.state.items()
        if KINDS[record] is Kind.SHEET and len(log.start.get(record, ())) == len(rows) == 1
    )


def as_ruled(log: Log, round: int) -> Log:
    """As if it had begun from the scenario that rulings had made of it by then."""
    recast = log.up_to(round - 1).recast() if round else log
    if recast.names is log.names:
        return log
    return evolve(log, names=recast.names, document=recast.document, start=recast.scenario().state)


def refusal(log: Log, path: str, problem: str) -> BadInputError:
    fix = "leave it out, or play the whole fight again with --from 0"
    return BadInputError(log.source, f"--set {path}: {problem}; {fix}")


def state_before(log: Log, round: int) -> State:
    check_whole("--from", round, 0, MOST_ROUNDS + 1)
    if not round:
        return log.start
    cut = log.up_to(round - 1)
    if cut.clock.stage != Stage.BETWEEN_ROUNDS or cut.rounds != round - 1:
        first = log.start[Clock][0].round + 1
        last = log.rounds + (log.clock.stage == Stage.BETWEEN_ROUNDS)
        rounds = f"a round from {first} to {last}, or " * (first <= last)
        raise BadInputError(log.source, f"--from {round}: write {rounds}0 for the outset")
    return in_styles_drawn(cut.state, battle_key(log.seed, log.number))


def problems_with(log: Log, state: State, old: Scenario, new: Scenario) -> Iterator[str]:
    """Why the step from `old` to `new` cannot be made in the middle of this battle."""
    if any(old.names[kind] != new.names[kind] for kind in ("sides", "combatants")):
        yield "who is in the fight cannot change once it has begun"
    for old_one, new_one in zip(old.state[Combatant], new.state[Combatant], strict=True):
        if old_one.side != new_one.side:
            yield "nobody can change sides once the fight has begun"
    if old.state[Presence] != new.state[Presence]:
        yield "it changes who stands at the outset, which is past"
    if new.state[Encounter][0].max_rounds <= state[Clock][0].round:
        yield "the fight would be over by then"
    if (Objective in state) != (Objective in new.state):
        yield "it changes what the fight is about, which is kept track of from the outset"
    rows = old.state.get(Objective, ()), new.state.get(Objective, ()), state.get(Progress, ())
    for before, after, progress in zip(*rows, strict=False):
        if before != after and progress.standing != Standing.OPEN:
            yield "it changes a goal or a failure that is already settled"
    changing = [record for record in state if KINDS[record] is Kind.RECORD]
    for record in changing:
        if len(state[record]) != len(new.state[record]):
            yield f"it adds or removes things that the fight keeps track of ({record.__name__})"
    try:
        carried_over(log, state, old, new)
    except ClashError as clash:
        yield f"it changes a starting value that the fight has moved on from ({clash})"


def carried_over(log: Log, state: State, old: Scenario, new: Scenario) -> State:
    """The new sheets, rulings included, and the battle's own changing rows."""
    rows: dict[type, Any] = (
        {Group: new.state[Group]} if Group in new.state else {}
    )  # older logs have none
    for record, now in state.items():
        if record is Playbook:  # other learners than the log's have to learn from here
            is_kept = now and practising_sides(old.state) == practising_sides(new.state)
            rows |= {record: now} if is_kept else {}
        elif KINDS[record] is Kind.SHEET:
            rows[record] = merged(log.start[record], new.state[record], now, None)
        else:
            rows[record] = merged(old.state[record], new.state[record], now, record.__name__)
    return rows


def merged(old: Any, new: Any, now: Any, name: str | None) -> Any:
    """`now`, with what differs between `old` and `new`. Without a `name`, `new` wins a clash."""
    if new == old:
        return now
    if now == old:
        return new
    if isinstance(now, tuple) and len(old) == len(new) == len(now):
        return tuple(merged(*each, name) for each in zip(old, new, now, strict=True))
    if type(now) in KINDS:
        fields = {
            field: merged(vars(old)[field], vars(new)[field], value, name and f"{name}.{field}")
            for field, value in vars(now).items()
        }
        return records.evolve(now, **fields)
    if name:
        raise ClashError(name)
    return new


def outset_of(scenario: Scenario) -> list[Any]:
    """What happens before the first round, such as starting conditions taking hold."""
    table = evolve(scenario, state=without_search(scenario.state)).table(noting=True)
    table.start_battle(battle_key(0, 0), 0)
    advance(table)
    return table.log


def budgets(scenario: Scenario) -> list[int]:
    return [each.rollouts * (each.tactics == Tactics.SEARCH) for each in scenario.state[Combatant]]


def learners(scenario: Scenario) -> list[bool]:
    return [each.tactics == Tactics.PRACTISED for each in scenario.state[Combatant]]


def plays_alike(one: Scenario, other: Scenario) -> bool:
    if budgets(one) != budgets(other) or learners(one) != learners(other):
        return False  # the trials could not tell, since they neither search nor learn
    workers = [
        InterpretedWorker(evolve(each, state=without_search(each.state))) for each in (one, other)
    ]
    return all(
        len({worker.play(Chunk(0, number, 1)).digest for worker in workers}) == 1
        for number in range(TRIALS)
    )
