"""Carrying the fallen, and shielding those who must not fall. These rules are ours."""

from events.alternity.positions import Placed, Position
from events.alternity.sheets import Character, Weapon
from sim.plugin import NOBODY, Table, conditions, goals, maps
from sim.systems.alternity.rules.geometry import gap_to
from sim.systems.alternity.rules.movement import is_mobile


def can_carry(table: Table, who: int, other: int) -> bool:
    return not table.row(Character, who).hampered


def bring_along(table: Table, who: int, carrier: int) -> None:
    if gap_to(table, who, carrier):
        table.emit(Placed(who, table.row(Position, carrier).at, carrier))
    if maps.has_map(table):
        maps.bring_along(table, who, carrier)


def can_shield(table: Table, who: int, other: int) -> bool:
    return is_mobile(table, who) and conditions.may_evade(table, who)


def target_met(table: Table, who: int, target: int, weapon: Weapon) -> int:
    """A bodyguard whom the attacker can see may step in, but not into a blast."""
    if not goals.has_objectives(table) or len(weapon.radii) > 0:
        return target
    guard = goals.shield_of(table, target)
    is_seen = guard != NOBODY and maps.sees(table, who, guard)
    return goals.step_in(table, who, target) if is_seen else target
