"""For a system whose sheets have talents, stunts or perks. It hosts the conditions too."""

from sim.talents.applying import Attempt
from sim.talents.building import talent_rows
from sim.talents.effects import (
    after_soak,
    count_hindrance,
    count_uses,
    has_talents,
    hindrance,
    is_talent_choice,
    may_reroll,
    modifier,
    soak,
    soak_bounds,
    takes_reroll,
    talent_worth,
)
from sim.talents.holding import talents_of
from sim.talents.keys import Talented, TalentKeys, TalentScene

__all__ = [
    "Attempt",
    "TalentKeys",
    "TalentScene",
    "Talented",
    "after_soak",
    "count_hindrance",
    "count_uses",
    "has_talents",
    "hindrance",
    "is_talent_choice",
    "may_reroll",
    "modifier",
    "soak",
    "soak_bounds",
    "takes_reroll",
    "talent_rows",
    "talent_worth",
    "talents_of",
]
