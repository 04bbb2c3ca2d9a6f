"""How a learner draws its choices, and the trail that each leaves."""

from unittest.mock import Mock, patch

import numpy as np
import pytest

from events.core.notes import Choice
from sim.engine.table.memory import most_choices
from sim.engine.table.practice import practice_sizes
from sim.tactics.practised import exploring
from sim.tactics.practised.exploring import CERTAIN, FORK_WORDS, HANDICAP, as_sways
from sim.tactics.practised.weights import ALTERNATIVES, DOUBLING, first_weight
from tests.support.practice import with_odd_habits


def test_a_rare_choices_chance_is_right_on_average():
    odds, chances = [989, 10, 1], np.zeros(3, np.int64)
    for start in range(1000):
        table = Mock(odds=list(odds))
        as_sways(table, 3, 1000, start)
        assert sum(table.odds) == -CERTAIN
        chances -= table.odds
    assert chances.tolist() == [CERTAIN * each for each in odds]


def test_each_cue_is_credited_with_the_sway_of_the_choices_that_have_it():
    """Cue 5 is the question's, 6 is an attack's, and 7 is that of another move."""
    table = Mock(cues=[5, 6, 7], cued=3, situated=1, cue_spans=[1, 2, 2, 3], odds=[40, -40])
    table.configure_mock(trail=[0] * 8, trailed=0, row=lambda _, index: Choice(index))
    with patch.object(exploring, "side_of", return_value=0):
        exploring.leave_trail(table, 0, 2)
    one, other = first_weight(0, 0), first_weight(0, 1)
    marks = dict(zip(table.trail[::2], table.trail[1::2], strict=True))
    assert marks == {one + 5: 40, one + 6: 40, other + 5: -40, other + 7: -40}


@pytest.mark.parametrize(("room", "leaves_a_trail"), [(8, True), (7, False)])
def test_a_choice_gets_no_credit_where_its_trail_might_not_fit(room, leaves_a_trail):
    table = Mock(cues=[5, 6, 7], cued=3, situated=1, cue_spans=[1, 2, 2, 3], scores=[0, 0])
    table.configure_mock(trail=[0] * room, trailed=0, row=lambda _, index: Choice(index))
    table.configure_mock(forks=[0] * FORK_WORDS, forked=0, odds=[0, 0], score_worth=0, whim=0)
    table.luck = lambda who: 0
    with patch.object(exploring, "side_of", return_value=0):
        exploring.explore(table, 0, 2, 0)
    assert table.trailed == 8 * leaves_a_trail


def test_a_choice_that_is_four_doublings_behind_is_drawn_once_in_seventeen():
    table = Mock(scores=[4 * DOUBLING, 0], odds=[0, 0], trailed=1, trail=[], cued=0, situated=0)
    table.luck = lambda who: 0
    drawn = [exploring.explore(table, 0, 2, 0) for table.whim in range(2000)]
    assert np.mean(drawn) == pytest.approx(1 / 17, abs=0.02)


@pytest.mark.parametrize(("score", "gain"), [(-HANDICAP, 0), (400 - HANDICAP, 30)])
def test_a_departure_is_foreseen_to_gain_by_its_score_above_the_handicap(score, gain):
    """It had one chance in four, and ten points of score stand for one of payoff."""
    sway = 3 * CERTAIN // 4
    table = Mock(scores=[0, score], odds=[-sway, sway], score_worth=100)
    assert exploring.foreseen_gain(table, 2, 0) == gain


def test_there_is_room_for_every_cue_at_once():
    state = with_odd_habits("rollkeep/duel").state
    assert practice_sizes(state)["cues"] >= len(ALTERNATIVES) * most_choices(state)
