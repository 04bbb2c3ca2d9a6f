"""From a character's `weapons` to their rows."""

from collections.abc import Iterable

from attrs import frozen

from events.rollkeep.notes import Pool, Reason
from events.rollkeep.sheets import NO_WEAPON, UNLIMITED, Ability, Adjustment, Knack, Weapon
from events.rollkeep.weapons import Magazine
from sim.plugin import conditions
from sim.plugin.keys import Place, match, plain, quote
from sim.systems.rollkeep.loading.characters import Character, RollkeepSetup
from sim.systems.rollkeep.loading.keys import WeaponKeys
from sim.systems.rollkeep.loading.knacks import ONE_EYE, acute_senses, knack_of, those_that_matter
from sim.systems.rollkeep.loading.notation import Pairing, Roll
from sim.systems.rollkeep.loading.skills import LISTED, SKILLS, skill_named, skills_meant

UNARMED = "unarmed"
#: Stands in when a file's own `unarmed` is wrong, so that its other mistakes are still found.
BARE_HANDS = WeaponKeys(skill=("brawling",), damage=Roll(Pool(0, 1)), hands=0)
#: Each weapon that is ready is offered against each foe, and a question has only so much room.
MOST_ALWAYS_READY = 2


@frozen
class Armory:
    """A character's weapons, unarmed first. `held` and `off_hand` are places among them."""

    weapons: tuple[Weapon, ...]
    magazines: tuple[Magazine, ...]
    held: int
    off_hand: int


def arm(setup: RollkeepSetup, character: Character, knacks: list[Knack]) -> Armory:
    """Adds each weapon's knack to `knacks`."""
    carried, keys = carried_weapons(setup, character), character.keys
    remark_on_weapon_skills(setup, character, carried)
    weapons = []
    for name, listed in carried.items():
        knacks.append(attack_knack(setup, character, name, listed))
        weapons.append(weapon_row(setup, character, name, listed, knacks))
    ammo = by_weapon(keys.ammo, carried, character.place.at("ammo"))
    reloads = by_weapon(keys.reloads, carried, character.place.at("reloads"))
    magazines = []
    for name, listed in carried.items():
        if ammo.get(name, 0) > listed.shots:
            character.place.at("ammo", name).complain(f"it holds only {listed.shots}")
        spare = reloads.get(name, UNLIMITED if listed.reloads is None else listed.reloads)
        magazines.append(Magazine(ammo.get(name, listed.shots), spare))
    off_hand = find_off_hand(character, carried)
    to_draw = [at for at, each in enumerate(weapons) if each.hands and at != off_hand]
    fists_first = any(plain(name) == UNARMED for name in keys.weapons[:1])
    held = to_draw[0] if to_draw and keys.drawn and not fists_first else 0
    return Armory(tuple(weapons), tuple(magazines), held, off_hand)


def carried_weapons(setup: RollkeepSetup, character: Character) -> dict[str, WeaponKeys]:
    place = character.place.at("weapons")
    fists = setup.gear("weapons", UNARMED, place)
    carried: dict[str, WeaponKeys] = {UNARMED: fists[1] if fists else BARE_HANDS}
    if carried[UNARMED].hands or carried[UNARMED].metres or carried[UNARMED].shots:
        setup.place.at("weapons", UNARMED).complain("it takes no hands, range or shots")
    for written in character.keys.weapons:
        if (found := setup.gear("weapons", written, place)) and found[0] != UNARMED:
            if found[0] in carried:
                place.complain(f"{quote(found[0])} is listed twice; for spares, give `reloads`")
            carried[found[0]] = found[1]
    for name, listed in carried.items():
        if listed.hands == 2 and is_one_handed(character):
            place.complain(f"{quote(name)} takes two hands, and this character has one")
        if listed.reloads is not None and not listed.shots:
            setup.place.at("weapons", name, "reloads").complain("give it `shots` too")
    if sum(not listed.hands for listed in carried.values()) > 1 + MOST_ALWAYS_READY:
        place.complain(f"give at most {MOST_ALWAYS_READY} weapons that take no hands")
    return carried


