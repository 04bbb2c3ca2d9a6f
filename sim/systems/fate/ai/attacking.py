"""The worth of attacks, pushes, words and maneuvers."""

from events.fate.aspects import Aspects
from events.fate.attacks import Shove
from events.fate.defense import Guard
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, HouseRules, Mark, Skill, Track, Weapon, Zone
from events.fate.zones import Block
from sim.plugin import NOBODY, Choice, Combatant, Table, goals, is_foe, side_of, talents
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.contests import blow_edge, contested_worth, edge_of
from sim.systems.fate.ai.dangers import Danger
from sim.systems.fate.ai.estimates import (
    SURE,
    Hurry,
    Persuasion,
    chance_of,
    expected_worth,
    hurt_penalty,
    shifts_to_finish,
)
from sim.systems.fate.ai.helping import has_ally
from sim.systems.fate.ai.invoking import attacks_to_come
from sim.systems.fate.ai.noise import with_noise
from sim.systems.fate.ai.outcomes import hanging_harm, hit_harm, minions_harm, poison_harm
from sim.systems.fate.ai.priorities import priority, weighed
from sim.systems.fate.ai.running import head_start_worth, needs_one_out
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.aspects import holds, the_scene
from sim.systems.fate.rules.attacks import attack_total, can_get_at, is_in_range, is_usable
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.defense import (
    can_defend,
    expected_defense,
    is_open_to,
    newcomer_penalty,
    rolls_defense,
)
from sim.systems.fate.rules.limits import may_attack
from sim.systems.fate.rules.maneuvers import SCENE_DIFFICULTY
from sim.systems.fate.rules.minions import (
    are_minions,
    first_in_the_way,
    is_attached,
    members_left,
    numbers_bonus,
    stress_left,
)
from sim.systems.fate.rules.movement import distance, zone_of
from sim.systems.fate.rules.pushing import ELSEWHERE, push_total
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.scattering import is_bystander, is_in_earshot, spreads
from sim.systems.fate.rules.skills import attempt_at, best_of, skill_total, stunt_modifier
from sim.systems.fate.rules.social import reading_skill, resisting_skill, social_total

DRIVING_SHIFTS = ELSEWHERE.index(Shove.PUSHED_AWAY)


def offense_worth(table: Table, who: int, choice: Choice) -> int:
    move, target, option = choice.move, choice.target, choice.option
    if move == Move.MANEUVER and target == NOBODY:
        return opening_worth(table, who)
    if move == Move.MANEUVER:
        return maneuver_worth(table, who, target, option)
    if move == Move.PUSH:
        return push_worth(table, who, target)
    if move == Move.RETARGET:
        return retargeting_worth(table, who)
    if move == Move.PUSH_INTO:  # toward an edge, or else behind the highest border
        there = table.row(Zone, option)
        return WEIGHTS.good_attack * there.edge + there.borders[zone_of(table, who)]
    if move == Move.USE_SKILL:
        return skill_total(table, who, option)
    return reading_worth(table, who, target) if move == Move.READ else POINTLESS


def past_block(
    table: Table, who: int, target: int, track: Track, defense: int, opposed: bool
) -> tuple[int, bool]:
    """A block that stands over the likely defense is what an attack has to beat."""
    blocker = strongest_blocker(table, who, target, track)
    if blocker == NOBODY or table.row(Block, blocker).effort < defense:
        return defense, opposed
    return table.row(Block, blocker).effort, False


