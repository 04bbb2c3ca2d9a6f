"""The moves on offer on a map: a few good squares, the doors at hand, and the goals' journeys."""

from events.core.maps import NO_SQUARE, Motive, View, WayOut
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY, Goal
from sim.engine.goals.deeds import offer_journeys
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.queries import is_roused, may_attack
from sim.engine.table import Table
from sim.space.maps import destinations
from sim.space.maps.doors import offer_doors
from sim.space.maps.layout import NO_WAY
from sim.space.maps.paths import plan_walk
from sim.space.maps.places import nearest_in
from sim.space.maps.routes import as_cost, route_cost
from sim.space.maps.squares import centre_of, mark_occupants, square_of
from sim.space.maps.threats import exposure, view_of


def offer_moves(table: Table, who: int, centimetres: int, doors: bool = True) -> None:
    """For one who is free to walk so far. A person may answer with any other legal square."""
    here, budget, view = square_of(table, who), as_cost(table, centimetres), view_of(table, who)
    if not is_roused(table, who):
        return
    offer_journeys(table, who)
    if doors:
        offer_doors(table, who)
    mark_occupants(table, who)
    table.stride = centimetres
    if len(table.row(WayOut, who).area.boxes) and goal_of(table, who) == Goal.ESCAPE:
        offer_way_out(table, who, budget)
    if view.quarry != NOBODY:
        if not view.has_shot and may_attack(table, who):
            offer_advance(table, who, view.quarry, view.reach, budget)
        offer_shelters(table, who, view, budget)
    # A question with one answer is put to nobody, who could then name no square.
    if table.offers < 2 or is_pressed(table, who, view, budget):
        danger = here if view.quarry == NOBODY else square_of(table, view.quarry)
        away = destinations.farthest_from(table, here, danger, budget)
        if away != here or table.offers < 2:
            offer(table, who, Choice(SharedMove.GO, view.quarry, away, Motive.AWAY))


def offer(table: Table, who: int, choice: Choice) -> None:
    if table.rules.map_host.may_go(table, who, centre_of(table, choice.option)):
        table.offer(choice)


def offer_way_out(table: Table, who: int, budget: int) -> None:
    here = square_of(table, who)
    goal = nearest_in(table, here, table.row(WayOut, who).area)
    if goal != NO_SQUARE:
        way = plan_walk(table, here, goal, budget)
        if way.steps or way.arrives:
            offer(table, who, Choice(SharedMove.GO, NOBODY, way.end, Motive.ESCAPE))


def offer_advance(table: Table, who: int, foe: int, reach: int, budget: int) -> None:
    here, there = square_of(table, who), square_of(table, foe)
    if route_cost(table, here, there) < NO_WAY:
        way = plan_walk(table, here, there, budget, reach)
    elif (vantage := destinations.nearest_vantage(table, here, there, reach)) != NO_SQUARE:
        way = plan_walk(table, here, vantage, budget)
    else:
        return
    if way.end != here:
        motive = Motive.SHOT if way.arrives else Motive.CLOSER
        if way.held_up and exposure(table, who, way.end):
            motive = Motive.QUEUE
        offer(table, who, Choice(SharedMove.GO, foe, way.end, motive))


def offer_shelters(table: Table, who: int, view: View, budget: int) -> None:
    foe = view.quarry if view.shooter == NOBODY else view.shooter
    if view.shooter != NOBODY or (not view.has_shot and table.rules.map_host.shoots(table, foe)):
        cover = destinations.nearest_cover(table, who, foe, budget)
        if cover != NO_SQUARE:
            offer(table, who, Choice(SharedMove.GO, NOBODY, cover, Motive.COVER))
    if view.seer != NOBODY:
        hiding = destinations.nearest_hiding(table, who, view.seer, budget)
        if hiding != NO_SQUARE:
            offer(table, who, Choice(SharedMove.GO, NOBODY, hiding, Motive.HIDING))


def is_pressed(table: Table, who: int, view: View, budget: int) -> bool:
    """It has a reason to keep its distance from the nearest foe."""
    if view.quarry == NOBODY:
        return False
    if goal_of(table, who) == Goal.SURVIVE:
        return True
    if table.rules.map_host.shoots(table, view.quarry):
        return False
    is_close = route_cost(table, square_of(table, view.quarry), square_of(table, who)) <= budget
    return is_close and view.shoots


def offer_approach(table: Table, who: int, other: int, centimetres: int) -> None:
    """A walk toward a square next to `other`: for a medic, or for the berserk."""
    mark_occupants(table, who)
    here, there = square_of(table, who), square_of(table, other)
    way = plan_walk(table, here, there, as_cost(table, centimetres), 0)
    if way.end != here:
        offer(table, who, Choice(SharedMove.GO, other, way.end, Motive.CLOSER))


def offer_flight(table: Table, who: int, other: int, centimetres: int) -> None:
    """A walk away from `other`, for the terrified. The cornered are offered none."""
    mark_occupants(table, who)
    here, there = square_of(table, who), square_of(table, other)
    away = destinations.farthest_from(table, here, there, as_cost(table, centimetres))
    if away != here:
        table.offer(Choice(SharedMove.GO, other, away, Motive.AWAY))
