"""The critical table, collisions, and a hull pushed past its threshold."""

from events.vehicles.damage import (
    CRITICAL_PLACES,
    NO_PART,
    Component,
    CrippledChanged,
    Critical,
    CriticalSet,
    Fault,
    Hull,
    HullTrauma,
    PartWrecked,
    Wear,
)
from events.vehicles.flight import Helm, VeeringChanged
from events.vehicles.gunnery import Defense, DefenseChanged, Shields
from events.vehicles.notes import CriticalRolled, Purpose, Reason
from events.vehicles.sheets import Ship, Space, Zone
from events.vehicles.timers import NEVER, Timed
from sim.plugin import NOBODY, Clock, Table, is_present, record
from sim.systems.vehicles.rules import damage, turn_state
from sim.systems.vehicles.rules.components import FIRST_GUN, pick_part, take_offline
from sim.systems.vehicles.rules.ships import ONE_POINT, best_defense, defense_of, hull_threshold


@record
class Entry:
    highest_roll: int
    severity: int
    strain: int = 0
    bare_strain: int = 0  # in its place, where the ship has no defense


#: By Fault.
CRITICALS = (
    Entry(0, 0),
    Entry(9, 1, 1, 1),  # stress
    Entry(18, 1),  # shaken
    Entry(27, 1, 0, 1),  # shield drain
    Entry(36, 1),  # veer
    Entry(45, 1),  # spin
    Entry(54, 1),  # part offline
    Entry(63, 2, 0, 2),  # shield fade
    Entry(72, 2),  # navigation out
    Entry(81, 2),  # power surge
    Entry(90, 3, 0, 4),  # zone collapse
    Entry(99, 3),  # drive damage
    Entry(108, 3, 2, 0),  # shield burnout
    Entry(117, 3),  # drive dead
    Entry(126, 3),  # part wrecked
    Entry(133, 4),  # hull torn
    Entry(138, 4),  # frame weakened
    Entry(144, 4, 2, 2),  # blaze
    Entry(153, 4),  # coming apart
)
PER_CRITICAL, JURY_RIGGED_BONUS = 10, 30
MINOR_COLLISION, MAJOR_COLLISION = 10, 5  # off the roll, for each point of defense
SPIN_SETBACKS = 2


@record
class Blow:
    """The criticals that one attack or collision brings."""

    who: int  # rolls, and picks components
    source: int = NOBODY  # the ship that did it
    zone: int = Zone.FORE
    criticals: int = 0
    vicious: int = 0
    cushion: int = 0
    on_jury_rig: bool = False


def fault_for(total: int) -> int:
    for fault in range(len(CRITICALS)):
        if total <= CRITICALS[fault].highest_roll:
            return fault
    return Fault.OBLITERATED


def judge(table: Table, ship: int, blow: Blow) -> None:
    """After damage: one critical roll for all that call for one, then the ship's fate."""
    sheet, due = table.row(Ship, ship), blow.criticals > 0
    while is_present(table, ship):
        hull = table.row(Hull, ship)
        if not (sheet.minions or hull.crippled) and hull.trauma > hull_threshold(table, ship):
            if sheet.expendable:
                damage.destroy(table, ship)
                return
            table.emit(CrippledChanged(ship, True, hull.jury_rigged))
        elif not due:
            break
        due = False
        take_critical(table, ship, blow)
    damage.settle(table, ship)


def collide(table: Table, ship: int, major: bool) -> None:
    cushion = defense_of(table, ship, Zone.FORE) * (MAJOR_COLLISION if major else MINOR_COLLISION)
    judge(table, ship, Blow(table.row(Helm, ship).pilot, criticals=1, cushion=cushion))


def take_critical(table: Table, ship: int, blow: Blow) -> None:
    sheet, space = table.row(Ship, ship), table.row(Space)
    cause = space.collision_cause if blow.source == NOBODY else space.critical_cause
    certain = sheet.minions > 0 and not blow.cushion
    fault = Fault.OBLITERATED if certain else fault_for(roll_critical(table, ship, blow))
    if fault != Fault.NONE:
        suffer_fault(table, ship, fault, blow, cause)


def suffer_fault(table: Table, ship: int, fault: int, blow: Blow, cause: int) -> None:
    sheet, space = table.row(Ship, ship), table.row(Space)
    if sheet.minions:
        points = sheet.hull_threshold + (table.row(Hull, ship).trauma == 0)
        table.emit(HullTrauma(ship, blow.source, cause, points))
    elif fault == Fault.OBLITERATED:
        damage.destroy(table, ship)
    else:
        if fault == Fault.HULL_TORN and space.atmosphere:
            fault = Fault.FRAME_WEAKENED
        bare, place = best_defense(table, ship) == 0, ship * CRITICAL_PLACES
        while table.row(Critical, place).fault != Fault.NONE:
            place += 1
        put_on_record(table, ship, place, Fault(fault), blow)
        strain = CRITICALS[fault].bare_strain if bare else CRITICALS[fault].strain
        if strain:
            damage.mark_damage(table, ship, blow.source, cause, strain, True)
        jolt(table, ship, Fault(fault), blow, cause)


