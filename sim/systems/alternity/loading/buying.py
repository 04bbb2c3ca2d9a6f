"""What a build may buy: ability scores, broad skills and ranks."""

from collections.abc import Iterator

from events.alternity.terms import Skill
from sim.plugin import Setup
from sim.plugin.creation import Creation, Points, Price, Trait
from sim.plugin.keys import Entrant
from sim.systems.alternity.loading import creation
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skills import BROAD_SKILLS, PEACEFUL_SKILLS, read_training

AlternitySetup, Character = Setup[CharacterKeys, Options], Entrant[CharacterKeys]
#: Another species may keep a score of its sheet that lies beyond these.
HUMAN_SCORES = range(4, 15)
RANKS = tuple(range(13))


def price(setup: AlternitySetup, each: Character) -> Price | None:
    keys, options = each.keys, setup.options
    if keys.scores:
        return None
    training = read_training(keys, setup.scene, each.place, creation.extra_skills(options))
    found = creation.price_of(training, options)
    pools = (
        Points("skill points", found.skill_points, options.skill_points),
        Points("ability points", found.ability_points, options.ability_points),
    )
    faults = tuple(
        f"a human's {ability} is from {HUMAN_SCORES[0]} to {HUMAN_SCORES[-1]}"
        for ability in creation.ABILITIES
        if keys.species == "human" and getattr(keys, ability) not in HUMAN_SCORES
    )
    return Price(pools, faults, found.unpriced)


def traits(setup: AlternitySetup, each: Character) -> Iterator[Trait]:
    keys = each.keys
    for ability in creation.ABILITIES:
        now = getattr(keys, ability)
        ends = [HUMAN_SCORES[0], HUMAN_SCORES[-1], *[now] * (keys.species != "human")]
        yield Trait(ability, tuple(range(min(ends), max(ends) + 1)), now)
    priced = {*creation.COSTS, *map(creation.known_name, setup.options.skill_costs)}
    broad = {*(skill.name.lower() for skill in BROAD_SKILLS), *PEACEFUL_SKILLS.values()}
    spellings = {skill.name.lower(): skill.name.lower() for skill in Skill}
    spellings |= {creation.known_name(name) or name: name for name in keys.skills}
    for skill, name in spellings.items():
        levels = RANKS[:2] if skill in broad else RANKS
        for_sale = skill in priced or creation.known_name(name) is None
        yield Trait(f"skills.{name}", levels, int(keys.skills.get(name, 0)), for_sale=for_sale)


CREATION = Creation(price, traits)
