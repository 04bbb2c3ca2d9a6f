"""The places of goals and tasks, on a map. Each box of an `Area` is one square, numbered in `x`."""

from events.core.maps import NO_SQUARE, Motive
from events.core.notes import Choice, SharedMove
from events.core.space import Area
from sim.engine.table import Table
from sim.space.maps.layout import NO_WAY
from sim.space.maps.paths import ONTO, Way, plan_walk, starts_freely
from sim.space.maps.routes import as_centimetres, as_cost, route_cost
from sim.space.maps.squares import centre_of, is_luckier, is_taken, mark_occupants, square_of

CENTIMETRES = 100


def nearest_in(table: Table, start: int, area: Area) -> int:
    """A free square comes before any that is taken. NO_SQUARE if none can be reached."""
    best, least = NO_SQUARE, 2 * NO_WAY
    for box in area.boxes:
        square = box.low.x
        if (cost := route_cost(table, start, square)) < NO_WAY:
            cost += NO_WAY * is_taken(table, square)
            if cost < least or (cost == least and is_luckier(table, square, best)):
                best, least = square, cost
    return best


def cost_to(table: Table, who: int, area: Area) -> int:
    here, least = square_of(table, who), NO_WAY
    for box in area.boxes:
        least = min(least, route_cost(table, here, box.low.x))
    return least


def metres_to_place(table: Table, who: int, place: int) -> int:
    """Of walking, rounded up: what `distance_to` returns on a map."""
    return -(-as_centimetres(table, cost_to(table, who, table.row(Area, place))) // CENTIMETRES)


def plan_journey(table: Table, who: int, choice: Choice, budget: int) -> Way:
    """For any choice to walk: to a square, to a place, or after somebody."""
    here = square_of(table, who)
    goal, reach = aim_of(table, who, choice)
    return Way(here) if goal == NO_SQUARE else plan_walk(table, here, goal, budget, reach)


def aim_of(table: Table, who: int, choice: Choice) -> tuple[int, int]:
    """A goal and a reach. With the motive SHOT, one follows only until able to attack."""
    mark_occupants(table, who)
    if choice.move == SharedMove.FOLLOW:
        shoots = choice.amount == Motive.SHOT
        reach = table.rules.map_host.attack_range(table, who) if shoots else 0
        return square_of(table, choice.target), reach
    if choice.move == SharedMove.GO_TO:
        return nearest_in(table, square_of(table, who), table.row(Area, choice.option)), ONTO
    return choice.option, ONTO


def may_travel(
    table: Table, who: int, journey: Choice, centimetres: int, choosy: bool = True
) -> bool:
    """Whether a walk of that length would get anywhere: what `may_go` returns on a map.

    One who is not `choosy` would as soon end on any square, which mostly saves planning the walk.
    """
    here, budget = square_of(table, who), as_cost(table, centimetres)
    goal, reach = aim_of(table, who, journey)
    if goal == NO_SQUARE:
        return False
    if not choosy and starts_freely(table, here, goal, budget, reach):
        return bool(table.rules.map_host.may_go(table, who, centre_of(table, here)))
    way = plan_walk(table, here, goal, budget, reach)
    return way.steps > 0 and table.rules.map_host.may_go(table, who, centre_of(table, way.end))


def gets_there(table: Table, who: int, choice: Choice, centimetres: int) -> bool:
    """Whether one walk of that length would, past doors and other people."""
    return plan_journey(table, who, choice, as_cost(table, centimetres)).arrives


def steps_in(table: Table, who: int, choice: Choice, centimetres: int) -> int:
    """How many steps one walk of that length would take."""
    return plan_journey(table, who, choice, as_cost(table, centimetres)).steps


def walk_length(table: Table, who: int, choice: Choice) -> int:
    """Centimetres, all the way and with nobody in it: for choosing a pace."""
    if choice.move == SharedMove.GO_TO:
        return as_centimetres(table, cost_to(table, who, table.row(Area, choice.option)))
    goal = square_of(table, choice.target) if choice.move == SharedMove.FOLLOW else choice.option
    return as_centimetres(table, route_cost(table, square_of(table, who), goal))
