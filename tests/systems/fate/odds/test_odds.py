from collections import Counter

import pytest

from events.conditions.sheets import Condition
from events.core.notes import Choice, SharedMove
from events.fate.notes import Move
from events.fate.sheets import Mark, Severity, Skill, Track
from events.fate.stress import Hit, Mob
from sim.api.odds import attack_odds, odds
from sim.errors import BadInputError
from sim.systems.fate.rules import attacks
from sim.systems.fate.rules.blocks import block
from sim.systems.fate.rules.maneuvers import maneuver
from sim.systems.fate.rules.movement import escape
from sim.systems.fate.rules.social import social_attack
from sim.systems.fate.system import SYSTEM
from tests.support.cli import battlefold, json_of
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, play, scene, skills, stage

#: Of 81 throws, those that come to at least each total; and of 6561 for the difference of two.
AT_LEAST = dict(zip(range(-4, 6), (81, 80, 76, 66, 50, 31, 15, 5, 1, 0), strict=True))
TIES_OR_BETTER, WINS = 3834 / 6561, 2727 / 6561


def needs(dice):
    return pytest.approx(AT_LEAST[dice] / 81)


def test_a_total_succeeds_if_it_meets_the_target():
    assert json_of("odds", "fate", 3, "--target", 4)["success"] == needs(1)
    assert json_of("odds", "fate", -1, "--target", -2)["success"] == needs(-1)


@pytest.mark.parametrize(
    ("rating", "options", "name", "chance"),
    [
        ("good", {"target": 4, "modifier": 2}, "success", needs(-1)),
        (2, {"against": 2}, "success", pytest.approx(TIES_OR_BETTER)),
        (3, {"check": "burglary"}, "jewellers_safe", needs(4)),
        (3, {"check": "burglary", "lock": "bank door"}, "success", needs(2)),
        (3, {"check": "empathy"}, "content", needs(3)),
        (2, {"check": "language"}, "near_fluent", needs(1)),
        (2, {"check": "athletics", "implausible": 2}, "success", needs(0)),
        (2, {"check": "hide", "no_disguise": 3}, "success", needs(1)),
        (2, {"check": "disguise", "no_kit": 1}, "success", needs(-1)),
        (0, {"check": "contacts"}, "success", needs(-1)),
        (0, {"check": "contacts", "where": "country"}, "success", needs(1)),
        (0, {"check": "contacts", "where": "country", "resident": False}, "success", needs(0)),
        (0, {"check": "contacts", "where": "abroad"}, "success", needs(2)),
        (0, {"check": "contacts", "where": "abroad", "visited": True}, "success", needs(1)),
        (2, {"check": "disarm-trap", "target": 2}, "light_harm", pytest.approx(26 / 81)),
        (-1, {"check": "driving"}, "success", 1),
        (0, {"check": "driving", "vehicle": "heavy truck"}, "success", 0),
        (1, {"check": "driving", "vehicle": "heavy machinery"}, "success", 0),
        (2, {"check": "driving", "vehicle": "heavy machinery", "target": 2}, "success", needs(1)),
        (4, {"check": "piloting", "target": 8}, "success", needs(4)),
        (2, {"check": "resources", "target": 3}, "success", 0),
        (2, {"check": "resources", "target": 3, "pooled": True}, "success", 1),
        (2, {"check": "resources", "target": 4}, "may_own", 0),
        (1, {"check": "resources", "target": 0}, "basic_gear_only", 1),
        (3, {"check": "push", "target": 2}, "thrown_off", needs(2)),
        (2, {"check": "scatter", "resistance": 3}, "2_flee", needs(4)),
        (
            3,
            {"check": "notice-poison", "modifier": -2, "hard_to_detect": True},
            "success",
            needs(3),
        ),
        (3, {"check": "notice-poison", "poison_detect": 5}, "success", needs(2)),
        (5, {"check": "poison", "hours": 4, "multi_step": True}, "strength_6", needs(-1)),
        (5, {"check": "poison", "lab": 5, "other_qualities": 1}, "strength_14", needs(4)),
    ],
)
def test_each_check_has_its_numbers(rating, options, name, chance):
    assert odds("fate", rating, **options).chances[name] == chance


def test_the_worked_poison_comes_of_a_roll_of_plus_one():
    qualities = {"one_victim": True, "hard_to_detect": True, "topical": True}
    found = odds("fate", 5, check="poison", lab=7, invocations=1, **qualities)
    assert found.chances["strength_10"] == pytest.approx(16 / 81)


@pytest.mark.parametrize(
    ("rating", "options", "message"),
    [
        ("grate", {}, "word of the ladder"),
        (3, {"step": 1}, "step: unknown key"),
        (3, {"check": "posion"}, 'did you mean "poison"'),
        (3, {"check": "empathy", "target": 2}, "target: unknown key"),
        (3, {"check": "piloting", "target": 9}, "from 1 to 8"),
        (3, {"check": "burglary", "lock": "vaul"}, 'did you mean "vault"'),
        (3, {"target": 1, "against": 2}, "not both"),
        (3, {"check": "poison", "one_victim": True, "facilities": []}, "genetics lab"),
        (3, {"check": "poison", "multi_step": True, "facilities": "genetics"}, "chemistry lab"),
    ],
)
def test_a_check_refuses_what_it_cannot_use(rating, options, message):
    with pytest.raises(BadInputError, match=message):
        odds("fate", rating, **options)


