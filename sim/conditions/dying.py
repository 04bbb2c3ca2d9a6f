"""Dying: the check at each turn's end, and what further harm does."""

from events.conditions.sheets import Condition, ConditionRules
from events.conditions.struggles import DyingShifted, Struggle
from events.core.notes import SharedPurpose
from events.core.roster import Combatant
from sim.conditions.changes import die, gain, is_immune, suffocate, suffocates
from sim.conditions.checks import forced_check
from sim.conditions.host import Result, Skill
from sim.conditions.queries import has
from sim.engine.combatants import is_present, set_dying
from sim.engine.table import Table

DYING_DC = 7


def become_dying(table: Table, who: int, source: int) -> None:
    """By the layer's procedure or by the host's, never both. What cannot be Dying is dead."""
    if table.row(ConditionRules).own_dying_rules:
        table.rules.host.die_by_own_rules(table, who, source)
    elif is_immune(table, who, Condition.DYING):
        die(table, who)
    elif not has(table, who, Condition.DYING):
        gain(table, who, Condition.DYING, source)


def begin_own_dying(table: Table, who: int) -> None:
    """For a host's own procedure, as it makes `who` dying. Without air, that is death."""
    if suffocates(table, who, Condition.DYING):
        suffocate(table, who)
    elif is_present(table, who):
        set_dying(table, who, True)


def is_dying(table: Table, who: int) -> bool:
    return has(table, who, Condition.DYING) and is_present(table, who)


def dying_check(table: Table, who: int) -> None:
    result = forced_check(table, who, SharedPurpose.DYING, Skill.TOUGHNESS, DYING_DC)
    struggle = table.row(Struggle, who)
    if result == Result.EXTREME_FAILURE:
        die(table, who)
    elif result == Result.FAILURE:
        table.emit(DyingShifted(who, struggle.dying_penalty + 1, struggle.toughness_lost + 1))
    elif result == Result.EXTREME_SUCCESS and struggle.dying_penalty:
        table.emit(DyingShifted(who, struggle.dying_penalty - 1, struggle.toughness_lost))


def take_hurt(table: Table, who: int) -> None:
    """The host calls this when it has marked damage, before it asks whether that is mortal."""
    if is_dying(table, who):
        struggle = table.row(Struggle, who)
        table.emit(DyingShifted(who, struggle.dying_penalty + 1, struggle.toughness_lost))
        dying_check(table, who)


def make_last_checks(table: Table) -> None:
    """For the host's `aftermath`: each of the Dying checks once more as the fight ends."""
    for who in range(table.count(Combatant)):
        if is_dying(table, who):
            dying_check(table, who)
