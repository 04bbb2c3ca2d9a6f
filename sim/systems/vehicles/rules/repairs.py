"""Damage Control, Manual Repair, and getting a crippled ship under way."""

from events.vehicles import damage
from events.vehicles.damage import CRITICAL_PLACES, NO_PART, Critical, Fault, Hull, Wear
from events.vehicles.flight import Helm, VeeringChanged
from events.vehicles.gunnery import Defense, DefenseChanged, Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Options, Ship
from sim.plugin import NOBODY, Choice, Table
from sim.systems.vehicles.rules.action_checks import make_check, spend_symbols
from sim.systems.vehicles.rules.checks import success_pairs
from sim.systems.vehicles.rules.criticals import wear_of
from sim.systems.vehicles.rules.damage import clamp_speed, settle
from sim.systems.vehicles.rules.ships import MOST_DEFENSE, ONE_POINT, hull_threshold


def offer_repairs(table: Table, ship: int) -> None:
    hull, sheet = table.row(Hull, ship), table.row(Ship, ship)
    if sheet.minions:
        return
    if hull.trauma and not hull.repair_tried:
        table.offer(Choice(Move.REPAIR_HULL))
        if sheet.repair_kit:
            table.offer(Choice(Move.MANUAL_REPAIR))
    if hull.strain:
        table.offer(Choice(Move.REPAIR_STRAIN))
    if hull.crippled and may_jury_rig(table, ship):
        table.offer(Choice(Move.JURY_RIG))
    place, unseen = ship * CRITICAL_PLACES, table.row(Wear, ship).criticals
    while unseen:
        fault = table.row(Critical, place).fault
        if fault not in (Fault.NONE, Fault.SHIELD_BURNOUT):
            table.offer(Choice(Move.REPAIR_CRITICAL, NOBODY, place))
        place, unseen = place + 1, unseen - (fault != Fault.NONE)


def may_jury_rig(table: Table, ship: int) -> bool:
    """Once, or ships that took turns at being disabled could hold out for ever."""
    options = table.row(Options)
    is_used_up = table.row(Hull, ship).jury_rigged and not options.repeat_jury_rig
    return not options.revive_on_repair and not is_used_up


def repair(table: Table, who: int, ship: int, choice: Choice) -> None:
    """The hull is mended once in a fight, by either means."""
    result = make_check(table, who, choice)
    counts = result.successes > 0 or table.row(Options).failed_repair_counts
    if counts and choice.move in (Move.REPAIR_HULL, Move.MANUAL_REPAIR):
        table.emit(damage.HullRepairTried(ship))
    if result.successes > 0:
        mend(table, ship, choice, result.successes)
        hull, revives = table.row(Hull, ship), table.row(Options).revive_on_repair
        if revives and hull.crippled and hull.trauma <= hull_threshold(table, ship):
            table.emit(damage.CrippledChanged(ship, False, False))
        settle(table, ship)
    spend_symbols(table, result, choice)


def mend(table: Table, ship: int, choice: Choice, successes: int) -> None:
    hull = table.row(Hull, ship)
    if choice.move == Move.REPAIR_HULL:
        table.emit(damage.Repaired(ship, min(hull.trauma, successes), 0))
    elif choice.move == Move.MANUAL_REPAIR:
        table.emit(damage.Repaired(ship, min(hull.trauma, 1 + success_pairs(table, successes)), 0))
    elif choice.move == Move.REPAIR_STRAIN:
        points = successes if table.row(Options).strain_repair_per_success else 1
        table.emit(damage.Repaired(ship, 0, min(hull.strain, points)))
    elif choice.move == Move.JURY_RIG:
        table.emit(damage.Repaired(ship, max(0, hull.trauma - hull_threshold(table, ship) + 1), 0))
        table.emit(damage.CrippledChanged(ship, False, True))
        clamp_speed(table, ship)
    else:
        clear_critical(table, ship, choice.option)


def clear_critical(table: Table, ship: int, place: int) -> None:
    critical, defense = table.row(Critical, place), table.row(Shields, ship).defense
    table.emit(damage.CriticalSet(ship, place, Critical(), wear_of(critical, -1)))
    restored = Defense()
    for zone in range(len(ONE_POINT)):
        points = min(critical.defense.of(zone), MOST_DEFENSE - defense.of(zone))
        restored = restored.plus(ONE_POINT[zone], points)
    if restored.total:
        table.emit(DefenseChanged(ship, restored))
    if critical.component != NO_PART:
        table.emit(
            damage.PartWrecked(ship, table.row(Ship, ship).first_part + critical.component, -1)
        )
    if critical.fault == Fault.VEER and table.row(Helm, ship).veering:
        table.emit(VeeringChanged(ship, False))
