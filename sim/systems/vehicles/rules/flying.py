"""The pilot's maneuvers: speed, stances, and moving along the line of battle."""

from events.vehicles.damage import Component, Exertion
from events.vehicles.flight import Accelerate, BearingSet, Fly, Helm, Pace, PaceUsed, Pair
from events.vehicles.notes import Move
from events.vehicles.sheets import Options, Ship, Space, Zone
from events.vehicles.timers import Timed
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    SharedMove,
    Table,
    are_enemies,
    conditions,
    evolve,
    goals,
    is_present,
)
from sim.plugin.conditions import Urge, has_any
from sim.plugin.space import Area, Point, line_distance, nearest_point
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.action_checks import make_check, spend_symbols
from sim.systems.vehicles.rules.damage import exert
from sim.systems.vehicles.rules.escorting import may_roam
from sim.systems.vehicles.rules.turn_state import start, through_next_turn, timed

SECOND_MANEUVER_STRAIN = 2
FAST = 5  # the speed from which one move covers two bands


def pace_of(table: Table, ship: int) -> Pace:
    pace, round = table.row(Pace, ship), table.row(Clock).round
    return pace if pace.round == round else Pace(round)


def may_steer(table: Table, ship: int) -> bool:
    """Whether the ship has a Pilot maneuver left this round."""
    sheet, used = table.row(Ship, ship), pace_of(table, ship).maneuvers
    most = 2 if used and sheet.small and (sheet.minions or ships.may_strain(table, ship)) else 1
    if used >= most:
        return False
    return ships.has_power(table, ship) and ships.works(table, ship, Component.DRIVE)


def needs_navigating(table: Table, ship: int) -> bool:
    return table.row(Space).has_terrain and not timed(table, ship, Timed.CLEAR_PATH)


def flies_by_action(table: Table, ship: int) -> bool:
    return table.row(Options).published and needs_navigating(table, ship)


def offer_piloting(table: Table, who: int, ship: int) -> None:
    sheet, speed = table.row(Ship, ship), table.row(Helm, ship).speed
    if may_roam(table, ship):
        offer_flight(table, who, ship)
    if goals.has_objectives(table) and not flies_by_action(table, ship):
        goals.offer_journeys(table, who)
    if speed < ships.top_speed(table, ship):
        table.offer(Choice(Move.ACCELERATE))
        if sheet.small and ships.may_strain(table, ship):
            table.offer(Choice(Move.PUNCH_IT))
    if speed:
        table.offer(Choice(Move.DECELERATE))
    if sheet.small and speed >= ships.STANCE_SPEED and table.row(Helm, ship).held_by == NOBODY:
        table.offer(Choice(Move.STAY_ON_TARGET))
        if conditions.may_evade(table, who):
            table.offer(Choice(Move.EVADE))


def offer_flight(table: Table, who: int, ship: int) -> None:
    """As a maneuver."""
    if not needs_navigating(table, ship):
        if may_fly(table, who, ship):
            table.offer(Choice(Move.FLY))
    elif not table.row(Options).published and may_fly(table, who, ship):
        table.offer(Choice(Move.NAVIGATE_TERRAIN))


def may_fly(table: Table, who: int, ship: int) -> bool:
    helm = table.row(Helm, ship)
    if not helm.speed or helm.held_by != NOBODY:
        return False
    return may_step(table, who, ship, 1) or may_step(table, who, ship, -1)


def may_step(table: Table, who: int, ship: int, steps: int) -> bool:
    """Whether the ends of the line, and fear or rage, let the pilot make this move."""
    position, space = table.row(Helm, ship).position + steps, table.row(Space)
    if position < space.first or position > space.last:
        return False
    if not has_any(table, who):
        return True
    urge = conditions.compulsion(table, who)
    if not conditions.may_move_to(table, who, Point(position)):
        return False
    other = ship if urge.other == NOBODY else ships.ship_of(table, urge.other)
    gap = line_distance(position, table.row(Helm, other).position)
    gain = gap - ships.gap_between(table, ship, other)
    return other == ship or (gain > 0 if urge.urge == Urge.FLEE else gain < 0)


def flight_for(table: Table, ship: int, journey: Choice) -> Choice:
    """The move that makes a journey. Its `amount` is the steps to the journey's end."""
    helm = table.row(Helm, ship)
    if journey.move == SharedMove.GO_TO:
        end = nearest_point(table.row(Area, journey.option), helm.at).x
    else:
        end = table.row(Helm, journey.target).position
    move = Move.NAVIGATE_TERRAIN if needs_navigating(table, ship) else Move.FLY
    return Choice(move, amount=end - helm.position)


