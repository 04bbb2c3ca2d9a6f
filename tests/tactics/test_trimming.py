"""Weights that are mostly noise."""

import numpy as np

from events.core.practice import Cue, Habit
from sim.batch.practice.trimming import FAINT, NOISE, surer, trimmed
from sim.tactics.practised.weights import LEVELS, weights_of


def test_a_move_keeps_a_slow_cue_only_if_one_of_its_weights_stands_out():
    kept = [
        Habit(0, 0, Cue.FIELD, LEVELS, -NOISE),
        Habit(0, 0, Cue.FIELD, LEVELS + 1, FAINT),
        Habit(0, 1, Cue.ROUND, 2, FAINT),
    ]
    lost = [
        Habit(0, 0, Cue.FIELD, LEVELS + 2, FAINT - 1),
        Habit(0, 0, Cue.FIELD, 2 * LEVELS, NOISE - 1),  # another watch
        Habit(0, 1, Cue.FIELD, LEVELS, NOISE - 1),  # another move
        Habit(0, 0, Cue.TARGET_RANGE, 3, NOISE - 1),
    ]
    assert np.array_equal(trimmed(weights_of(1, kept + lost)), weights_of(1, kept))


def test_surer_weights_are_nearer_0_by_the_noise():
    assert surer(np.array([NOISE + 5, NOISE, -1, -NOISE - 5])).tolist() == [5, 0, 0, -5]
