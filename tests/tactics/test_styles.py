"""A side that has several styles, and draws one for each battle."""

from collections import Counter

import numpy as np
import pytest

from events.core.notes import Chose
from events.core.practice import Cue, Habit, Playbook
from events.records import evolve
from sim import fight, replay, run, what_if
from sim.analysis.rollouts import Opening, Rollouts
from sim.batch.engines import Observer
from sim.batch.practice import with_playbook
from sim.batch.practice.coaching import Coach
from sim.batch.practice.repertoire import filled_in, lineup_of
from sim.batch.practice.storing import remembered_lineup
from sim.batch.workers import Chunk
from sim.engine.dice import battle_key
from sim.tactics.practised.styles import drawn_style, page_of
from sim.tactics.practised.weights import MOVES
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.practice import with_odd_habits
from tests.tactics.parlour import Move, parlour, wager_game

#: The guesser's first style waits, which wins 30%, and its second attacks, which wins 80%.
HABITS = tuple(
    Habit(0, move, Cue.ALWAYS, 0, 999, style) for style, move in enumerate((Move.WAIT, Move.ATTACK))
)
MIXED = Playbook(2, habits=HABITS, styles=(2, 1))


def test_it_wins_as_its_styles_do_on_average_and_run_says_so():
    result = run(with_playbook(wager_game("practised"), MIXED), 2000, engine="python")
    assert result.measures["guesser"].value == pytest.approx(0.55, abs=0.035)
    assert "one of 2 styles" in result.to_json()["players"]["guesser"]


def test_practice_battles_are_played_in_its_styles_too():
    with Coach(wager_game("practised"), 0, 1, Observer()) as coach:
        for playbook, rate in ((MIXED, 0.55), (Playbook(2, habits=HABITS[:1]), 0.3)):
            coach.drills.field(lineup_of(playbook))
            wins = coach.drills.play(0, 2000).winners == 0
            assert wins.mean() == pytest.approx(rate, abs=0.035)


def test_each_side_draws_for_itself():
    table = with_playbook(wager_game("practised"), Playbook(2, styles=(2, 2))).table()
    drawn = Counter((page_of(table, 0), page_of(table, 1)) for table.key in range(1000))
    assert drawn == {
        pages: pytest.approx(250, abs=45) for pages in ((0, 1), (0, 3), (2, 1), (2, 3))
    }


def test_the_draw_says_nothing_of_the_dice():
    """Attacking wins 80% whichever of two like styles was drawn."""
    attacks = tuple(Habit(0, Move.ATTACK, Cue.ALWAYS, 0, 999, style) for style in range(2))
    game = with_playbook(wager_game("practised"), Playbook(2, habits=attacks, styles=(2, 1)))
    with Coach(game, 0, 1, Observer()) as coach:
        coach.drills.field(lineup_of(game.state[Playbook][0]))
        wins = coach.drills.play(0, 4000).winners == 0
    styles = np.array([drawn_style(battle_key(0, number), 0, 2) for number in range(4000)])
    assert [wins[styles == each].mean() for each in range(2)] == pytest.approx([0.8] * 2, abs=0.03)


def test_among_three_sides_each_draws_its_own_pages():
    game = parlour({name: {"side": name, "tactics": "practised"} for name in "abc"})
    table = with_playbook(game, Playbook(3, styles=(2, 1, 3))).table()
    drawn = [{page_of(table, who) for table.key in range(50)} for who in range(3)]
    assert drawn == [{0, 3}, {1}, {2, 5, 8}]


def test_styles_are_kept_in_the_cache_and_in_the_playbook(monkeypatch, tmp_path):
    monkeypatch.setattr("sim.batch.practice.storing.cache_folder", lambda: tmp_path)
    remembered_lineup("mixed", lambda: lineup_of(MIXED), 2)
    made = np.ones(2 * MOVES * MOVES, np.int64)
    playbook = filled_in(Playbook(2), remembered_lineup("mixed", None, 2), made)
    assert evolve(playbook, repertoire=()) == MIXED


def half_odd(name):
    """Its first style is greedy's."""
    scenario = with_odd_habits(name)
    (playbook,) = scenario.state[Playbook]
    habits = tuple(evolve(each, style=1) for each in playbook.habits)
    return with_playbook(scenario, evolve(playbook, habits=habits, styles=(2, 1)))


def test_a_side_keeps_to_one_style_for_a_whole_battle():
    def choices(scenario, number):
        return [each for each in fight(scenario, number).events if isinstance(each, Chose)]

    mixed, odd = half_odd("rollkeep/duel"), with_odd_habits("rollkeep/duel")
    styles = with_playbook(odd, Playbook(2)), odd
    played = [
        [choices(each, number) for each in styles].index(choices(mixed, number))
        for number in range(8)
    ]
    assert set(played) == {0, 1}


def test_a_logged_battle_is_played_on_in_the_style_that_it_had():
    def futures(log):
        with Rollouts(log, "python", 1, Observer()) as rollouts:
            (tally,) = rollouts.tallies([Opening(log.start)], 20, "test")
        return tally.digest, run(what_if(log, 2), 20, engine="python").digest

    mixed = half_odd("rollkeep/duel")
    styles = with_playbook(mixed, Playbook(2)), with_odd_habits("rollkeep/duel")
    for number in range(3):
        style = drawn_style(battle_key(0, number), 0, 2)
        assert futures(fight(mixed, number)) == futures(fight(styles[style], number))


def test_both_engines_draw_alike():
    assert_engines_agree(half_odd("rollkeep/duel"), Chunk(0, 0, 8))


def test_a_log_keeps_the_styles(tmp_path):
    scenario = half_odd("rollkeep/duel")
    fight(scenario, 3).save(tmp_path / "fight.bflog")
    assert replay(tmp_path / "fight.bflog").start[Playbook] == scenario.state[Playbook]
