"""Find the roster in a CSV or xlsx file."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from sim.files.reading import decoded, read_bytes, unfenced
from sim.limits import MOST_COLUMNS
from sim.scenario.files.findings import Findings
from sim.scenario.files.grids import Grid, IsHeader, Row, grid_of, tidy

DELIMITERS = ",;\t|"
NO_HEADER = 'no row is a header with a column "name"; add one above the combatants'
OPEN_QUOTE = 'a quote is opened and not closed; close it, and write a " inside a cell as ""'


def read_grid(path: Path, is_header: IsHeader, encoding: str | None, findings: Findings) -> Grid:
    content = read_bytes(path)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError("this is an old or locked Excel file; save it as .xlsx or .csv")
    if content.startswith(b"PK\x03\x04"):
        return workbook_grid(path, content, is_header, findings)
    text, used = decoded(content, encoding)
    findings.read_as(path, used)
    lines = [f"{line}\n" for line in unfenced(text).split("\n")]
    grids = {
        each: grid for each in DELIMITERS if (grid := grid_of(rows_in(lines, each), is_header))
    }
    if not grids:
        raise ValueError(NO_HEADER + f" (it was read as {used})" * (used != "utf_8"))
    delimiter = max(grids, key=lambda each: len(grids[each].header.cells))
    for doubt in check_quotes(lines, delimiter, len(grids[delimiter].header.cells)):
        findings.warnings.append(f"{path.name}: {doubt}")
    return grids[delimiter]


def records_in(lines: list[str], delimiter: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each with its first and last line, which differ where a quoted cell has a line break."""
    reader, first = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield first, reader.line_num, cells
            first = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {first}: {error}; check its quotes") from None


def rows_in(lines: list[str], delimiter: str) -> Iterator[Row]:
    return (Row(first, list(map(tidy, cells))) for first, _, cells in records_in(lines, delimiter))


def check_quotes(lines: list[str], delimiter: str, columns: int) -> Iterator[str]:
    """An open quote swallows the rows below it. Yields a doubt where a later one may close it."""
    for first, last, cells in records_in(lines, delimiter):
        if not any("\n" in cell for cell in cells):
            continue
        unpadded = (re.sub('" +', '"', line) for line in lines[first - 1 : last])
        try:
            next(csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            raise ValueError(f"line {first}: {OPEN_QUOTE}") from None
        swallowed = (line for cell in cells for line in cell.split("\n")[1:])
        if any(line.count(delimiter) == columns - 1 for line in swallowed):
            yield f"line {first}: a cell runs on to line {last}; if those are rows, close its quote"


def workbook_grid(path: Path, content: bytes, is_header: IsHeader, findings: Findings) -> Grid:
    from sim.scenario.files.workbooks import LAST_ROW, sheets_in

    found = {}
    for sheet in sheets_in(content):
        if not sheet.is_hidden and (grid := grid_of(sheet.rows, is_header)):
            if not sheet.is_whole:
                fix = f"keep it within {LAST_ROW:,} rows and {MOST_COLUMNS} columns"
                raise ValueError(f"the sheet {sheet.title} is too large; {fix}")
            found[sheet.title] = grid
        elif any(any(row.cells) for row in sheet.rows):
            why = "is hidden" if sheet.is_hidden else 'has no column "name"'
            findings.left_out(path, f"the sheet {sheet.title}, which {why}")
    if len(found) > 1:
        raise ValueError(f"the sheets {' and '.join(found)} each have a roster; keep one in a file")
    if not found:
        raise ValueError(NO_HEADER)
    return found.popitem()[1]
