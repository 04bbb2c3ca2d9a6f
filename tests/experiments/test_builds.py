"""`builds`, against brute force by the duel's exact odds, and by each system's rules."""

import shlex
from functools import cache
from itertools import product
from unittest.mock import patch

import pytest
from d20_duel import Move
from pytest import approx

from events.core.practice import Cue, Habit, Playbook
from sim import BadInputError, builds, load, run
from sim.batch.practice.coaching import Coach
from sim.experiments.builds import search
from sim.experiments.builds.sheets import Sheet, breaches
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.cli import battlefold, json_of
from tests.support.d20_odds import red_wins
from tests.support.duel import duel
from tests.support.experiments import FAST, FLAGS, CtrlC, saved

#: Each stat's values, and the price of a step. Damage is too cheap, and armor far too dear.
STEPS = {
    "hit_points": (range(14, 27, 4), 2),
    "to_hit": (range(3, 7), 1),
    "damage_bonus": (range(0, 7, 2), 1),
    "armor_class": (range(13, 16), 5),
}
PRICES = {key: f"{','.join(map(str, values))} at {each}" for key, (values, each) in STEPS.items()}
POINTS = 7


def priced(blue=None, prices=PRICES, **top):
    start = {"hit_points": 18, "damage_bonus": 2, "armor_class": 13}
    return duel(start, blue, creation={"points": POINTS, "prices": prices}, **top)


def cost_of(sheet):
    return sum(values.index(sheet[key]) * each for key, (values, each) in STEPS.items())


@cache
def brute_force():
    """Every legal sheet, by its chance to win, the best first."""
    every = product(*(values for values, _ in STEPS.values()))
    sheets = (dict(zip(STEPS, each, strict=True)) for each in every)
    found = [(red_wins(each), each) for each in sheets if cost_of(each) <= POINTS]
    return sorted(found, key=lambda each: -each[0])


@pytest.fixture(scope="module")
def found():
    return builds(priced(), "red", **FAST)


def test_the_best_build_is_the_best_by_brute_force(found):
    chance, sheet = brute_force()[0]
    assert found.is_exhaustive and found.tried == len(brute_force())
    assert (found.builds[0].values, found.builds[0].cost) == (sheet, cost_of(sheet))
    assert found.builds[0].estimate.value == approx(chance, abs=0.02)


def test_a_practised_side_learns_once_and_every_build_meets_what_it_learned():
    """Blue has learned to wait, so red never loses."""
    waits = Playbook(2, habits=(Habit(1, Move.WAIT, Cue.ALWAYS, 0, 1000),))
    with patch.object(Coach, "playbook", return_value=waits) as learn:
        sides = {"blue": {"tactics": "practised"}}
        scenario = priced(prices={"to_hit": "5,6 at 1"}, sides=sides, map={"rows": "..."})
        for position, each in zip(("A1", "B1"), scenario["combatants"].values(), strict=True):
            each["position"] = position
        found = builds(scenario, "red", n=20, engine="python", jobs=1)
    assert (learn.call_count, found.effort.learned) == (1, "once")
    assert found.written.estimate.value == found.builds[0].estimate.value == 1


def test_breeding_finds_it_too(monkeypatch):
    monkeypatch.setattr(search, "FEW", 0)
    bred = builds(priced(), "red", **FAST)
    assert not bred.is_exhaustive
    assert bred.builds[0].values == brute_force()[0][1]


def test_a_builds_figure_is_what_its_settings_give_on_the_fresh_seed(found):
    best = found.to_json()["builds"][0]
    again = run(priced(), seed=found.fresh_seed, set=best["set"], **FAST)
    assert found.fresh_seed != found.effort.seed
    assert best["value"] == again.sides["red"].rate


def test_it_names_what_is_too_cheap_and_what_is_too_dear(found):
    assert "damage_bonus 6" in found.always
    assert found.never == ["armor_class 14 or more"]


def test_a_step_is_worth_the_exact_difference(found):
    best = found.builds[0].values
    assert {each.path for each in found.purchases} == STEPS.keys()
    for step in found.purchases:
        low, high = (red_wins(best | {step.path: each}) for each in (step.cheaper, step.dearer))
        assert step.worth.value == approx(high - low, abs=2 * step.worth.margin)
        assert step.per_point == step.worth.value / STEPS[step.path][1]


def test_next_to_a_certainty_the_steps_are_of_the_sheet_as_written():
    found = builds(priced(prices={"hit_points": {"18": 0, "200": 1}}), "red", n=500, **FAST)
    assert (found.weighed, found.purchases[0].bought) == ("written", False)
    assert "can hardly be told apart" in found.findings()[-1]


def test_several_scenarios_count_alike():
    """Aim is no use against the first foe, and nothing else is against the second."""
    foes = {"armor_class": 1, "hit_points": 30}, {"armor_class": 24, "hit_points": 1}
    prices = {"to_hit": {"5": 0, "15": 7}, "damage_bonus": {"2": 0, "4": 7}}
    fights = [priced(foe, prices) for foe in foes]
    assert builds(fights[0], "red", n=500, **FAST).builds[0].values["damage_bonus"] == 4
    best = builds(fights, "red", n=2000, **FAST).builds[0]
    sheet = {"hit_points": 18, "armor_class": 13, "to_hit": 15, "damage_bonus": 2}
    assert best.values == {"to_hit": 15, "damage_bonus": 2}
    assert best.estimate.value == approx(sum(red_wins(sheet, foe) for foe in foes) / 2, abs=0.03)


