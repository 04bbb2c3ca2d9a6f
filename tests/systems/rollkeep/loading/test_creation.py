import pytest

from sim import load
from tests.support.cli import battlefold, json_of
from tests.systems.rollkeep.ring import fight, remarks

TWENTY = {
    "skills": {"art": 5, "law": 4, "knife": 3, "stealth": 2, "gunner": 1},
    "specializations": {"art": "painting"},
}
TEN = {"strength": 4, "agility": 4}


def test_the_worked_sheet_has_nine_extra_points_left():
    sheet = (
        TWENTY | TEN | {"endurance": 4, "advantages": "danger sense", "disadvantages": "one eye"}
    )
    assert remarks(sheet) == [
        "a: 10 of 10 ability points, 20 of 20 skill points, 6 of 15 extra points (abilities 6)"
    ]


def test_an_overspent_sheet_says_what_and_by_how_much():
    sheet = TWENTY | TEN | {"endurance": 5, "willpower": 4, "advantages": "allies 2"}
    (objection,) = load(fight(sheet)).objections
    assert objection.startswith("combatants.a: overspent by 2 extra points")
    assert "17 of 15 extra points (abilities 15" in objection
    assert "15 of 15" in remarks(sheet | {"disadvantages": "enemies 2"})[0]
    assert "17 of 17" in remarks(sheet, rules={"extra_points": 17})[0]
    assert "14 of 15" in remarks(sheet, rules={"ability_points": 11})[0]
    capped = fight(sheet | {"disadvantages": "blindness"}, rules={"max_disadvantage_points": 1})
    assert "overspent by 1 extra point:" in load(capped).objections[0]


def test_an_overspent_sheet_fails_check_and_is_played_all_the_same():
    costly = ("rollkeep/mirror", "--set", "rules.ability_points=0")
    checked = battlefold("check", *costly, status=2)
    assert "combatants.red: overspent by 6 extra points" in checked.output
    assert "Round 1" in battlefold("fight", *costly).stdout
    assert json_of("run", *costly, "-n", 2, "--engine", "python", "--jobs", 1)["battles"] == 2


@pytest.mark.parametrize(
    ("rules", "spent"),
    [
        ({}, "20 of 20 skill points, 4 of 15"),  # rank 4 in each from the pool
        ({"skill_points": 32}, "32 of 32 skill points, 0 of 15"),
        ({"extra_skill_cost": "list"}, "20 of 20 skill points, 12 of 15"),
        ({"skill_cost_mode": "step"}, "18 of 20 skill points, 10 of 15"),
    ],
)
def test_a_sheet_is_priced_at_its_cheapest_split(rules, spent):
    sheet = {"skills": dict.fromkeys(["art", "law", "knife", "gunner"], 5)}
    assert spent in remarks(sheet, rules=rules)[0]


def test_pools_do_not_transfer():
    weakling = dict.fromkeys(["str", "agi", "end", "int", "will", "per"], 1)
    scholar = weakling | {"skills": {f"lore {each}": 1 for each in range(40)}}
    assert "overspent by 5 extra points: it takes 0 of 10" in load(fight(scholar)).objections[0]


def test_monsters_and_whole_tables_can_opt_out():
    titan = dict.fromkeys(["str", "agi", "end", "int", "will", "per"], 5)
    assert remarks(titan | {"monster": True, "str": 9}) == ["a: not priced"]
    assert remarks(titan, rules={"pricing": False}) == ["a: not priced"]


def test_custom_skills_are_legal_and_a_near_miss_is_pointed_out():
    assert remarks({"skills": {"xenobotany lore": 2, "balistic weapons": 1}})[1:] == [
        'a: "Xenobotany Lore" is a custom skill',
        'a: "Balistic Weapons" is a custom skill; did you mean "Ballistic Weapons"?',
    ]


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ({"advantages": ["starting wealth 5", "fame (-2)"]}, 3),
        ({"advantages": {"charisma": 3, "empathy": True, "intuition": False}}, 5),
        ({"disadvantages": ["addiction", "enemies -3", "starting wealth 2"]}, -6),
        ({"advantages": "cyber eye"}, 4),
    ],
)
def test_traits_cost_their_value(keys, points):
    assert f" {points} of 15" in remarks(keys, traits={"cyber eye": {"points": 4}})[0]


def test_check_prints_each_price():
    shown = battlefold("check", "rollkeep/mirror").stdout
    assert "red: 7 of 10 ability points, 3 of 20 skill points, 0 of 15 extra points" in shown
