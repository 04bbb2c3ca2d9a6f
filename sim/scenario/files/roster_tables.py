"""A roster in a spreadsheet: a row for each combatant, a column for each key."""

import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from sim.files.reading import blamed_on
from sim.keys.phrases import items_in, pairs_in
from sim.keys.problems import Place
from sim.keys.reading import annotations_of, has_flags, is_table, spellings_of
from sim.keys.spelling import plain, quote, suggest
from sim.scenario.files.findings import Findings
from sim.scenario.files.grids import Row, Spoilt, cell_name
from sim.scenario.files.spreadsheets import read_grid

NAME_COLUMNS = ("name", "combatant", "character", "character_name")
#: Columns for the user's own eyes, like comments in a scenario file. So is one that begins with #.
REMARK_COLUMNS = ("notes", "note", "comment", "comments", "remarks", "player")
BLANKS = ("", "-", "\u2013", "\u2014", "n/a")


class CellList(list[str]):
    """The items of one cell. `listed_gear` makes a plain list of it."""


def read_roster_table(
    path: Path, combatant: type, encoding: str | None, findings: Findings
) -> dict[str, tuple[int, dict[str, Any]]]:
    """Each combatant's line and keys, by name."""
    with blamed_on(path):
        above, header, rows = read_grid(path, is_header, encoding, findings)
    place = Place()
    columns = read_header(header, combatant, place.at(f"line {header.number}"))
    if above:
        findings.left_out(path, f"what is above the header, which is on line {header.number}")
    for heading, column in zip(header.cells, columns, strict=True):
        if column is None:
            findings.left_out(path, f"the column {quote(heading)}, as a comment")
    found: dict[str, tuple[int, dict[str, Any]]] = {}
    for row in rows:
        if row.cells == header.cells:
            continue
        if is_comment(row, columns):
            first = next(filter(None, row.cells))
            findings.left_out(path, f"line {row.number}, {quote(first)}, as a comment")
            continue
        here = place.at(f"line {row.number}")
        keys = read_row(row, columns, combatant, here)
        name = " ".join(keys.pop("name", "").split())
        if not name:
            here.complain("this row has no name; give it one, or remove it")
        elif plain(name) in map(plain, found):
            here.complain(f"{quote(name)} has two rows; rename one, or use a `count` column")
        found[name] = row.number, keys
    if not rows:
        place.complain("there is no row below the header; add one for each combatant")
    place.raise_if_wrong(str(path))
    return found


def is_header(cells: list[str]) -> bool:
    return any(plain(cell) in NAME_COLUMNS for cell in cells)


def is_comment(row: Row, columns: list[tuple[str, ...] | None]) -> bool:
    """A # in a column of comments, such as "#1" under "#", says nothing of the row."""
    read = [cell for at, cell in enumerate(row.cells) if columns[at : at + 1] != [None]]
    marked = row.cells[0].startswith("#") and not isinstance(row.cells[0], Spoilt)
    return not any(read) or (marked and columns[0] is not None)


def read_header(header: Row, combatant: type, place: Place) -> list[tuple[str, ...] | None]:
    """Each column's path of keys; () for a column without a heading, None for one to pass over."""
    known = {**spellings_of(combatant), "like": "like", **dict.fromkeys(NAME_COLUMNS, "name")}
    columns: list[tuple[str, ...] | None] = []
    for index, heading in enumerate(header.cells):
        first, *rest = re.split(r"\s*[.:]\s*", heading)
        path = (known.get(plain(first), ""), *rest)
        if not heading:
            columns.append(())
        elif isinstance(heading, Spoilt):
            place.complain(f"cell {cell_name(header, index)} {heading.problem}")
            columns.append(None)
        elif heading.startswith("#") or (plain(heading) in REMARK_COLUMNS and not path[0]):
            columns.append(None)
        elif not path[0]:
            hint = "a skill's column is like skills.NAME; " * ("skills" in known)
            hint += "a column of comments begins with #"
            place.complain(f"unknown column {quote(heading)}; {suggest(first, known)} ({hint})")
            columns.append(None)
        elif any(other and clash(path, other) for other in columns):
            place.complain(f"the column {quote(heading)} repeats another; join them")
            columns.append(None)
        else:
            columns.append(path)
    return columns


def clash(path: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return all(plain(mine) == plain(theirs) for mine, theirs in zip(path, other, strict=False))


def read_row(
    row: Row, columns: list[tuple[str, ...] | None], combatant: type, place: Place
) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for index, cell in enumerate(row.cells):
        path = columns[index] if index < len(columns) else ()
        if cell.lower() in BLANKS or path is None:
            continue
        if isinstance(cell, Spoilt):
            place.complain(f"cell {cell_name(row, index)} {cell.problem}")
        if not path:
            place.complain(f"{quote(cell)} is under no heading; put a list's commas in quotes")
            continue
        holder = keys
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
        annotation = annotations_of(combatant).get(path[0], str) if len(path) == 1 else str
        holder[path[-1]] = cell_value(cell, annotation, place)
    return keys


def cell_value(cell: str, annotation: Any, place: Place) -> Any:
    """A list is "knife, pistol", and a table is "blade 3, dodge 2"."""
    shapes = shapes_of(annotation)
    items = items_in(cell, outside_brackets=shapes == {tuple, dict})
    if tuple in shapes and (len(items) > 1 or shapes == {tuple}):
        return CellList(items)
    return pairs_in(items, place, flags=has_flags(annotation)) if shapes == {dict} else cell


def shapes_of(annotation: Any) -> set[type]:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shapes_of(inner[0])
    if origin in (Union, UnionType):
        return {shape for option in inner if option is not NoneType for shape in shapes_of(option)}
    if origin is dict or is_table(annotation):
        return {dict}
    return {tuple if origin is tuple else str}
