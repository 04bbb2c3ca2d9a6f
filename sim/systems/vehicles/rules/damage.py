"""Marking hull trauma and strain, and what becomes of a ship that has too much."""

from events.vehicles.crew import Post, Strained
from events.vehicles.damage import Destroyed, Exertion, Hull, HullTrauma, SystemStrain
from events.vehicles.flight import Accelerate, Helm, JumpSet, TractorChanged
from events.vehicles.sheets import Crew, Options, Ship, Space
from events.vehicles.timers import NEVER
from sim.plugin import (
    NOBODY,
    Presence,
    Status,
    Table,
    conditions,
    is_present,
    is_standing,
    set_status,
)
from sim.plugin.conditions import Condition, has
from sim.plugin.morale import thin
from sim.systems.vehicles.rules.ships import hull_threshold, members_of, strain_threshold, top_speed


def mark_damage(
    table: Table,
    ship: int,
    source: int,
    cause: int,
    points: int,
    ion: bool,
    why: Exertion = Exertion.NONE,
) -> None:
    """A minion group counts strain as hull trauma."""
    if ion and not table.row(Ship, ship).minions:
        table.emit(SystemStrain(ship, source, cause, points, why))
    else:
        table.emit(HullTrauma(ship, source, cause, points))


def strain_ship(
    table: Table, ship: int, source: int, cause: int, points: int, why: Exertion = Exertion.NONE
) -> None:
    if points > 0 and is_present(table, ship):
        mark_damage(table, ship, source, cause, points, True, why)
        settle(table, ship)


def exert(table: Table, ship: int, points: int, why: Exertion) -> None:
    """Strain that a ship takes by its crew's own choice."""
    strain_ship(table, ship, NOBODY, table.row(Space).strain_cause, points, why)


def settle(table: Table, ship: int) -> None:
    """Disable, revive or thin a ship, as its totals and its crew now stand."""
    if not is_present(table, ship):
        return
    hull, sheet = table.row(Hull, ship), table.row(Ship, ship)
    if sheet.minions:
        left = sheet.minions - max(0, hull.trauma - 1) // sheet.hull_threshold
        if left <= 0:
            destroy(table, ship)
            return
        thin(table, ship, members_of(table, ship) - left)
    manned = False
    for member in sheet.crew:
        manned = manned or is_standing(table, member)
    broken = hull.crippled or hull.airless or hull.strain > strain_threshold(table, ship)
    if manned and not broken:
        set_status(table, ship, Status.STANDING)
    elif is_standing(table, ship):
        set_status(table, ship, Status.DOWN)
        call_off_jump(table, ship)
        release_tractors(table, ship)


def destroy(table: Table, ship: int) -> None:
    table.emit(Destroyed(ship))
    set_status(table, ship, Status.DEAD)
    for member in table.row(Ship, ship).crew:
        conditions.die(table, member)
    release_tractors(table, ship)


def call_off_jump(table: Table, ship: int) -> None:
    if table.row(Helm, ship).jumps_in != NEVER:
        table.emit(JumpSet(ship, NEVER))


def release_tractors(table: Table, holder: int) -> None:
    for ship in range(table.count(Helm)):
        if table.row(Helm, ship).held_by == holder:
            table.emit(TractorChanged(ship, NOBODY, 0))


def clamp_speed(table: Table, ship: int) -> None:
    excess = table.row(Helm, ship).speed - top_speed(table, ship)
    if excess > 0:
        table.emit(Accelerate(ship, -excess))


def strain_crew(table: Table, ship: int, source: int, cause: int) -> None:
    """One strain for everyone aboard."""
    for member in table.row(Ship, ship).crew:
        if is_present(table, member):
            table.emit(Strained(member, 1, cause, source))
            conditions.take_hurt(table, member)
            judge_strain(table, member, source)
            conditions.check_nerve(table, member)


def judge_strain(table: Table, who: int, source: int) -> None:
    strain, threshold = table.row(Post, who).strain, table.row(Crew, who).strain_threshold
    if strain <= threshold or not is_present(table, who):
        return
    if strain > threshold * table.row(Options).dying_threshold:
        conditions.become_dying(table, who, source)
    elif not has(table, who, Condition.UNCONSCIOUS):
        conditions.gain(table, who, Condition.UNCONSCIOUS, source)


def health(table: Table, who: int) -> int:
    if table.row(Presence, who).status in (Status.DOWN, Status.DEAD):
        return 0
    if who >= table.count(Ship):
        used = 100 * table.row(Post, who).strain // (table.row(Crew, who).strain_threshold + 1)
        return max(0, 100 - used)
    hull = table.row(Hull, who)
    if not (hull.trauma or hull.strain):
        return 100
    bearable = hull_threshold(table, who) * max(1, table.row(Ship, who).minions)
    strained = 100 * hull.strain // (strain_threshold(table, who) + 1)
    return max(0, 100 - max(100 * hull.trauma // (bearable + 1), strained))