def blow_worth(
    table: Table, target: int, row: int, margin: int, edge: int, opposed: bool, is_own: bool
) -> int:
    """An attacker would rather poison a hard target, but it harms an easy one as much."""
    weapon, victim = table.row(Weapon, row), first_in_the_way(table, target)
    quality, most = table.row(Character, victim).quality, weapon.most_shifts
    needed = shifts_to_finish(table, victim, Track.HEALTH)
    if quality:
        most = min(most, quality) if weapon.single_target else most
        worth = expected_worth(margin, needed, opposed) * group_worth(table, victim) // SURE
    else:
        worth = contested_worth(table, margin, needed, edge, opposed)
    if victim != target:
        behind = shifts_to_finish(table, target, Track.HEALTH)
        worth += contested_worth(table, margin - needed, behind, edge, opposed)
        worth, needed = worth * WEIGHTS.leader // 100, needed + behind
    if most < needed:
        harm = hit_harm(table, victim, Track.HEALTH, most)
        worth = min(worth, chance_of(1, margin, opposed) * harm // SURE)
    if weapon.poison != NOTHING:
        harm = poison_harm(table, victim, weapon.poison)
        harm = harm * table.row(Danger, victim).poisoning // 100 if is_own else harm
        worth = min(SURE, worth + contested_worth(table, margin, 1, edge, opposed) * harm // SURE)
    if len(weapon.on_hit):
        worth += chance_of(1, margin, opposed) * WEIGHTS.on_hit // SURE
    return worth


def group_worth(table: Table, group: int) -> int:
    return minions_harm(table, group, stress_left(table, group))


def weapon_worth(table: Table, who: int, target: int, row: int) -> int:
    moved = table.row(Turn, who).moved
    return strike_worth(table, who, target, row, distance(table, who, target), moved)


def strike_worth(table: Table, who: int, target: int, row: int, zones: int, moved: bool) -> int:
    armor = table.row(Character, target).armor[table.row(Weapon, row).skill]
    defense, opposed = expected_defense(table, target, who, armor)
    defense, opposed = past_block(table, who, target, Track.HEALTH, defense, opposed)
    margin = attack_total(table, who, target, row, zones) - moved - defense
    edge = blow_edge(table, who, target, table.row(Weapon, row).skill)
    worth = blow_worth(table, target, row, margin, edge, opposed, True)
    return weighed(with_noise(table, who, row, worth), priority(table, who, target))


def target_worth(table: Table, who: int, target: int) -> int:
    """By the best weapon. Until all have declared, the round's guards are not known."""
    zones, best, joining = distance(table, who, target), 0, 0
    character, foe = table.row(Character, who), table.row(Character, target)
    if not table.secret:
        defense, opposed = expected_defense(table, target, who, 0)
        defense -= newcomer_penalty(table, who, target)
    elif not can_defend(table, target):
        defense, opposed = table.row(HouseRules).ignored_defense, False
    else:
        defense = foe.ratings[Skill.DEFENSE] - hurt_penalty(table, target)
        opposed = rolls_defense(table, target)
        if opposed and has_ally(table, who):  # who will likely join in
            joining = WEIGHTS.joining * table.row(HouseRules).assailant_penalty
            defense -= table.row(HouseRules).assailant_penalty
    steps = not table.row(Turn, who).moved and not goals.keeps_post(table, who)
    bonus = numbers_bonus(table, who) - hurt_penalty(table, who)
    for row in character.weapons:
        weapon = table.row(Weapon, row)
        if weapon.range + steps >= zones and is_usable(table, who, row):
            penalty = max(0, zones - (weapon.range > 0))
            attack = character.ratings[weapon.skill] + weapon.modifier + bonus - penalty
            attack += stunt_modifier(table, who, weapon.skill, target)
            attack -= talents.soak(table, attempt_at(who, weapon.skill, target))
            met, rolled = past_block(
                table, who, target, Track.HEALTH, defense + foe.armor[weapon.skill], opposed
            )
            edge = blow_edge(table, who, target, weapon.skill)
            worth = blow_worth(table, target, row, attack - met, edge, rolled, True)
            best = max(best, with_noise(table, who, row, worth))
    if table.row(Zone, zone_of(table, target)).edge and zones <= steps:
        best = max(best, fall_worth(table, who, target))
    return weighed(best + joining, priority(table, who, target))


def retargeting_worth(table: Table, who: int) -> int:
    """It seldom pays to leave a foe whom several assail, so others are not weighed then."""
    target = table.row(Turn, who).target
    guard = table.row(Guard, target)
    is_strong = guard.full_defense or guard.dice + guard.invoked >= WEIGHTS.strong_guard
    is_strong = is_strong or strongest_blocker(table, who, target, Track.HEALTH) != NOBODY
    is_beset = guard.avoided > 1 and not is_strong
    if is_beset and not goals.has_objectives(table) and is_in_range(table, who, target):
        return 0
    best, moved = 0, table.row(Turn, who).moved
    for foe in range(table.count(Combatant)):
        is_other = foe != target and is_foe(table, who, foe) and not is_attached(table, foe)
        if is_other and (is_in_range(table, who, foe) if moved else can_get_at(table, who, foe)):
            best = max(best, target_worth(table, who, foe))
    return best if best and best > target_worth(table, who, target) else 0


def push_margin(table: Table, who: int, target: int) -> tuple[int, bool]:
    defense, opposed = expected_defense(table, target, who, 0)
    if table.secret:
        defense, opposed = skill_total(table, target, Skill.DEFENSE), True
    dodge = table.row(Character, target).ratings[Skill.ACROBATICS]
    if dodge > defense and rolls_defense(table, target) and not is_open_to(table, target, who):
        defense, opposed = dodge, True
    defense, opposed = past_block(table, who, target, Track.HEALTH, defense, opposed)
    return push_total(table, who, target) - defense, opposed


def fall_worth(table: Table, who: int, target: int) -> int:
    """A foe's points do not make it worth less, as they have to spend them to stay up."""
    margin, opposed = push_margin(table, who, target)
    edge = max(0, blow_edge(table, who, target, Skill.MIGHT))
    return shove_worth(table, who, target, margin + edge * WEIGHTS.pushing_edge // 100, opposed)


def shove_worth(table: Table, who: int, target: int, margin: int, opposed: bool) -> int:
    """At an edge."""
    kneels, members = chance_of(1, margin, opposed), table.row(Character, target).members
    if holds(table, target, Mark.HANGING):
        return kneels // members
    hangs, falls = (
        chance_of(Shove.HANGING, margin, opposed),
        chance_of(Shove.THROWN_OFF, margin, opposed),
    )
    lesser = (hangs - falls) * hanging_harm(table, who, target) + (kneels - hangs) * WEIGHTS.foe_tag
    return (falls + lesser // SURE) // members


def push_worth(table: Table, who: int, target: int) -> int:
    if table.row(Zone, zone_of(table, target)).edge:
        worth = followed_up(table, target, fall_worth(table, who, target))
        return weighed(worth, priority(table, who, target))
    ratings = table.row(Character, who).ratings
    if ratings[Skill.MIGHT] < ratings[Skill.MELEE_COMBAT] or are_minions(table, target):
        return 0
    if has_unspent_tag(table, target, Mark.KNEELING):
        return 0
    margin, opposed = push_margin(table, who, target)
    away = chance_of(DRIVING_SHIFTS, margin, opposed) if table.count(Zone) > 1 else 0
    worth = (chance_of(1, margin, opposed) - away) * WEIGHTS.foe_tag
    return weighed(worth // SURE, priority(table, who, target))


def followed_up(table: Table, target: int, worth: int) -> int:
    """A tag on a foe is worth more where an ally has yet to attack them in this round."""
    is_beset = table.row(Guard, target).avoided > 1 and table.row(HouseRules).share_free_tags
    is_followed = is_beset and attacks_to_come(table, target) > 0
    open_to_gain = min(worth, SURE - worth)  # a foe who surely falls needs no following up
    return worth + open_to_gain * (WEIGHTS.follow_up - 100) // 100 if is_followed else worth


def has_unspent_tag(table: Table, holder: int, slot: int) -> bool:
    return table.row(Aspects, holder).free >> slot & 1 != 0


def maneuver_rating(table: Table, who: int, mark: int) -> int:
    character = table.row(Character, who)
    physical = mark != Mark.RATTLED and len(character.physical_maneuvers) > 0
    skill = character.physical_maneuvers[0] if physical else character.social_maneuvers[0]
    return character.ratings[skill] + numbers_bonus(table, who)


def opening_worth(table: Table, who: int) -> int:
    if has_unspent_tag(table, the_scene(table), side_of(table, who)):
        return 0
    margin = maneuver_rating(table, who, NOTHING) - SCENE_DIFFICULTY
    worth = table.row(Hurry, who).opening
    if needs_one_out(table, who):
        worth = max(worth, head_start_worth(table, who))
    return chance_of(0, margin, False) * worth // SURE


def maneuver_worth(table: Table, who: int, target: int, mark: int) -> int:
    """A free tag pays by making one great hit, which minions do not call for."""
    if are_minions(table, target) or has_unspent_tag(table, target, mark):
        return 0
    track, met, opposed = Track.SOCIAL, table.row(Character, target).ratings[Skill.RESOLVE], True
    worth = WEIGHTS.foe_tag
    if mark == Mark.OFF_BALANCE:
        track, worth = Track.HEALTH, followed_up(table, target, worth)
        met, opposed = expected_defense(table, target, who, 0)
    met, opposed = past_block(table, who, target, track, met, opposed)
    chance = chance_of(0, maneuver_rating(table, who, mark) - met, opposed)
    return weighed(chance * worth // SURE, priority(table, who, target))


def reading_worth(table: Table, who: int, target: int) -> int:
    margin = skill_total(table, who, reading_skill(table, who))
    margin -= skill_total(table, target, Skill.DECEIT)
    return chance_of(0, margin, True) * WEIGHTS.reading // SURE


def words_worth(table: Table, who: int, target: int, skill: Skill) -> int:
    margin, foe = social_total(table, who, target, skill), table.row(Character, target)
    if foe.members == 1 and spreads(table, target, skill):
        worth = chasing_worth(table, who, target, margin)
    elif foe.quality:
        needed = members_left(table, target) * foe.resistance
        worth = expected_worth(margin - foe.resistance + 1, needed - foe.resistance + 1, False)
        worth = worth * group_worth(table, target) // SURE
    else:
        against = resisting_skill(table, target, skill)
        met = skill_total(table, target, against)
        met, opposed = past_block(table, who, target, Track.SOCIAL, met, True)
        edge = edge_of(table, who, target, skill, against, True)
        needed = shifts_to_finish(table, target, Track.SOCIAL)
        worth = contested_worth(table, margin - met, needed, edge, opposed)
        worth = worth * table.row(Persuasion, who).percent // 100
    return weighed(worth, priority(table, who, target))


def chasing_worth(table: Table, who: int, target: int, margin: int) -> int:
    """Each minor foe whom the effort may reach counts as one who is done."""
    needed, worth = table.row(Character, target).resistance, 0
    for other in range(table.count(Combatant)):
        if is_bystander(table, who, target, other):
            needed += table.row(Character, other).resistance
            worth += chance_of(needed, margin, False)
    return worth + chance_of(table.row(Character, target).resistance, margin, False)


def best_words_worth(table: Table, who: int) -> int:
    """Of a social attack or maneuver."""
    skills, best = table.row(Character, who).social_attacks, 0
    if not len(skills) or not may_attack(table, who):
        return 0
    skill = best_of(table, who, skills)
    for foe in range(table.count(Combatant)):
        if is_foe(table, who, foe) and is_in_earshot(table, who, foe):
            best = max(best, words_worth(table, who, foe, skill))
            best = max(best, maneuver_worth(table, who, foe, Mark.RATTLED))
    return best
