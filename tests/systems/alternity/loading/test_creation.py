"""The price of a sheet."""

import pytest

from sim import load
from sim.errors import BadInputError
from tests.systems.alternity.arena import scenario


def account(ann, **rules):
    return load(scenario(ann, rules=rules)).remarks[0]


@pytest.mark.parametrize(
    ("ann", "points"),
    [
        ({"skills": {"athletics": True}}, 3),
        ({"skills": {"pistol": 1}}, 6 + 4),
        ({"skills": {"pistol": 3}}, 6 + 4 + 5 + 6),
        ({"skills": {"pistol": 3}, "profession": "combat spec"}, 5 + 3 + 4 + 5),
        ({"skills": {"pistol": 3}, "profession": "free agent"}, 6 + 3 + 4 + 5),
        ({"skills": {"endurance": 1, "Vehicle Operation-land": 1}}, 4 + 3),
        ({"skills": {"endurance": 1, "land vehicle": 1}, "species": "other"}, 3 + 4 + 3 + 3),
        ({"skills": {"lockpick": 2}}, 6 + 4 + 5),
        ({"skills": {"lockpick": 2}, "species": "t'sa"}, 4 + 5),
        ({"skills": {"daredevil": 1, "jump": 2, "air": 1}}, 7 + 4 + 3 + 1 + 2 + 7 + 3),
    ],
)
def test_each_rank_costs_the_listed_price_and_the_present_rank(ann, points):
    assert account(ann) == f"combatants.ann: 57 of 60 ability points, {points} skill points"


def test_the_scenario_gives_the_missing_prices_and_the_rest_are_named():
    ann = {"skills": {"first aid": 2, "xenology": 1}, "profession": "tech op"}
    costs = {"Knowledge-first aid": "2 T", "Xenology": 4}
    assert account(ann, skill_costs=costs).endswith(
        " 7 skill points; not priced: knowledge, life_science"
    )


def test_a_stat_block_is_not_priced():
    assert account({"scores": {"pistol": 14}}).endswith("a stat block, not priced")


@pytest.mark.parametrize(
    ("rules", "over"),
    [
        ({"skill_points": 10}, False),
        ({"skill_points": 9}, True),
        ({"skill_points": 10, "ability_points": 57}, True),
    ],
)
def test_check_objects_to_a_sheet_over_the_budget(rules, over):
    fight = load(scenario({"skills": {"pistol": 1}, "str": 13}, rules=rules))
    assert ["ann: overspent" in each for each in fight.objections] == [True] * over


@pytest.mark.parametrize(
    ("costs", "complaint"),
    [({"frist aid": 2}, "did you mean"), ({"repair": "2 X"}, "write a cost")],
)
def test_a_mistaken_cost_is_refused(costs, complaint):
    with pytest.raises(BadInputError, match=complaint):
        account({}, skill_costs=costs)
