"""The kinds of chart that reports use. They know nothing of battles."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from markupsafe import Markup
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from sim.batch.figures import Grid
from sim.batch.statistics import Estimate
from sim.report.html.drawing import (
    FAINT,
    INK,
    NEUTRAL,
    Chart,
    colour_of,
    css_colour,
    drawn,
    shortened,
)
from sim.report.html.pages import render

MOST_BARS, MOST_TICKS, MOST_MARKERS = 40, 12, 40
#: The most letters in a bar's label on a chart of half the page, and along an axis on a phone.
NARROW_LABEL, LETTERS_ACROSS = 28, 30
#: Lines differ in more than their colour.
DASHES = ("-", "--", ":", "-.")
#: A larger heat map has no room for a figure in each cell.
MOST_LABELLED = 12


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    words: str
    colour: str = NEUTRAL


class Ruler:
    """A scale with round ends, which takes in all the finite `values`."""

    def __init__(self, values: Iterable[float], is_rate: bool) -> None:
        ends = list(filter(math.isfinite, values))
        locator = MaxNLocator(4, steps=[1, 2, 2.5, 5, 10])
        ticks = locator.tick_values(min(ends), max(*ends, min(ends) + 0.01))
        self.low, self.high = ticks[0], ticks[-1]
        self.marks = [(self.place(tick), tick_words(tick, is_rate)) for tick in ticks]

    def place(self, value: float) -> float:
        """From 0 to 100."""
        return round(100 * min(1, max(0, (value - self.low) / (self.high - self.low))), 2)


def bars(
    title: str, entries: Sequence[Bar], unit: str, *, is_rate: bool = False, base: float = 0
) -> Chart:
    """Each with its interval and its figure. They are HTML, so that a long label wraps."""
    if len(entries) > MOST_BARS:
        title, entries = f"{title} (the first {MOST_BARS})", entries[:MOST_BARS]
    ruler = Ruler([base, *(end for each in entries for end in each.estimate)], is_rate)
    place = ruler.place
    rows = [
        {
            "label": label,
            "words": words,
            "colour": css_colour(colour),
            "bar": sorted(map(place, (base, found.value))),
            "interval": (place(found.low), place(found.high)) if found.margin else None,
        }
        for label, found, words, colour in entries
    ]
    is_wide = len(entries) > MOST_TICKS or any(len(each.label) > NARROW_LABEL for each in entries)
    return Chart(title, Markup(render("bars.html", rows=rows, ruler=ruler, unit=unit)), is_wide)


class Gauge(NamedTuple):
    """A figure, the band that it should lie in, and the other figures that were seen."""

    bar: Bar
    band: tuple[float, float]
    others: Sequence[float]
    is_rate: bool


def gauges(title: str, entries: Sequence[Gauge], key: str) -> Chart:
    """Each has a scale from 0, which is drawn once for neighbours that share it."""
    rows = []
    for bar, band, others, is_rate in entries:
        ruler = Ruler([0, 1, *bar.estimate, *band, *others], is_rate)
        rows.append(
            {
                "bar": bar,
                "colour": css_colour(bar.colour),
                "ruler": ruler,
                "band": [ruler.place(end) for end in band],
                "interval": (ruler.place(bar.estimate.low), ruler.place(bar.estimate.high)),
                "others": sorted({round(ruler.place(each), 1) for each in others}),
            }
        )
    return Chart(title, Markup(render("gauges.html", rows=rows, key=key)), is_wide=True)


def listing(title: str, table: Grid) -> Chart:
    """A short table that stands among the charts."""
    return Chart(title, Markup(render("listing.html", table=table)))


def tick_words(value: float, is_rate: bool) -> str:
    return f"{round(100 * value, 6) + 0:g}%" if is_rate else f"{round(value, 6) + 0:g}"


def lines(title: str, series: Mapping[str, Sequence[float]], across: str) -> Chart:
    """Shares, at 0, 1, 2…"""
    chart = Chart(title)
    with drawn(chart, 2.3) as axes:
        drawn_lines = [
            axes.plot(shares, dashes, color=colour_of(number), linewidth=2, clip_on=False)[0]
            for number, (shares, dashes) in enumerate(zip(series.values(), cycle(DASHES)))
        ]
        axes.legend(drawn_lines, [shortened(name) for name in series], ncols=1 + len(series) // 5)
        axes.set(xlabel=across, ylim=(0, 1), xmargin=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        scale(axes.yaxis, "", is_rate=True)
    return chart


def histogram(title: str, shares: Sequence[float], across: str) -> Chart:
    chart = Chart(title)
    with drawn(chart, 2.3) as axes:
        axes.bar(range(len(shares)), shares, 0.85, color=FAINT)
        axes.set_xlabel(across)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        scale(axes.yaxis, "", is_rate=True)
    return chart


def curve(
    title: str,
    points: Sequence[tuple[Any, Estimate]],
    across: str,
    unit: str,
    *,
    is_rate: bool,
    aim: tuple[Any, float, float] | None = None,
    colour: str = NEUTRAL,
) -> Chart:
    """A line in the band of its intervals. `aim` is a value to mark, and the band sought."""
    chart, values = Chart(title), [value for value, _ in points]
    is_numeric = all(type(value) in (int, float) for value in values)
    places = values if is_numeric else list(range(len(values)))
    middles, lows, highs = zip(*(found for _, found in points), strict=True)
    with drawn(chart, 2.4) as axes:
        axes.fill_between(places, lows, highs, color=colour, alpha=0.25, linewidth=0)
        marker = "o" if len(points) <= MOST_MARKERS else ""
        axes.plot(places, middles, color=colour, marker=marker, markersize=4)
        if aim:
            for end in filter(math.isfinite, set(aim[1:])):
                axes.axhline(end, color=INK, linestyle="--", linewidth=1)
            axes.axvline(places[values.index(aim[0])], color=INK, linewidth=1)
        if not is_numeric:
            name_ticks(axes.xaxis, [str(value) for value in values])
        elif all(type(value) is int for value in values):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set_xlabel(shortened(across, 50))
        scale(axes.yaxis, unit, is_rate)
    return chart


class Dimension(NamedTuple):
    name: str
    labels: Sequence[str]


def heat_map(
    title: str,
    down: Dimension,
    across: Dimension,
    cells: Mapping[tuple[int, int], tuple[float, str]],
    colour: str = NEUTRAL,
) -> Chart:
    """`cells` has a value and its words, by row and column. The higher, the more of `colour`."""
    (low, lowest), (high, highest) = min(cells.values()), max(cells.values())
    rows, columns = len(down.labels), len(across.labels)
    every = -(-columns // MOST_TICKS)
    drawing = render(
        "heat_map.html",
        down=down,
        across=across,
        cells={
            at: ((value - low) / (high - low or 1), words) for at, (value, words) in cells.items()
        },
        colour=css_colour(colour),
        key=(lowest, title, highest),
        is_labelled=columns <= MOST_LABELLED and rows <= 2 * MOST_LABELLED,
        every=(-(-rows // (2 * MOST_TICKS)), every),
        is_crowded=columns / every * max(map(len, across.labels)) > LETTERS_ACROSS,
    )
    return Chart(title, Markup(drawing), is_wide=columns > MOST_LABELLED // 2)


def scale(axis: Axis, label: str, is_rate: bool) -> None:
    axis.set_label_text(shortened(label, 40))
    axis.grid(True)
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    if is_rate:
        axis.set_major_formatter(lambda share, _: tick_words(share, is_rate))


def name_ticks(axis: Axis, labels: Sequence[str]) -> None:
    every = -(-len(labels) // MOST_TICKS)
    shown = [shortened(label, 18) for label in labels[::every]]
    is_crowded = len(shown) * max(map(len, shown)) > 50
    turned: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axis.set_ticks(range(0, len(labels), every), shown, **turned)
