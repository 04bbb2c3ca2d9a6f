"""Greedy pays a fate point only to cause or avoid a consequence, or worse.

A free tag is used whenever it changes the result.
"""

from events.fate.attacks import Shove
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Severity, Track, Weapon
from sim.plugin import Choice, Table
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, Stake, Stakes
from sim.systems.fate.rules.minions import first_in_the_way, members_left, number_fleeing, soak
from sim.systems.fate.rules.poison import is_delivered
from sim.systems.fate.rules.pushing import shove_of
from sim.systems.fate.rules.stress import landing

STEP_WORTH, FREE_WORTH = 20, 10


def invocation_worth(table: Table, who: int, choice: Choice) -> int:
    stakes = table.row(Stakes, who)
    gain = PLAIN_BONUS if choice.move == Move.SPEND_POINT else ASPECT_BONUS
    if choice.move == Move.REROLL:
        gain = -stakes.dice
        if gain <= ASPECT_BONUS:
            return -1
    low = stakes.margin - gain * (who == stakes.victim)
    lesser, greater = gravity(table, stakes, low), gravity(table, stakes, low + gain)
    if greater == lesser or (choice.amount and greater < Severity.MILD):
        return -1
    return STEP_WORTH * (greater - lesser) + FREE_WORTH * (choice.amount == 0) + gain


def gravity(table: Table, stakes: Stakes, margin: int) -> int:
    """What a margin would do, on the scale of Severity. Two minions count as a consequence."""
    if stakes.stake == Stake.TASK:
        return int(margin >= 0)
    if stakes.stake == Stake.LIFE:
        return Severity.DONE * (margin >= 0)
    if stakes.stake == Stake.PUSH:
        shove = shove_of(table, stakes.victim, margin)
        return Severity.DONE if shove == Shove.THROWN_OFF else int(shove != Shove.HOLDS)
    if stakes.stake == Stake.WORDS:
        return words_gravity(table, stakes.victim, margin)
    weapon = table.row(Weapon, stakes.weapon)
    if weapon.poison != NOTHING and is_delivered(table, weapon.poison, margin):
        return Severity.DONE
    shifts, victim = min(margin, weapon.most_shifts), first_in_the_way(table, stakes.victim)
    if shifts <= 0:
        return Severity.NONE
    if table.row(Character, victim).quality:
        lost, _, _ = soak(table, victim, shifts, weapon.single_target)
        return lost // 2 * 2
    _, severity = landing(table, victim, Track.HEALTH, shifts)
    return severity


def words_gravity(table: Table, victim: int, margin: int) -> int:
    if margin <= 0:
        return Severity.NONE
    character = table.row(Character, victim)
    if character.quality:
        fleeing = min(members_left(table, victim), number_fleeing(margin, character.resistance))
        return fleeing // 2 * 2
    _, severity = landing(table, victim, Track.SOCIAL, margin)
    return severity
