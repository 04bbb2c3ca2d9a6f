"""Read the phrases of a talent's `when`."""

import re
from typing import Any

from events.conditions.sheets import BUILT_IN
from events.core.talents import Demand, Requirement
from events.records import evolve
from sim.keys.problems import Place
from sim.keys.setup import Setup
from sim.keys.spelling import match, plain, quote, typo_of

PHRASE = re.compile(r"(not_)?(?:(foe|target|attacker|enemy)_)?(?:is_)?(not_)?(.*)", re.DOTALL)
STATES = {
    "hurt": Requirement(Demand.HURT),
    "unhurt": Requirement(Demand.HURT, negated=True),
    "badly_hurt": Requirement(Demand.BADLY_HURT),
    "outnumbered": Requirement(Demand.OUTNUMBERED),
    "first_round": Requirement(Demand.FROM_ROUND, 2, negated=True),
    **{each.name.lower(): Requirement(Demand.CONDITION, each) for each in BUILT_IN},
}
WITH_NUMBERS = {
    "from_round": Requirement(Demand.FROM_ROUND),
    "within": Requirement(Demand.WITHIN, of_foe=True),
    "beyond": Requirement(Demand.WITHIN, of_foe=True, negated=True),
}
ALWAYS, NEVER = Requirement(Demand.NEVER, negated=True), Requirement(Demand.NEVER)


def read_requirement(setup: Setup[Any, Any], phrase: str, place: Place) -> Requirement:
    if match(phrase, setup.scene.circumstances):
        return ALWAYS
    parts = PHRASE.fullmatch(plain(phrase))
    assert parts
    of_foe, negated, words = bool(parts[2]), bool(parts[1]) != bool(parts[3]), parts[4]
    found = state_named(setup, words, of_foe)
    if found is None:
        found = NEVER
        if words.partition("_")[0] in ("within", "beyond") or words.startswith("from_round"):
            place.complain(f'end it with a plain number, as in "within 10", not {quote(phrase)}')
        elif meant := typo_of(
            words, [*STATES, *setup.scene.conditions, *setup.scene.circumstances]
        ):
            place.complain(f'there is no condition {quote(phrase)}; did you mean "{meant}"?')
        elif not negated:
            place.warn(
                f"{quote(phrase)} never holds in this fight; "
                "if it does, list it under `circumstances`"
            )
    return evolve(found, of_foe=of_foe or found.of_foe, negated=negated != found.negated)


def state_named(setup: Setup[Any, Any], words: str, of_foe: bool) -> Requirement | None:
    own = list(setup.scene.conditions)
    start, _, number = words.rpartition("_")
    if words in STATES:
        return STATES[words]
    if start in WITH_NUMBERS and re.fullmatch("[0-9]{1,6}", number):
        return evolve(WITH_NUMBERS[start], number=int(number))
    if name := match(words, own):
        return Requirement(Demand.OWN_CONDITION, own.index(name) + 1)
    if not of_foe:
        return ALWAYS if match(words, setup.scene.circumstances) else None
    named = setup.combatants_named(words, Place(), or_side=True)
    return Requirement(Demand.NAMED, named=tuple(named)) if named else None
