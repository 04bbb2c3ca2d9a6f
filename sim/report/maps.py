"""A map for the terminal, and as JSON."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

import numpy as np
import shapely
from rich.text import Text

from events.core.maps import NO_LOCK, SIDE, BattleMap, Door, Segment, Terrain
from sim.interface.scene import spoken
from sim.report.story import printable
from sim.scenario.surveying import Survey
from sim.space.maps.addresses import Rectangle, address, column_name, door_name, squares_around
from sim.space.maps.tables import shapes
from sim.space.maps.tables.view import Prospect

View = Mapping[int, Prospect]
CHARACTERS = {
    Terrain.FLOOR: ".",
    Terrain.ROUGH: "~",
    Terrain.LOW_COVER: "%",
    Terrain.WINDOW: "=",
    Terrain.WALL: "#",
    Terrain.CUT: "#",
}
VIEWER, UNSEEN = "@", "░"
SIDE_STYLES = ("bold red", "bold blue", "bold green", "bold magenta", "bold yellow", "bold cyan")


def map_json(survey: Survey, view: View | None) -> dict[str, Any]:
    (ground,) = survey.state[BattleMap]
    squares: dict[str, dict[str, Any]] = {
        address(ground, square): {"terrain": spoken(terrain)}
        for square, terrain in enumerate(ground.terrain)
        if terrain < Terrain.WALL
    }
    for square, (seen, cover, metres) in (view or {}).items():
        walk = metres and round(metres, 6)
        squares[address(ground, square)] = {"seen": seen, "cover": spoken(cover), "metres": walk}
    return {
        "columns": ground.columns,
        "rows": ground.rows,
        "squares": squares,
        "combatants": {each.name: address(ground, each.square) for each in survey.pieces},
        "doors": [{"where": where, "state": state} for where, state in doors_of(survey)],
        "places": {
            name: [address(ground, square) for square in own] for name, own in survey.places.items()
        },
    }


def doors_of(survey: Survey) -> Iterator[tuple[str, str]]:
    (ground,) = survey.state[BattleMap]
    for number, (doorway, door) in enumerate(zip(ground.doorways, survey.state[Door], strict=True)):
        state = "locked" if doorway.lock != NO_LOCK else "open" if door.open else "closed"
        yield door_name(ground, number), state


def bounds_of(ground: BattleMap, squares: list[int]) -> str:
    rows, columns = np.divmod(squares, ground.columns)
    left, top = ground.left + int(columns.min()), ground.top + int(rows.min())
    box = Rectangle(left, top, left + int(np.ptp(columns)) + 1, top + int(np.ptp(rows)) + 1)
    is_full = len(squares) == (box.right - left) * (box.bottom - top)
    return str(box) if is_full else f"{len(squares)} squares in {box}"


def caption_of(ground: BattleMap) -> str:
    return f"{ground.columns} by {ground.rows} squares of {ground.centimetres / 100:g} m"


def mark_of(number: int) -> str:
    return ascii_uppercase[number] if number < len(ascii_uppercase) else "*"


def map_text(survey: Survey, view: View | None, viewer: int) -> Iterator[Text]:
    (ground,) = survey.state[BattleMap]
    yield Text(printable(f"{survey.name}: {caption_of(ground)}\n"), "bold")
    yield from drawn(survey, cells_of(survey, view, viewer))
    walls = "# | - wall" if ground.walls else "# wall"
    yield Text(f"\n{walls}  + closed door  / open door  = window  % low cover  ~ rough", "dim")
    if view:
        yield Text(f"{VIEWER} {address(ground, viewer)}  {UNSEEN} not seen from there", "dim")
    yield Text()
    for number, (name, side, square) in enumerate(survey.pieces):
        line = f"{mark_of(number)}  {name} ({survey.sides[side]}) at {address(ground, square)}"
        yield Text(printable(line + (f": {prospect_of(view[square])}" if view else "")))
    for name, squares in survey.places.items():
        yield Text(printable(f"Place {name}: {bounds_of(ground, squares) if squares else 'none'}"))
    for where, state in doors_of(survey):
        yield Text(f"Door {where}: {state}")


def prospect_of(prospect: Prospect) -> str:
    seen = f"seen, {spoken(prospect.cover) if prospect.cover else 'no'} cover"
    walk = "no way there" if prospect.metres is None else f"{prospect.metres:.0f} m to walk"
    return f"{seen if prospect.seen else 'not seen'}, {walk}"


def cells_of(survey: Survey, view: View | None, viewer: int) -> list[Text]:
    (ground,) = survey.state[BattleMap]
    cells = [CHARACTERS[terrain] for terrain in ground.terrain]
    for name, squares in survey.places.items():
        for square in squares if len(name) == 1 and name.islower() else ():
            cells[square] = name if cells[square] == "." else cells[square]
    for square, prospect in (view or {}).items():
        if not prospect.seen and ground.terrain[square] < Terrain.WINDOW:
            cells[square] = UNSEEN
    for doorway, door in zip(ground.doorways, survey.state[Door], strict=True):
        if len(around := squares_around(ground, doorway.leaves[0])) == 1:
            cells[around[0]] = "/" if door.open else "+"
    found = [Text(each, "dim" if each in (".", UNSEEN) else "") for each in cells]
    for number, (_, side, square) in enumerate(survey.pieces):
        found[square] = Text(mark_of(number), SIDE_STYLES[side % len(SIDE_STYLES)])
    if view:
        found[viewer] = Text(VIEWER, "bold reverse")
    return found


def drawn(survey: Survey, cells: list[Text]) -> Iterator[Text]:
    """Thin walls lie between the squares, so a map that has any gets a line between its rows."""
    (ground,) = survey.state[BattleMap]
    names = [column_name(ground.left + column) for column in range(ground.columns)]
    margin = len(str(ground.top + ground.rows)) + 1
    for letters in zip(*(name.rjust(len(names[-1])) for name in names), strict=True):
        yield Text(" " * margin + " ".join(letters), "dim")
    beside, below = between_squares(survey, "|"), between_squares(survey, "-")
    has_thin_walls = bool("".join(beside + below).strip())
    for row, (first, end) in enumerate(pairwise(range(0, len(cells) + 1, ground.columns))):
        line = Text.assemble((f"{ground.top + row + 1} ".rjust(margin), "dim"))
        for square in range(first, end):
            line += cells[square] + beside[square] * (square < end - 1)
        yield line
        if has_thin_walls and end < len(cells):
            under = " ".join(below[first:end]).replace("- -", "---").replace("- -", "---")
            yield Text((" " * margin + under).rstrip())


def between_squares(survey: Survey, wall: str) -> list[str]:
    """By square: the character for what lies between it and the next one across, or down."""
    (ground,) = survey.state[BattleMap]
    centres, found = shapes.centres(ground), np.full(len(ground.terrain), " ")
    step = np.array((SIDE, 0) if wall == "|" else (0, SIDE))
    # Short of both centres: what runs through one is drawn in its square.
    links = shapely.linestrings(np.stack((centres + step / 100, centres + step * 0.99), axis=1))
    things: list[tuple[str, tuple[Segment, ...]]] = [(wall, ground.walls)]
    things += [("=", pane.leaves) for pane in ground.panes]
    for doorway, door in zip(ground.doorways, survey.state[Door], strict=True):
        if len(squares_around(ground, doorway.leaves[0])) > 1:
            things.append(("/" if door.open else "+", doorway.leaves))
    for character, segments in things:
        found[shapes.touching(links, segments)] = character
    is_last = np.arange(len(found)) % ground.columns == ground.columns - 1
    found[is_last if wall == "|" else slice(-ground.columns, None)] = " "
    return list(found)
