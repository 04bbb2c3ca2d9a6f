"""Estimates with 95% intervals, from a batch's tallies."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from events.core.clock import Ending
from sim.batch.tally import Tally
from sim.engine.table.tallies import MARKS
from sim.scenario.measures import MARKED, Measure

Z_95 = 1.959963984540054


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high


class Moments(NamedTuple):
    """All that an interval needs of a sample."""

    size: int = 0
    total: float = 0
    squares: float = 0

    @classmethod
    def of(cls, times: Iterable[tuple[float, int]]) -> "Moments":
        """Of values that occur so many times each."""
        moments = cls()
        for value, often in times:
            moments = moments.plus(cls(often, value * often, value * value * often))
        return moments

    def plus(self, other: "Moments") -> "Moments":
        size = self.size + other.size
        return Moments(size, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def variance(self) -> float:
        """Of the mean."""
        return max(0.0, self.squares - self.total * self.mean) / max(1, self.size - 1) / self.size


def rate(hits: float, trials: float) -> Estimate:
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


def paired(differences: Moments, is_rate: bool) -> Estimate:
    """The mean difference of paired battles.

    One imaginary pair each way keeps the interval open when few pairs differ. For rates this is
    Bonett and Price's interval.
    """
    padded = differences.plus(Moments(2, 0, 2))
    half = Z_95 * math.sqrt(padded.variance * (padded.size - 1) / padded.size)
    value = differences.mean
    if not is_rate:
        return Estimate(value, value - half, value + half)
    low, high = max(-1.0, padded.mean - half), min(1.0, padded.mean + half)
    return Estimate(value, min(value, low), max(value, high))


def difference_of(a: Estimate, b: Estimate) -> Estimate:
    """B less A, taken as independent. For rates this is Newcombe's interval."""
    gap = b.value - a.value
    below = math.hypot(b.value - b.low, a.high - a.value)
    return Estimate(gap, gap - below, gap + math.hypot(b.high - b.value, a.value - a.low))


def average(samples: Sequence[Moments], is_rate: bool) -> Estimate:
    """The mean of independent samples' means, each counting alike whatever its size."""
    value = sum(each.mean for each in samples) / len(samples)
    variance = sum(each.variance for each in samples) / len(samples) ** 2
    if not is_rate:
        half = Z_95 * math.sqrt(variance)
        return Estimate(value, value - half, value + half)
    # Wilson's interval, for as many tosses of a coin as would vary this much.
    trials = value * (1 - value) / variance if variance else sum(each.size for each in samples)
    return rate(value * trials, trials)._replace(value=value)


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
    if measure.quantity in MARKED:
        by_marks = enumerate(tally.counts["marks"][measure.row * MARKS :][:MARKS])
        hits = sum(times for marks, times in by_marks if marks & MARKED[measure.quantity])
        return rate(hits, tally.battles)
    row = measure.row if measure.quantity == "done" else measure.side
    return rate(tally.counts[measure.quantity][row], tally.battles)


def moments(tally: Tally, measure: Measure) -> Moments:
    if measure.quantity == "rounds":
        return Moments.of(enumerate(tally.counts["lengths"]))
    hits = round(estimate(tally, measure).value * tally.battles)
    return Moments(tally.battles, hits, hits)


def mean_of(tally: Tally, name: str, at: int) -> Estimate:
    """In a battle, of a tally whose squares are kept: "dealt", "taken", "tolls" or "fired"."""
    sums = (tally.counts[each][at] for each in (name, f"{name}_squares"))
    found = average([Moments(tally.battles, *sums)], False)
    return found._replace(low=max(0.0, found.low))
