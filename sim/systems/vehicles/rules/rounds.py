"""What happens as a battle begins, and between its rounds."""

from events.vehicles.damage import (
    CRITICAL_PLACES,
    AirLost,
    Component,
    CrippledChanged,
    Critical,
    Fault,
    Hull,
    Wear,
)
from events.vehicles.flight import Accelerate, Helm
from events.vehicles.notes import Purpose
from events.vehicles.sheets import Options, Ship, Space
from sim.plugin import (
    NOBODY,
    Clock,
    Combatant,
    Goal,
    Status,
    Table,
    conditions,
    goals,
    is_foe,
    is_present,
    is_standing,
    set_status,
    step_by_side_slots,
)
from sim.plugin.conditions import Hazard, has_any
from sim.plugin.turns import has_acted
from sim.systems.vehicles.rules import damage, ships
from sim.systems.vehicles.rules.attacks import steer_missiles
from sim.systems.vehicles.rules.checks import initiative_of
from sim.systems.vehicles.rules.criticals import Blow, put_on_record
from sim.systems.vehicles.rules.escorting import goal_aboard


def step(table: Table) -> None:
    step_by_side_slots(table)


def initiative(table: Table, who: int) -> int:
    table.rolling(who, Purpose.INITIATIVE)
    return initiative_of(table, who)


def can_fill_slot(table: Table, who: int) -> bool:
    return True


def arrive(table: Table, who: int) -> None:
    if who < table.count(Ship) and is_present(table, who):
        show_old_damage(table, who)
    conditions.arrive(table, who)
    if has_any(table, who):
        damage.settle(table, ships.ship_of(table, who))


def begin_round(table: Table) -> None:
    conditions.begin_round(table)
    for ship in range(table.count(Ship) if table.count(Hazard) else 0):
        damage.settle(table, ship)


def show_old_damage(table: Table, ship: int) -> None:
    """What a ship brings to the fight takes effect, and may keep it out."""
    for place in range(ship * CRITICAL_PLACES, (ship + 1) * CRITICAL_PLACES):
        old = table.row(Critical, place)
        if old.fault != Fault.NONE:
            put_on_record(table, ship, place, old.fault, Blow(NOBODY, zone=old.zone))
    damage.clamp_speed(table, ship)
    hull, sheet = table.row(Hull, ship), table.row(Ship, ship)
    broken = hull.trauma > ships.hull_threshold(table, ship) and not sheet.minions
    if hull.destroyed or (broken and sheet.expendable):
        damage.destroy(table, ship)
    elif broken:
        table.emit(CrippledChanged(ship, True, False))
    for member in sheet.crew:
        damage.judge_strain(table, member, NOBODY)
    damage.settle(table, ship)


def end_round(table: Table) -> None:
    steer_missiles(table)
    for who in range(table.count(Combatant)):
        if has_any(table, who) and not has_acted(table, who):
            conditions.begin_turn(table, who)
            conditions.end_turn(table, who)
            damage.settle(table, ships.ship_of(table, who))
    for ship in range(table.count(Ship)):
        if is_present(table, ship) and table.row(Wear, ship).criticals:
            run_criticals(table, ship)
        speed = table.row(Helm, ship).speed
        if speed and is_present(table, ship) and not is_standing(table, ship):
            table.emit(Accelerate(ship, -speed))
    leave(table)


def run_criticals(table: Table, ship: int) -> None:
    round = table.row(Clock).round
    for place in range(ship * CRITICAL_PLACES, (ship + 1) * CRITICAL_PLACES):
        critical = table.row(Critical, place)
        if critical.due < round or not is_present(table, ship):
            continue
        if critical.fault == Fault.BLAZE:
            damage.strain_crew(table, ship, NOBODY, table.row(Space).critical_cause)
        elif critical.due == round and critical.fault == Fault.HULL_TORN:
            table.emit(AirLost(ship))
        elif critical.due == round:
            damage.destroy(table, ship)
    damage.settle(table, ship)


def leave(table: Table) -> None:
    """All who are leaving are found first, so that no ship's going frees another."""
    table.queued = 0
    for ship in range(table.count(Ship)):
        if is_standing(table, ship) and (jumps_now(table, ship) or has_outrun_pursuit(table, ship)):
            table.queue[table.queued] = ship
            table.queue_scores[table.queued] = goal_aboard(table, ship) == Goal.ESCAPE
            table.queued += 1
    for place in range(table.queued):
        ship, status = (
            table.queue[place],
            Status.ESCAPED if table.queue_scores[place] else Status.FLED,
        )
        towed = goals.load_of(table, table.row(Helm, ship).pilot)
        depart(table, ship, status)
        if towed != NOBODY and is_present(table, towed):
            depart(table, towed, status)


def depart(table: Table, ship: int, status: Status) -> None:
    set_status(table, ship, status)
    for member in table.row(Ship, ship).crew:
        if is_present(table, member):
            set_status(table, member, status)
    damage.release_tractors(table, ship)


def jumps_now(table: Table, ship: int) -> bool:
    """Without power or a working jump drive, the jump is lost."""
    if table.row(Helm, ship).jumps_in != table.row(Clock).round:
        return False
    if ships.has_power(table, ship) and ships.works(table, ship, Component.JUMP_DRIVE):
        return True
    damage.call_off_jump(table, ship)
    return False


def has_outrun_pursuit(table: Table, ship: int) -> bool:
    if goal_aboard(table, ship) != Goal.ESCAPE or table.row(Helm, ship).held_by != NOBODY:
        return False
    far = table.row(Options).escape_distance
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other) and ships.gap_between(table, ship, other) < far:
            return False
    return ships.has_power(table, ship)
