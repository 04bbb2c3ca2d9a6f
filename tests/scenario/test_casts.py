"""Copies that vary."""

from collections import Counter
from itertools import product

import pytest

from sim import BadInputError, fight, load, replay, run
from sim.analysis.what_if import what_if
from sim.api.odds import attack_odds
from sim.batch.engines import Observer, worker_maker
from sim.batch.single import play_battle
from sim.batch.workers import Chunk
from sim.experiments.days import day_of
from sim.experiments.tweaks import tweaks_asked_for
from sim.scenario.casts import DRAWN
from sim.store.history import stored_battle
from tests.support.duel import duel

PAIR = duel({"count": 2, "hit_points": "5..8"}, {"to_hit": "-1..1"})
CROWD = duel({"count": 4, "hit_points": "5..9", "to_hit": "1..4"}, {"count": 2})


def drawn(scenario, battles, seed=0):
    return [scenario.drawn(seed, number).document[DRAWN] for number in range(battles)]


def test_few_combinations_are_all_played_equally_often():
    found = Counter(tuple(each.values()) for each in drawn(load(PAIR), 96))
    assert found == dict.fromkeys(product(range(-1, 2), range(5, 9), range(5, 9)), 2)


def test_among_many_every_value_is_equally_likely_and_copies_differ():
    scenario = load(CROWD)
    draws = drawn(scenario, 120)
    for copy in range(1, 5):
        points = Counter(each[f"red#{copy}#hit_points"] for each in draws)
        assert points == dict.fromkeys(range(5, 10), 24)
    assert len({(each["red#1#to_hit"], each["red#2#to_hit"]) for each in draws}) == 16
    assert drawn(scenario, 5, seed=1) != draws[:5] == drawn(load(CROWD, {"max_rounds": 3}), 5)


@pytest.mark.parametrize(
    ("system", "key", "low", "high"),
    [
        ("alternity", "con", 9, 12),
        ("alternity", "skills.pistol", 1, 3),
        ("rollkeep", "agility", 2, 4),
        ("vehicles", "hull_trauma", 8, 11),
        ("fate", "skills.endurance", 0, 3),
    ],
)
def test_a_drawn_copy_is_the_sheet_written_out_derived_numbers_and_all(system, key, low, high):
    def with_red(value, count):
        settings = {f"combatants.red.{key}": value, "combatants.red.count": count}
        return load(f"{system}/mirror", settings)

    varied, states = with_red(f"{low}..{high}", 2), []
    for number in range(varied.casts.count):
        cast = varied.drawn(0, number)
        first, second = cast.document[DRAWN].values()
        if first == second:
            assert cast.state == with_red(first, 2).state
        assert cast.state not in states
        states.append(cast.state)
    assert len(states) == (high - low + 1) ** 2


def test_a_table_in_one_line_may_have_ranges():
    scenario = load("alternity/mirror", {"combatants.red.skills": "pistol 1..2, dodge 1"})
    assert scenario.remarks[0] == "varies, red: skills.pistol 1..2"


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_a_runs_battle_is_the_one_that_is_fought_alone(engine):
    scenario = load(PAIR)
    tally = worker_maker(scenario, engine, True, Observer())().play(Chunk(3, 7, 110))
    alone = [play_battle(scenario, 3, number).digest for number in range(7, 117)]
    assert [each.digest for each in tally.summaries] == alone


def test_a_log_tells_and_keeps_what_was_drawn(tmp_path):
    battle = fight(CROWD, 5, seed=2)
    battle.save(tmp_path / "a.bflog")
    log, points = replay(tmp_path / "a.bflog"), battle.document[DRAWN]["red#2#hit_points"]
    assert f"Drawn for red 2: hit_points {points}, to_hit" in log.story()
    assert log.scenario().state == log.start and not log.scenario().casts
    changed = what_if(log, 0, {"combatants.red.to_hit": 9})
    assert not changed.casts and changed.document[DRAWN]["red#2#hit_points"] == points
    with pytest.raises(BadInputError, match="a range is drawn at the outset"):
        what_if(log, 1, {"combatants.blue.to_hit": "1..2"})


def test_a_database_tells_ranges_apart_and_replays_any_battle(tmp_path):
    options = {"db": tmp_path / "runs.db", "engine": "python", "jobs": 1}
    run(PAIR, 10, **options)
    replayed = stored_battle(options["db"], 1, 6)
    assert (replayed.events, replayed.warnings) == (fight(PAIR, 6).events, ())
    assert run(PAIR, 10, **options).resumed == 10
    assert run(PAIR, 10, set={"combatants.red.hit_points": "5..9"}, **options).resumed == 0


def test_a_point_more_moves_the_whole_range():
    (tweak,) = tweaks_asked_for(load(PAIR), "combatants.red.hit_points")
    assert tweak.value == "6..9"


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_in_a_day_the_foes_may_vary_but_not_the_side_that_is_carried(engine):
    fights = [load(duel({"hit_points": 40}, {"hit_points": "5..8"}))] * 2
    day = day_of(fights, "red")
    whole = worker_maker(day, engine, False, Observer())().play(Chunk(0, 0, 12))
    single = worker_maker(day, "python", False, Observer())()
    parts = [single.play(Chunk(0, number, 1)) for number in range(12)]
    assert whole.digest == sum(parts[1:], parts[0]).digest
    with pytest.raises(BadInputError, match="blue is the same person all day"):
        day_of(fights, "blue")


@pytest.mark.parametrize(
    ("system", "settings", "message"),
    [
        ("alternity", {"count": "2..4"}, "count: it is the same in every battle"),
        ("alternity", {"dex": "9..99"}, "dex: write a whole number"),
        (
            "alternity",
            {"dex": "4..14", "str": "4..10", "con": "4..12", "wil": "9..10"},
            "1,386 casts",
        ),
        ("vehicles", {"crew": "1..2"}, "changes who or what is in the fight"),
    ],
)
def test_a_range_that_cannot_be_drawn_is_refused(system, settings, message):
    with pytest.raises(BadInputError, match=message):
        load(f"{system}/mirror", {f"combatants.red.{key}": each for key, each in settings.items()})


def test_exact_odds_refuse_a_range():
    with pytest.raises(BadInputError, match=r"exact odds need numbers.*red: dexterity 9\.\.12"):
        attack_odds("alternity/mirror", "red:blue", {"combatants.red.dex": "9..12"})


def test_copies_vary_on_a_map():
    def on_a_map(points):
        fighters = duel({"position": "A1", "hit_points": points}, {"position": "F3"})
        return load(fighters | {"map": {"rows": ["......"] * 3}})

    varied = on_a_map("9..12").drawn(0, 1)
    assert varied.state == on_a_map(*varied.document[DRAWN].values()).state