def remark_on_weapon_skills(
    setup: RollkeepSetup, character: Character, carried: dict[str, WeaponKeys]
) -> None:
    """`skills = { pistol = 3 }` is a legal custom skill, and leaves the pistol untrained."""
    for name, listed in carried.items():
        skills = [skill_named(skill) for skill in listed.skill]
        if skill_named(name) in character.ranks and skill_named(name) not in skills:
            setup.remarks.append(
                f"{character.name}: {quote(name)} is used with {' or '.join(skills)}, "
                f'not with "{skill_named(name)}"'
            )


def is_one_handed(character: Character) -> bool:
    return "one arm" in character.effects or "one hand" in character.effects


def by_weapon(
    counts: dict[str, int], carried: dict[str, WeaponKeys], place: Place
) -> dict[str, int]:
    loaded = [name for name, listed in carried.items() if listed.shots]
    found = {place.find(name, loaded, "carried weapon with shots"): n for name, n in counts.items()}
    return {name: count for name, count in found.items() if name}


def find_off_hand(character: Character, carried: dict[str, WeaponKeys]) -> int:
    place, written = character.place.at("off_hand"), character.keys.off_hand
    if written is None:
        return NO_WEAPON
    if is_one_handed(character):
        place.complain("this character has only one hand; remove it")
    one_handed = [name for name, listed in carried.items() if listed.hands == 1]
    found = place.find(written, one_handed, "one-handed weapon in `weapons` called")
    return list(carried).index(found) if found else NO_WEAPON


def known_skills(setup: RollkeepSetup) -> Iterable[str]:
    yield from LISTED
    for keys in setup.scene.combatants.values():
        yield from keys.skills


def check_skill(setup: RollkeepSetup, skill: str, place: Place) -> None:
    if not SKILLS.at_table(setup).meant_by(skill) and not match(skill, known_skills(setup)):
        place.find(skill, known_skills(setup), "listed skill, or skill on any sheet, called")


def attack_knack(setup: RollkeepSetup, character: Character, name: str, keys: WeaponKeys) -> Knack:
    for skill in keys.skill:
        check_skill(setup, skill, setup.place.at("weapons", name, "skill"))
    others = [Adjustment(Reason.MODIFIER, character.keys.modifiers.attack.pool)]
    if keys.metres and "one eye" in character.effects:
        others.append(Adjustment(Reason.ONE_EYE, ONE_EYE))
    knacks = []
    for skill in (each for written in keys.skill for each in skills_meant(setup, written)):
        pairing = Pairing(keys.ability, skill)
        adjustments = [*others, acute_senses(character, pairing)]
        knacks.append(knack_of(setup, character, pairing, adjustments, name, keys.requires))
    return max(knacks, key=lambda knack: (knack.pool.kept, knack.pool.rolled))


def weapon_row(
    setup: RollkeepSetup, character: Character, name: str, keys: WeaponKeys, knacks: list[Knack]
) -> Weapon:
    """Its own knack is the last of `knacks`."""
    options, melee = setup.options, not keys.metres
    if keys.includes_strength and not melee:
        setup.place.at("weapons", name, "includes_strength").complain("it is not melee; remove it")
    adds_strength = melee and options.strength_damage and not keys.includes_strength
    strength = character.abilities[Ability.STRENGTH] * adds_strength
    modifier = Adjustment(Reason.MODIFIER, character.keys.modifiers.damage.pool)
    adjustments = those_that_matter([Adjustment(Reason.STRENGTH, Pool(strength)), modifier])
    place = setup.place.at("weapons", name, "on_hit")
    effects = conditions.on_hit_effects(setup, keys.on_hit, place)
    return Weapon(
        name=setup.word("weapons", name),
        cause=setup.cause(name),
        knack=len(knacks) - 1,
        damage=keys.damage.pool,
        damage_adjustments=adjustments,
        melee=melee,
        range=keys.metres or options.reach,
        longest_range=keys.metres * options.range_limit or options.reach,
        shots=keys.shots,
        hands=keys.hands,
        on_hit=effects,
    )
