"""From one side's credit to its weights, in integers."""

import numpy as np

from sim.batch.practice.drills import Array
from sim.tactics.practised.exploring import PROSPECTS

#: Weights are kept so many times finer than tables read them.
FINE = 256
#: A weight moves by about this much in a batch, at first, and by a third of it in the end.
STEP = 6 * FINE
#: Each batch also takes this share of a step off every weight, so that noise leaves few habits.
FORGETTING = 20
#: Keeps the sums of squares below 2**52, where a double's square root is exact.
COARSE, LARGEST = 1024, 1 << 22
#: A prospect's usual payoff is taken with its neighbours', and so many of the overall mean.
NEIGHBOURS, OF_THE_MEAN = (1, 2, 3, 2, 1), 5


class Learner:
    """Each weight takes steps in units of its own usual gradient, as in AdaGrad."""

    def __init__(self, weights: Array, batches: int, percent: int = 100) -> None:
        """`percent` scales its steps."""
        self._fine, self._batches, self._percent = weights * FINE, batches, percent
        self._squares = np.zeros_like(weights)
        self._payoffs = np.zeros(2 * PROSPECTS, np.int64)
        self._taken = 0

    @property
    def weights(self) -> Array:
        return divided(self._fine, FINE)

    @property
    def expected(self) -> Array:
        sums, counts = self._payoffs[0::2], self._payoffs[1::2]
        mean = int(sums.sum()) // max(1, int(counts.sum()))
        near = [np.convolve(each, NEIGHBOURS, "same") for each in (sums, counts)]
        return (near[0] + OF_THE_MEAN * mean) // (near[1] + OF_THE_MEAN)

    def adopt(self, weights: Array) -> None:
        self._fine = weights * FINE

    def hear(self, payoffs: Array) -> None:
        """Older batches count for less, since the player has changed."""
        self._payoffs = self._payoffs * 3 // 4 + payoffs * 4

    def step(self, gradient: Array) -> None:
        fading = 3 * self._batches - 2 * self._taken
        step = STEP * self._percent // 100 * fading // (3 * self._batches)
        self._taken += 1
        if not len(at := np.flatnonzero(gradient)):
            return
        slopes = np.clip(divided(gradient[at], COARSE), -LARGEST, LARGEST)
        self._squares[at] += slopes * slopes
        # What is seldom seen has a small gradient, and should not take whole steps on it.
        typical = int(np.sort(abs(slopes))[len(at) // 2])
        units = np.sqrt(self._squares[at] // self._taken + typical * typical).astype(np.int64)
        self._fine[at] += divided(step * slopes, units + 1)
        held = np.flatnonzero(self._fine)
        self._fine[held] -= np.clip(self._fine[held], -(step // FORGETTING), step // FORGETTING)


def divided(numbers: Array, divisor: Array | int) -> Array:
    """Toward 0, so that neither sign is favoured."""
    quotients: Array = np.sign(numbers) * (abs(numbers) // divisor)
    return quotients
