"""The maneuvers that anyone aboard may make, and the dispatcher for all of them."""

from events.vehicles.crew import Aimed, Edge, EdgeGained, EdgeUsed, HelmTaken, Post, StationChanged
from events.vehicles.damage import Component
from events.vehicles.flight import Helm
from events.vehicles.gunnery import DefenseChanged, Shields
from events.vehicles.notes import AssistsLapsed, Move
from events.vehicles.sheets import Options, Ship, Station
from sim.plugin import NOBODY, Choice, SharedMove, Table, conditions, evolve, goals, is_standing
from sim.plugin.conditions import Condition, has, has_any
from sim.systems.vehicles.rules import flying, ships
from sim.systems.vehicles.rules.gunnery import is_manned
from sim.systems.vehicles.rules.ships import MOST_DEFENSE, ONE_POINT

MOST_AIM = 2


def offer_maneuvers(table: Table, who: int, ship: int) -> None:
    sheet, post = table.row(Ship, ship), table.row(Post, who)
    if table.row(Helm, ship).pilot == who and flying.may_steer(table, ship):
        flying.offer_piloting(table, who, ship)
    armed = len(sheet.guns) > 0 and goals.may_attack(table, who)
    if armed and post.station in (Station.PILOT, Station.GUNNER):
        if post.aim < MOST_AIM or post.called:
            table.offer(Choice(Move.AIM))
        if post.aim < MOST_AIM or not post.called:
            table.offer(Choice(Move.CALL_SHOT))
    if may_angle(table, ship):
        table.offer(Choice(Move.ANGLE_SHIELDS))
    if len(sheet.crew) > 1:
        for member in sheet.crew:
            if member != who and may_be_assisted(table, member):
                table.offer(Choice(Move.ASSIST, member))
        offer_stations(table, who, ship)
    if has_any(table, who):
        conditions.offer_standing(table, who)


def may_be_assisted(table: Table, who: int) -> bool:
    has_room = table.row(Edge, who).action_boost < table.row(Options).most_assists
    return has_room and is_standing(table, who)


def lapse_assists(table: Table, who: int) -> None:
    """Or a crew out of range would save up dice for one great shot."""
    edge = table.row(Edge, who)
    if edge.action_boost and table.row(Options).assists_lapse:
        table.note(AssistsLapsed(who))
        table.emit(EdgeUsed(who, evolve(edge, action_boost=0)))


def may_angle(table: Table, ship: int) -> bool:
    total = table.row(Shields, ship).defense.total
    movable = 0 < total < MOST_DEFENSE * ships.zones_of(table, ship)
    return movable and ships.has_power(table, ship) and ships.works(table, ship, Component.SHIELDS)


def offer_stations(table: Table, who: int, ship: int) -> None:
    """Only an empty pilot's seat and an idle gun let anyone do more than they can already."""
    station = table.row(Post, who).station
    if station == Station.PILOT or not conditions.may_move(table, who):
        return
    if has(table, who, Condition.PRONE):
        return
    if not is_standing(table, table.row(Helm, ship).pilot):
        table.offer(Choice(Move.CHANGE_STATION, NOBODY, Station.PILOT))
    for gun in table.row(Ship, ship).guns:
        if station != Station.GUNNER and not is_manned(table, gun):
            table.offer(Choice(Move.CHANGE_STATION, NOBODY, Station.GUNNER))
            return


def maneuver(table: Table, who: int, ship: int, choice: Choice) -> None:
    move = choice.move
    if move in (Move.AIM, Move.CALL_SHOT):
        post, called = table.row(Post, who), move == Move.CALL_SHOT
        table.emit(Aimed(who, 1 + (post.aim if post.called == called else 0), called))
    elif move == SharedMove.STAND:
        conditions.perform_remedy(table, who, choice)
    elif move == Move.ANGLE_SHIELDS:
        angle_shields(table, who, ship)
    elif move == Move.ASSIST:
        table.emit(EdgeGained(choice.target, Edge(action_boost=1)))
    elif move == Move.CHANGE_STATION:
        change_station(table, who, ship, Station(choice.option))
    else:
        flying.pilot(table, who, ship, choice)


def angle_shields(table: Table, who: int, ship: int) -> None:
    """A choice's `amount` is the zone that gives, and its `option` the one that gains."""
    defense, zones = table.row(Shields, ship).defense, ships.zones_of(table, ship)
    for giver in range(zones):
        for taker in range(zones):
            if giver != taker and defense.of(giver) and defense.of(taker) < MOST_DEFENSE:
                table.offer(Choice(Move.SHIFT, NOBODY, taker, giver))
    choice = table.ask(who)
    table.emit(DefenseChanged(ship, ONE_POINT[choice.option].plus(ONE_POINT[choice.amount], -1)))


def change_station(table: Table, who: int, ship: int, station: Station) -> None:
    if not conditions.finds_purchase(table, who):
        return
    post, old_pilot = table.row(Post, who), table.row(Helm, ship).pilot
    cost = table.row(Options).station_change_cost * conditions.movement_cost(table, who)
    if post.progress + 1 < cost:
        table.emit(StationChanged(who, post.station, post.progress + 1))
        return
    table.emit(StationChanged(who, station, 0))
    if station == Station.PILOT:
        table.emit(HelmTaken(ship, who))
        table.emit(StationChanged(old_pilot, Station.COPILOT, 0))
