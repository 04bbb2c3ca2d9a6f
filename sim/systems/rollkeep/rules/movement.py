"""Distances and moves. Open ground is a grid of metres, on which a diagonal step costs no more."""

from events.rollkeep.movement import Moved, Placed, Position
from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Cover, Fighter, Options
from sim.plugin import (
    NOBODY,
    Choice,
    Goal,
    SharedMove,
    Status,
    Table,
    conditions,
    goal_of,
    goals,
    maps,
    set_status,
)
from sim.plugin.conditions import Condition, has, has_any
from sim.plugin.space import (
    Area,
    Point,
    grid_distance,
    grid_gap,
    nearest_point,
    square_toward,
    within,
)

#: In a metre.
CENTIMETRES = 100


def distance(table: Table, who: int, other: int) -> int:
    if maps.has_map(table):
        return distance_on_a_map(table, who, other)
    return grid_distance(table.row(Position, who).at, table.row(Position, other).at)


def distance_on_a_map(table: Table, who: int, other: int) -> int:
    """Rounded up. A neighbour is in reach, however large the squares are."""
    metres, reach = (
        -(-maps.centimetres_apart(table, who, other) // CENTIMETRES),
        table.row(Options).reach,
    )
    return reach if metres > reach and maps.is_within(table, who, other, 0) else metres


def distance_to(table: Table, who: int, place: int) -> int:
    if maps.has_map(table):
        return maps.metres_to_place(table, who, place)
    return grid_gap(table.row(Area, place), table.row(Position, who).at)


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) <= table.row(Options).reach and maps.sees(table, who, other)


def stride(table: Table, who: int) -> int:
    """The metres of one move."""
    speed = table.row(Fighter, who).speed
    if goals.load_of(table, who) != NOBODY:
        speed = max(min(1, speed), speed * table.row(Options).carrying_speed // 100)
    if not has_any(table, who):
        return speed
    if not conditions.may_move(table, who):
        return 0
    return max(min(1, speed), speed // conditions.movement_cost(table, who))


def can_walk(table: Table, who: int) -> bool:
    """The prone have to stand up first."""
    return stride(table, who) > 0 and not has(table, who, Condition.PRONE)


def destination(table: Table, who: int, move: int, other: int) -> Position:
    """An approach stops within reach. Whoever moves leaves their cover behind."""
    options, there = table.row(Options), table.row(Position, other).at
    if move == Move.APPROACH:
        return heading_for(table, who, there, options.reach)
    here, metres = table.row(Position, who), stride(table, who)
    wanted = straight_back(here.at, there, metres, table.row(Fighter, who).rear)
    if move == Move.FLEE and goal_of(table, who) == Goal.ESCAPE:
        wanted = way_out(table, here.at, wanted)
    to = within(options.bounds, wanted)
    at_the_edge = grid_distance(to, wanted) > 0
    if move == Move.FLEE:
        fled = options.escape_distance if at_the_edge else here.fled + metres
        return Position(to.x, to.y, Cover.NONE, fled)
    if at_the_edge:
        to = along_the_edge(table, who, there, to)
    return Position(to.x, to.y, Cover.NONE, here.fled)


def heading_for(table: Table, who: int, goal: Point, short: int) -> Position:
    here = table.row(Position, who)
    to = square_toward(here.at, goal, stride(table, who), short)
    return Position(to.x, to.y, Cover.NONE, max(0, here.fled - grid_distance(here.at, to)))


def straight_back(here: Point, there: Point, metres: int, rear: int) -> Point:
    across, along = there.x - here.x, there.y - here.y
    if abs(along) > abs(across):
        return Point(here.x, here.y + (-metres if along > 0 else metres))
    return Point(here.x + metres * (rear if across == 0 else -1 if across > 0 else 1), here.y)


def way_out(table: Table, here: Point, straight: Point) -> Point:
    """`straight`, unless only a move to one side would cross an edge."""
    east, north = straight.x - here.x, straight.y - here.y
    left, right = Point(here.x - north, here.y + east), Point(here.x + north, here.y - east)
    for each in (straight, left, right):
        if grid_distance(within(table.row(Options).bounds, each), each) > 0:
            return each
    return straight


def along_the_edge(table: Table, who: int, there: Point, best: Point) -> Point:
    """With their back to the edge, they take whichever way leads farthest off."""
    here, metres, rear = table.row(Position, who), stride(table, who), table.row(Fighter, who).rear
    for east, north in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        wanted = Point(here.x + rear * east * metres, here.y + rear * north * metres)
        to = within(table.row(Options).bounds, wanted)
        if grid_distance(to, there) > grid_distance(best, there):
            best = to
    return best


def has_room_to_retreat(table: Table, who: int, other: int, metres: int) -> bool:
    """From someone who is so many metres off. Only an edge of the ground can be in the way."""
    here, bounds = table.row(Position, who), table.row(Options).bounds
    low, high = bounds.low, bounds.high
    if min(here.x - low.x, high.x - here.x, here.y - low.y, high.y - here.y) > 0:
        return True
    to = destination(table, who, Move.RETREAT, other)
    return grid_distance(to.at, table.row(Position, other).at) > metres


def make_move(table: Table, who: int, move: Move, other: int) -> None:
    if not conditions.finds_purchase(table, who):
        return
    to = destination(table, who, move, other)
    table.emit(Moved(who, move, other, grid_distance(table.row(Position, who).at, to.at), to))
    conditions.let_go(table, who)
    if to.fled >= table.row(Options).escape_distance:
        planned = goal_of(table, who) == Goal.ESCAPE
        set_status(table, who, Status.ESCAPED if planned else Status.FLED)


def journey_end(table: Table, who: int, journey: Choice) -> Position:
    if journey.move == SharedMove.FOLLOW:
        return destination(table, who, Move.APPROACH, journey.target)
    area = table.row(Area, journey.option)
    return heading_for(table, who, nearest_point(area, table.row(Position, who).at), area.radius)


def may_go(table: Table, who: int, journey: Choice) -> bool:
    if maps.has_map(table):
        choosy = has_any(table, who)  # only a condition can rule out a square
        return maps.may_travel(table, who, journey, CENTIMETRES * stride(table, who), choosy)
    return conditions.may_move_to(table, who, journey_end(table, who, journey).at)


def make_journey(table: Table, who: int, journey: Choice) -> None:
    if journey.move == SharedMove.FOLLOW:
        make_move(table, who, Move.APPROACH, journey.target)
    elif conditions.finds_purchase(table, who):
        to = journey_end(table, who, journey)
        metres = grid_distance(table.row(Position, who).at, to.at)
        table.emit(Moved(who, Move.APPROACH, NOBODY, metres, to, journey.option))
        conditions.let_go(table, who)


def can_carry(table: Table, who: int, other: int) -> bool:
    """It takes a monster to lift a monster."""
    return table.row(Fighter, who).monster or not table.row(Fighter, other).monster


def can_shield(table: Table, who: int, ward: int) -> bool:
    """Not while prone or held, nor before they have come to their senses."""
    nerve = table.row(Nerve, who)
    return can_walk(table, who) and not nerve.surprised and not nerve.frozen


def bring_along(table: Table, who: int, carrier: int) -> None:
    if maps.has_map(table):
        maps.bring_along(table, who, carrier)
    elif distance(table, who, carrier):
        at = table.row(Position, carrier)
        table.emit(Placed(who, Position(at.x, at.y)))
