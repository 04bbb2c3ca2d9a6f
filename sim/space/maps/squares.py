"""Where squares are, how far apart, and who stands on them."""

from events.core.maps import BattleMap, Diagonals, Footing
from events.core.roster import Combatant
from events.core.space import Point
from sim.engine.combatants import is_foe, is_standing
from sim.engine.dice import mix
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.plane import straight_distance


@inlined
def has_map(table: Table) -> bool:
    """Ask this first: the other functions are only for a fight on a map."""
    return table.count(BattleMap) > 0


@inlined
def square_of(table: Table, who: int) -> int:
    return table.row(Footing, who).square


@inlined
def centre_at(ground: BattleMap, column: int, row: int) -> Point:
    """In centimetres, east and north of the map's bottom left corner."""
    size = ground.centimetres
    return Point(column * size + size // 2, (ground.rows - 1 - row) * size + size // 2)


@inlined
def centre_of(table: Table, square: int) -> Point:
    return centre_at(table.row(BattleMap), table.column_of[square], table.row_of[square])


def square_at(table: Table, point: Point) -> int:
    return square_holding(table.row(BattleMap), point)


def square_holding(ground: BattleMap, point: Point) -> int:
    """Or the nearest, for a point off the map."""
    east = min(max(0, point.x // ground.centimetres), ground.columns - 1)
    north = min(max(0, point.y // ground.centimetres), ground.rows - 1)
    return (ground.rows - 1 - north) * ground.columns + east


@inlined
def offset(table: Table, one: int, other: int) -> tuple[int, int]:
    return table.column_of[other] - table.column_of[one], table.row_of[other] - table.row_of[one]


@inlined
def straight_gap(table: Table, one: int, other: int) -> int:
    """The distance in squares, squared."""
    east, south = offset(table, one, other)
    return east * east + south * south


@inlined
def is_near(table: Table, one: int, other: int, centimetres: int) -> bool:
    """Neighbours always are, so that a blow reaches across a corner and a large square."""
    ground = table.row(BattleMap)
    east, south = offset(table, one, other)
    longer = max(abs(east), abs(south))
    gap = longer * longer if ground.diagonals == Diagonals.SHORT else east * east + south * south
    return longer <= 1 or gap * ground.centimetres * ground.centimetres <= centimetres * centimetres


def centimetres_apart(table: Table, who: int, other: int) -> int:
    """As the crow flies, by the system's own diagonals."""
    ground = table.row(BattleMap)
    east, south = offset(table, square_of(table, who), square_of(table, other))
    if ground.diagonals == Diagonals.SHORT:
        return max(abs(east), abs(south)) * ground.centimetres
    return straight_distance(Point(), Point(east * ground.centimetres, south * ground.centimetres))


@inlined
def mark_nobody(table: Table) -> None:
    table.stamp += 2
    table.marked_for = 0


def mark_occupants(table: Table, who: int) -> None:
    """For `is_taken` and `is_held`. The fallen do not count, lest a body seal a corridor."""
    if table.marked_for == who + 1 and table.marked_at == table.events:
        return
    mark_nobody(table)
    table.marked_for = who + 1
    table.marked_at = table.events
    for other in range(table.count(Footing)):
        if other != who and is_standing(table, other):
            square, mark = square_of(table, other), table.stamp + is_foe(table, who, other)
            table.occupants[square] = max(table.occupants[square], mark)


@inlined
def is_taken(table: Table, square: int) -> bool:
    return table.occupants[square] >= table.stamp


@inlined
def is_held(table: Table, square: int) -> bool:
    """By a foe."""
    return table.occupants[square] > table.stamp


@inlined
def is_luckier(table: Table, one: int, other: int) -> bool:
    """Settles a tie between two squares, so that no direction is favoured."""
    return mix(table.key, one) > mix(table.key, other)


def count_attack(table: Table, who: int) -> None:
    """Call for each attack, on a map or not: a run's report shows where they come from."""
    if has_map(table) and not table.imagining:
        first = table.row(Combatant, who).side * len(table.column_of)
        table.attacks_from[first + square_of(table, who)] += 1
