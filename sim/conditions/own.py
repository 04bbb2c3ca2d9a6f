"""A table's own conditions, which a scenario declares as data."""

from events.conditions.afflictions import Affliction
from events.conditions.sheets import Condition, ConditionRules, OwnCondition
from events.core.notes import FIRST_OWN_REASON
from sim.conditions.queries import NOWHERE, has
from sim.engine.hints import cold
from sim.engine.table import Table


def own_place(table: Table, who: int, level: int) -> int:
    """An own condition's `level` is its number in the scenario, from 1."""
    places = table.row(ConditionRules).places
    for place in range(who * places, (who + 1) * places if has(table, who, Condition.OWN) else 0):
        held = table.row(Affliction, place)
        if held.held and held.condition == Condition.OWN and held.level == level:
            return place
    return NOWHERE


def penalties_of(own: OwnCondition, attacking: bool, as_target: bool) -> int:
    return -own.exposed if as_target else own.attack_penalty if attacking else own.penalty


@cold
def own_modifier(table: Table, who: int, holder: int, attacking: bool) -> int:
    """What `holder`'s own conditions do to a roll of `who`, who is the holder or its attacker."""
    rules, total = table.row(ConditionRules), 0
    for index, own in enumerate(rules.own):
        if own_place(table, holder, index + 1) != NOWHERE:
            units = penalties_of(own, attacking, holder != who)
            amount = units * rules.penalty if units > 0 else -units * rules.bonus
            total += table.modifier(who, FIRST_OWN_REASON - index, amount)
    return total