def test_an_even_attack_hits_when_it_beats_the_defense():
    assert attack_odds(scene(), "red:blue").chances["miss"] == pytest.approx(1 - WINS)
    assert "sword" in battlefold("odds", "fate/duel", "--attack", "isolde:brannock").stdout


def test_the_chance_of_a_choice_is_that_of_its_roll():
    table = stage(skills(intimidation=0), {"skills": {"defense": 1}})
    assert SYSTEM.chance(table, RED, Choice(Move.INTIMIDATE, BLUE)) == pytest.approx(WINS)
    assert SYSTEM.chance(table, RED, Choice(Move.ATTACK, BLUE, 0)) == pytest.approx(1711 / 6561)
    assert SYSTEM.chance(table, RED, Choice(Move.MANEUVER, -1, -1)) == needs(1)
    assert SYSTEM.chance(table, RED, Choice(Move.PASS)) is None


def test_a_sprint_s_chance_is_that_of_getting_all_the_way():
    zones = {"yard": {}, "wall": {"links": {"yard": 2}}, "lane": {"links": "wall"}}
    table = stage(skills(athletics=2), zones=zones, rules={"escape_shifts": 5})
    assert SYSTEM.chance(table, RED, Choice(Move.SPRINT, -1, 1)) == needs(1)
    assert SYSTEM.chance(table, RED, Choice(Move.SPRINT, -1, 2)) == needs(2)
    assert SYSTEM.chance(table, RED, Choice(Move.ESCAPE)) == needs(3)
    play(table, escape, RED, rolls=[0])
    assert SYSTEM.chance(table, RED, Choice(Move.ESCAPE)) == needs(1)
    play(table, block, BLUE, rolls=[2])
    assert SYSTEM.chance(table, RED, Choice(Move.SPRINT, -1, 1)) == needs(3)


def test_a_block_s_chance_is_that_of_an_effort_above_nothing():
    table = stage(skills(might=2, leadership=1))
    assert SYSTEM.chance(table, RED, Choice(Move.BLOCK)) == needs(-1)
    assert SYSTEM.chance(table, RED, Choice(Move.PROTECT, BLUE, Track.SOCIAL)) == needs(0)


def test_each_skill_for_a_maneuver_has_its_own_chance():
    table, seen = stage(skills(might=1, arts=0), skills(defense=1)), []
    ask = table.ask

    def look(who):
        seen.append(SYSTEM.chance(table, who, Choice(Move.USE_SKILL, -1, Skill.MIGHT)))
        return ask(who)

    table.ask = look
    maneuver(table, RED, -1, -1)
    maneuver(table, RED, BLUE, Mark.OFF_BALANCE)
    assert seen[:2] == [needs(0), pytest.approx(TIES_OR_BETTER)]


def test_remedies_have_their_chances():
    table = stage(skills(medicine=1), {"conditions": {"bleeding": 4}})
    aid = Choice(SharedMove.FIRST_AID, BLUE, Condition.BLEEDING)
    assert SYSTEM.chance(table, RED, aid) == needs(2)  # DC 8 is a difficulty of 3
    assert SYSTEM.chance(table, RED, Choice(SharedMove.ESCAPE_GRAPPLE, BLUE)) == pytest.approx(WINS)


@pytest.mark.parametrize(("cost", "most"), [(1, None), (2, 2), (3, 1), (4, 0)])
def test_resources_limit_what_can_be_owned(cost, most):
    assert (
        json_of("odds", "fate", 2, "--check", "resources", "--target", cost).get("most_owned")
        == most
    )


DART = {
    "weapons": {"war dart": {"poison": "brew"}},
    "poisons": {"brew": {"strength": 5, "topical": True}},
    "rules": {"poison_resist_roll": True},
}
DARTER = {"weapons": ["war dart"], **skills(thrown=3)}


@pytest.mark.parametrize(
    "keys",
    [
        {
            "red": {"weapons": ["rifle"], **skills(ranged=4)},
            "blue": {"armor": 1, "zone": "east", "health_marked": [1, "moderate"]},
            "zones": LINE,
        },
        {"red": skills(melee=4), "blue": {"minions": 3, "quality": 2}},
        {"red": DARTER, **DART},
        {"red": DARTER, "blue": {"minions": 3, "quality": 3}, **DART},
        {"red": skills(intimidation=3), "conflict": "social"},
    ],
)
def test_attack_odds_agree_with_sampled_attacks(keys):
    exact, table, seen = attack_odds(scene(**keys), "red:blue").chances, stage(**keys), Counter()
    samples = 1000
    for luck in range(samples):
        table.start_battle(luck, 0)
        table.steps(1)
        table.log.clear()
        if "conflict" in keys:
            social_attack(table, RED, BLUE, Skill.INTIMIDATION)
        else:
            attacks.attack(table, RED, BLUE, 0)
        worst = max((blow.severity for blow in of_kind(Hit, table.log)), default=0)
        mob = table.row(Mob, BLUE)
        hurt = Severity(worst).name.lower() if worst else "miss"
        seen[f"{mob.lost}_out" if mob != Mob() else hurt] += 1
    assert seen.keys() <= exact.keys()
    for outcome, chance in exact.items():
        sigma = (chance * (1 - chance) / samples) ** 0.5
        assert seen[outcome] / samples == pytest.approx(chance, abs=4 * sigma + 1e-9)
