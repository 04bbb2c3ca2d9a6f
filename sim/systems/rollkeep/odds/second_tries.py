"""The chances of a roll that a talent may have rolled again."""

import numpy as np

from events.rollkeep.notes import Dice
from sim.plugin import Table, talents
from sim.plugin.talents import Attempt
from sim.systems.rollkeep.odds.totals import Chances, at_least, totals, uncertain


def final_totals(table: Table, attempt: Attempt, dice: Dice, threshold: int) -> Chances:
    once = totals(dice)
    if not talents.may_reroll(table, attempt):
        return once
    stands = np.arange(len(once)) >= threshold
    final: Chances = once * (stands + once[~stands].sum())
    return final


def passing(table: Table, attempt: Attempt, dice: Dice, threshold: int) -> float:
    once = at_least(dice, threshold)
    if 0 < once < 1 and talents.may_reroll(table, attempt):
        return uncertain(once * (2 - once))
    return once
