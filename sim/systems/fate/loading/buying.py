"""What a build may buy. The game has no rules of creation; in ours, a rung costs a point."""

from collections.abc import Iterator

from events.fate.sheets import Skill
from sim.plugin.creation import Creation, Points, Price, Trait
from sim.plugin.keys import Place
from sim.systems.fate.loading.gear import FateEntrant, FateSetup
from sim.systems.fate.loading.skill_list import table_skills
from sim.systems.fate.rules.skills import PARENTS

#: Superb. A sheet that has a higher rating may have others as high.
HIGHEST_BOUGHT = 5


def price(setup: FateSetup, each: FateEntrant) -> Price | None:
    """A sub-skill pays only for the rungs above its parent."""
    if each.keys.minions:
        return None
    skills, rungs = table_skills(setup), {}
    for name, rating in each.keys.skills.items():
        for skill in skills.numbers(name, Place())[:1]:
            rungs[skill] = max(0, rating.value)
    below: dict[int, int] = {skill: rungs.get(parent, 0) for skill, parent in PARENTS.items()}
    spent = sum(max(0, rung - below.get(skill, 0)) for skill, rung in rungs.items())
    return Price((Points("skill points", spent),))


def traits(setup: FateSetup, each: FateEntrant) -> Iterator[Trait]:
    """Every parent skill, and the sub-skills on the sheet. Minions have their quality instead."""
    skills = table_skills(setup)
    ratings = {name: rating.value for name, rating in each.keys.skills.items()}
    spellings: dict[int, str] = {
        skill: skill.name.lower() for skill in Skill if skill not in PARENTS
    }
    spellings |= {skill: name for name in ratings for skill in skills.numbers(name, Place())}
    highest = max([HIGHEST_BOUGHT, *ratings.values()])
    for name in () if each.keys.minions else dict.fromkeys(spellings.values()):
        now = ratings.get(name, 0)
        yield Trait(f"skills.{name}", tuple(range(min(0, now), highest + 1)), now)


CREATION = Creation(price, traits)
