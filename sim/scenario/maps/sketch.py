"""What both ways of giving a map come to, before the other keys of `[map]` change it."""

from typing import NamedTuple

from events.core.maps import Segment, Terrain
from sim.keys.spelling import quote
from sim.limits import MOST_SQUARES
from sim.space.maps.addresses import Rectangle, read_rectangle


class Portal(NamedTuple):
    """A door or a window."""

    leaves: tuple[Segment, ...]
    is_open: bool
    fills_square: bool = False


class Sketch(NamedTuple):
    extent: Rectangle
    terrain: tuple[Terrain, ...]
    walls: tuple[Segment, ...]
    portals: tuple[Portal, ...]
    letters: dict[str, list[int]]
    notices: tuple[str, ...] = ()


class MapError(ValueError):
    """Its arguments are the key of `[map]` that is wrong, and then each problem."""


def extent_of(columns: int, rows: int, crop: str | None, key: str) -> Rectangle:
    """The part that is kept. One that is too large is refused before any work is done on it."""
    whole = Rectangle(0, 0, columns, rows)
    kept = whole if crop is None else read_rectangle(crop)
    if kept is None:
        raise MapError("crop", f'write two corners, such as "A1:T20", not {quote(crop)}')
    if not whole.holds(kept):
        raise MapError("crop", f"{kept} is not all on the map, which is {whole}")
    columns, rows = kept.right - kept.left, kept.bottom - kept.top
    if columns * rows > MOST_SQUARES:
        problem = f"{columns:,} by {rows:,} is {columns * rows:,} squares"
        fix = how_to_crop(kept)
        raise MapError("crop" if crop else key, f"{problem}; the limit is {MOST_SQUARES:,}. {fix}")
    return kept


def how_to_crop(extent: Rectangle) -> str:
    columns, rows = (extent.right - extent.left + 1) // 2, (extent.bottom - extent.top + 1) // 2
    right, bottom = extent.left + min(columns, 60), extent.top + min(rows, 60)
    part = Rectangle(extent.left, extent.top, right, bottom)
    return f'Keep the part where the fight is, as with crop = "{part}" in [map]'
