"""From `[tasks]` to what each try asks, and the dice that each character brings to it."""

from collections.abc import Iterator

from events.rollkeep.notes import Pool, Reason
from events.rollkeep.sheets import Ability, Adjustment, Challenge, Check, Knack
from sim.plugin.keys import match
from sim.systems.rollkeep.loading.characters import Character, RollkeepSetup
from sim.systems.rollkeep.loading.keys import ChallengeKeys
from sim.systems.rollkeep.loading.knacks import acute_senses, check_adjustments, knack_of, pairings
from sim.systems.rollkeep.loading.notation import Pairing
from sim.systems.rollkeep.loading.skills import BY_AGILITY, skills_meant
from sim.systems.rollkeep.loading.weapons import check_skill


def challenges_of(setup: RollkeepSetup) -> tuple[Challenge, ...]:
    for name, keys in setup.tasks.items():
        place = setup.place.at("tasks", name)
        if not match(keys.skill, Ability.__members__):
            check_skill(setup, keys.skill, place.at("skill"))
        elif keys.ability is not None or keys.trained or keys.requires:
            place.at("skill").complain(
                "an ability alone is a resistance test; name a skill, "
                "or remove `ability`, `trained` and `requires`"
            )
    return tuple(
        Challenge(keys.threshold, keys.raises, keys.trained) for keys in setup.tasks.values()
    )


def pairing_of(setup: RollkeepSetup, keys: ChallengeKeys) -> Pairing:
    """A skill that the fight itself tests keeps the ability that it has there."""
    if ability := match(keys.skill, Ability.__members__):
        return Pairing(Ability[ability])
    skill = skills_meant(setup, keys.skill)[0]
    if keys.ability is not None:
        return Pairing(keys.ability, skill)
    usual = Pairing(Ability.AGILITY if skill in BY_AGILITY else Ability.INTELLIGENCE, skill)
    return next((each for each in pairings(setup.options).values() if each.skill == skill), usual)


def task_knacks(setup: RollkeepSetup, character: Character) -> Iterator[Knack]:
    """One for each task, in order. A specialization may name the task."""
    checks = {pairing: check for check, pairing in pairings(setup.options).items()}
    for name, keys in setup.tasks.items():
        pairing = pairing_of(setup, keys)
        check, charisma = checks.get(pairing), character.effects.get("charisma", 0) * keys.social
        others = [acute_senses(character, pairing), Adjustment(Reason.CHARISMA, Pool(charisma))]
        others += (
            []
            if check is None or check == Check.INITIATIVE
            else check_adjustments(character, check)
        )
        yield knack_of(setup, character, pairing, others, name, keys.requires)
