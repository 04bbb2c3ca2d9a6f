"""Each row of an experiment carries every measure, in JSON, CSV and the database."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

from sim import compare, run, sweep, tournament
from sim.report.spreadsheets import csv_text
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, roster


@pytest.fixture
def db(tmp_path):
    return tmp_path / "runs.db"


def stored(db, variant):
    with closing(sqlite3.connect(db)) as connection:
        query = "SELECT measure, value, low, high FROM figures WHERE variant = ?"
        rows = connection.execute(query, [json.dumps(variant)])
        return {name: tuple(figures) for name, *figures in rows}


def test_a_sweeps_point_has_all_that_a_run_of_it_has(db):
    found = sweep(duel(), f"{BLUE_POINTS}=10,30", n=300, db=db, **FAST)
    alone = run(duel(), 300, set={BLUE_POINTS: 30}, **FAST)
    assert found.to_json()["points"][1]["measures"] == alone.to_json()["measures"]
    row = list(csv.DictReader(csv_text(found.rows()).splitlines()))[1]
    for name, figures in alone.measures.items():
        assert [float(row[name + end]) for end in ("", "_low", "_high")] == list(figures)
    assert stored(db, {BLUE_POINTS: 30}) == alone.measures


def test_a_side_named_like_a_column_does_not_replace_it():
    fight = duel(blue={"side": "low"})
    row = sweep(fight, f"{BLUE_POINTS}=10", n=300, **FAST).rows()[0]
    assert row["low"] == row["red_low"]
    assert row["low wins"] == pytest.approx(1 - row["red"])


def test_a_comparison_has_the_measures_of_combatants_too(db):
    found = compare(duel(), set={BLUE_POINTS: 30}, n=300, db=db, **FAST)
    changed = run(duel(), 300, set={BLUE_POINTS: 30}, **FAST)
    others = {each["measure"]: each for each in found.to_json()["others"]}
    assert {"red", *others} == {row["measure"] for row in found.rows()} == set(changed.measures)
    assert stored(db, {"figure": "b"}) == changed.measures
    alone, of_side = (others[name]["difference"] for name in ("red.down", "red.any_down"))
    assert alone["value"] == pytest.approx(of_side["value"])
    assert alone["low"] < of_side["low"] < of_side["high"] < alone["high"]


def test_a_tournaments_rows_have_each_measure_of_the_entrants_own_side(db):
    builds = roster(tank={"hit_points": 40}, plain={}, weak={"hit_points": 9})
    found = tournament(builds, n=200, db=db, **FAST)
    for name in ("any_dead", "rounds"):
        asked = tournament(builds, n=200, measure=name, **FAST)
        assert (
            found.matches["tank", "weak"].measures[name] == asked.matches["tank", "weak"].measured
        )
        assert found.standings[0].measures[name] == asked.standings[0].measured
    match = found.matches["tank", "weak"]
    assert {"wins", "all_down", "any_down", "tank.dead", "weak.left"} < match.measures.keys()
    assert found.to_json()["matrix"][1]["measures"].keys() == match.measures.keys()
    rows = [row for row in found.rows() if (row["entrant"], row["opponent"]) == ("tank", "weak")]
    assert match.measures.keys() < {row["figure"] for row in rows}
    kept = stored(db, {"entrant": "tank", "opponent": "weak"})
    assert kept == {"score": match.score, **match.measures}
