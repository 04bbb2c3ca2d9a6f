"""`tune` for several keys and bands, against the duel's exact odds."""

from functools import cache
from itertools import product

import pytest

from sim import BadInputError, load, run, tune
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.cli import battlefold, json_of
from tests.support.d20_odds import mean_rounds, red_wins
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, FLAGS, CtrlC, saved

RED_POINTS, RED_AIM, BLUE_AIM = (
    f"combatants.{key}" for key in ("red.hit_points", "red.to_hit", "blue.to_hit")
)
BOTH = {RED_POINTS: range(11, 41), BLUE_POINTS: range(11, 41)}
BRIEF = {"red": "70%..80%", "rounds": "4.5..5.5"}


@cache
def exact(red, blue):
    both = {"hit_points": red}, {"hit_points": blue}
    return red_wins(*both), mean_rounds(*both)


def meets(red, blue, slack):
    wins, rounds = exact(red, blue)
    return 0.7 - slack <= wins <= 0.8 + slack and 4.5 - 5 * slack <= rounds <= 5.5 + 5 * slack


@pytest.fixture(scope="module")
def found():
    return tune(duel(), BOTH, BRIEF, **FAST)


def test_it_finds_the_smallest_change_without_playing_every_setting(found):
    red, blue = found.values.values()
    change = abs(red - 20) + abs(blue - 20)
    smaller = (
        (20 + one, 20 + other)
        for one, other in product(range(-9, 21), repeat=2)
        if abs(one) + abs(other) < change
    )
    assert meets(red, blue, 0)
    assert not any(meets(*each, -0.015) for each in smaller)
    assert len(found.points) < found.space / 8


def test_the_other_settings_meet_the_brief_too(found):
    others = {tuple(each.settings.values()) for each in found.others}
    assert len(others - {tuple(found.values.values())}) == 4
    assert all(meets(*each, 0.01) for each in others)


def test_the_answer_is_confirmed_on_fresh_battles(found):
    (kept,) = found.runs.values()
    again = run(duel(), kept.battles, seed=found.fresh_seed, set=found.values, **FAST)
    assert found.fresh_seed != found.effort.seed
    assert found.to_json()["targets"][1]["value"] == again.rounds.value


def test_with_no_target_the_brief_is_the_scenarios_and_a_fight_that_meets_it_is_left_alone():
    found = tune(duel(expect={"red": "50%..70%"}), f"{BLUE_POINTS}=15..25", n=1000, **FAST)
    assert found.values == {BLUE_POINTS: 20}
    assert "as the scenario stands" in found.findings()[0]


def test_it_names_the_targets_that_conflict_and_no_others():
    """In a duel, red is dead whenever it has not won."""
    brief = {"red": "60%..80%", "rounds": "2..9", "red.any_dead": "..10%"}
    printed = tune(duel(), f"{BLUE_POINTS}=3..30:3", brief, n=500, **FAST).to_json()
    assert (printed["values"], printed["verdict"]) == (None, "out of reach")
    assert [each["targets"] for each in printed["conflicts"]] == [["red", "red.any_dead"]]
    assert sum(each["miss"] for each in printed["targets"]) == pytest.approx(0.1, abs=0.01)


def test_ctrl_c_leaves_a_brief_unconfirmed():
    with pytest.raises(ExperimentInterrupted) as stopped:
        tune(duel(), BOTH, BRIEF, n=100, observer=CtrlC(350), **FAST)
    assert (stopped.value.result.verdict, stopped.value.result.values) == ("unconfirmed", None)


FILES = {
    "toml": 'system = "d20" # ours\n[combatants]\nred = { side = "red", initiative = 1 }\n'
    '[combatants.blue]\nside = "blue"\nhit_points = 20 # too many\n',
    "yaml": "system: d20 # ours\ncombatants:\n  red: {side: red, initiative: 1}\n"
    "  blue:\n    side: blue\n    hit_points: 20 # too many\n",
}


@pytest.mark.parametrize("ending", FILES)
def test_the_answer_is_written_with_the_settings_and_the_files_comments(tmp_path, ending):
    file, output = tmp_path / f"fight.{ending}", tmp_path / f"tuned.{ending}"
    file.write_text(FILES[ending])
    brief = ("--vary", f"{BLUE_POINTS}=5..20:5", "--target", "red=80%..95%", "-n", 500)
    values = json_of("tune", file, *brief, "--set", f"{RED_AIM}=6", "-o", output, *FLAGS)["values"]
    assert values != {BLUE_POINTS: 20}
    assert load(output).state == load(file, {RED_AIM: 6, **values}).state
    assert "# ours" in output.read_text() and "# too many" in output.read_text()
    assert "--force" in battlefold("tune", file, *brief, "-o", output, status=2).stderr


def test_nothing_is_written_for_a_brief_that_cannot_be_met(tmp_path):
    brief = ("--vary", f"{BLUE_POINTS}=20,30", "--target", "red=95%..", "-o", tmp_path / "o.json")
    assert "not written" in battlefold("tune", saved(tmp_path, duel()), *brief, *FLAGS).stderr
    assert not (tmp_path / "o.json").exists()


@pytest.mark.parametrize(
    ("vary", "target", "message"),
    [
        ([f"{BLUE_POINTS}=1..9"] * 7, BRIEF, "give 1 to 6"),
        ([f"{BLUE_POINTS}=1..9"] * 2, BRIEF, "is given twice"),
        ([f"{BLUE_POINTS}=1..9"], None, r"or add an \[expect\]"),
        ([f"{BLUE_POINTS}=1..9", f"{BLUE_AIM}=1,high"], BRIEF, "to_hit"),
    ],
)
def test_a_bad_brief_is_refused(vary, target, message):
    with pytest.raises(BadInputError, match=message):
        tune(duel(), vary, target)


def test_a_band_with_no_top_is_named_in_words():
    found = tune(duel(), f"{BLUE_POINTS}=19..20", "red=99%..", n=100, **FAST)
    assert found.findings()[1] == "This is out of reach: red wins at least 99%."
