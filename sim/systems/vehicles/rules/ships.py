"""A ship as it stands now: its range, speed, armor, defense and working parts."""

from events.vehicles.damage import Component, Hull, Part, Wear
from events.vehicles.flight import Advantage, Helm
from events.vehicles.gunnery import SHIFTS, Defense, Shields, ShieldShift
from events.vehicles.sheets import Options, Ship, Zone
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Clock, Combatant, Presence, Table, is_standing
from sim.plugin.conditions import Condition, has
from sim.plugin.space import line_distance
from sim.systems.vehicles.rules.turn_state import lasts, timed

MOST_DEFENSE = 4
STANCE_SPEED = 3
JURY_RIGGED_SPEED, JURY_RIGGED_HANDLING = 1, -3
ONE_POINT = (Defense(fore=1), Defense(aft=1), Defense(port=1), Defense(starboard=1))


def ship_of(table: Table, who: int) -> int:
    aboard = table.row(Combatant, who).aboard
    return who if aboard == NOBODY else aboard


def distance(table: Table, who: int, other: int) -> int:
    return gap_between(table, ship_of(table, who), ship_of(table, other))


def gap_between(table: Table, ship: int, other: int) -> int:
    return line_distance(table.row(Helm, ship).position, table.row(Helm, other).position)


def pair_of(table: Table, ship: int, other: int) -> int:
    return ship * table.count(Ship) + other


def has_power(table: Table, ship: int) -> bool:
    """Neither disabled nor shut down by EMP."""
    return is_standing(table, ship) and not has(table, ship, Condition.EMP)


def is_working(table: Table, part: int) -> bool:
    state = table.row(Part, part)
    return not state.wrecks and not lasts(table, state.off)


def works(table: Table, ship: int, component: Component) -> bool:
    return is_working(table, table.row(Ship, ship).first_part + component)


def top_speed(table: Table, ship: int) -> int:
    wear, built = table.row(Wear, ship), table.row(Ship, ship).top_speed
    if wear.dead_drives:
        return 0
    if table.row(Hull, ship).jury_rigged:
        return min(built, JURY_RIGGED_SPEED)
    return max(min(1, built), built - wear.speed)


def handling_of(table: Table, ship: int) -> int:
    built = table.row(Ship, ship).handling
    return min(built, JURY_RIGGED_HANDLING) if table.row(Hull, ship).jury_rigged else built


def armor_of(table: Table, ship: int, breach: int) -> int:
    return max(0, table.row(Ship, ship).armor - table.row(Wear, ship).armor - breach)


def hull_threshold(table: Table, ship: int) -> int:
    built = table.row(Ship, ship).hull_threshold
    return (built + 1) // 2 if table.row(Wear, ship).weak_frames else built


def strain_threshold(table: Table, ship: int) -> int:
    built = table.row(Ship, ship).strain_threshold
    return (built + 1) // 2 if table.row(Wear, ship).weak_frames else built


def may_strain(table: Table, ship: int) -> bool:
    """Whether it can take system strain by choice."""
    return not table.row(Ship, ship).minions and not table.row(Wear, ship).surges


def zones_of(table: Table, ship: int) -> int:
    return 2 if table.row(Ship, ship).small else len(ONE_POINT)


def defense_of(table: Table, ship: int, zone: int) -> int:
    shields = table.row(Shields, ship)
    defense = shields.defense.of(zone)
    if shields.shifted_through >= table.row(Clock).round:
        for place in range(ship * SHIFTS, (ship + 1) * SHIFTS):
            shift = table.row(ShieldShift, place)
            if not shift.amount:  # the places fill in order
                break
            if shift.zone == zone and lasts(table, shift.until):
                defense += shift.amount
    if defense <= 0 or not has_power(table, ship) or not works(table, ship, Component.SHIELDS):
        return 0
    return min(MOST_DEFENSE, defense)


def best_defense(table: Table, ship: int) -> int:
    best = defense_of(table, ship, Zone.FORE)
    for zone in range(1, zones_of(table, ship)):
        best = max(best, defense_of(table, ship, zone))
    return best


def stance(table: Table, ship: int, which: Timed) -> int:
    """The upgrades of Evasive or Stay on Target."""
    amount = timed(table, ship, which)
    if not amount or not has_power(table, ship):
        return 0
    too_slow = table.row(Helm, ship).speed < STANCE_SPEED
    return 0 if too_slow and table.row(Options).stance_needs_speed else amount


def holds_advantage(table: Table, ship: int, target: int) -> bool:
    advantage = table.row(Advantage, ship)
    return advantage.target == target and advantage.through >= table.row(Clock).round


def members_of(table: Table, ship: int) -> int:
    return table.row(Presence, ship).heads
