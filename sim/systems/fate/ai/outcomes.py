"""What a roll's margin is worth to the side that acts. From SURE up, the victim is done."""

from events.fate.attacks import Shove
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
from sim.plugin import NOBODY, Combatant, Goal, Table, goal_of, goals, is_foe
from sim.plugin.turns import Slot
from sim.systems.fate.ai.estimates import SURE, Hurry
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.minions import (
    first_in_the_way,
    is_attached,
    number_fleeing,
    stress_left,
)
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.poison import is_delivered, works_on
from sim.systems.fate.rules.pushing import shove_of
from sim.systems.fate.rules.scattering import is_bystander, spreads
from sim.systems.fate.rules.skills import skill_total
from sim.systems.fate.rules.stress import landing

#: By Severity.
HARMS = (0, 0, WEIGHTS.mild, WEIGHTS.moderate, WEIGHTS.severe, SURE)


def outcome_worth(table: Table, who: int, stakes: Stakes, margin: int) -> int:
    if margin < 0:
        return 0
    if stakes.stake == Stake.BLOW:
        return blow_harm(table, stakes.victim, stakes.weapon, margin)
    if stakes.stake == Stake.WORDS:
        return words_harm(table, stakes, margin)
    if stakes.stake == Stake.PUSH:
        return shove_harm(table, stakes.attacker, stakes.victim, margin)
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


def shove_harm(table: Table, pusher: int, victim: int, margin: int) -> int:
    """Of a group only one member can fall, and nothing short of that is worth more."""
    shove, quality = shove_of(table, victim, margin), table.row(Character, victim).quality
    fall = minions_harm(table, victim, quality) if quality else SURE
    if shove == Shove.HANGING:
        return min(fall, hanging_harm(table, pusher, victim))
    if shove == Shove.KNEELING:
        return min(fall, WEIGHTS.foe_tag)
    return fall * (shove == Shove.THROWN_OFF)


def hanging_harm(table: Table, pusher: int, victim: int) -> int:
    """It only costs them a turn, unless another foe can get to them before they climb up."""
    slots, seat = table.count(Slot), 0
    while seat < slots and table.row(Slot, seat).owner != pusher:
        seat += 1
    for ahead in range(1, slots):
        other = table.row(Slot, (seat + ahead) % slots).owner
        if other == victim:
            break
        is_free = other != NOBODY and is_foe(table, victim, other) and not is_attached(table, other)
        if is_free and distance(table, other, victim) <= 1:
            return WEIGHTS.hanging
    return WEIGHTS.hanging_briefly


def words_harm(table: Table, stakes: Stakes, margin: int) -> int:
    victim = stakes.victim
    character = table.row(Character, victim)
    if not character.quality and spreads(table, victim, stakes.attack.skill):
        return chasing_harm(table, stakes.attacker, victim, margin)
    if character.quality:
        fleeing = number_fleeing(margin, character.resistance)
        return minions_harm(table, victim, fleeing * character.quality)
    return hit_harm(table, victim, Track.SOCIAL, margin) if margin >= character.resistance else 0


def chasing_harm(table: Table, who: int, target: int, margin: int) -> int:
    """It takes the other minor characters who hear it to be like the least resistant of them."""
    spare, others, resistance = margin - table.row(Character, target).resistance, 0, 0
    if spare < 0:
        return 0
    for other in range(table.count(Combatant)):
        character = table.row(Character, other)
        if not character.quality and is_bystander(table, who, target, other):
            resistance = min(resistance, character.resistance) if others else character.resistance
            others += 1
    if spare >= others * resistance:
        return SURE
    return min(SURE - 1, WEIGHTS.chased * (1 + spare // resistance))


def minions_harm(table: Table, group: int, shifts: int) -> int:
    """A small group has its turn and lowers a Defense as a large one does."""
    left, character = stress_left(table, group), table.row(Character, group)
    taken = min(shifts, left)
    share = WEIGHTS.whole_group * taken // (character.members * character.quality)
    return min(SURE - 1, WEIGHTS.minion * taken + share + WEIGHTS.last_minion * (shifts >= left))
