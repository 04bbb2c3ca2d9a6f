"""Measures of combatants, groups and tasks, and how each side won and lost, wherever they show."""

import csv
import json
import sqlite3
from contextlib import closing
from math import comb

import pytest

from sim import (
    BadInputError,
    analyse,
    compare,
    fight,
    replay,
    run,
    run_day,
    sweep,
    task_odds,
    tournament,
    what_if,
)
from sim.report.html.frames import frames_of
from sim.report.html.reports import runs_page
from sim.rl import env
from tests.support.cli import battlefold, json_of
from tests.support.duel import duel
from tests.support.heist import DEADLY, heist

FAST = {"engine": "python", "jobs": 1}
#: Half of the tries succeed, and two are needed in three rounds: an even chance.
RACE = heist("finish lock", ["round 3"], lock={"difficulty": 11, "successes": 2})
#: The guard kills one of the two aides in the only round.
AMBUSH = heist(guard=DEADLY, aide={"count": 2, "x": 49}) | {"max_rounds": 1}


@pytest.fixture
def race(tmp_path):
    (path := tmp_path / "race.json").write_text(json.dumps(RACE))
    return path


def test_a_run_says_how_each_side_won_and_lost():
    result = run(RACE, 400, **FAST)
    crew, guards = result.sides.values()
    assert crew.low < 0.5 < crew.high
    assert (crew.won_by, crew.lost_by) == ({"finish lock": crew.wins}, {"round 3": guards.wins})
    assert guards.won_by == {"crew: round 3": guards.wins}
    assert guards.lost_by == {"crew: finish lock": crew.wins}
    assert [each.came_true for each in result.goals] == [crew.rate, guards.rate]
    assert result.measures["lock.done"].value == crew.rate


def test_a_groups_measure_is_of_any_of_it_and_the_dead_are_down():
    found = {name: each.value for name, each in run(AMBUSH, 40, **FAST).measures.items()}
    assert found["aide.dead"] == found["aide.down"] == found["crew.any_down"] == 1
    assert found["aide 1.dead"] + found["aide 2.dead"] == 1 > found["aide 1.dead"] > 0
    assert found["aide.left"] == found["thief.down"] == found["guards.any_down"] == 0


def test_one_who_runs_has_left():
    document = AMBUSH | {"sides": {"crew": {"breaks_at": 1}, "guards": {}}}
    assert run(document, 5, **FAST).measures["thief.left"].value == 1


def test_expectations_take_the_new_measures():
    expect = {"aide": {"dead": "..10%"}, "lock.done": "..50%"}
    result = run(AMBUSH | {"expect": expect}, 40, **FAST)
    assert [result.judge(each) for each in result.scenario.expectations] == ["outside", "inside"]


@pytest.mark.parametrize("measure", ["aide.dead", "crew.any_down"])
def test_a_comparison_pairs_the_new_measures(measure):
    found = compare(AMBUSH, set={"combatants.guard.to_hit": 0}, measure=measure, n=20, **FAST)
    assert found.difference.value == -1


def test_a_comparison_pairs_a_task():
    found = compare(RACE, set={"tasks.lock.difficulty": 1}, measure="lock.done", n=50, **FAST)
    first = found.contrasts[0]
    assert first.b.value == 1 and first.difference.value == pytest.approx(1 - first.a.value)


def test_a_sweep_follows_a_name_as_the_numbering_changes():
    found = sweep(AMBUSH, {"combatants.thief.count": [1, 3]}, measure="aide.dead", n=10, **FAST)
    assert [point.estimate.value for point in found.points] == [1, 1]


def test_a_tournament_and_a_day_take_a_named_measure():
    found = tournament(RACE, ["greedy", "random"], measure="lock.done", n=10, **FAST)
    assert found.to_json()["measure"] == "lock.done"
    assert (
        run_day([AMBUSH, AMBUSH], "crew", measure="aide 2.dead", n=10, **FAST).measured.value == 1
    )


