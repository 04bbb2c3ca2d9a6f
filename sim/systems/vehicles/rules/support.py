"""The actions of those who neither fly nor shoot: courses, shields, sensors and discipline."""

from events.vehicles.damage import NO_PART, Exertion
from events.vehicles.flight import Course, CourseSet, Pair, ScanMade, Scanned
from events.vehicles.gunnery import SHIFTS, Shields, ShieldShift, ShieldShifted, Volley, VolleySet
from events.vehicles.notes import Checked, Move
from events.vehicles.sheets import Options, Ship, Space, Zone
from events.vehicles.timers import TIMERS, Timed, Timer
from sim.plugin import Choice, Clock, Table, evolve, is_foe
from sim.systems.vehicles.rules import spending
from sim.systems.vehicles.rules.action_checks import make_check, spend_symbols, without_advantage
from sim.systems.vehicles.rules.checks import AVERAGE, success_pairs
from sim.systems.vehicles.rules.components import FIRST_GUN, pick_part, take_offline
from sim.systems.vehicles.rules.damage import exert, strain_ship
from sim.systems.vehicles.rules.ships import gap_between, pair_of, zones_of
from sim.systems.vehicles.rules.spending import TRIUMPH_ONLY, Purse, offer_at, offer_once
from sim.systems.vehicles.rules.threats import spend_threat
from sim.systems.vehicles.rules.turn_state import for_rounds, start, timed


def support(table: Table, who: int, ship: int, choice: Choice) -> None:
    move, published = choice.move, table.row(Options).published
    result = make_check(table, who, choice)
    if result.successes > 0:
        take_effect(table, who, ship, choice, result)
    if move == Move.BOOST_SHIELDS and (result.successes > 0 or not published):
        exert(table, ship, 1, Exertion.BOOSTED_SHIELDS)
    if result.successes <= 0:
        spend_symbols(table, result, choice)
    elif move == Move.FIRE_DISCIPLINE and not published:
        spend_symbols(table, without_advantage(result), choice)
    else:
        spend_on_options(table, ship, choice, result)


def take_effect(table: Table, who: int, ship: int, choice: Choice, result: Checked) -> None:
    move, successes, course = choice.move, result.successes, table.row(Course, ship)
    if move == Move.PLOT_COURSE:
        table.emit(CourseSet(ship, evolve(course, plotted=course.plotted + successes)))
    elif move == Move.COPILOT:
        table.emit(CourseSet(ship, evolve(course, downgrades=course.downgrades + successes)))
    elif move == Move.JAM:
        jam(table, who, choice.target, successes)
    elif move == Move.BOOST_SHIELDS:
        shift_shield(table, who, ship, 1, successes)
    elif move == Move.SLICE:
        shift_shield(table, who, choice.target, -1, successes)
    elif move == Move.SCAN:
        reveal(table, ship, choice.target, Scanned.STATISTICS)
    elif move == Move.SPOOF_MISSILES:
        start(table, who, Timed.SPOOF, 1, for_rounds(table, who, 1))
    else:
        old, banks = table.row(Volley, ship), not table.row(Options).published
        attacks = old.attacks + 1 + success_pairs(table, successes)
        advantage = old.advantage + banks * result.advantage
        triumph = old.triumph + banks * result.triumph
        table.emit(VolleySet(ship, Volley(attacks, advantage, triumph)))


def jam(table: Table, who: int, target: int, successes: int) -> None:
    until = for_rounds(table, who, table.row(Options).jam_rounds)
    start(table, target, Timed.JAMMED, AVERAGE + success_pairs(table, successes), until)


def reveal(table: Table, ship: int, target: int, scanned: Scanned) -> None:
    pair = pair_of(table, ship, target)
    if scanned > table.row(Pair, pair).scanned:
        table.emit(ScanMade(ship, target, pair, scanned))


def shift_shield(table: Table, who: int, ship: int, amount: int, rounds: int) -> None:
    """With every place taken, the shift that would end first gives way."""
    for zone in range(zones_of(table, ship)):
        table.offer(Choice(Move.ZONE, ship, zone, amount))
    shift = ShieldShift(Zone(table.ask(who).option), amount, for_rounds(table, who, rounds))
    spare = ship * SHIFTS
    for place in range(ship * SHIFTS, (ship + 1) * SHIFTS):
        if table.row(ShieldShift, place).until.round < table.row(ShieldShift, spare).until.round:
            spare = place
    through = max(table.row(Shields, ship).shifted_through, table.row(Clock).round + rounds)
    table.emit(ShieldShifted(ship, spare, shift, through))


def is_on_sensors(table: Table, ship: int, other: int) -> bool:
    return gap_between(table, ship, other) <= table.row(Ship, ship).sensors


def spend_on_options(table: Table, ship: int, action: Choice, result: Checked) -> None:
    who, purse = result.who, Purse(result.advantage, result.triumph)
    while purse.common or purse.rare:
        spending.offer_general(table, who, ship, action.target, purse)
        offer_options(table, ship, action, purse)
        choice = table.ask(who)
        if choice.move == Move.PASS:
            break
        purse = spending.pay(table, who, purse, choice)
        buy_option(table, who, ship, choice, result.successes)
    spend_threat(table, result, action.target, NO_PART, False)


def offer_options(table: Table, ship: int, action: Choice, purse: Purse) -> None:
    if action.move == Move.JAM:
        for other in range(table.count(Ship)):
            in_reach = is_foe(table, ship, other) and is_on_sensors(table, ship, other)
            if in_reach and not timed(table, other, Timed.JAMMED):
                offer_at(table, purse, Move.JAM_ANOTHER, 1, other)
    elif action.move == Move.SCAN:
        offer_once(table, purse, Move.READ_DAMAGE, 2, action.target)
    elif action.move == Move.SLICE:
        offer_once(table, purse, Move.OVERLOAD, 2, action.target)
        if len(table.row(Ship, action.target).guns):
            offer_once(table, purse, Move.SHUT_DOWN_WEAPON, TRIUMPH_ONLY, action.target)
    elif action.move == Move.SPOOF_MISSILES:
        offer_at(table, purse, Move.SPOOF_HARDER, 2)
    elif action.move == Move.FIRE_DISCIPLINE:
        offer_once(table, purse, Move.KEEP_UP_PRESSURE, 3)


def buy_option(table: Table, who: int, ship: int, choice: Choice, successes: int) -> None:
    move, target, until = choice.move, choice.target, for_rounds(table, who, 1)
    if move == Move.JAM_ANOTHER:
        jam(table, who, target, successes)
    elif move == Move.READ_DAMAGE:
        reveal(table, ship, target, Scanned.DAMAGE)
    elif move == Move.OVERLOAD:
        strain_ship(table, target, ship, table.row(Space).strain_cause, 1, Exertion.SLICED)
    elif move == Move.SHUT_DOWN_WEAPON:
        take_offline(table, target, pick_part(table, who, target, FIRST_GUN), until)
    elif move == Move.SPOOF_HARDER:
        upgrades = table.row(Timer, who * TIMERS + Timed.SPOOF).amount + 1
        start(table, who, Timed.SPOOF, upgrades, until)
    elif move == Move.KEEP_UP_PRESSURE:
        start(table, ship, Timed.PRESSURE, 1, until)
    else:
        spending.buy_general(table, who, ship, choice)
