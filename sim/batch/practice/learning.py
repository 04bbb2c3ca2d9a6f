"""From one side's credit to its weights, in integers."""

import numpy as np

from sim.batch.practice.drills import Array
from sim.tactics.practised.payoffs import PROSPECTS

#: A weight stays put until its summed gradient is so many tenths of a standard error from 0.
DOUBT = 17
#: It then moves by this much for each further standard error.
STEP = 150
#: No standard error is less than this, about half of what one drawn choice gives. Else the cues of
#: choices that were never drawn would pass for sure ones.
LEAST_ERROR = 30
#: Keeps the sums of squares below 2**52, where a double's square root is exact.
COARSE, LARGEST = 1024, 1 << 22
#: A prospect's usual payoff is taken with its neighbours', and so many of the overall mean.
NEIGHBOURS, OF_THE_MEAN = (1, 2, 3, 2, 1), 5


class Learner:
    """Each weight follows the evidence for it, so that noise leaves few habits.

    This is dual averaging with an L1 penalty, in units of each weight's own standard error.
    """

    def __init__(self, weights: Array) -> None:
        self.weights = weights.copy()
        self._sums, self._squares, self._moved = np.zeros((3, len(weights)), np.int64)
        self._payoffs = np.zeros(2 * PROSPECTS, np.int64)

    @property
    def expected(self) -> Array:
        sums, counts = self._payoffs[0::2], self._payoffs[1::2]
        mean = int(sums.sum()) // max(1, int(counts.sum()))
        near = [np.convolve(each, NEIGHBOURS, "same") for each in (sums, counts)]
        return (near[0] + OF_THE_MEAN * mean) // (near[1] + OF_THE_MEAN)

    def hear(self, payoffs: Array) -> None:
        """Older batches count for less, since the player has changed."""
        self._payoffs = self._payoffs * 3 // 4 + payoffs * 4

    def step(self, gradient: Array) -> None:
        at = np.flatnonzero(gradient)
        slopes = np.clip(divided(gradient[at], COARSE), -LARGEST, LARGEST)
        self._sums[at] += slopes
        self._squares[at] += slopes * slopes
        sums, errors = self._sums[at], np.sqrt(self._squares[at] + LEAST_ERROR**2).astype(np.int64)
        evidence = np.maximum(0, 10 * abs(sums) - DOUBT * errors)
        moved = np.sign(sums) * (STEP * evidence // (10 * errors))
        self.weights[at] += moved - self._moved[at]
        self._moved[at] = moved


def divided(numbers: Array, divisor: Array | int) -> Array:
    """Toward 0, so that neither sign is favoured."""
    quotients: Array = np.sign(numbers) * (abs(numbers) // divisor)
    return quotients
