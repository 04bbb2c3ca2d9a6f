"""Whether the clock is on someone's side."""

from events.core.clock import Clock
from events.core.goals import Clause, Objective
from events.core.roster import NOBODY, Goal, Side
from sim.engine.combatants import is_standing, side_of
from sim.engine.goals.queries import deadline_of, has_objectives
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.worth.errands import threat_to


def rounds_to_last(table: Table, who: int) -> int:
    """With this one, until its side has survived or any foe's time is up; else 0."""
    side = side_of(table, who)
    own = table.row(Side, side)
    last = own.survive_rounds if own.goal == Goal.SURVIVE else 0
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.clause == (Clause.SURVIVE if wanted.side == side else Clause.ROUND):
            last = min(last, wanted.rounds) if last else wanted.rounds
    return max(0, last - table.row(Clock).round + 1) if last else 0


@inlined
def can_wait(table: Table, who: int) -> bool:
    """Every foe has a deadline, and has to come past `who` to win."""
    return has_objectives(table) and foes_must_come(table, who)


@cold
def foes_must_come(table: Table, who: int) -> bool:
    side = side_of(table, who)
    if deadline_of(table, side):
        return False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side == side or wanted.fails:
            continue
        if not deadline_of(table, wanted.side) or not stands_in_the_way(table, who, objective):
            return False
    return True


def stands_in_the_way(table: Table, who: int, objective: int) -> bool:
    """Of a foe's goal: it is to defeat everyone, or some to whom no foe is nearer than `who`."""
    wanted = table.row(Objective, objective)
    if wanted.clause != Clause.DEFEAT_NAMED:
        return wanted.clause == Clause.DEFEAT
    for ward in wanted.named:
        threat = threat_to(table, ward) if is_standing(table, ward) else NOBODY
        own = table.rules.distance(table, who, ward)
        if threat != NOBODY and table.rules.distance(table, threat, ward) < own:
            return False
    return True
