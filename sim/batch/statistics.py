"""Estimates with 95% intervals, from a batch's tallies."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from events.core.clock import Ending
from sim.batch.tally import Tally
from sim.scenario.measures import Measure

Z_95 = 1.959963984540054


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def rate(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which holds up near 0% and 100%."""
    share, spread = hits / trials, Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Estimate(share, centre - half if hits else 0.0, centre + half if hits < trials else 1.0)


def mean(histogram: Sequence[int]) -> Estimate:
    """Of the values 0, 1, 2… that occur so many times each."""
    trials = sum(histogram)
    average = sum(value * times for value, times in enumerate(histogram)) / trials
    squares = sum((value - average) ** 2 * times for value, times in enumerate(histogram))
    half = Z_95 * math.sqrt(squares / max(1, trials - 1) / trials)
    return Estimate(average, average - half, average + half)


def quantile(histogram: Sequence[int], share: float) -> int:
    wanted, seen = max(1, math.ceil(share * sum(histogram))), 0
    for value, times in enumerate(histogram):
        seen += times
        if seen >= wanted:
            return value
    raise ValueError("an empty histogram has no quantiles")


def endings_of(tally: Tally, winner: int) -> dict[Ending, int]:
    """How a side's wins came about; for NOBODY, the draws."""
    first = (winner + 1) * len(Ending)
    return {
        ending: times for ending in Ending if (times := tally.counts["endings"][first + ending])
    }


def estimate(tally: Tally, measure: Measure) -> Estimate:
    if measure.quantity == "rounds":
        return mean(tally.counts["lengths"])
    if measure.quantity == "wins":
        return rate(sum(endings_of(tally, measure.side).values()), tally.battles)
    return rate(tally.counts[measure.quantity][measure.side], tally.battles)