def may_go(table: Table, who: int, journey: Choice) -> bool:
    ship = ships.ship_of(table, who)
    step = max(-1, min(1, flight_for(table, ship, journey).amount))
    return may_fly(table, who, ship) and may_step(table, who, ship, step)


def pilot(table: Table, who: int, ship: int, choice: Choice) -> None:
    move, pace, sheet = choice.move, pace_of(table, ship), table.row(Ship, ship)
    moving = move in (Move.FLY, Move.NAVIGATE_TERRAIN)
    used = evolve(pace, maneuvers=pace.maneuvers + 1, moves=pace.moves + moving)
    table.emit(PaceUsed(ship, used))
    if moving:
        travel(table, who, ship, choice, pace.moves)
    elif move == Move.EVADE:
        for upgrades in range(1, most_evasion(table, ship) + 1):
            table.offer(Choice(Move.UPGRADES, amount=upgrades))
        start(table, ship, Timed.EVASIVE, table.ask(who).amount, through_next_turn(table, who))
    elif move == Move.STAY_ON_TARGET:
        start(table, ship, Timed.ON_TARGET, 1, through_next_turn(table, who))
    elif move == Move.PUNCH_IT:
        gained = ships.top_speed(table, ship) - table.row(Helm, ship).speed
        table.emit(Accelerate(ship, gained))
        exert(table, ship, gained, Exertion.PUNCH_IT)
    else:
        table.emit(Accelerate(ship, 1 if move == Move.ACCELERATE else -1))
    if pace.maneuvers and not sheet.minions:
        exert(table, ship, SECOND_MANEUVER_STRAIN, Exertion.SECOND_MANEUVER)


def most_evasion(table: Table, ship: int) -> int:
    return 1 if table.row(Options).published else 1 + max(0, ships.handling_of(table, ship))


def travel(table: Table, who: int, ship: int, choice: Choice, earlier_moves: int) -> None:
    if choice.move == Move.FLY:
        fly(table, who, ship, earlier_moves, choice.amount)
        return
    result = make_check(table, who, choice)
    if result.successes > 0:
        fly(table, who, ship, earlier_moves, choice.amount)
    else:
        table.emit(Accelerate(ship, -1))
    spend_symbols(table, result, choice)


def fly(table: Table, who: int, ship: int, earlier_moves: int, way: int) -> None:
    """On a journey, `way` is the steps to its end; otherwise 0, and the pilot chooses."""
    helm, turning = table.row(Helm, ship), table.row(Space).has_large_ships
    most = 2 if helm.speed >= FAST and not earlier_moves else 1
    if way:
        steps = max(-most, min(most, way))
        steps = steps if may_step(table, who, ship, steps) else max(-1, min(1, way))
    else:
        for each in range(-most, most + 1):
            if (each or turning) and may_step(table, who, ship, each):
                table.offer(Choice(Move.MOVE, amount=each))
        if not table.offers:
            return
        steps = table.ask(who).amount
    if helm.speed == 1 and helm.progress != steps:
        table.emit(Fly(ship, 0, steps if steps else helm.progress))
    else:
        table.emit(Fly(ship, steps, 0))
    if turning:
        come_about(table, who, ship)


def come_about(table: Table, who: int, ship: int) -> None:
    """Set one bearing: `amount` is 0 for the mover's own side, 1 for the other ship's."""
    table.offer(Choice(Move.PASS))
    for other in range(table.count(Ship)):
        if are_enemies(table, ship, other) and is_present(table, other):
            offer_bearings(table, ship, other, other, 0)
            offer_bearings(table, other, ship, other, 1)
    choice = table.ask(who)
    if choice.move == Move.BEARING:
        large, viewer = (choice.target, ship) if choice.amount else (ship, choice.target)
        pair = ships.pair_of(table, large, viewer)
        table.emit(BearingSet(large, viewer, pair, Zone(choice.option)))


def offer_bearings(table: Table, ship: int, viewer: int, target: int, theirs: int) -> None:
    if not table.row(Ship, ship).small:
        for zone in Zone:
            if zone != table.row(Pair, ships.pair_of(table, ship, viewer)).bearing:
                table.offer(Choice(Move.BEARING, target, zone, theirs))
