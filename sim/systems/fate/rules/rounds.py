"""The order of play: arriving, initiative, and how a round begins."""

from events.fate.notes import Purpose, Reason
from events.fate.sheets import Character, Conflict, HouseRules, Skill
from sim.plugin import Table, conditions, step_by_initiative
from sim.systems.fate.rules.declaring import declare_round
from sim.systems.fate.rules.harm import recall_harm
from sim.systems.fate.rules.limits import offer_compels, spring_ambush
from sim.systems.fate.rules.poison import serve_doses
from sim.systems.fate.rules.rolls import check_total, roll_effort

#: More than any two ratings can differ by, so that a tie-break never outweighs the roll.
TIE_BREAK = 32


def step(table: Table) -> None:
    step_by_initiative(table, table.row(HouseRules).initiative_each_round)


def arrive(table: Table, who: int) -> None:
    recall_harm(table, who)
    conditions.arrive(table, who)


def initiative(table: Table, who: int) -> int:
    """An Alertness roll. Ties go to the higher Alertness, then Resolve."""
    character = table.row(Character, who)
    table.rolling(who, Purpose.INITIATIVE)
    base = check_total(table, who, Skill.ALERTNESS)
    base += table.modifier(who, Reason.MODIFIER, character.initiative_modifier)
    score = roll_effort(table, who, Skill.ALERTNESS, base).total
    score = score * TIE_BREAK + character.ratings[Skill.ALERTNESS]
    return score * TIE_BREAK + character.ratings[Skill.RESOLVE]


def begin_round(table: Table) -> None:
    conditions.begin_round(table)
    serve_doses(table)
    spring_ambush(table)
    offer_compels(table)
    if table.row(HouseRules).conflict != Conflict.SOCIAL:
        declare_round(table)
