"""The sheets of an xlsx file, with each cell as a person sees it."""

import io
import re
import warnings
import zipfile
from datetime import date, time, timedelta
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from sim.limits import LARGEST_UNPACKED_FILE, MOST_COLUMNS, MOST_ROSTER_ROWS
from sim.scenario.files.grids import Row, Spoilt, tidy

LAST_ROW = 4 * MOST_ROSTER_ROWS
MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    rows: list[Row]
    #: False if it has a value past the last row or column that is read.
    is_whole: bool


def sheets_in(content: bytes) -> list[Sheet]:
    try:
        # The warnings are of styles and features that we never read.
        with (
            zipfile.ZipFile(io.BytesIO(content)) as archive,
            warnings.catch_warnings(action="ignore"),
        ):
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_FILE:
                raise MemoryError
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            return [
                read_sheet(sheet, formulas[sheet.title], archive.read(sheet._worksheet_path))
                for sheet in values.worksheets
            ]
    except MemoryError:
        raise ValueError(
            f"it is too large; the limit is {LARGEST_UNPACKED_FILE:,} bytes unpacked"
        ) from None
    except Exception:  # openpyxl lets through whatever its parsers raise
        raise ValueError("this is not a whole .xlsx file; save it again, or as .csv") from None


def read_sheet(values: Any, formulas: Any, xml: bytes) -> Sheet:
    for each in (values, formulas):
        each.reset_dimensions()  # some programs write them wrongly
    rows: list[Row] = []
    is_whole = True
    for number, (cells, written) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        kept = MOST_COLUMNS if number <= LAST_ROW else 0
        if any(cell.value is not None for cell in cells[kept:]):
            is_whole = False
            break
        if kept:
            rows.append(Row(number, list(map(text_of, cells[:kept], written))))
    # Only a workbook that is loaded whole lists these, and it then makes every cell in them.
    for area in dict.fromkeys(MERGED.findall(xml)):
        fill_merged(rows, *range_boundaries(area.decode()))
    return Sheet(values.title, values.sheet_state != "visible", rows, is_whole)


def fill_merged(rows: list[Row], left: int, top: int, right: int, bottom: int) -> None:
    """A file has a merged value only in its first cell. A heading alone in its row stays there."""
    first = rows[top - 1].cells if top <= len(rows) else []
    if left > len(first) or not first[left - 1] or sum(map(bool, first)) == 1:
        return
    right = min(right, MOST_COLUMNS)
    for _, cells in rows[top - 1 : bottom]:
        if any(cells):
            cells += [""] * (right - len(cells))
            cells[left - 1 : right] = [first[left - 1]] * (right - left + 1)


def text_of(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        # A formula whose result is empty text has the type "str".
        if written.data_type == "f" and cell.data_type != "str":
            return Spoilt.of("=", "has a formula but no result; open the file and save it")
        return ""
    if isinstance(value, date | time | timedelta):
        return Spoilt.of(value, "has become a date; format it as text, and retype it")
    if isinstance(value, int | float) and "%" in cell.number_format:
        return f"{value * 100:g}%"
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))
