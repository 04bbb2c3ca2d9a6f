"""Whether a task or a place can wait for the fighting, or needs more hands."""

from events.core.clock import Clock
from events.core.goals import Clause, Objective
from events.core.roster import NOBODY, Combatant, Force
from sim.engine.combatants import is_foe, side_of
from sim.engine.goals.queries import (
    anyone_at,
    deadline_of,
    is_at,
    is_fighting_for,
    pace_of,
    successes_left,
)
from sim.engine.table import Table
from sim.worth.scale import in_attacks

#: A side is behind once the rounds left allow fewer than so many percent of the successes needed.
SAFE_MARGIN = 150
#: A side with so many percent of its foes' might is a match for them.
A_MATCH = 70
#: A foe within so many metres of a place defends it.
DEFENDS_WITHIN = 20


def fights_first(table: Table, who: int, task: int) -> bool:
    """Where nothing presses, the work is long, and the side is a match only with the worker."""
    side, left = side_of(table, who), successes_left(table, task, side_of(table, who))
    is_quick = 100 * left <= pace_of(table, who, task)
    if is_quick or not is_fighting_for(table, who, side) or is_pressed(table, side):
        return False
    own, foes = 0, 0
    for other in range(table.count(Combatant)):
        if is_fighting_for(table, other, side_of(table, other)):
            ours = side_of(table, other) == side
            own, foes = own + ours * might(table, other), foes + (not ours) * might(table, other)
    return 100 * (own - might(table, who)) < A_MATCH * foes <= 100 * own


def clears_the_way(table: Table, who: int, place: int) -> bool:
    """No round counts while a foe is in the place, so where nothing presses they come first."""
    side = side_of(table, who)
    is_taken = not is_at(table, who, place) and anyone_at(table, place, side, True)
    return is_taken and not is_pressed(table, side)


def might(table: Table, who: int) -> int:
    return in_attacks(table, who, table.rules.health(table, who))


def is_pressed(table: Table, side: int) -> bool:
    """By a failure that time or a foe brings about, a foe's own goal, or foes still to come."""
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side == side:
            presses = wanted.clause == Clause.ROUND or wanted.doer not in (side, NOBODY)
        else:
            races = not wanted.fails and wanted.clause not in (Clause.DEFEAT, Clause.DEFEAT_NAMED)
            presses = races or table.row(Force, wanted.side).waiting > 0
        if presses:
            return True
    return False


def is_defended(table: Table, who: int, place: int) -> bool:
    for foe in range(table.count(Combatant)):
        fights = is_foe(table, who, foe) and is_fighting_for(table, foe, side_of(table, foe))
        if fights and table.rules.distance_to(table, foe, place) <= DEFENDS_WITHIN:
            return True
    return False


def is_behind(table: Table, task: int, side: int, pace: int) -> bool:
    deadline = deadline_of(table, side)
    rounds = deadline - table.row(Clock).round + 1
    return deadline > 0 and rounds * pace < SAFE_MARGIN * successes_left(table, task, side)
