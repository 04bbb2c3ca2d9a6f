"""Which charts show each experiment's answer."""

from functools import singledispatch

from sim.batch.figures import Grid, change, level
from sim.batch.statistics import Estimate
from sim.experiments.axes import Axis
from sim.experiments.briefs.fitting import Fitting
from sim.experiments.briefs.targets import Target, miss
from sim.experiments.builds.shortlist import Shortlist
from sim.experiments.comparing import Comparison
from sim.experiments.days import DayResult
from sim.experiments.outcomes import Outcome, spoken
from sim.experiments.standings import Tournament
from sim.experiments.sweeping import Point, Sweep
from sim.experiments.tuning import Tuning
from sim.experiments.weighing import Weights
from sim.report.html.answers import wanted
from sim.report.html.charts import Bar, Dimension, Gauge, bars, curve, gauges, heat_map, listing
from sim.report.html.drawing import FAINT, NEUTRAL, Chart, colour_of
from sim.scenario.measures import Measure
from sim.scenario.settings import as_typed

#: Of a build, in its chart. The table has them all.
MOST_STEPS = 10


@singledispatch
def charts_of(outcome: Outcome) -> list[Chart]:
    raise NotImplementedError


@charts_of.register
def _(outcome: Comparison) -> list[Chart]:
    measure, a, b, _ = outcome.contrasts[0]
    levels = [
        Bar(letter, found, level(found.value, measure.is_rate), colour)
        for letter, found, colour in (("A", a, FAINT), ("B", b, colour_for(measure)))
    ]
    changes = [
        change_bar(spoken(each.measure), each.difference, each.measure)
        for each in outcome.contrasts
        if each.measure.is_rate
    ]
    charts = [bars(spoken(measure), levels, "", is_rate=measure.is_rate)]
    return [*charts, bars("B less A", changes, "percentage points")] if changes else charts


@charts_of.register
def _(outcome: Sweep) -> list[Chart]:
    measure, axes = outcome.measure, outcome.axes
    if len(axes) == 1:
        return [along(axes[0], outcome.points, measure)]
    values = [point.estimate.value for point in outcome.points]
    cells = {
        divmod(at, len(axes[1].values)): (value, level(value, measure.is_rate))
        for at, value in enumerate(values)
    }
    down, across = (Dimension(axis.path, axis.labels) for axis in axes)
    return [heat_map(spoken(measure), down, across, cells, colour_for(measure))]


@charts_of.register
def _(outcome: Tuning) -> list[Chart]:
    aim = outcome.value, outcome.target, outcome.target
    return [along(outcome.axis, outcome.points, outcome.measure, aim)]


@charts_of.register
def _(outcome: Fitting) -> list[Chart]:
    def gauge(target: Target) -> Gauge:
        measure, found = target.measure, outcome.best.measures[target.measure.name]
        words = f"{level(found.value, measure.is_rate)} {'✗' if miss(target, reached) else '✓'}"
        tried = [point.measures[measure.name].value for point in outcome.points]
        bar = Bar(wanted(target), found, words, colour_for(measure))
        return Gauge(bar, (target.low, target.high), tried, measure.is_rate)

    reached, which = outcome.best.measures, "best" if outcome.values else "nearest"
    key = f"The dot is the {which} setting, the box is the band, and each tick is a setting tried."
    curves = [
        along(outcome.axes[0], outcome.points, each.measure, (outcome.value, each.low, each.high))
        for each in outcome.targets
        if len(outcome.axes) == 1
    ]
    return [gauges("The brief", list(map(gauge, outcome.targets)), key), *curves]