def test_the_reasons_are_in_the_text_json_csv_database_and_page(race, tmp_path):
    flags = race, "-n", 20, "--engine", "python", "-j", 1
    said = battlefold("run", *flags, "--csv", tmp_path / "a.csv", "--db", tmp_path / "a.db").stdout
    result = json_of("run", *flags, "--measure", "lock.done")
    lost = result["sides"]["crew"]["lost_by"]["round 3"]
    assert (
        result["measure"]["value"] == result["measures"]["lock.done"]["value"] == (20 - lost) / 20
    )
    assert "crew: round 3" in said and "crew: round 3" in runs_page([run(RACE, 20, **FAST)])
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    figures = {(row["figure"], row["of"]): float(row["value"]) for row in rows}
    assert (figures["lost_by", "crew"], figures["done", "lock"]) == (lost / 20, (20 - lost) / 20)
    with closing(sqlite3.connect(tmp_path / "a.db")) as db:
        query = "SELECT reason, battles FROM reasons WHERE side = 'crew' AND NOT won"
        assert db.execute(query).fetchall() == [("round 3", lost)]
        query = "SELECT value FROM measures WHERE name = 'lock.done'"
        assert db.execute(query).fetchall() == [((20 - lost) / 20,)]


def test_the_odds_of_a_task_are_binomial(race):
    exact = sum(comb(5, hits) for hits in range(2, 6)) / 2**5
    found = json_of("odds", race, "--task", "thief:lock", "--tries", 5)
    assert (found["finished"], found["within_2"]) == pytest.approx((exact, 1 / 4))


def test_the_odds_of_a_task_count_its_failures():
    found = task_odds(RACE, "lock", 9, set={"tasks.lock.failures": 1}).chances
    assert (found["finished"], found["ruined"]) == pytest.approx((1 / 4, 3 / 4))
    with pytest.raises(BadInputError, match="guard may not try it"):
        task_odds(RACE, "guard:lock")


def test_play_shows_goals_and_takes_the_shared_moves(race, tmp_path):
    typed = "work on lock\n15\ngo to vault\nstate\nquit\n"
    arguments = "--as", "crew", "--dice", "manual", "-o", tmp_path / "a.log"
    said = battlefold("play", race, *arguments, input=typed).stdout
    assert "50.0% to succeed" in said and "thief moves to 6, 0." in said
    assert "Goal: finish lock (1 of 2)" in said and "Fails if: round 3" in said
    assert "thief gains 1 on lock: 1 of 2." in replay(tmp_path / "a.log").story()


def test_the_replay_page_has_each_change_of_progress():
    frames = frames_of(fight(heist("finish lock")), {})
    shown = [frame.goals[0].words for frame in frames if frame.goals]
    assert shown == [f"finish lock ({n})" for n in (*(f"{n} of 3" for n in range(4)), "met")]


def test_the_odds_curve_and_the_rewards_go_by_the_goal():
    doomed = heist("finish lock", ["round 1"])
    assert analyse(fight(doomed), 100, **FAST).curve.points[0].chances == (0, 1)
    game = env(doomed, sides="crew")
    game.reset(seed=0)
    while not game.terminations["crew"]:
        game.step(0)
    assert game.rewards["crew"] == -1


def test_a_what_if_may_change_a_goal_that_is_still_open():
    battle = fight(heist(["reach vault", "finish lock"], ["round 12"]))
    assert run(what_if(battle, 2, {"tasks.lock.successes": 5}), 1, **FAST).rounds.value == 5 + 2
    with pytest.raises(BadInputError, match="already settled"):
        what_if(battle, 5, {"sides.crew.goal": ["reach vault", "survive 9"]})
    with pytest.raises(BadInputError, match="what the fight is about"):
        what_if(fight(duel()), 2, {"sides.red.fails_if": "round 3"})
