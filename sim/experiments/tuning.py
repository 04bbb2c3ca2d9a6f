"""`tune`, and its search of one key for one figure. A wider brief goes to `briefs`."""

import os
from itertools import pairwise
from math import prod
from typing import Any, Literal, Unpack

from attrs import frozen

from sim.batch.arguments import judged_by
from sim.batch.figures import Grid, level, level_in_words
from sim.batch.results import RunResult
from sim.errors import BadInputError
from sim.experiments.axes import Axis, Vary, described, read_axes, refuse_repeated, variant_of
from sim.experiments.briefs.fitting import Fitting, fit
from sim.experiments.briefs.targets import Target, TargetsGiven, as_band, read_targets
from sim.experiments.outcomes import Measures, Outcome, Row, spoken
from sim.experiments.rewriting import Rewriter
from sim.experiments.sampler import Sampler, Shared
from sim.experiments.sweeping import Point, point_row, points_table
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.measures import Measure
from sim.scenario.settings import Settings

USUAL_MARGIN = "1%"
#: A range is first tried at this many even steps, so that a curve that turns is not misread.
FIRST_STEPS = 8
MOST_KEYS = 6

Verdict = Literal["met", "nearest", "out of reach", "unconfirmed"]


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Tuning(Outcome):
    KIND = "tune"
    measure: Measure
    target: float
    axis: Axis
    #: The values that were tried, in the order of the axis.
    points: list[Point]
    #: The recommended setting.
    value: Any
    #: That setting on fresh battles; None only after Ctrl-C.
    confirmed: Point | None
    fresh_seed: int
    verdict: Verdict

    @property
    def values(self) -> dict[str, Any] | None:
        return {self.axis.path: self.value} if self.verdict in ("met", "nearest") else None

    def variants(self) -> list[tuple[Row, Measures]]:
        return [(point.settings, point.measures) for point in self.points]

    def tables(self) -> list[Grid]:
        return [points_table([self.axis], self.points, self.measure)]

    def findings(self) -> list[str]:
        setting = described({self.axis.path: self.value})
        if self.confirmed is None:
            return [f"The nearest so far is {setting}. It has not been confirmed."]
        is_rate = self.measure.is_rate
        target = f"The target, {spoken(self.measure)} at {level(self.target, is_rate)},"
        fresh = f"{level_in_words(self.confirmed.estimate, is_rate)} on fresh battles"
        if self.verdict == "met":
            return [f"{target} is met by {setting}: {fresh}."]
        nearest = f"The nearest is {setting}: {fresh}."
        if self.verdict == "nearest":
            return [f"{target} falls between two values.", nearest]
        way = "above" if self.confirmed.estimate.value > self.target else "below"
        fix = "Widen the range, or vary another key."
        return [f"{target} is out of reach: every value tried stays {way} it. {fix}", nearest]

    def rows(self) -> list[Row]:
        fresh = [point_row(self.confirmed, self.measure, "fresh")] if self.confirmed else []
        return [point_row(point, self.measure, "search") for point in self.points] + fresh

    def figures(self) -> Row:
        return {
            "measure": self.measure.name,
            "target": self.target,
            "path": self.axis.path,
            "value": self.value,
            "values": self.values,
            "verdict": self.verdict,
            "confirmed": self.confirmed and self.confirmed.to_json() | {"seed": self.fresh_seed},
            "points": [point.to_json() for point in self.points],
        }


