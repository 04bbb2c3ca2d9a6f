"""Character creation: the price of a sheet in ability points and skill points."""

from typing import Any

from attrs import frozen

from sim.plugin import Setup
from sim.plugin.keys import Place
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.notation import SkillCost
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skill_list import ABILITIES
from sim.systems.alternity.loading.skills import FREE_SKILLS, Training
from sim.systems.alternity.loading.table_skills import TableSkills, table_skills

#: Each broad skill, and then its specialties. The house rules price none of INT, WIL or PER.
COST_TABLE = (
    {"armor_operation": "7 C", "operation": "3 C", "shield": "2 C"}
    | {"air_maneuverability": "3 C", "water_maneuverability": "3 C"},
    {"athletics": "3", "climb": "2", "jump": "1", "throw": "2"},
    {"heavy_weapons": "6 C", "direct_fire": "4 C", "indirect_fire": "4 C"},
    {"melee_combat": "6 C", "blade": "3 CF", "bludgeon": "3 CF", "powered": "4 CF"}
    | {"power_martial_arts": "5 CF", "natural": "4 CF"},
    {"acrobatics": "7 F", "daredevil": "4", "dodge": "4 CF", "defensive_martial_arts": "5 CF"}
    | {"fall": "3 F", "flight": "2", "zero_g": "2 CT"},
    {"manipulation": "6", "lockpick": "4 F", "pickpocket": "4 F", "prestidigitation": "3 D"},
    {"modern_ranged": "6 C", "pistol": "4 CF", "rifle": "4 C", "shotgun": "4 C", "smg": "4 CF"},
    {"primitive_ranged": "7 C", "bow": "4 C", "crossbow": "3 C"}
    | {"flintlock": "3 C", "sling": "4 C"},
    {"stealth": "5 F", "sneak": "3 F", "conceal": "3 F"},
    {"vehicle_operation": "3", "air_vehicle": "5 T", "land_vehicle": "3 T"}
    | {"space_vehicle": "5 T", "water_vehicle": "3 T"},
    {"movement": "3", "race": "2", "swim": "1", "trailblazing": "3 F"},
    {"stamina": "3", "endurance": "4 C", "resist_pain": "4 C"},
    {"survival": "5 CF", "survival_training": "3 CF", "adaptability": "3 CF"},
)
COSTS = {skill: SkillCost.parse(cost) for row in COST_TABLE for skill, cost in row.items()}
PROFESSION_DISCOUNT = 1


@frozen
class Price:
    ability_points: int
    skill_points: int
    #: The skills on the sheet that neither the rules nor the scenario give a cost.
    unpriced: tuple[str, ...]


def costs_of(skills: TableSkills, options: Options) -> dict[str, SkillCost]:
    written = options.skill_costs.items()
    return COSTS | {skill: cost for name, cost in written for skill in skills.names.meant_by(name)}


def purchases(training: Training) -> dict[str, int]:
    """The ranks bought in each skill; 1 for a broad skill that the species lacks."""
    broad = sorted(training.broad - set(FREE_SKILLS.get(training.keys.species, ())))
    return dict.fromkeys(broad, 1) | training.ranks


def price_of(training: Training, options: Options) -> Price:
    """The listed cost buys rank 1, and each later rank costs that plus the present rank."""
    costs = costs_of(training.skills, options)
    bought, points = purchases(training), 0
    for skill in bought.keys() & costs.keys():
        own = training.keys.profession in costs[skill].professions
        cost = costs[skill].points - PROFESSION_DISCOUNT * own
        points += sum(cost + present for present in range(bought[skill]))
    abilities = sum(getattr(training.keys, ability) for ability in ABILITIES)
    return Price(abilities, points, tuple(skill for skill in bought if skill not in costs))


def check_price(setup: Setup[Any, Options], training: Training, place: Place) -> None:
    """`check` prints each price, and objects to one over a budget. It is played all the same."""
    options, budget = setup.options, setup.options.skill_points
    if training.keys.scores:
        setup.remarks.append(f"{place.path}: a stat block, not priced")
        return
    price = price_of(training, options)
    account = f"{price.ability_points} of {options.ability_points} ability points, "
    account += f"{price.skill_points}{f' of {budget}' * (budget is not None)} skill points"
    if price.unpriced:
        account += f"; not priced: {', '.join(price.unpriced)}"
    if budget is None or (
        price.skill_points <= budget and price.ability_points <= options.ability_points
    ):
        setup.remarks.append(f"{place.path}: {account}")
    else:
        fix = "lower something, or raise the budget under [rules]"
        setup.objections.append(f"{place.path}: overspent: it takes {account}; {fix}")


def check_costs(setup: Setup[CharacterKeys, Options]) -> None:
    """A cost for a skill that no sheet has, and that the rules do not know, is a misspelling."""
    names = table_skills(setup).names
    for name in setup.options.skill_costs:
        names.find(name, setup.place.at("rules", "skill_costs", name))
