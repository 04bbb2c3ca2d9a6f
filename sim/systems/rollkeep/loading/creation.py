"""Character creation: the price of a sheet in the three point pools."""

from collections.abc import Iterable
from itertools import accumulate

from attrs import frozen

from sim.plugin.keys import typo_of
from sim.plugin.skills import skill_key
from sim.systems.rollkeep.loading.characters import HUMAN_LIMIT, Character, RollkeepSetup
from sim.systems.rollkeep.loading.knacks import pairings
from sim.systems.rollkeep.loading.options import RuleOptions
from sim.systems.rollkeep.loading.skills import COMBAT_SKILLS, LISTED, SKILLS

#: By rank: the total price, or under `skill_cost_mode = "step"` that of each step.
SKILL_PRICES = (0, 1, 2, 3, 5, 8)
#: In extra points. A specialization costs the same in either pool.
ABILITY_STEP, SKILL_RANK, SPECIALIZATION = 3, 1, 1


@frozen
class Price:
    """The split between the pools that takes the fewest extra points."""

    ability_points: int
    skill_points: int
    extra_for_abilities: int
    extra_for_skills: int
    extra_for_traits: int

    @property
    def extra_points(self) -> int:
        return self.extra_for_abilities + self.extra_for_skills + self.extra_for_traits


def price_of(character: Character, options: RuleOptions) -> Price:
    steps = sum(score - 1 for score in character.abilities.values())
    specializations = sum(map(len, character.specializations.values()))
    from_pool, from_extras = split_skills(character.ranks.values(), specializations, options)
    refund = -sum(points for points in character.traits.values() if points < 0)
    if options.max_disadvantage_points != "none":
        refund = min(refund, options.max_disadvantage_points)
    return Price(
        ability_points=min(steps, options.ability_points),
        skill_points=from_pool,
        extra_for_abilities=ABILITY_STEP * max(0, steps - options.ability_points),
        extra_for_skills=from_extras,
        extra_for_traits=sum(points for points in character.traits.values() if points > 0) - refund,
    )


def split_skills(
    ranks: Iterable[int], specializations: int, options: RuleOptions
) -> tuple[int, int]:
    """Skill points and extra points. A skill's first ranks come from the pool, the rest do not."""
    prices = SKILL_PRICES if options.skill_cost_mode == "total" else tuple(accumulate(SKILL_PRICES))

    def topping_up(bought: int, rank: int) -> int:
        flat = options.extra_skill_cost == "flat"
        return SKILL_RANK * (rank - bought) if flat else prices[rank] - prices[bought]

    purchases = [
        [(prices[bought], topping_up(bought, rank)) for bought in range(rank + 1)]
        for rank in (min(rank, HUMAN_LIMIT) for rank in ranks)
    ]
    purchases += [[(SPECIALIZATION, 0), (0, SPECIALIZATION)]] * specializations
    least_extras = {0: 0}  # by skill points spent
    for ways in purchases:
        before, least_extras = least_extras, {}
        for spent, extras in before.items():
            for cost, extra in ways:
                if (total := spent + cost) <= options.skill_points:
                    needed = extras + extra
                    least_extras[total] = min(needed, least_extras.get(total, needed))
    return min(least_extras.items(), key=lambda split: split[::-1])


def check_price(setup: RollkeepSetup, character: Character) -> None:
    """`check` prints each price, and objects to an overspent sheet. It is played all the same."""
    options, name = setup.options, character.name
    if character.keys.monster or not options.pricing:
        setup.remarks.append(f"{name}: not priced")
        return
    price = price_of(character, options)
    uses = {
        "abilities": price.extra_for_abilities,
        "skills": price.extra_for_skills,
        "advantages and disadvantages": price.extra_for_traits,
    }
    spent_on = ", ".join(f"{what} {points}" for what, points in uses.items() if points)
    account = (
        f"{price.ability_points} of {options.ability_points} ability points, "
        f"{price.skill_points} of {options.skill_points} skill points, "
        f"{price.extra_points} of {options.extra_points} extra points"
    ) + (f" ({spent_on})" if spent_on else "")
    over = price.extra_points - options.extra_points
    if over <= 0:
        setup.remarks.append(f"{name}: {account}")
        return
    setup.objections.append(
        f"{character.place.path}: overspent by {over} extra point{'s' * (over != 1)}: "
        f"it takes {account}; lower something, or add monster = true to leave it unpriced"
    )


def remark_on_custom_skills(setup: RollkeepSetup, character: Character) -> None:
    """They are legal, but so is every misspelling of a listed skill."""
    known = SKILLS.at_table(setup)
    for skill in dict.fromkeys([*character.ranks, *character.specializations]):
        if known.meant_by(skill):
            continue
        meant = LISTED.get(typo_of(skill_key(skill), LISTED) or "")
        hint = f'; did you mean "{meant}"?' if meant else ""
        setup.remarks.append(f'{character.name}: "{skill}" is a custom skill{hint}')
        rolled = (each.skill for each in pairings(setup.options).values())
        if meant and meant in (*COMBAT_SKILLS, *rolled):
            character.place.at("skills").warn(
                f'"{skill}" counts for nothing in a fight{hint} If not, declare it under [skills]'
            )
