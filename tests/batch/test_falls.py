"""Falls and the intervals of means, against the battles as `fight` tells them."""

import sqlite3
from collections import Counter
from contextlib import closing
from statistics import mean, stdev

import pytest
from pytest import approx

from events.core.roster import Status, StatusChanged
from sim import fight, load, run
from sim.engine.combatants import set_status
from sim.engine.table.falls import FIRST, LATER, MOST_CREDITED, TURNS
from sim.report.spreadsheets import run_rows
from tests.support.cli import battlefold
from tests.support.d20_odds import red_wins
from tests.support.duel import duel
from tests.support.experiments import FAST, FLAGS, saved

BATTLES = 60
NAMES = ("red 1", "red 2", "blue 1", "blue 2")
PAIRS = duel({"count": 2}, {"count": 2})


@pytest.fixture(scope="module")
def told():
    return [fight(PAIRS, number) for number in range(BATTLES)]


def falls_of(battle):
    """In order: who, the round, and who struck last."""
    last = {}
    for event in battle.events:
        if hasattr(event, "points"):
            last[event.who] = NAMES[event.source]
        elif isinstance(event, StatusChanged) and event.fell:
            yield NAMES[event.who], event.round, last[event.who]


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_the_first_to_fall_is_the_one_that_the_battles_tell_of(told, engine):
    found = run(PAIRS, BATTLES, engine=engine, jobs=1).falls
    for name in NAMES:
        side = name.split()[0]
        own = [([it for it in falls_of(each) if side in it[0]], each.winner) for each in told]
        firsts = [(*falls[0], winner) for falls, winner in own if falls and falls[0][0] == name]
        _, rounds, attackers, winners = zip(*firsts, strict=True)
        first = found[name].first
        assert (first.battles, first.round) == (len(firsts), approx(mean(rounds)))
        assert first.by == {who: n / len(firsts) for who, n in Counter(attackers).items()}
        assert first.wins.value == winners.count(side) / len(firsts)
        standing = [winner for falls, winner in own if all(it[0] != name for it in falls)]
        assert found[name].fell.battles == BATTLES - len(standing)
        assert found[name].wins_standing.value == standing.count(side) / len(standing)


def test_in_a_duel_to_fall_is_to_lose():
    red = run(duel(), 4000, **FAST).falls["red"]
    assert red.first.share == approx(1 - red_wins(), abs=0.03)
    assert (red.first.wins.value, red.wins_standing.value) == (0, 1)
    assert red.first.by == {"blue": 1}
    assert list(red.first.causes.values()) == [1]


def test_those_who_fall_in_one_step_are_first_together():
    table = load(duel({"count": 3})).table()
    table.start_battle(0, 0)
    for who, moment in ((2, 5), (0, 5), (1, 6)):
        table.begin(moment)
        set_status(table, who, Status.DOWN)
    set_status(table, 2, Status.DEAD)
    assert table.fall_counts[FIRST::TURNS] == [1, 0, 1, 0]
    assert table.fall_counts[LATER::TURNS] == [0, 1, 0, 0]


def test_a_searchers_imagined_falls_do_not_count():
    searching = duel({"tactics": "search", "rollouts": 4}, {"count": 2, "hit_points": 6})
    found = run(searching, 20, **FAST)
    assert {name: each.fell.share for name, each in found.falls.items()} == {
        name: each.fell for name, each in found.combatants.items() if each.fell
    }


def test_in_a_crowd_falls_have_a_cause_and_no_attacker():
    found = run(duel(blue={"count": MOST_CREDITED}), 3, **FAST).falls["red"].fell
    assert (found.battles, found.by, len(found.causes)) == (3, {}, 1)


def test_falls_are_printed_stored_and_in_the_spreadsheet(tmp_path):
    file, db = saved(tmp_path, duel(blue={"armor_class": 99})), tmp_path / "runs.db"
    assert "blue 100%" in battlefold("run", file, "-n", 20, "--db", db, *FLAGS).stdout
    with closing(sqlite3.connect(db)) as opened:
        query = "SELECT name, battles, first_battles, first_felled_by, first_wins FROM falls"
        assert opened.execute(query).fetchall() == [("red", 20, 20, "blue", 0)]
    rows = run_rows([run(file, 20, **FAST)])
    assert [(row["of"], row["value"]) for row in rows if row["figure"] == "falls_first"] == [
        ("red", 1)
    ]


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_mean_damage_has_the_interval_of_its_battles(told, engine):
    found = run(PAIRS, BATTLES, engine=engine, jobs=1).combatants["red 1"]
    for name, role in (("dealt", "source"), ("taken", "who")):
        blows = [[it for it in each.events if hasattr(it, "points")] for each in told]
        points = [sum(it.points for it in each if getattr(it, role) == 0) for each in blows]
        half = 1.96 * stdev(points) / BATTLES**0.5
        ends = getattr(found, f"{name}_low"), getattr(found, f"{name}_high")
        assert ends == approx((mean(points) - half, mean(points) + half), abs=1e-3)


def test_a_line_that_fires_once_a_round_has_the_interval_of_the_rounds():
    found = run(duel({"tactics": ["attack"]}), 500, **FAST)
    (line,) = found.tactics
    assert (line.per_battle, line.low, line.high) == approx(found.rounds)


def test_crew_who_are_lost_with_their_ship_fall_after_it_and_to_the_same_attacker():
    falls = run("vehicles/duel", 12, engine="python", jobs=1).falls
    crews = {name: ship for name in falls for ship in falls if name.startswith(f"{ship} ")}
    assert crews
    for name, ship in crews.items():
        assert falls[name].first is None
        assert falls[name].fell.by.keys() == falls[ship].fell.by.keys() != set()
