"""From one combatant's keys to its character sheet."""

import math
from typing import Any

import attrs
from attrs import frozen

from events.alternity.actions import LastResorts
from events.alternity.injuries import Injuries
from events.alternity.sheets import METRE, NO_WEAPON, Armor, Character
from events.alternity.terms import Degree, Gravity, Medium, Pace, Profession, Skill, Surprise
from sim.plugin import Setup, spoken
from sim.plugin.keys import Place
from sim.plugin.space import Point
from sim.systems.alternity.loading import athletics, benefits, derived
from sim.systems.alternity.loading.armor import MODE_SKILLS, armor_of, has_mode, read_outfit
from sim.systems.alternity.loading.creation import check_price
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.kit import Armory, Kit, kit_of
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skills import Training, check_of, read_training
from sim.systems.alternity.loading.table_skills import ACTION_CHECK, number_of
from sim.systems.alternity.loading.tasks import task_check

SURPRISES = {False: Surprise.READY, True: Surprise.SURPRISED, "check": Surprise.CHECK}
TRACKS = ("stun", "wound", "mortal", "fatigue")


@frozen
class Hero:
    """What all the copies of one combatant share."""

    character: Character
    kit: Kit
    injuries: Injuries
    last_resorts: LastResorts
    mode: Medium


def hero_of(
    setup: Setup[Any, Options], armory: Armory, keys: CharacterKeys, place: Place
) -> Hero | None:
    training = read_training(setup, keys, place)
    outfit = read_outfit(setup, keys, place)
    training.hampered = outfit.is_penalizing and not training.has_broad(Skill.ARMOR_OPERATION)
    if training.hampered:
        setup.remarks.append(
            f"{place.path} has no armor operation skill, so in its armor it can only walk "
            "and make plain attacks."
        )
    armor = armor_of(outfit, training, setup.options)
    mode = keys.armor_mode if armor.modes[keys.armor_mode] else Medium.GROUND
    if mode != keys.armor_mode and has_mode(outfit, training, keys.armor_mode, by_operation=True):
        setup.remarks.append(
            f"{place.path} lacks the rank in {spoken(MODE_SKILLS[keys.armor_mode])} that its "
            "armor lists, so it starts in ground mode."
        )
    elif mode != keys.armor_mode:
        place.at("armor_mode").complain("its armor lacks that mode, or it lacks the rank for it")
    check_price(setup, training, place)
    character = character_of(setup, training, armor, has_shield=outfit.shield is not None)
    for track in TRACKS:
        if getattr(keys.damage, track) > (boxes := getattr(character, track)):
            place.at("damage", track).complain(f"the track has {boxes} boxes; write that or fewer")
    kit = kit_of(setup, armory, training, outfit, place)
    full = derived.last_resort_points(keys.personality, keys.profession)
    points = LastResorts(full if keys.last_resorts is None else keys.last_resorts)
    return (
        Hero(character, kit, Injuries(**attrs.asdict(keys.damage)), points, mode) if kit else None
    )


def character_of(
    setup: Setup[Any, Options], training: Training, armor: Armor, has_shield: bool
) -> Character:
    """Its weapons and its exit are left for the builder."""
    keys, options, rank = training.keys, setup.options, training.benefit_rank
    score = derived.action_check_score(keys.dexterity, keys.intelligence, keys.profession)
    score = keys.action_check.score if keys.action_check else score
    boxes = keys.durability.boxes if keys.durability else derived.durability(keys.constitution)
    will = derived.resistance_modifier(keys.will) + (keys.resistance_bonus == "wil")
    has_rate = bool(keys.rates.fly or keys.rates.glide) and not armor.modes[Medium.AIR]
    winged = (keys.species == "sesheyan" or has_rate) if keys.flies is None else keys.flies
    flies = winged and not training.hampered
    parries_freely = has_shield and rank(Skill.SHIELD) >= benefits.FREE_SHIELD_PARRY
    long_jump = athletics.RUNNING_JUMP if setup.scene.run_up else athletics.STANDING_JUMP
    return Character(
        checks=tuple(map(training.check, Skill)),
        action_check=check_of(score, 0, [training.standing(ACTION_CHECK)], number_of(ACTION_CHECK)),
        actions=keys.actions or derived.actions_per_round(keys.constitution, keys.will),
        precedence=100 * score + keys.dexterity,
        stun=boxes[0],
        wound=boxes[1],
        mortal=boxes[2],
        fatigue=boxes[3],
        nerve=math.floor(options.nerve.fraction * keys.will),
        wil_resistance=will if keys.resistance.will is None else keys.resistance.will,
        last_resorts_per_check=2 if keys.profession == Profession.FREE_AGENT else 1,
        weapons=(),
        bare_hands=NO_WEAPON,
        off_hand=NO_WEAPON,
        shield=NO_WEAPON,
        blocks_with=NO_WEAPON,
        free_parries=options.shield_free_parries * parries_freely,
        armor=armor,
        hampered=training.hampered,
        resists_pain=training.rank(Skill.RESIST_PAIN) > 0,
        dodges_and_acts=rank(Skill.DODGE) >= benefits.DODGE_AND_ACT,
        dodges_early=rank(Skill.DODGE) >= benefits.EARLY_DODGE,
        sneaks_well=rank(Skill.SNEAK) >= benefits.PRACTISED_SNEAK,
        conceals_well=rank(Skill.CONCEAL) >= options.conceal_benefit_rank,
        breath_steps=-derived.reached(rank(Skill.SWIM), benefits.BREATH_RANKS),
        surprise=SURPRISES[keys.surprised],
        rates=rates_of(training),
        paces=tuple(paces_of(training, mode, flies, setup.scene.water) for mode in Medium),
        flies=flies,
        exit=Point(),
        long_jumps=jumps_of(training, long_jump),
        high_jumps=jumps_of(training, athletics.VERTICAL_JUMP),
        tasks=tuple(task_check(training, task) for task in setup.tasks.values()),
    )


def jumps_of(training: Training, leap: athletics.Leap) -> tuple[int, ...]:
    factor = 1 if training.field.gravity == Gravity.NORMAL else athletics.LIGHT_GRAVITY_FACTOR
    return tuple(factor * leap.length(degree, training.rank(Skill.JUMP)) for degree in Degree)


def rates_of(training: Training) -> tuple[int, ...]:
    keys, rank = training.keys, training.benefit_rank
    metres = derived.movement_rates(
        keys.strength + keys.dexterity, rank(Skill.RACE), rank(Skill.SWIM), rank(Skill.FLIGHT)
    )
    printed = attrs.asdict(keys.rates)
    metres |= {Pace[name.upper()]: rate for name, rate in printed.items() if rate is not None}
    rates = {pace: rate * METRE for pace, rate in metres.items()}
    rates[Pace.SNEAK] = rates[Pace.WALK] // 2
    return tuple(rates.get(pace, 0) for pace in Pace)


def paces_of(training: Training, mode: Medium, flies: bool, water: bool) -> tuple[Pace, ...]:
    if mode == Medium.AIR:
        return Pace.GLIDE, Pace.FLY
    paces = [Pace.WALK] if training.hampered else [Pace.WALK, Pace.RUN, Pace.SPRINT]
    if water:
        swims = mode == Medium.WATER or training.benefit_rank(Skill.SWIM) > 0
        paces = [Pace.EASY_SWIM, Pace.SWIM] if swims else [Pace.EASY_SWIM]
    return (*paces, Pace.GLIDE, Pace.FLY) if flies else tuple(paces)
