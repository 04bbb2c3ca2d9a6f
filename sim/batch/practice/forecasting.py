"""From the errors of a side's forecasts to better ones, in integers."""

import numpy as np

from sim.batch.practice.drills import Array
from sim.batch.practice.learning import divided
from sim.tactics.practised.forecasts import EVER_PRESENT, SIGNS

#: A forecast's omens together move so much for each point of its error.
RATE = 60
#: The percentage of each step that goes on into the next.
MOMENTUM = 80
#: Each sign counts as read so many more times with no error, so that a rare one moves slowly.
RARE = 100


class Forecaster:
    """Each sign's omen follows the mean error of the forecasts in which it was read."""

    def __init__(self) -> None:
        self.omens, self._speeds, self._counts = np.zeros((3, SIGNS), np.int64)

    def step(self, errors: Array) -> None:
        """`errors` is laid out as a table's."""
        sums, counts = errors[0::2], errors[1::2]
        self._counts = (4 * self._counts + counts) // 5
        at_once = max(1, int(counts.sum()) // max(1, int(counts[EVER_PRESENT])))
        push = divided(RATE * sums, (np.maximum(counts, self._counts) + RARE) * at_once)
        self._speeds = divided(self._speeds * MOMENTUM, 100) + push
        self.omens += self._speeds
