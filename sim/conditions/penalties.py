"""What conditions do to a roll. Amounts are in the host's units, and noted with reasons."""

from events.conditions.sheets import Condition, ConditionRules
from events.conditions.struggles import Faltered, FirstRollMade, Struggle
from events.core.clock import Clock
from events.core.notes import SharedReason
from sim.conditions.own import own_modifier
from sim.conditions.queries import has, has_any, has_from, is_own_turn
from sim.conditions.ruled import is_ruled, ruled_modifier, spend_modifier
from sim.engine.hints import inlined
from sim.engine.table import Table


def penalty(table: Table, who: int, reason: SharedReason, units: int) -> int:
    return table.modifier(who, reason, units * table.row(ConditionRules).penalty)


@inlined
def check_modifier(table: Table, who: int, physical: bool, by_sight: bool) -> int:
    """For any roll but an attack. Dodges and parries are physical, and go by sight."""
    return check_penalties(table, who, physical, by_sight) if has_any(table, who) else 0


def check_penalties(table: Table, who: int, physical: bool, by_sight: bool) -> int:
    total = 0
    if physical and has(table, who, Condition.GRAPPLED):
        total += penalty(table, who, SharedReason.GRAPPLED, 1)
    if by_sight and has(table, who, Condition.BLINDED):
        units = table.row(ConditionRules).disadvantage_units
        total += penalty(table, who, SharedReason.BLINDED, units)
    if is_first_demoralized_roll(table, who):
        total += penalty(table, who, SharedReason.DEMORALIZED, 1)
    if has(table, who, Condition.OWN):
        total += own_modifier(table, who, who, attacking=False)
    if is_ruled(table, who):
        total += ruled_modifier(table, who)
    return total


@inlined
def attack_modifier(table: Table, who: int, target: int, melee: bool) -> int:
    afflicted = has_any(table, who) or has_any(table, target)
    return attack_penalties(table, who, target, melee) if afflicted else 0


def attack_penalties(table: Table, who: int, target: int, melee: bool) -> int:
    rules = table.row(ConditionRules)
    total = check_modifier(table, who, physical=False, by_sight=True)
    if has(table, who, Condition.GRAPPLED):
        total += penalty(table, who, SharedReason.GRAPPLED, rules.grapple_attack_penalties)
    if has_from(table, who, Condition.FRIGHTENED, target):
        total += penalty(table, who, SharedReason.FRIGHTENED, 1)
    if melee and has(table, who, Condition.PRONE) and not rules.own_prone_rule:
        total += penalty(table, who, SharedReason.PRONE, 1)
    if has(table, target, Condition.UNCONSCIOUS) or has(table, target, Condition.DYING):
        total += table.modifier(who, SharedReason.HELPLESS_TARGET, rules.bonus)
    if has(table, who, Condition.OWN):
        total += own_modifier(table, who, who, attacking=True)
    if has(table, target, Condition.OWN) and target != who:
        total += own_modifier(table, who, target, attacking=True)
    return total


def is_first_demoralized_roll(table: Table, who: int) -> bool:
    return (
        has(table, who, Condition.DEMORALIZED)
        and is_own_turn(table, who)
        and table.row(Struggle, who).first_roll_in != table.row(Clock).round
    )


def count_roll(table: Table, who: int, succeeded: bool) -> None:
    """The host calls this after each roll that took one of the modifiers above."""
    spend_modifier(table, who)
    if is_first_demoralized_roll(table, who):
        round = table.row(Clock).round
        table.emit(FirstRollMade(who, round))
        if not succeeded:
            table.emit(Faltered(who, round))
