"""What a build may buy: abilities, ranks, specializations, advantages and disadvantages."""

from collections.abc import Iterator

from events.rollkeep.sheets import Ability
from sim.plugin.creation import Creation, Points, Price, Trait
from sim.plugin.keys import Entrant, match, plain
from sim.systems.rollkeep.loading.characters import (
    HUMAN_LIMIT,
    Character,
    RollkeepSetup,
    read_character,
    written_traits,
)
from sim.systems.rollkeep.loading.creation import price_of
from sim.systems.rollkeep.loading.keys import FighterKeys
from sim.systems.rollkeep.loading.skills import LISTED, skill_named, skills_meant

RANKS = tuple(range(HUMAN_LIMIT + 1))


def price(setup: RollkeepSetup, each: Entrant[FighterKeys]) -> Price | None:
    """What the other two pools cannot pay for falls on the extra points."""
    options = setup.options
    if each.keys.monster or not options.pricing:
        return None
    found = price_of(read_character(setup, each), options)
    return Price(
        (
            Points("extra points", found.extra_points, options.extra_points),
            Points("ability points", found.ability_points, options.ability_points),
            Points("skill points", found.skill_points, options.skill_points),
        )
    )


def traits(setup: RollkeepSetup, each: Entrant[FighterKeys]) -> Iterator[Trait]:
    keys, character = each.keys, read_character(setup, each)
    for ability in Ability:
        yield Trait(ability.name.lower(), RANKS[1:], character.abilities[ability])
    spellings = {skill: plain(skill) for skill in LISTED.values()}
    written = {skill: name for name in keys.skills for skill in skills_meant(setup, name)}
    for name in dict.fromkeys((spellings | written).values()):
        yield Trait(f"skills.{name}", RANKS, keys.skills.get(name, 0))
    yield from specializations(setup, keys)
    yield from advantages(setup, character, "advantages", 1)
    yield from advantages(setup, character, "disadvantages", -1)


def specializations(setup: RollkeepSetup, keys: FighterKeys) -> Iterator[Trait]:
    """Those on the sheet, and one for each weapon that is carried."""
    spellings = {skill_named(name): name for name in keys.specializations}
    offered = {name: list(subjects) for name, subjects in keys.specializations.items()}
    for written in keys.weapons:
        if name := match(written, setup.catalogs["weapons"]):
            weapon = setup.catalogs["weapons"][name]
            skill = skill_named(weapon.skill[0])
            subjects = offered.setdefault(spellings.get(skill, plain(skill)), [])
            wanted = filter(None, (name, weapon.requires))
            subjects += [subject for subject in wanted if not match(subject, subjects)]
    for skill, subjects in offered.items():
        for subject in subjects:
            now = subject if subject in keys.specializations.get(skill, ()) else None
            yield Trait(f"specializations.{skill}", (None, subject), now, in_list=True)


def advantages(
    setup: RollkeepSetup, character: Character, section: str, sign: int
) -> Iterator[Trait]:
    """One that is written in a way of its own, as `phobia (dogs)`, can only be kept or dropped."""
    catalog, held = setup.catalogs["traits"], {}
    for written, value in written_traits(getattr(character.keys, section)):
        if (name := match(written, catalog)) and character.traits[name] * sign > 0:
            held[name] = abs(character.traits[name])
        else:
            text = written if value is None else f"{written} {value}"
            yield Trait(section, (None, text)[::sign], text, in_list=True)
    for name, entry in catalog.items():
        values = range(min(entry.points), max(entry.points) + 1)
        sizes = sorted(value * sign for value in values if value * sign > 0)
        if sizes and (name in held or name not in character.traits):
            texts = {size: f"{name} {size}" if len(values) > 1 else name for size in sizes}
            levels = (None, *texts.values())[::sign]
            yield Trait(section, levels, texts.get(held.get(name, 0)), in_list=True)


CREATION = Creation(price, traits)
