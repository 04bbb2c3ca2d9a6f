"""The layer's own checks, which the host rolls."""

from events.conditions.sheets import Condition, ConditionRules
from events.conditions.struggles import Struggle
from events.core.notes import SharedPurpose, SharedReason
from sim.conditions.host import Result, Skill, Trial
from sim.conditions.penalties import check_modifier, count_roll, penalty
from sim.conditions.queries import has
from sim.conditions.ruled import is_ruled, ruled_modifier, spend_modifier
from sim.engine.table import Table


def forced_check(table: Table, who: int, purpose: SharedPurpose, skill: Skill, dc: int) -> Result:
    """Always rolled, with no penalties but those of Dying and of a ruling."""
    table.rolling(who, purpose)
    penalties = table.row(Struggle, who).dying_penalty if has(table, who, Condition.DYING) else 0
    modifier = penalty(table, who, SharedReason.DYING, penalties)
    modifier += ruled_modifier(table, who) if is_ruled(table, who) else 0
    result = roll_trial(table, who, skill, dc, modifier, forced=True)
    spend_modifier(table, who)
    return result


def chosen_check(table: Table, who: int, purpose: SharedPurpose, skill: Skill, dc: int) -> Result:
    table.rolling(who, purpose)
    physical, by_sight = skill == Skill.BALANCE, skill == Skill.FIRST_AID
    result = roll_trial(
        table, who, skill, dc, check_modifier(table, who, physical, by_sight), False
    )
    count_roll(table, who, result >= Result.SUCCESS)
    return result


def roll_trial(
    table: Table, who: int, skill: Skill, dc: int, modifier: int, forced: bool
) -> Result:
    difficulties = table.row(ConditionRules).difficulties
    dc = min(dc, len(difficulties) - 1)
    ranks_lost = table.row(Struggle, who).toughness_lost
    result: Result = table.rules.host.check(
        table, who, Trial(skill, dc, difficulties[dc], modifier, ranks_lost, forced)
    )
    return result
