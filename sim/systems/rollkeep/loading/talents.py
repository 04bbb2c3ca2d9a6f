"""The tests that a talent may name."""

from functools import partial

from events.rollkeep.sheets import Ability, Check
from sim.plugin import State, talents
from sim.plugin.keys import Place, match
from sim.systems.rollkeep.loading.characters import RollkeepSetup
from sim.systems.rollkeep.loading.knacks import number_of, pairings
from sim.systems.rollkeep.loading.notation import Pairing
from sim.systems.rollkeep.loading.skills import skill_named, skills_meant
from sim.systems.rollkeep.loading.weapons import check_skill, known_skills

BONUS_DICE = 1


def talent_rows(setup: RollkeepSetup) -> State:
    return talents.talent_rows(setup, BONUS_DICE, partial(numbers_named, setup))


def numbers_named(setup: RollkeepSetup, name: str, place: Place) -> list[int]:
    """An ability with any skill or none, a test of the fight, or a skill with any ability."""
    if ability := match(name, Ability.__members__):
        skills = dict.fromkeys([None, *map(skill_named, known_skills(setup))])
        return [number_of(Pairing(Ability[ability], skill)) for skill in skills]
    if check := match(name, Check.__members__):
        return [number_of(pairings(setup.options)[Check[check]])]
    check_skill(setup, name, place)
    meant = skills_meant(setup, name)
    return [number_of(Pairing(each, skill)) for skill in meant for each in Ability]
