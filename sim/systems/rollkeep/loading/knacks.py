"""The dice of each test on a sheet: ability plus rank, keep rank, and what adjusts them."""

from collections.abc import Iterable, Iterator
from functools import reduce

from events.rollkeep.notes import Pool, Reason
from events.rollkeep.sheets import NO_SKILL, Ability, Adjustment, Check, Knack
from sim.plugin.keys import plain
from sim.plugin.skills import skill_number
from sim.systems.rollkeep.loading.characters import Character, RollkeepSetup
from sim.systems.rollkeep.loading.notation import Pairing
from sim.systems.rollkeep.loading.options import DiceOptions, RuleOptions
from sim.systems.rollkeep.loading.skills import BATTLESUIT_OPERATION, COMBAT_SKILLS

MISSING_SPECIALIZATION_ROLLED = -2
ONE_EYE = ONE_ARM = Pool(-1, 0)
#: The specializations that apply in each light.
LIGHTS = {"good": (), "low": ("low light",), "dark": ("low light", "darkness")}


def pairings(options: RuleOptions) -> dict[Check, Pairing]:
    return {
        Check.INITIATIVE: Pairing(Ability.PERCEPTION, "Tactics"),
        Check.STEALTH: Pairing(Ability.AGILITY, "Stealth"),
        Check.AWARENESS: Pairing(Ability.PERCEPTION, "Awareness"),
        Check.FAST_DRAW: Pairing(Ability.AGILITY, "Fast-Draw"),
        Check.SPEED_LOAD: Pairing(Ability.AGILITY, "Speed-Load"),
        Check.FIRST_AID: options.first_aid_check,
        Check.GRAPPLE: options.unarmed_check,
        Check.THROW: Pairing(Ability.AGILITY, "Thrown Martial Arts"),
        Check.TOUGHNESS: options.toughness_check,
        Check.WILLPOWER: options.willpower_check,
        Check.BALANCE: options.balance_check,
    }


def circumstances(setup: RollkeepSetup) -> tuple[str, ...]:
    return (*LIGHTS[setup.scene.light], *setup.scene.circumstances)


def specialized(options: DiceOptions, applicable: int, missing: bool) -> Adjustment:
    if missing:
        lost = Pool(MISSING_SPECIALIZATION_ROLLED, options.missing_specialization_keep)
        return Adjustment(Reason.MISSING_SPECIALIZATION, lost)
    ranks = applicable if options.specializations_stack else min(1, applicable)
    return Adjustment(Reason.SPECIALIZATION, Pool(ranks, ranks))


def explodes(options: DiceOptions, effective_rank: int) -> bool:
    return options.unskilled_explodes or effective_rank > 0


def added_up(pool: Pool, adjustments: Iterable[Adjustment]) -> Pool:
    return reduce(Pool.plus, (each.dice for each in adjustments), pool)


def those_that_matter(adjustments: Iterable[Adjustment]) -> tuple[Adjustment, ...]:
    return tuple(each for each in adjustments if each.dice != Pool())


def number_of(pairing: Pairing) -> int:
    return skill_number(pairing.skill or "") * len(Ability) + pairing.ability


def knack_of(
    setup: RollkeepSetup,
    character: Character,
    pairing: Pairing,
    others: Iterable[Adjustment],
    subject: str | None = None,
    required: str | None = None,
) -> Knack:
    """`subject` is what a specialization may name besides the circumstances, such as a weapon."""
    options, skill, score = setup.options, pairing.skill, character.abilities[pairing.ability]
    rank = character.ranks.get(skill, 0) if skill else options.resist_rank
    known = character.specializations.get(skill or "", frozenset())
    topics = {plain(each) for each in (*circumstances(setup), subject, required) if each}
    missing = required is not None and plain(required) not in known
    capped = character.armor.battlesuit and skill in COMBAT_SKILLS
    excess = max(0, rank - character.ranks.get(BATTLESUIT_OPERATION, 0)) if capped else 0
    of_rank = [
        Adjustment(Reason.BATTLESUIT, Pool(-excess, -excess)),
        specialized(options, len(known & topics), missing),
    ]
    standing = Adjustment(Reason.MODIFIER, character.keys.modifiers.all.pool)
    adjustments = those_that_matter([*of_rank, *others, standing])
    return Knack(
        pairing.ability,
        score,
        setup.word("skills", skill) if skill else NO_SKILL,
        rank,
        adjustments,
        added_up(Pool(score + rank, rank), adjustments),
        explodes(options, added_up(Pool(rank), of_rank).rolled),
        number_of(pairing),
    )


def check_knacks(setup: RollkeepSetup, character: Character) -> Iterator[Knack]:
    """One for each Check, in order."""
    for check, pairing in pairings(setup.options).items():
        others = check_adjustments(character, check)
        if check != Check.INITIATIVE:
            others.append(acute_senses(character, pairing))
        yield knack_of(setup, character, pairing, others)


def check_adjustments(character: Character, check: Check) -> list[Adjustment]:
    found = [
        Adjustment(Reason.MODIFIER, getattr(character.keys.modifiers, check.name.lower()).pool)
    ]
    if check == Check.GRAPPLE and "one arm" in character.effects:
        found.append(Adjustment(Reason.ONE_ARM, ONE_ARM))
    return found


def acute_senses(character: Character, pairing: Pairing) -> Adjustment:
    dice = character.effects.get("acute senses", 0) if pairing.ability == Ability.PERCEPTION else 0
    return Adjustment(Reason.ACUTE_SENSES, Pool(dice))
