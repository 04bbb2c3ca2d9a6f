"""Rows of cells, whatever kind of file they came from."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from sim.limits import MOST_ROSTER_ROWS

MOST_ROWS_ABOVE_HEADER = 30
TOO_MANY_ROWS = f"it has too many rows; the limit is {MOST_ROSTER_ROWS:,}"
#: What a formula that fails leaves in its cell: #REF!, #N/A, #BEZUG!, Err:502.
FORMULA_ERROR = re.compile(r"#[¡¿]?[A-ZÀ-ÝЀ-Я/0]{3,}[!?]|#N(/[AD]|V)|Err:\d{3}")

IsHeader = Callable[[list[str]], bool]


class Spoilt(str):
    """A cell that no longer holds what was typed. That matters only in a column that is read."""

    problem: str

    @classmethod
    def of(cls, text: object, problem: str) -> "Spoilt":
        cell = cls(text)
        cell.problem = problem
        return cell


class Row(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    """Without its empty rows."""

    above: list[Row]
    header: Row
    below: list[Row]


def grid_of(rows: Iterable[Row], is_header: IsHeader) -> Grid | None:
    filled = (row for row in rows if any(row.cells))
    above: list[Row] = []
    for row in islice(filled, MOST_ROWS_ABOVE_HEADER):
        if is_header(row.cells):
            below = list(islice(filled, MOST_ROSTER_ROWS + 1))
            if len(below) > MOST_ROSTER_ROWS:
                raise ValueError(TOO_MANY_ROWS)
            return Grid(above, row, below)
        above.append(row)
    return None


def tidy(cell: str) -> str:
    """Without the marks by which spreadsheets keep a cell as text."""
    text = cell.strip()
    if FORMULA_ERROR.fullmatch(text):
        return Spoilt.of(text, f"holds the error {text}; mend its formula, or type the value")
    if found := re.fullmatch(r"=\"(.*)\"|'([-+=\d][^']*)", text):
        return found[1] or found[2] or ""
    return text


def cell_name(row: Row, column: int) -> str:
    letters, left = "", column + 1
    while left:
        left, letter = divmod(left - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row.number}"