def test_the_command_keeps_to_its_points_and_to_what_is_kept_and_prints_how_to_play_it(tmp_path):
    words = ("builds", saved(tmp_path, priced()), "--combatant", "red", "-n", 300, *FLAGS)
    words += ("--points", 3, "--keep", "damage_bonus")
    printed = json_of(*words)
    assert printed["points"] == 3 >= max(each["cost"] for each in printed["builds"])
    assert not any("damage_bonus" in path for each in printed["builds"] for path in each["set"])
    _, *command = shlex.split(battlefold(*words).stdout.splitlines()[-1])
    played = json_of(*command, "-n", 300, "--seed", printed["fresh_seed"], *FLAGS)
    assert played["sides"]["red"]["rate"] == printed["builds"][0]["value"]


def test_a_foe_who_is_like_the_combatant_does_not_share_its_build():
    scenario = priced({"like": "red", "initiative": 0})
    built = load(scenario, Sheet(load(scenario), "red").settings({"to_hit": 6, "hit_points": 26}))
    red, blue = built.keys.combatants.values()
    assert (red.to_hit, red.hit_points, blue.to_hit, blue.hit_points) == (6, 26, 5, 18)


def test_ctrl_c_leaves_the_sheet_as_written():
    with pytest.raises(ExperimentInterrupted) as stopped:
        builds(priced(), "red", n=100, observer=CtrlC(350), **FAST)
    assert stopped.value.result.findings()[0].startswith("No build has been confirmed")


@pytest.mark.parametrize(
    ("fight", "name"), [("alternity/duel", "ilse"), ("rollkeep/duel", "marshal"), ("fate/duel", 0)]
)
def test_a_build_by_a_systems_rules_is_legal_once_it_is_loaded(fight, name, monkeypatch):
    for limit, value in {"CHILDREN": 3, "GENERATIONS": 1, "MOST_TRADES": 0}.items():
        monkeypatch.setattr(search, limit, value)
    name = name or next(iter(load(fight).keys.combatants))
    sheet = Sheet(load(fight), name)
    keep = [each.path for each in sheet.traits if not each.now and not each.in_list]
    keep += ["advantages", "disadvantages"] * ("rollkeep" in fight)
    found = builds(fight, name, keep=keep, n=50, **FAST)
    assert any(each.set for each in found.builds)
    for each in found.builds:
        price = Sheet(load(fight, each.set), name).price()
        assert not breaches(price)
        assert price.pools[0].spent == each.cost <= found.points


@pytest.mark.parametrize(
    ("scenario", "options", "message"),
    [
        (duel(), {}, r"red has no price; .* \[creation.prices\]"),
        (priced(), {"points": -1}, "no build is legal: the cheapest takes 0 points"),
        (priced(), {"keep": "to_hti"}, "to_hit"),
        (priced(prices={"to_hit": 3}), {}, "creation.prices.to_hit: write a price for each value"),
        (priced(prices={"luck": "1..3 at 1"}), {}, "creation.prices.luck"),
    ],
)
def test_what_cannot_be_built_is_refused(scenario, options, message):
    with pytest.raises(BadInputError, match=message):
        builds(scenario, "red", n=10, **FAST, **options)


def test_what_a_build_can_do_without_is_not_said_to_be_taken_by_all(monkeypatch):
    """Red acts first at any initiative, and has points to spare for it."""
    monkeypatch.setattr(search, "FEW", 0)
    prices = {"initiative": "1..6 at 1", "to_hit": {"3": 0, "6": 1}}
    assert builds(priced(prices=prices), "red", n=900, **FAST).always == ["to_hit 6"]


def refit(sheet, **prices):
    ships = {"ours": {"side": "a", **sheet}, "theirs": {"side": "b", "ship": "gnat"}}
    return {"system": "vehicles", "combatants": ships, "creation": {"points": 5, "prices": prices}}


@pytest.mark.parametrize(
    ("ship", "cost", "unpriced"),
    [
        ({}, 1, 0),
        ({"ship": "mallet"}, 2 + 3, 0),
        ({"ship": "plover"}, 3, 1),  # its laser is linked
        ({"weapons": ["torpedo", "torpedo"]}, 3 + 3, 0),
    ],
)
def test_a_ship_pays_for_each_weapon_that_comes_with_it(ship, cost, unpriced):
    fight = refit(ship, weapons={"laser": 1, "ion gun": 2, "torpedo": 3})
    price = Sheet(load(fight), "ours").price()
    assert (price.pools[0].spent, len(price.unpriced)) == (cost, unpriced)


def test_a_ship_is_played_with_what_its_build_paid_for():
    hulls, guns = {"plover": 0, "mallet": 1}, {"torpedo": 3}
    fight = refit({"ship": "plover"}, ship=hulls, hull_trauma={"10": 0, "13": 3}, weapons=guns)
    found = builds(fight, "ours", n=5, engine="python", jobs=1)
    assert "mallet" in {each.values["ship"] for each in found.builds}
    for each in found.builds:
        assert Sheet(load(fight, each.set), "ours").price().pools[0].spent == each.cost
    assert any(row[0] == "weapons: torpedo" for row in found.tables()[0].rows)


def test_it_says_when_the_sheet_as_written_is_over_its_budget():
    found = builds(priced(prices={"hit_points": {"14": 0, "18": 9}}), "red", n=50, **FAST)
    assert "As written, the sheet is illegal: it takes 9 of 7 points." in found.findings()
