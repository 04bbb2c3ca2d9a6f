"""The worth of helping: first aid and the other remedies, and invoking for a roll."""

from events.fate.attacks import Shove
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, ConditionSkills, Severity, Track, Weapon
from sim.plugin import Choice, SharedMove, Table
from sim.plugin.conditions import first_aid_trial
from sim.plugin.worth import POINTLESS, remedy_worth
from sim.systems.fate.ai.estimates import SURE, chance_of
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, Stake, Stakes
from sim.systems.fate.rules.minions import first_in_the_way, members_left, number_fleeing, soak
from sim.systems.fate.rules.poison import is_delivered
from sim.systems.fate.rules.pushing import shove_of
from sim.systems.fate.rules.skills import best_of, skill_total
from sim.systems.fate.rules.stress import landing


def aid_worth(table: Table, who: int, choice: Choice) -> int:
    full = remedy_worth(table, who, choice)
    if choice.move != SharedMove.FIRST_AID:
        return full
    rating = skill_total(table, who, best_of(table, who, table.row(ConditionSkills).first_aid))
    chance = chance_of(0, rating - first_aid_trial(table, choice).difficulty, False)
    return full * min(SURE, WEIGHTS.fair_chance * chance) // SURE


def invocation_worth(table: Table, who: int, choice: Choice) -> int:
    """A free tag must change the result; a fate point must cause or avoid a consequence."""
    stakes = table.row(Stakes, who)
    gain = PLAIN_BONUS if choice.move == Move.SPEND_POINT else ASPECT_BONUS
    if choice.move == Move.REROLL:
        gain = -stakes.dice
        if gain <= ASPECT_BONUS:
            return POINTLESS
    low = stakes.margin - gain * (who == stakes.victim)
    lesser, greater = severity_of(table, stakes, low), severity_of(table, stakes, low + gain)
    if greater == lesser or (choice.amount and greater < Severity.MILD):
        return POINTLESS
    return (
        WEIGHTS.severity_step * (greater - lesser) + WEIGHTS.free_tag * (choice.amount == 0) + gain
    )


def severity_of(table: Table, stakes: Stakes, margin: int) -> int:
    """What a margin would do, on the scale of Severity."""
    if stakes.stake == Stake.TASK:
        return int(margin >= 0)
    if stakes.stake == Stake.LIFE:
        return Severity.DONE * (margin >= 0)
    if stakes.stake == Stake.PUSH:
        shove = shove_of(table, stakes.victim, margin)
        return Severity.DONE if shove == Shove.THROWN_OFF else int(shove != Shove.HOLDS)
    if stakes.stake == Stake.WORDS:
        return words_severity(table, stakes.victim, margin)
    weapon = table.row(Weapon, stakes.weapon)
    if weapon.poison != NOTHING and is_delivered(table, weapon.poison, margin):
        return Severity.DONE
    shifts, victim = min(margin, weapon.most_shifts), first_in_the_way(table, stakes.victim)
    if shifts <= 0:
        return Severity.NONE
    if table.row(Character, victim).quality:
        lost, _, _ = soak(table, victim, shifts, weapon.single_target)
        return loss_severity(lost)
    _, severity = landing(table, victim, Track.HEALTH, shifts)
    return severity


def words_severity(table: Table, victim: int, margin: int) -> int:
    if margin <= 0:
        return Severity.NONE
    character = table.row(Character, victim)
    if character.quality:
        fleeing = min(members_left(table, victim), number_fleeing(margin, character.resistance))
        return loss_severity(fleeing)
    _, severity = landing(table, victim, Track.SOCIAL, margin)
    return severity


def loss_severity(minions: int) -> int:
    return minions // WEIGHTS.minions_per_consequence * Severity.MILD
