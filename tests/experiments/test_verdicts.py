"""`verdict`, in a game whose every figure is known; and practised sides in other experiments."""

import csv
from unittest.mock import Mock

import pytest
from attrs import evolve
from pytest import approx

from events.core.notes import Chose
from events.core.practice import Playbook
from sim import compare, fight, load, run, run_day, sweep, tournament, tune, verdict, weights
from sim.batch.practice import coaching, with_playbook
from sim.batch.practice.repertoire import lineup_of
from sim.batch.statistics import Estimate
from sim.experiments.outcomes import ExperimentInterrupted
from sim.experiments.verdicts.differences import Difference, Way
from sim.experiments.verdicts.lessons import is_worth_telling, trials
from sim.systems.registry import BUNDLED
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel
from tests.support.experiments import BLUE_POINTS, FAST, CtrlC, figures_of, is_near
from tests.support.practice import practise_briefly
from tests.tactics.parlour import Move, in_the_parlour, parlour, wager_game


@pytest.fixture(autouse=True, scope="module")
def brief_practice():
    with pytest.MonkeyPatch.context() as monkeypatch:
        practise_briefly(monkeypatch)
        yield


def verdict_on(game, **options):
    with in_the_parlour():
        return verdict(game, **FAST | options)


@pytest.fixture(scope="module")
def wager():
    return verdict_on(wager_game())


def test_each_side_is_greedy_or_practised(wager):
    labels = ["both greedy", "guesser practised", "hider practised", "both practised"]
    assert [play.label for play in wager.plays] == labels
    assert all(map(is_near, [play.estimate for play in wager.plays], [0.3, 0.8, 0.1, 0.6]))
    assert wager.range == approx((0.1, 0.8), abs=0.03)
    low, high, both = (round(100 * each) for each in (*wager.range, wager.plays[-1].estimate.value))
    sentence = f"Guesser wins {low}% to {high}%, depending on who plays well; {both}% when both do."
    assert wager.findings()[0] == sentence


def test_run_repeats_each_play(wager):
    with in_the_parlour():
        for play in wager.plays:
            assert (
                run(wager_game(), play.run.battles, set=play.set, **FAST).digest == play.run.digest
            )


def test_a_lesson_is_worth_what_is_lost_without_it(wager):
    assert [(each.side, each.text) for each in wager.lessons] == [
        ("guesser", "Attack, rather than wait."),
        ("hider", "Shuffle the coin, rather than wait."),
    ]
    assert all(map(is_near, [each.worth for each in wager.lessons], [0.5, 0.2]))


def test_a_lessons_example_shows_it_in_a_battle_that_was_won(wager):
    for lesson, move in zip(wager.lessons, (Move.ATTACK, Move.FIDGET), strict=True):
        battle = fight(lesson.scenario, lesson.example.battle, lesson.example.seed)
        shown = battle.events[lesson.example.event]
        assert (type(shown), shown.choice.move, battle.winner) == (Chose, move, lesson.side)


def test_a_fresh_learner_gains_nothing_against_perfect_play(wager):
    assert [each.gain.value for each in wager.challenges] == [0, 0]


def test_a_fresh_learner_shows_up_players_who_missed_something(monkeypatch, tmp_path):
    def nothing_learned(coach, alone):
        return lineup_of(coach.blank)

    monkeypatch.setattr(coaching.Coach, "learn_together", nothing_learned)
    monkeypatch.setattr("sim.batch.practice.storing.cache_folder", lambda: tmp_path)
    found = verdict_on(wager_game(), n=2000)
    assert all(map(is_near, [each.gain for each in found.challenges], [0.5, 0.2]))
    assert "for guesser still gains" in found.trust and "that far out" in found.trust


def test_a_sides_list_stands_in_every_play():
    found = verdict_on(wager_game(["never attack", "random"]), n=2000)
    assert all(map(is_near, [play.estimate for play in found.plays], [0.3, 0.3, 0.1, 0.1]))
    assert found.plays[1].set["sides.guesser.tactics"] == ["never attack", "practised"]


def test_it_names_those_who_keep_their_own_tactics():
    own = {"anna": {"side": "a", "tactics": ["attack"]}, "bo": {"side": "b", "hides": True}}
    found = verdict_on(parlour(own, rules={"game": "wager"}), n=500)
    assert found.as_written == ["anna"]
    assert "These keep their own tactics throughout: anna." in found.findings()


