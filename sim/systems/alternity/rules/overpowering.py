"""Overpowering: an unarmed attack that does no damage, and leaves its target Grappled."""

from events.alternity.sheets import HouseRules
from sim.plugin import Table, conditions, is_standing
from sim.plugin.conditions import Condition, Urge, has_from

OVERPOWERING_STEPS = 1


def can_overpower(table: Table, who: int, target: int) -> bool:
    held = has_from(table, target, Condition.GRAPPLED, who)
    immune = conditions.is_immune(table, target, Condition.GRAPPLED)
    return is_standing(table, target) and not held and not immune


def take_hold(table: Table, who: int, target: int) -> None:
    """As the phase ends, if both are still up."""
    able = is_standing(table, who) and conditions.compulsion(table, who).urge != Urge.HELPLESS
    if able and is_standing(table, target):
        conditions.gain(table, target, Condition.GRAPPLED, who)


def let_go_to_move(table: Table, who: int) -> None:
    if table.row(HouseRules).grappling:
        conditions.let_go(table, who)
