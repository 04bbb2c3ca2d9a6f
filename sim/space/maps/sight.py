"""Who sees whom, and from behind what."""

from events.core.maps import NO_DOOR, SIDE, BattleMap, Door, MapCover, Segment
from events.records import record
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.layout import BY_DOOR, CLEAR, COVER_SHIFT
from sim.space.maps.memos import ANSWER_BITS, key_of, slot_of
from sim.space.maps.squares import has_map, is_near, square_of


@record
class Line:
    """Like a `Segment`, which as a sheet cannot be made in a battle."""

    x1: int
    y1: int
    x2: int
    y2: int


@inlined
def line_between(table: Table, viewer: int, other: int) -> int:
    at = viewer * len(table.column_of) + other
    return table.sight[at >> 4] >> (at & 15) * 4 & 15


@inlined
def is_seen_from(table: Table, viewer: int, other: int, ajar: int = NO_DOOR) -> bool:
    """Of two squares. `ajar` is a closed door to be taken for open."""
    line = line_between(table, viewer, other) & (CLEAR | BY_DOOR)
    if line == CLEAR | BY_DOOR:
        return closed_door_between(table, viewer, other, ajar) == NO_DOOR
    return line == CLEAR


@inlined
def cover_from(table: Table, viewer: int, other: int) -> MapCover:
    """What the square `other` has against a viewer who sees it."""
    return MapCover(line_between(table, viewer, other) >> COVER_SHIFT)


@inlined
def sees(table: Table, who: int, other: int) -> bool:
    """On open ground, everyone does."""
    return not has_map(table) or is_seen_from(table, square_of(table, who), square_of(table, other))


def cover_against(table: Table, attacker: int, target: int) -> MapCover:
    return cover_from(table, square_of(table, attacker), square_of(table, target))


def is_within(table: Table, who: int, other: int, centimetres: int) -> bool:
    """In sight, and so near or on a neighbouring square."""
    here, there = square_of(table, who), square_of(table, other)
    return is_near(table, here, there, centimetres) and is_seen_from(table, here, there)


def closed_door_between(table: Table, one: int, other: int, ajar: int = NO_DOOR) -> int:
    """Any that the line between two squares touches, or NO_DOOR."""
    first, end = doors_between(table, one, other)
    for door in range(first, end):
        is_closed = door != ajar and not table.row(Door, door).open
        if is_closed and (door in (first, end - 1) or passes_door(table, one, other, door)):
            return door
    return NO_DOOR


@inlined
def doors_between(table: Table, one: int, other: int) -> tuple[int, int]:
    """The shortest range of door numbers that holds all which the line touches."""
    key = key_of(table, one, other)
    known = table.known_doors[slot_of(key)]
    if known >> ANSWER_BITS != key:
        known = key << ANSWER_BITS | find_doors(table, one, other)
        table.known_doors[slot_of(key)] = known
    return known >> 8 & 0xFF, known & 0xFF


@cold
def find_doors(table: Table, one: int, other: int) -> int:
    first, end = 0, 0
    for door in range(table.count(Door)):
        if passes_door(table, one, other, door):
            first, end = first if end else door, door + 1
    return first << 8 | end


def is_in_doorway(table: Table, square: int, door: int) -> bool:
    first, end = doors_between(table, square, square)
    is_an_end = door in (first, end - 1)
    return first <= door < end and (is_an_end or passes_door(table, square, square, door))


@cold
def passes_door(table: Table, one: int, other: int, door: int) -> bool:
    line = line_from(table, one, other)
    for leaf in table.row(BattleMap).doorways[door].leaves:
        if touch(line, leaf):
            return True
    return False


@inlined
def line_from(table: Table, one: int, other: int) -> Line:
    x1, y1 = table.column_of[one] * SIDE + SIDE // 2, table.row_of[one] * SIDE + SIDE // 2
    x2, y2 = table.column_of[other] * SIDE + SIDE // 2, table.row_of[other] * SIDE + SIDE // 2
    return Line(x1, y1, x2, y2)


@inlined
def touch(line: Line, leaf: Segment) -> bool:
    if max(line.x1, line.x2) < min(leaf.x1, leaf.x2) or min(line.x1, line.x2) > max(
        leaf.x1, leaf.x2
    ):
        return False
    if max(line.y1, line.y2) < min(leaf.y1, leaf.y2) or min(line.y1, line.y2) > max(
        leaf.y1, leaf.y2
    ):
        return False
    door = Line(leaf.x1, leaf.y1, leaf.x2, leaf.y2)
    return straddles(line, door) and straddles(door, line)


def straddles(ends: Line, line: Line) -> bool:
    """Whether the ends are on opposite sides of the endless line, or one is on it."""
    east, south = line.x2 - line.x1, line.y2 - line.y1
    first = east * (ends.y1 - line.y1) - south * (ends.x1 - line.x1)
    second = east * (ends.y2 - line.y1) - south * (ends.x2 - line.x1)
    return min(first, second) <= 0 <= max(first, second)