def test_it_names_the_sides_that_mix_their_styles(wager):
    *others, last = wager.plays
    mixed = with_playbook(wager_game("practised"), Playbook(2, styles=(1, 3)))
    mixing = evolve(wager, plays=[*others, last._replace(run=run(mixed, 1, engine="python"))])
    assert mixing.findings()[1].endswith("one of several styles for each battle: hider.")
    assert mixing.findings()[2:] == wager.findings()[1:]


def test_ctrl_c_among_the_lessons_keeps_the_plays():
    with pytest.raises(ExperimentInterrupted) as stopped:
        verdict_on(wager_game(), n=1000, observer=CtrlC(4000))
    assert len(stopped.value.result.plays) == 4 and not stopped.value.result.lessons


def test_the_figures_are_the_same_on_any_engine():
    one, other = (verdict_on(wager_game(), n=200, engine=each) for each in ("python", "compiled"))
    assert figures_of(one) == figures_of(other)


def test_the_command_writes_json_and_csv(tmp_path):
    skirmish, table = DUEL_FILE.with_name("skirmish.toml"), tmp_path / "verdict.csv"
    found = json_of("verdict", skirmish, "-n", 2000, "--measure", "rounds", "--csv", table)
    values = [play["value"] for play in found["plays"]]
    assert (found["measure"], found["range"]) == ("rounds", [min(values), max(values)])
    assert found["plays"][1]["tactics"] == {"town": "practised", "wild": "greedy"}
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert [float(row["value"]) for row in rows if row["figure"] == "play"] == values
    assert (
        "A battle lasts" in battlefold("verdict", skirmish, "-n", 200, "--measure", "rounds").stdout
    )


@pytest.mark.parametrize("system", BUNDLED)
def test_each_verb_is_of_a_move(system):
    vocabulary = load(f"{system}/mirror").system.vocabulary
    assert vocabulary.verbs.keys() <= set(map(vocabulary.move, vocabulary.moves))


@pytest.mark.parametrize(
    ("experiment", "learned"),
    [
        (lambda f, **k: compare(f, set={BLUE_POINTS: 9}, **k), "at each setting"),
        (lambda f, **k: sweep(f, {BLUE_POINTS: [9, 10]}, **k), "at each setting"),
        (lambda f, **k: sweep(f, {BLUE_POINTS: range(1, 20)}, **k), "once"),
        (lambda f, **k: weights(f, BLUE_POINTS, **k), "once"),
        (lambda f, **k: tune(f, f"{BLUE_POINTS}=19..21", "red=50%", **k), "at each setting"),
        (lambda f, **k: tune(f, f"{BLUE_POINTS}=1..40", "red=40%..60%", **k), "once"),
        (lambda f, **k: tournament(f, tactics=["practised", "random"], **k), "at each setting"),
        (lambda f, **k: run_day([f, f], "red", **k), "for each fight"),
    ],
)
def test_every_experiment_says_when_its_players_learned(experiment, learned, monkeypatch):
    monkeypatch.setattr(coaching, "BATCHES", 2)
    found = experiment(duel(sides={"red": {"tactics": "practised"}}), n=100, **FAST)
    assert found.to_json()["learned"] == learned


@pytest.mark.parametrize(
    ("worth", "low", "is_told"), [(0.03, 0.01, True), (0.03, -0.01, False), (0.004, 0.001, False)]
)
def test_a_lesson_is_clearly_worth_a_point_or_more(worth, low, is_told):
    assert is_worth_telling(Estimate(worth, low, 1)) == is_told


@pytest.mark.parametrize(
    ("alone", "expected"), [(0, [(0.2, 2), (0, 1)]), (0.1, [(0.1, 1), (0.1, 1), (0.1, 1)])]
)
def test_ways_to_one_move_are_one_lesson_where_each_stands_in_for_the_other(alone, expected):
    """Two lead to an attack, and are worth 20 points together. A third leads elsewhere."""
    differences = [
        Difference(Way.SHUNS, Move.WAIT, [Mock(**{"chosen.choice.move": move})], [])
        for move in (Move.ATTACK, Move.FIRE, Move.ATTACK)
    ]
    found = trials(differences, [], lambda each: 0.2 if len(each.shown) == 2 else alone)
    assert [(worth, len(each.shown)) for worth, each in found] == expected
