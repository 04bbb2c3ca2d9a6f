"""What a roll's margin is worth to the side that acts. From SURE up, the victim is done."""

from events.fate.sheets import (
    NOTHING,
    Character,
    HouseRules,
    Poison,
    Severity,
    Skill,
    StressMode,
    Track,
    Weapon,
)
from sim.plugin import Goal, Table, goal_of, goals
from sim.systems.fate.ai.estimates import SURE, Hurry
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.minions import first_in_the_way, number_fleeing, stress_left
from sim.systems.fate.rules.poison import is_delivered, works_on
from sim.systems.fate.rules.pushing import shove_of
from sim.systems.fate.rules.skills import skill_total
from sim.systems.fate.rules.stress import landing

#: By Severity, and by Shove.
HARMS = (0, 0, WEIGHTS.mild, WEIGHTS.moderate, WEIGHTS.severe, SURE)
SHOVES = (0, WEIGHTS.foe_tag, WEIGHTS.hanging, SURE, 0)


def outcome_worth(table: Table, who: int, stakes: Stakes, margin: int) -> int:
    if margin < 0:
        return 0
    if stakes.stake == Stake.BLOW:
        return blow_harm(table, stakes.victim, stakes.weapon, margin)
    if stakes.stake == Stake.WORDS:
        return words_harm(table, stakes.victim, margin)
    if stakes.stake == Stake.PUSH:
        return SHOVES[shove_of(table, stakes.victim, margin)]
    if stakes.stake == Stake.WORK:
        return WEIGHTS.shift_of_work * min(margin, stakes.shifts) + SURE * (margin >= stakes.shifts)
    if stakes.stake == Stake.SPRINT:
        return arriving_worth(table, who) if margin >= stakes.shifts else 0
    if stakes.stake == Stake.POISON:
        return hit_harm(table, who, Track.HEALTH, stakes.shifts)
    if stakes.stake == Stake.BLOCK:
        return table.row(Hurry, who).block * min(margin, WEIGHTS.best_block)
    if stakes.stake == Stake.AMBUSH:
        kept = skill_total(table, who, Skill.DEFENSE) - table.row(HouseRules).ignored_defense
        return WEIGHTS.unsurprised * max(1, kept)
    return WEIGHTS.success


def arriving_worth(table: Table, who: int) -> int:
    is_urgent = goal_of(table, who) == Goal.ESCAPE or goals.errand_of(table, who).percent > 100
    return WEIGHTS.urgent_zone if is_urgent else WEIGHTS.next_zone


def blow_harm(table: Table, target: int, row: int, margin: int) -> int:
    weapon, victim = table.row(Weapon, row), first_in_the_way(table, target)
    shifts, quality = min(margin, weapon.most_shifts), table.row(Character, victim).quality
    if quality and weapon.single_target:
        shifts = min(shifts, quality)
    harm = hit_harm(table, victim, Track.HEALTH, shifts)
    if victim != target and shifts > stress_left(table, victim):
        behind = hit_harm(table, target, Track.HEALTH, shifts - stress_left(table, victim))
        harm = harm + behind if behind >= SURE else min(SURE - 1, harm + behind)
    poison = weapon.poison
    if poison != NOTHING and is_delivered(table, poison, margin):
        return min(SURE, harm + poison_harm(table, victim, poison))
    return harm


def poison_harm(table: Table, victim: int, poison: int) -> int:
    if not works_on(table, poison, victim):
        return 0
    strength, quality = table.row(Poison, poison).strength, table.row(Character, victim).quality
    return hit_harm(table, victim, Track.HEALTH, min(strength, quality) if quality else strength)


def hit_harm(table: Table, victim: int, track: Track, shifts: int) -> int:
    if not shifts:
        return 0
    character, mode = table.row(Character, victim), table.row(HouseRules).stress_mode
    if character.quality:
        return minions_harm(table, victim, shifts)
    box, severity = landing(table, victim, track, shifts)
    size, is_plain = character.tracks[track], severity == Severity.STRESS
    if severity == Severity.DONE:
        return SURE
    if mode == StressMode.GRADED:
        return WEIGHTS.stress * box // size if is_plain else HARMS[severity]
    if mode == StressMode.SOTC:
        return (
            WEIGHTS.sotc_box + WEIGHTS.sotc_top * box // size
            if is_plain
            else WEIGHTS.sotc_consequence
        )
    return WEIGHTS.whole_total * shifts // size + HARMS[severity] * WEIGHTS.beside_total // 100


def words_harm(table: Table, victim: int, margin: int) -> int:
    character = table.row(Character, victim)
    if character.quality:
        fleeing = number_fleeing(margin, character.resistance)
        return minions_harm(table, victim, fleeing * character.quality)
    return hit_harm(table, victim, Track.SOCIAL, margin) if margin >= character.resistance else 0


def minions_harm(table: Table, group: int, shifts: int) -> int:
    """A small group has its turn and lowers a Defense as a large one does."""
    left, character = stress_left(table, group), table.row(Character, group)
    taken = min(shifts, left)
    share = WEIGHTS.whole_group * taken // (character.members * character.quality)
    return min(SURE - 1, WEIGHTS.minion * taken + share + WEIGHTS.last_minion * (shifts >= left))
