"""What greedy thinks of first aid and the other remedies."""

from events.fate.sheets import ConditionSkills
from sim.conditions.remedies import first_aid_dc
from sim.plugin import Choice, SharedMove, Table
from sim.plugin.conditions import ConditionRules
from sim.plugin.worth import remedy_worth
from sim.systems.fate.ai.prospects import SURE, chance_of
from sim.systems.fate.rules.skills import best_of, skill_total

#: With at least one chance in so many, first aid is worth all that the layer says.
FAIR_CHANCE = 3


def aid_worth(table: Table, who: int, choice: Choice) -> int:
    full = remedy_worth(table, who, choice)
    if choice.move != SharedMove.FIRST_AID:
        return full
    rating = skill_total(table, who, best_of(table, who, table.row(ConditionSkills).first_aid))
    dc = first_aid_dc(table, choice.target, choice.option)
    chance = chance_of(0, rating - table.row(ConditionRules).difficulties[dc], False)
    return full * min(SURE, FAIR_CHANCE * chance) // SURE
