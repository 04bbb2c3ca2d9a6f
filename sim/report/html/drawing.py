"""A matplotlib chart as SVG that lies inside a page and takes the page's colours."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import Any

from attrs import define
from markupsafe import Markup, escape
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.report.html.pages import SIDE_COLOURS
from sim.report.story import printable

#: Matplotlib knows no CSS variables, so it draws in stand-in colours that are swapped for them.
VARIABLES = ("ink", "faint", "rule", "neutral", *(f"side-{each}" for each in range(SIDE_COLOURS)))
STAND_INS = {name: f"#0102{number:02x}" for number, name in enumerate(VARIABLES)}
INK, FAINT, RULE, NEUTRAL, *SIDES = STAND_INS.values()
#: In inches. A page shows two side by side, and a phone one, at about this size.
WIDTH = 4.2
LONGEST_LABEL = 26
STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "battlefold",
    "text.parse_math": False,  # a name may have dollar signs in it
    "font.size": 9,
    "font.family": "DejaVu Sans",
    "text.color": INK,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.unicode_minus": False,
    "grid.color": RULE,
    "xtick.color": RULE,
    "ytick.color": RULE,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
}


@define
class Chart:
    title: str
    drawing: Markup = Markup()
    is_wide: bool = False


def colour_of(side: int) -> str:
    return SIDES[side % SIDE_COLOURS]


def css_colour(stand_in: str) -> str:
    return f"var(--{VARIABLES[list(STAND_INS.values()).index(stand_in)]})"


def shortened(label: str, longest: int = LONGEST_LABEL) -> str:
    """The middle goes, because paths differ at both ends."""
    label, head = printable(label), longest // 3
    return label if len(label) <= longest else f"{label[:head]}…{label[head + 1 - longest :]}"


@contextmanager
def drawn(chart: Chart, height: float) -> Iterator[Axes]:
    """Axes to draw on. When the block ends, `chart` has its SVG."""
    with style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser sets the text
        figure, out = Figure((WIDTH, height), layout="constrained"), io.StringIO()
        yield figure.add_subplot()
        blank = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(out, format="svg", transparent=True, metadata=blank)
    chart.drawing = inlined(out.getvalue(), chart.title)


def inlined(document: str, title: str) -> Markup:
    opening = re.search(r'<svg [^>]*(viewBox="[^"]*")[^>]*>', document)
    assert opening
    body = re.sub(r"<style.*?</style>", "", document[opening.end() :], count=1, flags=re.DOTALL)
    own = blake2b(body.encode(errors="replace"), digest_size=4).hexdigest()

    def adapt(found: re.Match[str]) -> str:
        tag = re.sub(r'^<g id="[^"]*"', "<g", found[0])
        # Several charts share a page, so each one's ids must be its own.
        tag = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>c{own}", tag)
        for name, stand_in in STAND_INS.items():
            tag = tag.replace(stand_in, f"var(--{name})")
        return tag

    body = re.sub(r"<[^>]*>", adapt, body)
    return Markup(f'<svg {opening[1]} role="img" aria-label="{escape(title)}">{body}')