class Search:
    """Tries values by their place on the axis, each at most once."""

    def __init__(
        self, sampler: Sampler, base: Scenario, axis: Axis, measure: Measure, target: float
    ):
        self.sampler, self.base, self.axis, self.measure, self.target = (
            sampler,
            base,
            axis,
            measure,
            target,
        )
        self.tried: dict[int, Point] = {}

    @property
    def nearest(self) -> int:
        """Where several values tie, as at 0% or 100%, the one at the edge of their run."""
        places = sorted(self.tried)
        least = min(abs(self.miss(place)) for place in places)
        tied = [place for place in places if abs(self.miss(place)) == least]
        return tied[-1] if tied[0] == places[0] and tied[-1] != places[-1] else tied[0]

    def miss(self, place: int) -> float:
        return self.tried[place].estimate.value - self.target

    def variant(self, place: int) -> tuple[Scenario, Measure]:
        variant = variant_of(self.base, {self.axis.path: self.axis.values[place]})
        return variant, judged_by(self.measure.name, variant)

    def point(self, place: int, run: RunResult) -> Point:
        return Point.of({self.axis.path: self.axis.values[place]}, run)

    def first_places(self) -> list[int]:
        last = len(self.axis.values) - 1
        if not self.axis.is_ordered:
            return list(range(last + 1))
        return sorted({round(last * step / FIRST_STEPS) for step in range(FIRST_STEPS + 1)})

    def next_places(self) -> list[int]:
        """Halve each gap that the target falls in, and those beside the nearest value."""
        return [
            (left + right) // 2
            for left, right in pairwise(sorted(self.tried))
            if right - left > 1
            and (self.miss(left) * self.miss(right) < 0 or self.nearest in (left, right))
        ]

    def close_in(self) -> None:
        places = self.first_places()
        while places:
            for place in places:
                run = self.sampler.run(*self.variant(place), self.sampler.seed, target=self.target)
                self.tried[place] = self.point(place, run)
            places = self.next_places()

    def verdict(self, confirmed: Point | None) -> Verdict:
        if confirmed is None:
            return "unconfirmed"
        if confirmed.estimate.covers(self.target):
            return "met"
        misses = [*map(self.miss, self.tried), confirmed.estimate.value - self.target]
        return "nearest" if min(misses) <= 0 <= max(misses) else "out of reach"


def tune(
    scenario: ScenarioLike,
    vary: Vary,
    target: TargetsGiven | None = None,
    *,
    set: Settings | None = None,
    measure: str | None = None,
    output: str | os.PathLike[str] | None = None,
    force: bool = False,
    **shared: Unpack[Shared],
) -> Tuning | Fitting:
    """`vary` is "PATH=1..20", and `target` "MEASURE=60%..80%" or "MEASURE=60%"; or lists of those.

    With no target, the scenario's `[expect]`. `output` gets its file with the values found.
    """
    sampler, axes, base = Sampler(USUAL_MARGIN, **shared), read_axes(vary), load(scenario, set)
    if not 1 <= len(axes) <= MOST_KEYS:
        fix = f"give 1 to {MOST_KEYS}, such as --vary combatants.thug.count=1..9, not {len(axes)}"
        raise BadInputError("--vary", fix)
    refuse_repeated(axes)
    targets = read_targets(target, measure, base)
    rewriter = None if output is None else Rewriter(scenario, base, output, force)
    if rewriter:  # so that no search ends with a file that cannot be written
        for axis in axes:
            variant_of(base, {axis.path: axis.values[0]})
            rewriter.changed({**(set or {}), axis.path: axis.values[0]})
    found: Tuning | Fitting
    if len(axes) == len(targets) == 1 and targets[0].low == targets[0].high:
        found = close_in_on(sampler, base, axes[0], targets[0])
    else:
        sampler.practice.learn_once(base, settings=prod(len(axis.values) for axis in axes))
        found = fit(sampler, base, axes, list(map(as_band, targets)))
    if rewriter and found.values is not None:
        written = found.written if isinstance(found, Fitting) else {}
        changed = {path: new for path, new in found.values.items() if new != written.get(path)}
        rewriter.write({**(set or {}), **changed})
    return found.kept_in(sampler.db).raise_if_interrupted()


def close_in_on(sampler: Sampler, base: Scenario, axis: Axis, target: Target) -> Tuning:
    search = Search(sampler, base, axis, target.measure, target.low)
    for place in search.first_places():  # so that a bad value is found before any battle
        search.variant(place)
    sampler.figures = len(search.first_places())
    confirmed, runs = None, {}
    with sampler.until_interrupted():
        search.close_in()
        run = sampler.run(*search.variant(search.nearest), sampler.fresh_seed)
        confirmed = search.point(search.nearest, run)
        runs = {described(confirmed.settings): run}
    if not search.tried:
        raise KeyboardInterrupt
    return Tuning(
        name=base.name,
        system=base.system.name,
        effort=sampler.effort,
        runs=runs,
        measure=search.measure,
        target=search.target,
        axis=search.axis,
        points=[search.tried[place] for place in sorted(search.tried)],
        value=search.axis.values[search.nearest],
        confirmed=confirmed,
        fresh_seed=sampler.fresh_seed,
        verdict=search.verdict(confirmed),
    )
