"""Where a walk would end, and how one would stand toward the foes there."""

from events.core.goals import NO_TASK, Task
from events.core.maps import NO_DOOR, BattleMap, MapCover
from events.core.roster import NOBODY
from events.core.space import Area
from events.records import record
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.layout import LOCK_DETOUR, NO_WAY
from sim.space.maps.locks import lock_in_the_way
from sim.space.maps.routes import as_cost, next_step, route_cost
from sim.space.maps.sight import closed_door_between, cover_from, is_seen_from
from sim.space.maps.squares import is_near, is_taken, mark_occupants, square_of, straight_gap
from sim.space.maps.threats import view_of


@record
class Spot:
    square: int
    ajar: int = NO_DOOR  # a closed door that will be open by then


@record
class LineOfFire:
    """Between a spot and somebody."""

    is_clear: bool = False
    gap: int = 0  # in centimetres, squared
    own_cover: MapCover = MapCover.NONE
    their_cover: MapCover = MapCover.NONE


def end_of_walk(table: Table, who: int, goal: int, centimetres: int) -> Spot:
    """A quick guess, for a walk of that length toward a square: it does not go round a crowd."""
    mark_occupants(table, who)
    here, budget = square_of(table, who), as_cost(table, centimetres)
    start, end, before = here, here, here
    while here != goal and budget > 0:
        there, cost = next_step(table, here, goal)
        if cost == NO_WAY or (cost > budget and here != start):
            break
        if not is_taken(table, there):
            before, end = here, there
        here, budget = there, budget - cost
    if end != start and table.by_a_door[before]:
        return Spot(end, closed_door_between(table, before, end))
    return Spot(end)


@inlined
def line_of_fire(table: Table, spot: Spot, other: int) -> LineOfFire:
    here, post, size = spot.square, square_of(table, other), table.row(BattleMap).centimetres
    if not is_seen_from(table, here, post, spot.ajar):
        return LineOfFire()
    gap = straight_gap(table, here, post) * size * size
    return LineOfFire(True, gap, cover_from(table, post, here), cover_from(table, here, post))


@inlined
def nearest_foe(table: Table, who: int) -> int:
    """The one who is the shortest walk away, seen or not; or NOBODY."""
    return view_of(table, who).quarry


def is_locked_out(table: Table, who: int, place: int) -> bool:
    return lock_in_the_way(table, who, place, NOBODY) != NO_TASK


def overlooks_a_lock(table: Table, who: int, place: int, centimetres: int) -> bool:
    """Its way to a place is through a locked door, and it sees all who could work on that."""
    task, here = lock_in_the_way(table, who, place, NOBODY), square_of(table, who)
    if task == NO_TASK:
        return False
    for box in table.row(Area, table.row(Task, task).place).boxes:
        square = box.low.x
        is_outside = route_cost(table, here, square) < LOCK_DETOUR * table.square_cost[0]
        is_covered = is_seen_from(table, here, square) and is_near(table, here, square, centimetres)
        if is_outside and not is_covered:
            return False
    return True
