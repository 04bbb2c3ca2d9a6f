"""Armor Operation: what a suit and a shield cost their wearer, and what they give."""

from typing import Any

from attrs import frozen

from events.alternity.sheets import Armor
from events.alternity.terms import Grade, Medium, Skill
from sim.plugin import Setup
from sim.plugin.keys import Place, plain
from sim.systems.alternity.loading.benefits import RESISTANCE_RANKS
from sim.systems.alternity.loading.derived import reached, resistance_modifier
from sim.systems.alternity.loading.keys import ArmorKeys, CharacterKeys
from sim.systems.alternity.loading.notation import GRADES
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skills import Training

BROAD_SKILL_CUT = 1  # of a suit's penalty, and not of a shield's
MODE_SKILLS = {Medium.AIR: Skill.AIR_MANEUVERABILITY, Medium.WATER: Skill.WATER_MANEUVERABILITY}


def grade_of(written: Grade | str) -> Grade:
    return GRADES[written] if isinstance(written, str) else written


@frozen
class Outfit:
    suits: tuple[ArmorKeys, ...]
    shield: ArmorKeys | None
    shield_name: str

    @property
    def is_penalizing(self) -> bool:
        return any(suit.penalty for suit in self.suits)


def read_outfit(setup: Setup[Any, Options], keys: CharacterKeys, place: Place) -> Outfit:
    """A shield may be listed with the armor."""
    suits = [name for name in keys.armor if plain(name) != "none"]
    worn = [setup.gear("armor", name, place.at("armor")) for name in suits]
    if keys.shield is not None and plain(keys.shield) != "none":
        worn.append(carried := setup.gear("armor", keys.shield, place.at("shield")))
        if carried and not carried[1].shield:
            place.at("shield").complain(f'"{carried[0]}" is no shield; list it under armor')
    shields = [each for each in worn if each and each[1].shield]
    if len(shields) > 1:
        place.at("shield").complain("one shield is all that it can carry; remove the others")
    name, shield = shields[0] if shields else ("", None)
    if shield and any(dice.count or dice.bonus < 0 for dice in shield.dice):
        setup.place.at("armor", name).complain("a shield's li, hi and en are plain numbers, from 0")
    if shield and (shield.air or shield.water or grade_of(shield.toughness) != Grade.ORDINARY):
        setup.place.at("armor", name).complain("a shield has no toughness or modes; remove them")
    return Outfit(tuple(each[1] for each in worn if each and not each[1].shield), shield, name)


def has_mode(outfit: Outfit, training: Training, mode: Medium, by_operation: bool) -> bool:
    if mode == Medium.GROUND:
        return True
    rank = training.rank(Skill.OPERATION if by_operation else MODE_SKILLS[mode])
    modes = [getattr(suit, mode.name.lower()) for suit in outfit.suits]
    return not training.hampered and any(each and rank >= each.rank for each in modes)


def penalty_in(outfit: Outfit, training: Training, mode: Medium) -> int:
    suits = sum((getattr(suit, mode.name.lower(), None) or suit).penalty for suit in outfit.suits)
    cut = BROAD_SKILL_CUT * training.has_broad(Skill.ARMOR_OPERATION)
    shield = outfit.shield.penalty - training.rank(Skill.SHIELD) if outfit.shield else 0
    return max(0, suits - cut - training.rank(Skill.OPERATION)) + max(0, shield)


def dex_resistance(training: Training, options: Options, penalty: int) -> int:
    keys = training.keys
    if keys.resistance.dexterity is not None:
        return keys.resistance.dexterity
    resistance = resistance_modifier(keys.dexterity, options.low_dex_rm)
    resistance += keys.resistance_bonus == "dex"
    if options.dodge_rank_rm:
        resistance += reached(training.benefit_rank(Skill.DODGE), RESISTANCE_RANKS)
    return min(resistance, max(options.armor_dex_rm_floor, resistance - penalty))


def armor_of(outfit: Outfit, training: Training, options: Options) -> Armor:
    shield = outfit.shield if options.shield_adds_to_armor else None
    penalties = tuple(penalty_in(outfit, training, mode) for mode in Medium)
    by_operation = options.armor_mode_skill == "operation"
    return Armor(
        layers=tuple(suit.dice for suit in outfit.suits),
        shield=tuple(dice.bonus for dice in (shield or ArmorKeys()).dice),
        toughness=max((grade_of(suit.toughness) for suit in outfit.suits), default=Grade.ORDINARY),
        stun_shaken=training.rank(Skill.OPERATION) // 2 if outfit.suits else 0,
        modes=tuple(has_mode(outfit, training, mode, by_operation) for mode in Medium),
        penalties=penalties,
        dex_resistance=tuple(dex_resistance(training, options, each) for each in penalties),
        needs_exertion=options.armor_exertion_check and outfit.is_penalizing,
    )
