"""Prices in `check` and `tournament`, and the skills that `weights` finds."""

import pytest

from sim import load, tournament, weights
from sim.experiments.tweaks import tweaks_asked_for, tweaks_of_side
from tests.support.cli import battlefold, json_of
from tests.support.experiments import FAST, FLAGS, roster, saved

LISTED = roster(honest={"to_hit": 6}, cheat={"to_hit": 9}, odd={"to_hit": 30}) | {
    "creation": {"points": 6, "prices": {"to_hit": "3..9 at 2"}}
}
ABILITIES = ("strength", "agility", "endurance", "intelligence", "willpower", "perception")


def costs_in(folder, document, status):
    (found,) = json_of("check", saved(folder, document), status=status)
    return {name: (each["cost"], each["legal"]) for name, each in found["costs"].items()}


def test_check_prices_a_roster_by_its_list_and_refuses_an_illegal_build(tmp_path):
    costs = costs_in(tmp_path, LISTED, 2)
    assert costs == {"honest": (6, True), "cheat": (12, False), "odd": (0, False)}
    told = battlefold("check", tmp_path / "fight.json", status=2).stderr
    assert "combatants.cheat: illegal: it takes 12 of 6 points" in told
    assert "to_hit 30 is not on the price list" in told


@pytest.mark.parametrize(
    ("system", "sheet", "cost", "is_legal"),
    [
        # 18 steps of ability, of which the pool pays for 10, and the rest cost 3 each.
        ("rollkeep", dict.fromkeys(ABILITIES, 4), 24, False),
        ("rollkeep", {"monster": True}, None, None),
        ("fate", {"skills": {"melee": 4, "defense": 3}}, 7, True),
        ("alternity", {"strength": 11}, 0, False),
    ],
)
def test_a_roster_is_priced_by_its_systems_rules(tmp_path, system, sheet, cost, is_legal):
    document = {"system": system, "combatants": {"hero": sheet}}
    assert costs_in(tmp_path, document, 2 * (is_legal is False)) == {"hero": (cost, is_legal)}


def test_a_rosters_own_budget_takes_the_place_of_the_systems(tmp_path):
    document = {"system": "rollkeep", "combatants": {"hero": dict.fromkeys(ABILITIES, 4)}}
    assert costs_in(tmp_path, document | {"creation": {"points": 24}}, 0) == {"hero": (24, True)}


def test_check_takes_a_spreadsheet_of_builds(tmp_path):
    (file := tmp_path / "builds.csv").write_text("name,agility\nann,3\nbo,4\n")
    assert "add --set system=NAME" in battlefold("check", file, status=2).stderr
    assert "a roster of 2 builds" in battlefold("check", file, "--set", "system=rollkeep").stdout


def test_in_a_fight_an_illegal_sheet_is_shown_and_is_no_error(tmp_path):
    fight = LISTED | roster(hero={"side": "a"}, ogre={"side": "b", "to_hit": 9})
    assert "illegal: it takes 12 of 6 points" in battlefold("check", saved(tmp_path, fight)).stdout


def test_a_tournament_shows_each_cost_and_flags_the_illegal(tmp_path):
    found = tournament(LISTED, n=50, **FAST)
    standings = {each["entrant"]: each for each in found.to_json()["standings"]}
    assert (standings["cheat"]["cost"], standings["cheat"]["legal"]) == (12, False)
    assert {row["legal"] for row in found.rows() if row["entrant"] == "honest"} == {True}
    printed = battlefold("tournament", saved(tmp_path, LISTED), "-n", 50, *FLAGS).stdout
    assert "illegal: 12" in printed and "cheat is an illegal build" in printed


def test_a_skill_called_tactics_is_weighed_on_the_sheet_or_off_it():
    on_sheet = tweaks_of_side(load("rollkeep/duel"), "law")
    assert [each.value for each in on_sheet if each.path.endswith("skills.tactics")] == [3]
    found = weights("rollkeep/mirror", "combatants.red.skills", n=100, **FAST).weights
    skills = {each.tweak.path.rpartition(".")[2] for each in found}
    assert "tactics" in skills and not skills & {"botany", "missile_operation"}


def test_a_skill_in_a_phrase_is_weighed_and_the_rest_are_kept():
    sheets = {"a": {"side": "a", "skills": "blade 2, dodge 1"}, "b": {"side": "b"}}
    fight = load({"system": "alternity", "combatants": sheets})
    (tweak,) = tweaks_asked_for(fight, "combatants.a.skills.blade")
    assert tweak.applied_to(fight).keys.combatants["a"].skills == {"blade": 3, "dodge": 1}