def roll_critical(table: Table, ship: int, blow: Blow) -> int:
    who, earlier = blow.who, table.row(Wear, ship).criticals
    table.rolling(who, Purpose.CRITICAL)
    total = table.modifier(who, Reason.EARLIER_CRITICALS, PER_CRITICAL * earlier)
    total += table.modifier(who, Reason.EXTRA_CRITICALS, PER_CRITICAL * max(0, blow.criticals - 1))
    total += table.modifier(who, Reason.VICIOUS, PER_CRITICAL * blow.vicious)
    total += table.modifier(who, Reason.COLLISION_DEFENSE, -blow.cushion)
    total += table.modifier(who, Reason.JURY_RIGGED, JURY_RIGGED_BONUS * blow.on_jury_rig)
    total += table.roll(who, 100)
    table.note(CriticalRolled(who, total, ship))
    return total


def put_on_record(table: Table, ship: int, place: int, fault: Fault, blow: Blow) -> None:
    """With the effects that last until repair. A `who` of NOBODY means an old critical."""
    sheet, bare = table.row(Ship, ship), best_defense(table, ship) == 0
    part, due, round = NO_PART, NEVER, table.row(Clock).round
    if fault == Fault.PART_WRECKED:
        known = table.row(Critical, place).component
        fitted = 0 <= known < FIRST_GUN + len(sheet.guns)
        part = sheet.first_part + known if fitted else pick_part(table, blow.who, ship)
    elif fault == Fault.NAVIGATION_OUT:
        part = sheet.first_part + Component.JUMP_DRIVE
    elif fault == Fault.DRIVE_DEAD:
        part = sheet.first_part + Component.DRIVE
    elif fault == Fault.SHIELD_BURNOUT and not bare:
        part = sheet.first_part + Component.SHIELDS
    elif fault == Fault.HULL_TORN and sheet.small:
        due = round + sheet.silhouette
    elif fault == Fault.BLAZE:
        due = round + max(1, (sheet.silhouette + 1) // 2) - 1
    elif fault == Fault.COMING_APART:
        due = round + 1
    lost = Defense() if bare else defense_lost(table.row(Shields, ship).defense, fault, blow.zone)
    armor = int(bare and fault == Fault.SHIELD_BURNOUT)
    component = NO_PART if part == NO_PART else part - sheet.first_part
    if blow.who == NOBODY:
        due = table.row(Critical, place).due if fault == Fault.HULL_TORN else NEVER
    critical = Critical(fault, component, lost, armor, due, blow.zone)
    table.emit(CriticalSet(ship, place, critical, wear_of(critical, 1)))
    if lost.total:
        table.emit(DefenseChanged(ship, Defense().plus(lost, -1)))
    if part != NO_PART:
        table.emit(PartWrecked(ship, part, 1))
    damage.clamp_speed(table, ship)


def defense_lost(defense: Defense, fault: Fault, struck: int) -> Defense:
    lost = Defense()
    for zone in range(len(ONE_POINT)):
        points = 0
        if fault == Fault.SHIELD_BURNOUT or (fault == Fault.ZONE_COLLAPSE and zone == struck):
            points = defense.of(zone)
        elif fault in (Fault.SHIELD_FADE, Fault.ZONE_COLLAPSE) or (
            fault == Fault.SHIELD_DRAIN and zone == struck
        ):
            points = min(1, defense.of(zone))
        lost = lost.plus(ONE_POINT[zone], points)
    return lost


def wear_of(critical: Critical, sign: int) -> Wear:
    return Wear(
        criticals=sign,
        armor=sign * critical.armor,
        speed=sign * (critical.fault == Fault.DRIVE_DAMAGE),
        dead_drives=sign * (critical.fault == Fault.DRIVE_DEAD),
        surges=sign * (critical.fault == Fault.POWER_SURGE),
        weak_frames=sign * (critical.fault == Fault.FRAME_WEAKENED),
    )


def jolt(table: Table, ship: int, fault: Fault, blow: Blow, cause: int) -> None:
    """The effects that pass by themselves."""
    if fault == Fault.SHAKEN:
        turn_state.start(table, ship, Timed.SHAKEN, 1, turn_state.for_rounds(table, blow.who, 1))
        damage.strain_crew(table, ship, blow.source, cause)
    elif fault == Fault.VEER:
        table.emit(VeeringChanged(ship, True))
    elif fault == Fault.SPIN:
        until = turn_state.through_next_turn(table, table.row(Helm, ship).pilot)
        turn_state.start(table, ship, Timed.SPIN, SPIN_SETBACKS, until)
    elif fault == Fault.PART_OFFLINE:
        take_offline(
            table, ship, pick_part(table, blow.who, ship), turn_state.through_next_round(table)
        )
