"""Distances and directions. A gap is a distance squared, which spares a square root."""

from enum import IntEnum

from events.alternity.positions import Position, Turned
from events.alternity.sheets import METRE, Battlefield, HouseRules
from events.alternity.terms import Cover
from sim.plugin import Table, maps
from sim.plugin.space import Area, Point, scaled, squared_distance, straight_distance, straight_gap

FACING_LENGTH = 100
#: An approach ends this far inside reach, so that rounding cannot leave it short.
CLOSING_MARGIN = 10
SHELTER_RADIUS = METRE


class Arc(IntEnum):
    FRONT = 0  # within 90 degrees of the facing
    FLANK = 1
    REAR = 2  # beyond 150 degrees


def gap_to(table: Table, who: int, other: int) -> int:
    return squared_distance(table.row(Position, who).at, table.row(Position, other).at)


def distance(table: Table, who: int, other: int) -> int:
    """To the nearest metre."""
    length = straight_distance(table.row(Position, who).at, table.row(Position, other).at)
    return (length + METRE // 2) // METRE


def distance_to(table: Table, who: int, place: int) -> int:
    if maps.has_map(table):
        return maps.metres_to_place(table, who, place)
    return -(-straight_gap(table.row(Area, place), table.row(Position, who).at) // METRE)


def is_within(table: Table, who: int, other: int, length: int) -> bool:
    """On a map, in sight too; and a neighbour always is."""
    if maps.has_map(table):
        return maps.is_within(table, who, other, length)
    return gap_to(table, who, other) <= length * length


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return is_within(table, who, other, table.row(HouseRules).reach)


is_beside = is_in_reach


def cover_of(table: Table, attacker: int, target: int) -> Cover:
    cover = table.row(Position, target).cover
    if maps.has_map(table):
        return max(cover, Cover(maps.cover_against(table, attacker, target)))
    return cover_toward(table, attacker, target) if cover else cover


def cover_toward(table: Table, attacker: int, target: int) -> Cover:
    """A shelter guards one who is at it from all sides, and one who is near it from its own."""
    position, post = table.row(Position, target), table.row(Position, attacker).at
    at, around, between = position.at, Cover.NONE, Cover.NONE
    for shelter in table.row(Battlefield).shelters:
        if squared_distance(at, shelter.at) <= SHELTER_RADIUS * SHELTER_RADIUS:
            around = max(around, shelter.cover)
            east, north = shelter.at.x - at.x, shelter.at.y - at.y
            if east * (post.x - at.x) + north * (post.y - at.y) > 0 or not (east or north):
                between = max(between, shelter.cover)
    return between if around == position.cover else position.cover


def inside(field: Battlefield, point: Point) -> Point:
    """The nearest point within the walls."""
    x = max(field.low.x, min(field.high.x, point.x))
    return Point(x, max(field.low.y, min(field.high.y, point.y)), point.z)


def direction(start: Point, goal: Point) -> tuple[int, int]:
    east, north = goal.x - start.x, goal.y - start.y
    longer = max(1, abs(east), abs(north))
    return scaled(east, FACING_LENGTH, longer), scaled(north, FACING_LENGTH, longer)


def arc_of(position: Position, point: Point) -> Arc:
    east, north = point.x - position.at.x, point.y - position.at.y
    ahead = east * position.facing_x + north * position.facing_y
    if ahead >= 0:
        return Arc.FRONT
    aside = east * position.facing_y - north * position.facing_x
    return Arc.REAR if 3 * aside * aside < ahead * ahead else Arc.FLANK


def turn_toward(table: Table, who: int, other: int) -> None:
    """Unless `other` is already within 45 degrees of straight ahead."""
    position, point = table.row(Position, who), table.row(Position, other).at
    east, north = point.x - position.at.x, point.y - position.at.y
    ahead = east * position.facing_x + north * position.facing_y
    if ahead <= abs(east * position.facing_y - north * position.facing_x) and (east or north):
        facing_x, facing_y = direction(position.at, point)
        table.emit(Turned(who, facing_x, facing_y))
