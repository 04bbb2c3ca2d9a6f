"""Weapons, armor and poisons, from their keys."""

import re

from events.fate.sheets import NO_CAP, NOTHING, Dose, Poison, Skill, Track, Weapon
from sim.plugin import Setup, State, conditions
from sim.plugin.keys import INVALID, Entrant, Place, match
from sim.plugin.talents import talents_of
from sim.systems.fate.loading.keys import CharacterKeys, PoisonKeys, WeaponKeys
from sim.systems.fate.loading.options import Options
from sim.systems.fate.loading.skill_list import table_skills
from sim.systems.fate.rules.poison import HARD_TO_DETECT, strength_of

FateSetup = Setup[CharacterKeys, Options]
FateEntrant = Entrant[CharacterKeys]

#: In zones, where a weapon gives none of its own.
RANGES = {
    Skill.MELEE_COMBAT: 0,
    Skill.THROWN: 1,
    Skill.BOWS: 2,
    Skill.FIREARMS: 2,
    Skill.ENERGY_WEAPONS: 2,
}
KINDS_OF_WEAPON = "melee, thrown, bows, firearms or energy weapons"
FISTS = "fists"


def stunts_adding_to(setup: FateSetup, each: FateEntrant, track: Track) -> dict[str, int]:
    """The boxes that each of its stunts adds."""
    held = (stunt for stunt in talents_of(setup, each) if stunt.keys)
    added = {
        stunt.name: stunt.rank * (stunt.keys.health_boxes, stunt.keys.social_boxes)[track]
        for stunt in held
    }
    return {name: boxes for name, boxes in added.items() if boxes}


def weapons_of(setup: FateSetup, each: FateEntrant) -> dict[str, Weapon]:
    """Fists are the last resort of anyone without a melee weapon that lasts."""
    place, weapons = each.place.at("weapons"), {}
    for written in each.keys.weapons:
        if found := setup.gear("weapons", written, place):
            if found[0] in weapons:
                place.complain(f'"{found[0]}" is listed twice; for more uses, give it `shots`')
            weapons[found[0]] = weapon_of(setup, *found)
    armed = any(held.skill == Skill.MELEE_COMBAT and not held.shots for held in weapons.values())
    if not armed and (fists := setup.gear("weapons", FISTS, place)):
        weapons.setdefault(FISTS, weapon_of(setup, *fists))
    return weapons


def weapon_of(setup: FateSetup, name: str, keys: WeaponKeys) -> Weapon:
    place, skill = setup.place.at("weapons", name), keys.skill.skill
    if skill not in RANGES:
        place.at("skill").complain(f"write one of {KINDS_OF_WEAPON}")
        skill = Skill.MELEE_COMBAT
    if keys.light and skill == Skill.MELEE_COMBAT:
        place.at("light").warn_idle("skill", '"melee"', "give it a ranged skill")
    poison = NOTHING if keys.poison is None else poison_row(setup, keys.poison, place.at("poison"))
    return Weapon(
        name=setup.word("weapons", name),
        cause=setup.cause(name),
        skill=skill,
        modifier=keys.modifier,
        range=RANGES[skill] if keys.range is None else keys.range,
        most_shifts=keys.max_shifts or NO_CAP,
        shots=keys.shots or 0,
        unarmed=name == FISTS,
        improvised=keys.improvised,
        light=keys.light,
        single_target=keys.single_target,
        lethal=keys.lethal,
        loud=keys.loud,
        poison=poison,
        on_hit=conditions.on_hit_effects(setup, keys.on_hit, place.at("on_hit")),
    )


def shots_of(each: FateEntrant, weapons: dict[str, Weapon]) -> list[int]:
    left = {name: weapon.shots for name, weapon in weapons.items()}
    for written, shots in each.keys.shots.items():
        place = each.place.at("shots", written)
        name = place.find(written, weapons, "carried weapon")
        if name is not None and not weapons[name].shots:
            place.complain(f'"{name}" never runs out; give its [weapons] entry `shots` first')
        elif name is not None:
            left[name] = shots
    return list(left.values())


def armor_of(setup: FateSetup, each: FateEntrant) -> tuple[int, ...]:
    worn = each.keys.armor
    if isinstance(worn, int):
        return (worn,) * len(RANGES)
    bare = re.sub(r"(?i) armou?r$", "", worn)  # "light armor"
    name = match(worn, setup.catalogs["armor"]) or bare
    found = setup.gear("armor", name, each.place.at("armor"))
    if found is None:
        return (0,) * len(RANGES)
    place, keys = setup.place.at("armor", found[0], "against"), found[1]
    against = table_skills(setup).by_skill(keys.against, place)
    if against.keys() - {*RANGES, Skill.RANGED_COMBAT}:
        place.complain(f"name only ranged, {KINDS_OF_WEAPON}")
    ranged = against.get(Skill.RANGED_COMBAT, keys.bonus)
    return tuple(
        against.get(kind, keys.bonus if kind == Skill.MELEE_COMBAT else ranged) for kind in RANGES
    )


def poisons_in(setup: FateSetup) -> dict[str, PoisonKeys]:
    return {name: keys for name, keys in setup.catalogs["poisons"].items() if keys is not INVALID}


def poison_row(setup: FateSetup, name: str, place: Place) -> int:
    known = list(poisons_in(setup))
    return known.index(str(match(name, known))) if setup.gear("poisons", name, place) else NOTHING


def poison_of(setup: FateSetup, name: str, keys: PoisonKeys) -> Poison:
    place = setup.place.at("poisons", name)
    if (keys.strength is None) == (keys.hours is None):
        place.complain("give either its `strength` or the `hours` that it took to brew")
    if keys.other_qualities and keys.hours is None:
        place.at("other_qualities").complain("they only lower `hours`; remove this key")
    qualities = keys.other_qualities + bool(keys.victim) + keys.hard_to_detect + keys.topical
    victims = setup.combatants_named(keys.victim, place.at("victim")) if keys.victim else []
    return Poison(
        name=setup.word("poisons", name),
        cause=setup.cause(name),
        strength=keys.strength or strength_of(keys.hours or 0, qualities),
        lethal=keys.effect == "kill",
        topical=keys.topical,
        difficulty=setup.options.poison_detect + HARD_TO_DETECT * keys.hard_to_detect,
        victims=tuple(victims),
    )


def check_round(setup: FateSetup, each: FateEntrant, round: int, place: Place) -> None:
    if not each.arrives <= round <= setup.scene.max_rounds:
        rounds = f"{each.arrives} to {setup.scene.max_rounds}"
        place.at("round").complain(f"it is not in the fight then; write a round from {rounds}")


def poison_rows(setup: FateSetup) -> State:
    doses = []
    for each in setup.entrants:
        place = each.place.at("poisoned")
        for dose in each.keys.poisoned:
            check_round(setup, each, dose.round, place)
            row = poison_row(setup, dose.poison, place.at("poison"))
            doses.append(Dose(each.who, dose.round, row, dose.notice))
    poisons = tuple(poison_of(setup, name, keys) for name, keys in poisons_in(setup).items())
    return {Poison: poisons, Dose: tuple(doses)}
