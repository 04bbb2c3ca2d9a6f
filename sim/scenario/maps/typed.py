"""A map that is typed as rows of characters."""

from collections import Counter
from string import ascii_lowercase
from typing import Any

from events.core.maps import Terrain
from sim.keys.spelling import quote
from sim.scenario.maps.sketch import MapError, Portal, Sketch, extent_of
from sim.space.maps.addresses import cell_name
from sim.space.maps.tables.shapes import diagonals

CLOSED_DOOR, OPEN_DOOR = "+", "/"
TERRAIN = {
    **dict.fromkeys((".", CLOSED_DOOR, OPEN_DOOR, *ascii_lowercase), Terrain.FLOOR),
    "#": Terrain.WALL,
    "=": Terrain.WINDOW,
    "%": Terrain.LOW_COVER,
    "~": Terrain.ROUGH,
}


def lines_of(rows: Any) -> tuple[str, ...]:
    """Indentation, and blank lines around the map, are not part of it."""
    if isinstance(rows, list) and all(isinstance(each, str) for each in rows):
        rows = "\n".join(rows)
    if not isinstance(rows, str):
        raise MapError("rows", f"write the rows as lines of text, not {quote(rows)}")
    if not rows.strip():
        raise MapError("rows", 'there are none; type each as a line, such as "#a..b#"')
    # A word processor makes three dots one character.
    return tuple(line.strip() for line in rows.replace("\u2026", "...").strip().split("\n"))


def read_rows(lines: tuple[str, ...], crop: str | None) -> Sketch:
    ((columns, _),) = Counter(map(len, lines)).most_common(1)
    for row, line in enumerate(lines, 1):
        if len(line) != columns:
            fault = "stops before" if len(line) < columns else "goes on into"
            raise MapError(
                "rows",
                f"row {row} {fault} column {min(len(line), columns) + 1}: it has {len(line)} "
                f"squares, and others have {columns}; make them all the same length",
            )
    extent = extent_of(columns, len(lines), crop, "rows")
    kept = [line[extent.left : extent.right] for line in lines[extent.top : extent.bottom]]
    portals, letters, unknown = [], dict[str, list[int]](), dict[str, str]()
    for square, character in enumerate("".join(kept)):
        row, column = divmod(square, len(kept[0]))
        if character not in TERRAIN:
            unknown.setdefault(character, where(extent.left + column, extent.top + row))
        elif character in (CLOSED_DOOR, OPEN_DOOR):
            leaves = diagonals(column, row, column + 1, row + 1)
            portals.append(Portal(leaves, character == OPEN_DOOR, fills_square=True))
        elif character in ascii_lowercase:
            letters.setdefault(character, []).append(square)
    if unknown:
        fix = "is no square; use one of . # + / = % ~ or a small letter"
        raise MapError("rows", *(f"{at}: {quote(each)} {fix}" for each, at in unknown.items()))
    terrain = tuple(TERRAIN[character] for character in "".join(kept))
    return Sketch(extent, terrain, (), tuple(portals), letters)


def where(column: int, row: int) -> str:
    return f"row {row + 1}, column {column + 1} ({cell_name(column, row)})"
