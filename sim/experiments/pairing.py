"""Two variants on the same dice: battle K of one against battle K of the other."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from events.core.goals import Watched
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, Moments, estimate, moments, paired
from sim.batch.tally import Summary, Tally
from sim.engine.table.batches import SUMMARY_WORDS
from sim.experiments.sampler import Play, Sampler
from sim.scenario.loading import Scenario
from sim.scenario.measures import MARKED, Measure

#: The two variants take turns, a stretch each. Short ones first, so that Ctrl-C finds something.
SHORTEST_STRETCH, LONGEST_STRETCH = 125, 32_768
#: How many battles of a baseline are remembered, at a few bytes each, rather than played again.
MOST_REMEMBERED = 2_000_000
#: The field of a summary that holds a quantity, where its name is another.
FIELDS = {"wins": "winner"} | {str(quantity): "watched" for quantity in MARKED}

Values = NDArray[np.int16]


def values_of(summaries: NDArray[np.int64], measure: Measure) -> Values:
    """The measure in each battle."""
    field = FIELDS.get(measure.quantity, measure.quantity)
    column = summaries[:, Summary._fields.index(field)]
    if measure.quantity == "wins":
        column = column == measure.side
    elif measure.quantity in MARKED:
        column = column & MARKED[measure.quantity] != 0
    elif measure.is_rate:
        column = column >> (measure.row if measure.quantity == "done" else measure.side) & 1
    return column.astype(np.int16)


class Variant:
    """One side of a comparison. The first of its measures decides when to stop.

    Only that one may be of a combatant or a group, since a summary has room for no more.
    """

    def __init__(self, scenario: Scenario, measures: Sequence[Measure], seed: int) -> None:
        if members := measures[0].members:
            scenario = evolve(scenario, state={**scenario.state, Watched: (Watched(members),)})
        self.scenario, self.measures, self.seed = scenario, measures, seed

    def stretch(self, play: Play, first: int, battles: int) -> tuple[Tally, Values]:
        tally, parts = Tally(), []
        for chunk in play(first, battles):
            tally += chunk
            parts.append(np.array(chunk.summary_words, np.int64).reshape(-1, SUMMARY_WORDS))
        summaries = np.concatenate(parts)
        return tally, np.stack([values_of(summaries, each) for each in self.measures])


class Baseline(Variant):
    """A variant that many others are compared with."""

    def __init__(self, scenario: Scenario, measures: Sequence[Measure], seed: int) -> None:
        super().__init__(scenario, measures, seed)
        self._played: dict[tuple[int, int], tuple[Tally, Values]] = {}

    def stretch(self, play: Play, first: int, battles: int) -> tuple[Tally, Values]:
        found = self._played.get((first, battles)) or super().stretch(play, first, battles)
        if first + battles <= MOST_REMEMBERED:
            self._played[first, battles] = found
        return found


class Pairing:
    """The second variant less the first. The figures stay valid if `play` is interrupted."""

    def __init__(self, sampler: Sampler, first: Variant, second: Variant) -> None:
        self.sampler, self.variants = sampler, (first, second)
        self._tallies = Tally(), Tally()
        self._differences = tuple(Moments() for _ in first.measures)

    @property
    def pairs(self) -> int:
        return self._differences[0].size

    @property
    def runs(self) -> list[RunResult]:
        return [
            self.sampler.result_of(variant.scenario, variant.seed, tally, variant.measures[0])
            for variant, tally in zip(self.variants, self._tallies, strict=True)
        ]

    @property
    def saving(self) -> float | None:
        """How many times more battles the same margin would take without pairing."""
        apart = sum(
            moments(tally, variant.measures[0]).variance
            for variant, tally in zip(self.variants, self._tallies, strict=True)
        )
        together = self._differences[0].variance
        return apart / together if together else None

    def level(self, variant: int, measure: int = 0) -> Estimate:
        return estimate(self._tallies[variant], self.variants[variant].measures[measure])

    def difference(self, measure: int = 0) -> Estimate:
        return paired(self._differences[measure], self.variants[0].measures[measure].is_rate)

    def play(self, *, stop_when_settled: bool = True) -> None:
        with ExitStack() as stack:
            plays = [
                stack.enter_context(self.sampler.open(each.scenario, each.seed, summaries=True))
                for each in self.variants
            ]
            for stop in self.sampler.stopping_points():
                for first, battles in stretches(self.pairs, stop):
                    self._add(plays, first, battles)
                found, size = self.difference(), self.level(0).value
                # A margin in percent of the mean length is of the battles', not the difference's.
                about_size = Estimate(size, size - found.margin, size + found.margin)
                gap = found.value * stop_when_settled
                if self.sampler.is_enough(about_size, self.variants[0].measures[0], gap=gap):
                    return

    def _add(self, plays: Sequence[Play], first: int, battles: int) -> None:
        (tally_a, before), (tally_b, after) = (
            variant.stretch(play, first, battles)
            for variant, play in zip(self.variants, plays, strict=True)
        )
        differences = tuple(
            so_far.plus(Moments(battles, int(new.sum()), int(new @ new)))
            for so_far, new in zip(self._differences, (after - before).astype(int), strict=True)
        )
        tallies = self._tallies[0] + tally_a, self._tallies[1] + tally_b
        self._tallies, self._differences = tallies, differences


def stretches(first: int, stop: int) -> Iterator[tuple[int, int]]:
    while first < stop:
        battles = min(stop - first, max(SHORTEST_STRETCH, min(first, LONGEST_STRETCH)))
        yield first, battles
        first += battles


def verdict_on(difference: Estimate) -> str:
    if difference.covers(0):
        return "no clear difference"
    return "higher" if difference.low > 0 else "lower"
