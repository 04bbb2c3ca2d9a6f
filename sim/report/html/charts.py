"""The kinds of chart that reports use. They know nothing of battles."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from sim.batch.statistics import Estimate
from sim.report.html.drawing import ACCENT, FAINT, INK, Chart, colour_of, drawn, shortened

MOST_BARS, MOST_TICKS, MOST_MARKERS = 40, 12, 40
#: The most letters in a bar's label, on a chart of half the page and of all of it.
NARROW_LABEL, WIDE_LABEL = 24, 50
#: A larger heat map has no room for a figure in each cell.
MOST_LABELLED = 12


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    words: str
    colour: str = colour_of(1)


def bars(
    title: str, entries: Sequence[Bar], unit: str, *, is_rate: bool = False, base: float = 0
) -> Chart:
    """Each with its interval, and its figure at the right."""
    if len(entries) > MOST_BARS:
        title, entries = f"{title} (the first {MOST_BARS})", entries[:MOST_BARS]
    chart, places = Chart(title), range(len(entries))
    is_wide = len(entries) > MOST_TICKS or any(len(each.label) > NARROW_LABEL for each in entries)
    with drawn(chart, 0.6 + 0.27 * len(entries), wide=is_wide) as axes:
        for place, (_, found, _, colour) in enumerate(entries):
            axes.barh(place, found.value - base, 0.62, left=base, color=colour)
            if found.margin:
                axes.plot([found.low, found.high], [place] * 2, "|-", color=INK, linewidth=1)
        axes.set_yticks(
            places,
            [shortened(each.label, WIDE_LABEL if is_wide else NARROW_LABEL) for each in entries],
        )
        axes.set_ylim(len(entries) - 0.4, -0.6)
        figures = axes.secondary_yaxis("right")
        figures.set_yticks(places, [each.words for each in entries])
        figures.spines["right"].set_visible(False)
        for each in (axes, figures):
            each.tick_params(axis="y", length=0)
        scale(axes.xaxis, unit, is_rate)
    return chart


def lines(title: str, series: Mapping[str, Sequence[float]], across: str) -> Chart:
    """Shares, at 0, 1, 2…"""
    chart = Chart(title)
    with drawn(chart, 2.3) as axes:
        drawn_lines = [
            axes.plot(shares, color=colour_of(number), linewidth=2, clip_on=False)[0]
            for number, shares in enumerate(series.values())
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
    aim: tuple[Any, float] | None = None,
) -> Chart:
    """A line in the band of its intervals. `aim` is a value to mark, and the level sought."""
    chart, values = Chart(title), [value for value, _ in points]
    is_numeric = all(type(value) in (int, float) for value in values)
    places = values if is_numeric else list(range(len(values)))
    middles, lows, highs = zip(*(found for _, found in points), strict=True)
    with drawn(chart, 2.4) as axes:
        axes.fill_between(places, lows, highs, color=colour_of(1), alpha=0.25, linewidth=0)
        marker = "o" if len(points) <= MOST_MARKERS else ""
        axes.plot(places, middles, color=colour_of(1), marker=marker, markersize=4)
        if aim:
            axes.axhline(aim[1], color=ACCENT, linestyle="--", linewidth=1)
            axes.axvline(places[values.index(aim[0])], color=ACCENT, linewidth=1)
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
    middle: float,
) -> Chart:
    """`cells` has a value and its words, by row and column. `middle` is left uncoloured."""
    chart, rows, columns = Chart(title), len(down.labels), len(across.labels)
    reach = max(abs(value - middle) for value, _ in cells.values()) or 1
    is_labelled = columns <= MOST_LABELLED and rows <= 2 * MOST_LABELLED
    if not is_labelled:
        (_, lowest), (_, highest) = min(cells.values()), max(cells.values())
        chart.title += f", from {lowest} (orange) to {highest} (blue)"
    with drawn(chart, min(7.0, 0.9 + 0.36 * rows), wide=columns > MOST_LABELLED // 2) as axes:
        for (row, column), (value, words) in cells.items():
            shade: dict[str, Any] = {"color": colour_of(value > middle), "linewidth": 0}
            strength = 0.05 + 0.5 * abs(value - middle) / reach
            axes.add_artist(
                Rectangle((column - 0.49, row - 0.48), 0.98, 0.96, alpha=strength, **shade)
            )
            if is_labelled:
                axes.text(column, row, words, ha="center", va="center", fontsize=8)
        axes.set(xlim=(-0.5, columns - 0.5), ylim=(rows - 0.5, -0.5))
        axes.set(
            xlabel=shortened(across.name, 60), ylabel=shortened(down.name, 12 + 5 * min(rows, 10))
        )
        name_ticks(axes.xaxis, across.labels)
        name_ticks(axes.yaxis, down.labels, 2 * MOST_TICKS)
        bare(axes)
    return chart


def scale(axis: Axis, label: str, is_rate: bool) -> None:
    axis.set_label_text(shortened(label, 40))
    axis.grid(True)
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    if is_rate:
        axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")


def name_ticks(axis: Axis, labels: Sequence[str], most: int = MOST_TICKS) -> None:
    every = -(-len(labels) // most)
    shown = [shortened(label, 18) for label in labels[::every]]
    is_crowded = most == MOST_TICKS and len(shown) * max(map(len, shown)) > 50
    turned: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axis.set_ticks(range(0, len(labels), every), shown, **turned)


def bare(axes: Axes) -> None:
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
