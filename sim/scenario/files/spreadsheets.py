"""The cells of a CSV or xlsx file, as text, from its header row down."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sim.files.reading import decode, read_bytes
from sim.limits import LARGEST_UNPACKED_FILE, MOST_COLUMNS, MOST_ROSTER_ROWS

DELIMITERS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 30
NO_HEADER = 'no row is a header with a column "name"; add one above the combatants'


class Row(NamedTuple):
    number: int
    cells: list[str]


IsHeader = Callable[[list[str]], bool]


def read_grid(path: Path, is_header: IsHeader) -> list[Row]:
    """The header, then every row below it that holds anything. A title above it is passed over."""
    content = read_bytes(path)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError("this is an old or locked Excel file; save it as .xlsx or .csv")
    if not content.startswith(b"PK\x03\x04"):
        return csv_grid(decode(content), is_header)
    found = {name: grid for name, rows in sheets(content) if (grid := from_header(rows, is_header))}
    if len(found) > 1:
        raise ValueError(f"the sheets {' and '.join(found)} each have a roster; keep one in a file")
    if not found:
        raise ValueError(NO_HEADER)
    return found.popitem()[1]


def csv_grid(text: str, is_header: IsHeader) -> list[Row]:
    """The delimiter is the one that splits the header into most columns."""
    grids = []
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = (Row(reader.line_num, list(map(tidy, cells))) for cells in reader)
            grids.append(from_header(rows, is_header))
        except csv.Error as error:
            raise ValueError(f"line {reader.line_num}: {error}; check its quotes") from None
    best = max(grids, key=lambda grid: len(grid[0].cells) if grid else 0)
    if not best:
        raise ValueError(NO_HEADER)
    return best


def from_header(rows: Iterator[Row], is_header: IsHeader) -> list[Row]:
    filled = (row for row in rows if any(row.cells))
    header = next(
        (row for row in islice(filled, MOST_ROWS_ABOVE_HEADER) if is_header(row.cells)), None
    )
    if header is None:
        return []
    below = list(islice(filled, MOST_ROSTER_ROWS + 1))
    if len(below) > MOST_ROSTER_ROWS:
        raise ValueError(f"it has too many rows; the limit is {MOST_ROSTER_ROWS:,}")
    return [header, *below]


def tidy(cell: str) -> str:
    """Without the marks by which spreadsheets keep a cell as text."""
    text = cell.strip()
    if found := re.fullmatch(r"=\"(.*)\"|'([-+=\d][^']*)", text):
        return found[1] or found[2] or ""
    return text


def sheets(content: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > LARGEST_UNPACKED_FILE:
            raise MemoryError
        with warnings.catch_warnings(action="ignore"):  # of styles and features that we never read
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            found = {
                sheet.title: list(
                    zip(cells_of(sheet), cells_of(formulas[sheet.title]), strict=True)
                )
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            }
    except MemoryError:
        raise ValueError(
            f"it is too large; the limit is {LARGEST_UNPACKED_FILE:,} bytes unpacked"
        ) from None
    except Exception:  # openpyxl lets through whatever its parsers raise
        raise ValueError("this is not a whole .xlsx file; save it again, or as .csv") from None
    for title, rows in found.items():
        yield title, (Row(number, list(map(text_of, *row))) for number, row in enumerate(rows, 1))


def cells_of(sheet: Any) -> list[Any]:
    sheet.reset_dimensions()  # some programs write them wrongly
    rows = islice(sheet.iter_rows(), 4 * MOST_ROSTER_ROWS)
    return [row[:MOST_COLUMNS] for row in rows]


def text_of(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None and written.data_type == "f":
        raise ValueError(f"cell {written.coordinate} has a formula but no result; open and save it")
    if isinstance(value, date | time | timedelta):
        raise ValueError(
            f"cell {cell.coordinate} has become a date; format it as text, and retype it"
        )
    if isinstance(value, int | float) and "%" in cell.number_format:
        return f"{value * 100:g}%"
    return (
        "" if value is None else f"{value:.15g}" if isinstance(value, float) else tidy(str(value))
    )
