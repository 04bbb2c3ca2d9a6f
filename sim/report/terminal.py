"""The terminal's console and tables. Users' text is never read as markup."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from sim.report.story import WIDTH, printable


def console(*, stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, WIDTH)
    return made


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def grid(
    headings: Sequence[str], rows: Iterable[Sequence[str]], words: Sequence[int] = (0,)
) -> Table:
    """A plain table. The columns in `words` are set left and may wrap; the rest are figures."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for column, heading in enumerate(headings):
        table.add_column(
            text(heading),
            justify="left" if column in words else "right",
            no_wrap=column not in words,
            overflow="fold",
        )
    for row in rows:
        table.add_row(*map(text, row))
    return table
