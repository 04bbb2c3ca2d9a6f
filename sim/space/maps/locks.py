"""Which locked door stands between a combatant and where it wants to be."""

from events.core.goals import NO_PLACE, NO_TASK
from events.core.maps import NO_LOCK, NO_SQUARE, BattleMap, Door, WayOut
from events.core.roster import NOBODY, Goal
from events.core.space import Area
from sim.engine.goals.intentions import goal_of
from sim.engine.table import Table
from sim.space.maps.doors import is_locked
from sim.space.maps.layout import LOCK_DETOUR, NO_WAY
from sim.space.maps.places import nearest_in
from sim.space.maps.routes import next_step, route_cost
from sim.space.maps.squares import mark_nobody, square_of
from sim.space.maps.threats import view_of


def has_locks(table: Table) -> bool:
    """Whether any door is still locked."""
    for at in range(0, len(table.shortcuts), 3):
        if is_locked(table, table.shortcuts[at]):
            return True
    return False


def can_be_picked(table: Table, door: int) -> bool:
    """It is still locked, and a task opens it."""
    return table.row(BattleMap).doorways[door].lock != NO_LOCK and is_locked(table, door)


def lock_in_the_way(table: Table, who: int, place: int, other: int) -> int:
    """The task of the first locked door on its route, or NO_TASK."""
    mark_nobody(table)
    here, goal = square_of(table, who), destination_of(table, who, place, other)
    if goal == NO_SQUARE or route_cost(table, here, goal) < LOCK_DETOUR * table.square_cost[0]:
        return NO_TASK
    there, cost = next_step(table, here, goal)
    while cost < NO_WAY:
        here = there
        there, cost = next_step(table, here, goal)
    for door, doorway in enumerate(table.row(BattleMap).doorways):
        for square in doorway.beside:
            if square == here and here != goal and is_locked(table, door):
                return doorway.lock
    return NO_TASK


def destination_of(table: Table, who: int, place: int, other: int) -> int:
    """The place or the other that an errand names; or else the way out, or the nearest foe."""
    here, goal = square_of(table, who), goal_of(table, who)
    if place != NO_PLACE:
        return nearest_in(table, here, table.row(Area, place))
    if goal == Goal.ESCAPE:
        return nearest_in(table, here, table.row(WayOut, who).area)
    if other == NOBODY and goal == Goal.DEFEAT:
        other = view_of(table, who).quarry
    return NO_SQUARE if other == NOBODY else square_of(table, other)


def is_at_a_lock(table: Table, square: int) -> bool:
    """Whether it is beside a locked door, where whoever works on that has to stand."""
    for door in range(table.count(Door) if table.by_a_door[square] else 0):
        for beside in table.row(BattleMap).doorways[door].beside:
            if beside == square and is_locked(table, door):
                return True
    return False
