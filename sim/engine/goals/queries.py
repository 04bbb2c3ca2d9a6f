"""How objectives, tasks and noncombatants stand."""

from events.core.goals import NO_PLACE, Clause, Escort, Objective, Progress, Standing, Task, Work
from events.core.roster import NOBODY, Combatant, Manner, Presence, Side, Status
from sim.engine.combatants import body_of, is_standing, side_of
from sim.engine.dice import mix
from sim.engine.hints import inlined
from sim.engine.table import Table


@inlined
def has_objectives(table: Table) -> bool:
    """Whether the fight has places, tasks, noncombatants, or more than the three plain goals."""
    return table.count(Objective) > 0


@inlined
def is_noncombatant(table: Table, who: int) -> bool:
    return table.row(Combatant, who).manner != Manner.FIGHTS


@inlined
def load_of(table: Table, who: int) -> int:
    """Whom `who` carries, or NOBODY."""
    return table.row(Escort, who).load if has_objectives(table) else NOBODY


@inlined
def may_attack(table: Table, who: int) -> bool:
    """Not a noncombatant, nor one who carries somebody."""
    return not has_objectives(table) or not (
        is_noncombatant(table, who) or table.row(Escort, who).load != NOBODY
    )


def is_roused(table: Table, who: int) -> bool:
    """Willing to move: not one who cowers, nor a follower who still waits for a friend."""
    manner = table.row(Combatant, who).manner
    waits = manner == Manner.FOLLOWS and not table.row(Escort, body_of(table, who)).joined
    return not waits and manner != Manner.COWERS


def is_fighting_for(table: Table, who: int, side: int) -> bool:
    """One of the side's heads, and standing. Crew and noncombatants have none."""
    presence = table.row(Presence, who)
    return presence.heads > 0 and presence.status == Status.STANDING and side_of(table, who) == side


def is_open(table: Table, objective: int) -> bool:
    return table.row(Progress, objective).standing == Standing.OPEN


def is_named(table: Table, objective: int, who: int) -> bool:
    """Crew go by their ship's name too."""
    for each in table.row(Objective, objective).named:
        if each == who or each == body_of(table, who):
            return True
    return False


def is_to_be_brought(table: Table, objective: int) -> bool:
    """An open objective that wants those whom it names out, or at its place."""
    clause = table.row(Objective, objective).clause
    return clause in (Clause.ESCAPE_NAMED, Clause.REACH) and is_open(table, objective)


def is_at(table: Table, who: int, place: int) -> bool:
    return place == NO_PLACE or table.rules.distance_to(table, who, place) == 0


def anyone_at(table: Table, place: int, side: int, foes: bool) -> bool:
    """Whether one of the side's fighters, or of its foes', stands in a place."""
    for who in range(table.count(Combatant)):
        own = side_of(table, who)
        if (own != side) == foes and is_fighting_for(table, who, own) and is_at(table, who, place):
            return True
    return False


def work_row(table: Table, task: int, side: int) -> int:
    return task * table.count(Side) + side


def successes_left(table: Table, task: int, side: int) -> int:
    done = table.row(Work, work_row(table, task, side)).successes
    return max(0, table.row(Task, task).successes - done)


def failures_left(table: Table, task: int, side: int) -> int:
    """So many more would end the attempt; 0 where none would."""
    failed = table.row(Work, work_row(table, task, side)).failures
    return max(0, table.row(Task, task).failures - failed)


def is_done(table: Table, task: int) -> bool:
    """By any side."""
    for side in range(table.count(Side)):
        if not successes_left(table, task, side):
            return True
    return False


def pace_of(table: Table, who: int, task: int) -> int:
    """Hundredths of a success in one try; 0 for one who may not try."""
    for worker in table.row(Task, task).workers:
        if worker == who:
            return table.rules.task_pace(table, who, task)
    return 0


def best_worker(table: Table, task: int, side: int, besides: int = NOBODY) -> int:
    """Of those who stand, or NOBODY. Equals go by luck, never by the file."""
    best, best_rank = NOBODY, 0
    for who in table.row(Task, task).workers:
        if who != besides and side_of(table, who) == side and is_standing(table, who):
            pace = table.rules.task_pace(table, who, task)
            rank = pace * 65536 + mix(table.key, table.row(Combatant, who).key) % 65536
            if pace and rank > best_rank:
                best, best_rank = who, rank
    return best


def deadline_of(table: Table, side: int) -> int:
    """The first round at whose end the side fails; 0 for none."""
    first = 0
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side == side and wanted.clause == Clause.ROUND:
            first = min(first, wanted.rounds) if first else wanted.rounds
    return first