@charts_of.register
def _(outcome: Shortlist) -> list[Chart]:
    measure, is_rate = outcome.measure, outcome.measure.is_rate
    sheets = [("as written", outcome.written, FAINT)]
    sheets += [(f"build {at}", x, colour_for(measure)) for at, x in enumerate(outcome.builds, 1)]
    levels = [
        Bar(f"{name} (costs {x.cost})", x.estimate, level(x.estimate.value, is_rate), colour)
        for name, x, colour in sheets
    ]
    steps = sorted(outcome.purchases, key=lambda each: -abs(each.worth.value))[:MOST_STEPS]
    worths = [change_bar(each.label, each.worth, measure) for each in steps]
    unit = "percentage points" if is_rate else "rounds"
    changes = [
        (path, *(trait_in_words(each) for each in (was, best.values[path])))
        for best in outcome.builds[:1]
        for path, was in outcome.written.values.items()
        if was != best.values[path]
    ]
    table = Grid((outcome.combatant, "Now", "Best"), changes)
    return [
        *([listing("What the best build changes", table)] if changes else []),
        bars(spoken(measure), levels, "", is_rate=is_rate),
        *([bars("The steps that matter most to the best build", worths, unit)] if worths else []),
    ]


@charts_of.register
def _(outcome: Weights) -> list[Chart]:
    is_rate = outcome.measure.is_rate
    worths = [change_bar(each.tweak.label, each.worth, outcome.measure) for each in outcome.telling]
    unit = "percentage points" if is_rate else "rounds"
    return [bars(f"Worth in {spoken(outcome.measure)}", worths, unit)] if worths else []


@charts_of.register
def _(outcome: Tournament) -> list[Chart]:
    ranked = outcome.ranked

    def matrix(title: str, figure: str, is_rate: bool) -> Chart:
        values = {
            (ranked.index(one), ranked.index(other)): getattr(match, figure).value
            for (one, other), match in outcome.matches.items()
        }
        cells = {at: (value, level(value, is_rate)) for at, value in values.items()}
        return heat_map(title, Dimension("", ranked), Dimension("against", ranked), cells)

    charts = [matrix("Score", "score", True)]
    if outcome.quantity != "wins":
        charts.append(matrix(outcome.quantity, "measured", outcome.is_rate))
    if ratings := [
        Bar(each.entrant, each.rating, f"{each.rating.value:.0f}") for each in outcome.standings
    ]:
        average = sum(each.estimate.value for each in ratings) / len(ratings)
        charts.append(bars("Ratings", ratings, "", base=average))
    return charts


@charts_of.register
def _(outcome: DayResult) -> list[Chart]:
    colour = colour_of(outcome.fights[0].scenario.sides.index(outcome.day.side))

    def by_fight(title: str, figure: str) -> Chart:
        found = [getattr(stage, figure) for stage in outcome.stages]
        entries = [
            Bar(label, each, level(each.value, True), colour)
            for label, each in zip(outcome.runs, found, strict=True)
        ]
        return bars(title, entries, "", is_rate=True)

    return [
        by_fight("Has won every fight so far", "through"),
        by_fight("Has lost someone so far", "any_dead"),
    ]


def trait_in_words(value: object) -> str:
    listed = value if isinstance(value, list) else [value] * (value is not None)
    return ", ".join(map(as_typed, listed)) or "none"


def colour_for(measure: Measure) -> str:
    """That of the side it is about."""
    return NEUTRAL if measure.quantity == "rounds" else colour_of(measure.side)


def change_bar(label: str, found: Estimate, measure: Measure) -> Bar:
    """Grey where there is no clear difference."""
    colour, is_rate = FAINT if found.covers(0) else colour_for(measure), measure.is_rate
    shown = Estimate(*(each * (100 if is_rate else 1) for each in found))
    return Bar(label, shown, change(found.value, is_rate), colour)


def along(
    axis: Axis,
    points: list[Point],
    measure: Measure,
    aim: tuple[object, float, float] | None = None,
) -> Chart:
    """Values with no order of their own, such as weapons, are not joined by a line."""
    title, is_rate, colour = spoken(measure), measure.is_rate, colour_for(measure)
    pairs = [(point.settings[axis.path], point.measures[measure.name]) for point in points]
    if axis.is_ordered:
        return curve(title, pairs, axis.path, "", is_rate=is_rate, aim=aim, colour=colour)
    entries = [
        Bar(as_typed(value), each, level(each.value, is_rate), colour) for value, each in pairs
    ]
    return bars(f"{title}, by {axis.path}", entries, "", is_rate=is_rate)
