"""A character sheet, read from its keys and checked."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from attrs import frozen

from events.rollkeep.sheets import Ability
from sim.plugin import Setup
from sim.plugin.keys import Entrant, Place, as_text, match, plain, quote, suggest
from sim.systems.rollkeep.loading.keys import ArmorKeys, FighterKeys, TraitList
from sim.systems.rollkeep.loading.options import RuleOptions
from sim.systems.rollkeep.loading.skills import skills_meant

RollkeepSetup = Setup[FighterKeys, RuleOptions]
Value = TypeVar("Value")
HUMAN_LIMIT = 5
BEYOND_HUMAN = f"people stop at {HUMAN_LIMIT}; for more, add monster = true"
CONTRADICTIONS = (("high pain threshold", "low pain threshold"),)


@frozen(eq=False)
class Character:
    name: str
    keys: FighterKeys
    place: Place
    abilities: Mapping[Ability, int]
    ranks: Mapping[str, int]
    #: By skill, in their `plain` spelling.
    specializations: Mapping[str, frozenset[str]]
    #: Advantages and disadvantages, with their points.
    traits: Mapping[str, int]
    #: Those of them that have any effect under this table's rules.
    effects: Mapping[str, int]
    #: What a trait is about, where the sheet says: `phobia (dogs)`.
    subjects: Mapping[str, str]
    armor: ArmorKeys


def read_character(setup: RollkeepSetup, each: Entrant[FighterKeys]) -> Character:
    keys, place = each.keys, each.place
    abilities = {ability: getattr(keys, ability.name.lower()) for ability in Ability}
    for ability, score in abilities.items():
        if score > HUMAN_LIMIT and not keys.monster:
            place.at(ability.name.lower()).complain(BEYOND_HUMAN)
    for skill, rank in keys.skills.items():
        if rank > HUMAN_LIMIT and not keys.monster:
            place.at("skills", skill).complain(BEYOND_HUMAN)
    specializations = by_skill(setup, keys.specializations, place.at("specializations"))
    traits, subjects = read_traits(setup, keys, place)
    return Character(
        each.group,
        keys,
        place,
        abilities,
        by_skill(setup, keys.skills, place.at("skills")),
        {skill: frozenset(map(plain, names)) for skill, names in specializations.items()},
        traits,
        traits if setup.options.advantage_effects else {},
        subjects,
        read_armor(setup, keys.armor, place.at("armor")),
    )


def by_skill(setup: RollkeepSetup, entries: Mapping[str, Value], place: Place) -> dict[str, Value]:
    found: dict[str, Value] = {}
    for name, value in entries.items():
        for skill in skills_meant(setup, name):
            if skill in found:
                place.at(name).complain(f"{skill} is given twice; remove one of them")
            found[skill] = value
    return found


def read_armor(setup: RollkeepSetup, armor: int | str, place: Place) -> ArmorKeys:
    if isinstance(armor, int):
        return ArmorKeys(protection=armor)
    bare = re.sub(r"(?i) armou?r$", "", armor)  # "light armor"
    found = setup.gear("armor", match(armor, setup.catalogs["armor"]) or bare, place)
    return found[1] if found else ArmorKeys(protection=0)


def read_traits(
    setup: RollkeepSetup, keys: FighterKeys, place: Place
) -> tuple[dict[str, int], dict[str, str]]:
    """Their points, and their subjects."""
    traits: dict[str, int] = {}
    subjects: dict[str, str] = {}
    for section, sign in (("advantages", 1), ("disadvantages", -1)):
        at = place.at(section)
        for written, value in written_traits(getattr(keys, section)):
            about = re.fullmatch(r"([^(]+?) ?\((.+)\)", written)
            about = None if match(written, setup.catalogs["traits"]) else about
            if found := trait_named(setup, about[1] if about else written, at):
                name, points = found[0], found[1].points
                subjects |= {name: about[2]} if about else {}
                if name in traits:
                    at.complain(f"{quote(name)} is given twice; remove one of them")
                traits[name] = points_for(name, value, sign, min(points), max(points), at)
    for first, second in CONTRADICTIONS:
        if first in traits and second in traits:
            place.at("disadvantages").complain(f"it cannot have both {first} and {second}")
    return traits, subjects


def trait_named(setup: RollkeepSetup, name: str, place: Place) -> tuple[str, Any] | None:
    known = setup.catalogs["traits"]
    if match(name, known):
        return setup.gear("traits", name, place)
    fix = f"if it is the table's own, add one with its `points`; if not, {suggest(name, known)}"
    place.complain(f"there is no [traits] entry {quote(name)}; {fix}")
    return None


def written_traits(written: TraitList) -> Iterator[tuple[str, int | None]]:
    if isinstance(written, dict):
        entries: Any = written.items()
        for name, value in entries:
            if value:
                yield name, None if value is True else value
        return
    for text in written:
        found = re.fullmatch(r"(.*?)[ :(]+([-+]?\d{1,2})\)?", as_text(text))
        yield (found[1], int(found[2])) if found else (text, None)


def points_for(name: str, value: int | None, sign: int, least: int, most: int, place: Place) -> int:
    """Among the disadvantages, `enemies 2` means -2. With no value, a trait is at its mildest."""
    if (sign > 0 and most < 0) or (sign < 0 and least > 0):
        place.complain(f"{quote(name)} belongs under {'dis' * (sign > 0)}advantages")
        return 0
    if value is None:
        return max(least, min(most, sign))
    points = -abs(value) if sign < 0 else value
    if not least <= points <= most:
        worth = str(least) if least == most else f"from {least} to {most}"
        place.complain(f"{quote(name)} is worth {worth}, not {points}")
    return points
