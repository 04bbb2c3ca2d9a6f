"""`sweep`: a measure at every value of one or two keys."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple, Unpack

from attrs import frozen

from sim.batch.arguments import judged_by
from sim.batch.figures import Grid, change_in_words, level, level_cells, level_in_words
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, estimate
from sim.errors import BadInputError
from sim.experiments.axes import (
    MOST_VARIANTS,
    Axis,
    Vary,
    described,
    read_axes,
    refuse_repeated,
    variant_of,
)
from sim.experiments.outcomes import (
    Measures,
    Outcome,
    PackedMeasures,
    Row,
    measures_json,
    spoken,
    with_measure_columns,
)
from sim.experiments.pairing import Pairing, Variant, verdict_on
from sim.experiments.sampler import Sampler, Shared
from sim.keys.spelling import match
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.measures import Measure
from sim.scenario.settings import Settings, as_typed

USUAL_MARGIN = "1%"
#: A wider grid is shown as a list, to fit a terminal.
MOST_COLUMNS, LONGEST_HEADING = 8, 6


class Point(NamedTuple):
    settings: dict[str, Any]
    estimate: Estimate
    battles: int
    #: Every measure that the fight has, from the same battles.
    measures: Measures

    @classmethod
    def of(cls, settings: dict[str, Any], run: RunResult) -> "Point":
        assert run.measure
        return cls(settings, estimate(run.tally, run.measure), run.battles, PackedMeasures(run))

    def to_json(self) -> Row:
        own = {"settings": self.settings, **self.estimate._asdict(), "battles": self.battles}
        return own | {"measures": measures_json(self.measures)}


class Extremes(NamedTuple):
    """The lowest and the highest point, measured again on fresh battles."""

    lowest: Point
    highest: Point
    difference: Estimate
    seed: int


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Sweep(Outcome):
    KIND = "sweep"
    measure: Measure
    axes: list[Axis]
    #: The last axis changes fastest.
    points: list[Point]
    extremes: Extremes | None

    def tables(self) -> list[Grid]:
        across = self.axes[-1].labels
        fits = len(across) <= MOST_COLUMNS and max(map(len, across)) <= LONGEST_HEADING
        if len(self.axes) == 2 and fits:
            return [self._grid()]
        return [points_table(self.axes, self.points, self.measure)]

    def findings(self) -> list[str]:
        if self.extremes is None:
            return []
        lowest, highest, difference, _ = self.extremes
        is_rate, gap = self.measure.is_rate, change_in_words(difference, self.measure.is_rate)
        if difference.low <= 0:
            return [
                f"No clear difference in {spoken(self.measure)}: on fresh battles, the point that "
                f"looked highest less the one that looked lowest is {gap}."
            ]
        return [
            f"{word}, measured again on fresh battles: {level_in_words(point.estimate, is_rate)} "
            f"at {described(point.settings)}."
            for word, point in (("Highest", highest), ("Lowest", lowest))
        ]

    def rows(self) -> list[Row]:
        fresh = self.extremes[:2] if self.extremes else ()
        return [
            point_row(point, self.measure, sample)
            for sample, points in (("sweep", self.points), ("fresh", fresh))
            for point in points
        ]

    def variants(self) -> list[tuple[Row, Measures]]:
        return [(point.settings, point.measures) for point in self.points]

    def figures(self) -> Row:
        extremes = self.extremes and {
            "lowest": self.extremes.lowest.to_json(),
            "highest": self.extremes.highest.to_json(),
            "difference": self.extremes.difference._asdict(),
            "verdict": verdict_on(self.extremes.difference),
            "seed": self.extremes.seed,
        }
        return {
            "measure": self.measure.name,
            "vary": {axis.path: list(axis.values) for axis in self.axes},
            "points": [point.to_json() for point in self.points],
            "extremes": extremes,
        }

    def _grid(self) -> Grid:
        (down, across), is_rate = self.axes, self.measure.is_rate
        cells = [level(point.estimate.value, is_rate) for point in self.points]
        width = len(across.values)
        rows = [
            [label, *cells[at : at + width], *[""] * (at + width - len(cells))]
            for label, at in zip(down.labels, range(0, len(cells), width), strict=False)
        ]
        widest = level(max(point.estimate.margin for point in self.points), is_rate)
        caption = (
            f"{spoken(self.measure)}, each within ±{widest} at 95%. "
            f"Down: {down.path}. Across: {across.path}."
        )
        return Grid(("", *across.labels), rows, caption=caption)


def points_table(axes: list[Axis], points: list[Point], measure: Measure) -> Grid:
    rows = [
        (
            *map(as_typed, point.settings.values()),
            *level_cells(point.estimate, measure.is_rate),
            f"{point.battles:,}",
        )
        for point in points
    ]
    headings = (*(axis.path for axis in axes), spoken(measure), "95% interval", "Battles")
    return Grid(headings, rows, range(len(axes)))


def point_row(point: Point, measure: Measure, sample: str) -> Row:
    figures = {"measure": measure.name, **point.estimate._asdict(), "battles": point.battles}
    return with_measure_columns({**point.settings, **figures, "sample": sample}, point.measures)


def sweep(
    scenario: ScenarioLike,
    vary: Vary,
    *,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Sweep:
    """`vary` is "PATH=1..5", a list of two of those, or a dict such as {PATH: range(1, 6)}."""
    sampler, axes, base = Sampler(USUAL_MARGIN, **shared), read_axes(vary), load(scenario, set)
    judged = judged_by(measure, base)
    sampler.figures = count_variants(axes)
    sampler.practice.learn_once(base, settings=sampler.figures)
    for axis in axes:
        if match(axis.path, set or ()):
            raise BadInputError("--set", f"--vary gives {axis.path} its values; leave this out")
    for changes in grid_of(axes):  # so that a bad value is found before any battle is played
        judged_by(judged.name, variant_of(base, changes))
    points: list[Point] = []
    extremes, runs = None, {}
    with sampler.until_interrupted():
        for changes in grid_of(axes):
            variant = variant_of(base, changes)
            own = judged_by(judged.name, variant)
            points.append(Point.of(changes, sampler.run(variant, own, sampler.seed)))
        if len(points) > 1:
            extremes, pairing = measure_extremes(sampler, base, judged, points)
            labels = (described(point.settings) for point in extremes[:2])
            runs = dict(zip(labels, pairing.runs, strict=True))
    if not points:
        raise KeyboardInterrupt
    return (
        Sweep(
            name=base.name,
            system=base.system.name,
            effort=sampler.effort,
            runs=runs,
            measure=judged,
            axes=axes,
            points=points,
            extremes=extremes,
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def count_variants(axes: list[Axis]) -> int:
    if len(axes) not in (1, 2):
        fix = f"give one or two, such as --vary combatants.thug.count=1..5, not {len(axes)}"
        raise BadInputError("--vary", fix)
    refuse_repeated(axes)
    variants = math.prod(len(axis.values) for axis in axes)
    if variants > MOST_VARIANTS:
        raise BadInputError(
            "--vary", f"that is {variants:,} variants; the limit is {MOST_VARIANTS:,}"
        )
    return variants


def grid_of(axes: list[Axis]) -> Iterator[dict[str, Any]]:
    for values in product(*(axis.values for axis in axes)):
        yield {axis.path: value for axis, value in zip(axes, values, strict=True)}


def measure_extremes(
    sampler: Sampler, base: Scenario, measure: Measure, points: list[Point]
) -> tuple[Extremes, Pairing]:
    ranked = sorted(points, key=lambda point: point.estimate.value)
    ends = ranked[0].settings, ranked[-1].settings
    variants = [variant_of(base, changes) for changes in ends]
    pairing = Pairing(
        sampler,
        *(Variant(each, [judged_by(measure.name, each)], sampler.fresh_seed) for each in variants),
    )
    pairing.play(stop_when_settled=False)
    lowest, highest = map(Point.of, ends, pairing.runs)
    return Extremes(lowest, highest, pairing.difference(), sampler.fresh_seed), pairing
