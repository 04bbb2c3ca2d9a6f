"""What a build may buy: ability scores, broad skills and ranks."""

from collections.abc import Iterator

from sim.plugin import Setup
from sim.plugin.creation import Creation, Points, Price, Trait
from sim.plugin.keys import Entrant
from sim.systems.alternity.loading import creation
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skill_list import ABILITIES
from sim.systems.alternity.loading.skills import WITHOUT_RANKS, read_training
from sim.systems.alternity.loading.table_skills import FIGHTING, table_skills

AlternitySetup = Setup[CharacterKeys, Options]
Character = Entrant[CharacterKeys]
#: Another species may keep a score of its sheet that lies beyond these.
HUMAN_SCORES = range(4, 15)
RANKS = tuple(range(13))


def price(setup: AlternitySetup, each: Character) -> Price | None:
    keys, options = each.keys, setup.options
    if keys.scores:
        return None
    training = read_training(setup, keys, each.place)
    found = creation.price_of(training, options)
    pools = (
        Points("skill points", found.skill_points, options.skill_points),
        Points("ability points", found.ability_points, options.ability_points),
    )
    faults = tuple(
        f"a human's {ability} is from {HUMAN_SCORES[0]} to {HUMAN_SCORES[-1]}"
        for ability in ABILITIES
        if keys.species == "human" and getattr(keys, ability) not in HUMAN_SCORES
    )
    return Price(pools, faults, found.unpriced)


def traits(setup: AlternitySetup, each: Character) -> Iterator[Trait]:
    keys = each.keys
    for ability in ABILITIES:
        now = getattr(keys, ability)
        ends = [HUMAN_SCORES[0], HUMAN_SCORES[-1], *[now] * (keys.species != "human")]
        yield Trait(ability, tuple(range(min(ends), max(ends) + 1)), now)
    skills = table_skills(setup)
    priced = creation.costs_of(skills, setup.options)
    written = {skill: name for name in keys.skills for skill in skills.names.meant_by(name)}
    for skill, name in ({skill: skill for skill in FIGHTING} | written).items():
        levels, now = RANKS[:2] if skill in WITHOUT_RANKS else RANKS, int(keys.skills.get(name, 0))
        yield Trait(f"skills.{name}", levels, now, for_sale=skill in priced)


CREATION = Creation(price, traits)
