"""Figures as people read them, in tables that a terminal, a page or a notebook can show."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from sim.batch.statistics import Estimate


class Grid(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    #: The columns that hold words; the rest hold figures.
    words: Sequence[int] = (0,)
    caption: str = ""

    def to_html(self) -> str:
        def line(tag: str, cells: Sequence[str]) -> str:
            aligned = (
                f'<{tag} style="text-align:{"left" if at in self.words else "right"}">'
                f"{escape(cell)}</{tag}>"
                for at, cell in enumerate(cells)
            )
            return f"<tr>{''.join(aligned)}</tr>"

        caption = f"<caption>{escape(self.caption)}</caption>" if self.caption else ""
        head, body = line("th", self.headings), "".join(line("td", row) for row in self.rows)
        return f"<table>{caption}<thead>{head}</thead><tbody>{body}</tbody></table>"


def notebook_html(title: str, grids: Iterable[Grid], sentences: Iterable[str] = ()) -> str:
    parts = [f"<p><strong>{escape(title)}</strong></p>", *(grid.to_html() for grid in grids)]
    return "\n".join([*parts, *(f"<p>{escape(sentence)}</p>" for sentence in sentences)])


def percent(share: float, places: int = 1) -> str:
    """Only an exact 0 or 1 is shown as 0% or 100%."""
    shown, least = f"{share:.{places}%}", 10**-places / 100
    if 0 < share < 1 and float(shown[:-1]) in (0, 100):
        return f"<{least:.{places}%}" if share < 0.5 else f">{1 - least:.{places}%}"
    return shown


def level(value: float, is_rate: bool) -> str:
    return percent(value) if is_rate else f"{value:.2f}"


def change(value: float, is_rate: bool) -> str:
    """A difference of rates is in percentage points."""
    return f"{100 * value:+.1f}" if is_rate else f"{value:+.2f}"


def give_or_take(mean: float, high: float, places: int = 1) -> str:
    """The margin is rounded up, so that it is 0 only for what never varies."""
    margin = math.ceil(round((high - mean) * 10**places, 6)) / 10**places
    return f"{mean:.{places}f} ±{margin:.{places}f}"


def level_cells(found: Estimate, is_rate: bool) -> tuple[str, str]:
    value, low, high = (level(each, is_rate) for each in found)
    return value, f"{low} to {high}"


def change_cells(found: Estimate, is_rate: bool) -> tuple[str, str]:
    value, low, high = (change(each, is_rate) for each in found)
    return value, f"{low} to {high}"


def level_in_words(found: Estimate, is_rate: bool) -> str:
    return "{} ({})".format(*level_cells(found, is_rate))


def change_in_words(found: Estimate, is_rate: bool) -> str:
    value, interval = change_cells(found, is_rate)
    return f"{value} {'points' if is_rate else 'rounds'} ({interval})"
