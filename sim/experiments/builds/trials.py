"""How well a build does in one or more scenarios, each counting alike."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.batch.arguments import judged_by
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, Moments, average, estimate
from sim.batch.tally import Tally
from sim.engine.table.tallies import MARGINS
from sim.errors import BadInputError
from sim.experiments.axes import variant_of
from sim.experiments.builds.sheets import Sheet, Values, values_of
from sim.experiments.builds.shop import Build, Shop
from sim.experiments.pairing import Variant
from sim.experiments.sampler import Sampler
from sim.keys.spelling import match
from sim.scenario.loading import Scenario
from sim.scenario.measures import Measure

#: The battles that a build has played at each stage of a race.
STAGES = (300, 900, 2700, 8100)
#: Between builds that win alike, a lead in health from none to all counts as so much.
LEAD_WEIGHT = 0.01
ALL_BUT_SURE = 0.03
MOST_KEPT_LOADED = 256


class Score(NamedTuple):
    #: The higher the better, whichever way the measure runs.
    merit: float
    digests: tuple[str, ...]


class Sample(NamedTuple):
    """Fresh battles: a run of each scenario, and each battle's mean over the scenarios."""

    runs: list[RunResult]
    values: NDArray[np.float64]

    def level(self, is_rate: bool) -> Estimate:
        if len(self.runs) == 1 and (measure := self.runs[0].measure):
            return estimate(self.runs[0].tally, measure)
        return average([moments_of(self.values)], is_rate)


class Trials:
    def __init__(
        self, sampler: Sampler, shop: Shop, sheets: Sequence[Sheet], measure: str | None
    ) -> None:
        self.sampler, self.shop, self.sheets = sampler, shop, sheets
        self.measures = [judged_by(measure or side_of(each), each.scenario) for each in sheets]
        self.scores: dict[Build, list[Score]] = {}
        self._tallies: dict[Build, list[Tally]] = {}
        self.variants = lru_cache(MOST_KEPT_LOADED)(self._variants)

    @property
    def measure(self) -> Measure:
        return self.measures[0]

    @property
    def sign(self) -> int:
        """Its side's wins and tasks are wanted, and its foes' losses; and short fights."""
        sheet = self.sheets[0]
        is_own = sheet.scenario.sides[self.measure.side] == side_of(sheet)
        is_gain = self.measure.quantity in ("wins", "done")
        return 1 if self.measure.is_rate and is_own == is_gain else -1

    def is_sure(self, sample: Sample) -> bool:
        distance = abs(float(sample.values.mean()) - (self.sign > 0))
        return self.measure.is_rate and distance < ALL_BUT_SURE

    def settings(self, build: Build) -> list[dict[str, Any]]:
        """For each scenario. What only a later scenario's sheet has is taken off it."""
        values = self.shop.values(build)
        return [each.settings(self._bare(each) | values) for each in self.sheets]

    def _bare(self, sheet: Sheet) -> Values:
        if sheet is self.sheets[0]:
            return {}
        traits = sheet.traits
        return values_of(traits, [None if each.in_list else each.levels[0] for each in traits])

    def _variants(self, build: Build) -> list[Scenario] | None:
        """None for a build that does not load, such as one with a rifle and one arm."""
        try:
            return self.load(build)
        except BadInputError:
            return None

    def load(self, build: Build) -> list[Scenario]:
        pairs = zip(self.sheets, self.settings(build), strict=True)
        return [variant_of(sheet.scenario, settings) for sheet, settings in pairs]

    def score(self, build: Build, stage: int) -> Score | None:
        """Every build plays the same battles, and goes on from those that it has played."""
        scores, sampler = self.scores.setdefault(build, []), self.sampler
        while len(scores) <= stage:
            if (variants := self.variants(build)) is None:
                return None
            battles = min(STAGES[len(scores)], sampler.n or STAGES[-1])
            tallies = self._tallies.setdefault(build, [Tally()] * len(variants))
            for at, variant in enumerate(variants):
                if (played := tallies[at].battles) < battles:
                    with sampler.open(variant, sampler.seed) as play:
                        tallies[at] = sum(play(played, battles - played), tallies[at])
            merits = list(map(self._merit, tallies, self.measures, self.sheets))
            scores.append(Score(float(np.mean(merits)), tuple(each.digest for each in tallies)))
        return scores[stage]

    def _merit(self, tally: Tally, measure: Measure, sheet: Sheet) -> float:
        grades = np.array(tally.counts["grades"])
        lead = grades @ (np.arange(len(grades)) % MARGINS / (MARGINS // 2) - 1) / tally.battles
        lead *= 1 if sheet.scenario.sides[0] == side_of(sheet) else -1  # it is the first side's
        return float(self.sign * estimate(tally, measure).value + LEAD_WEIGHT * lead)

    def fresh(self, variants: Sequence[Scenario], battles: int) -> Sample:
        runs, values, seed = [], [], self.sampler.fresh_seed
        for scenario, measure in zip(variants, self.measures, strict=True):
            variant = Variant(scenario, [measure], seed)
            with self.sampler.open(variant.scenario, seed, summaries=True) as play:
                tally, (each,) = variant.stretch(play, 0, battles)
            runs.append(self.sampler.result_of(scenario, seed, tally, measure))
            values.append(each)
        return Sample(runs, np.mean(values, axis=0))


def side_of(sheet: Sheet) -> str:
    return str(match(sheet.keys.side, sheet.scenario.sides))


def moments_of(values: NDArray[np.float64]) -> Moments:
    return Moments(len(values), float(values.sum()), float(values @ values))
