"""A map as line segments and points, in arrays."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from events.core.maps import SIDE, BattleMap, Segment, Terrain

Array = NDArray[Any]


def centres(ground: BattleMap) -> Array:
    """An (x, y) for each square."""
    rows, columns = np.divmod(np.arange(len(ground.terrain)), ground.columns)
    found: Array = np.add(np.column_stack((columns, rows)) * SIDE, SIDE // 2, dtype=float)
    return found


def where_is(ground: BattleMap, *kinds: Terrain) -> Array:
    """By row and column."""
    return np.isin(ground.terrain, kinds).reshape(ground.rows, ground.columns)


def standable(ground: BattleMap) -> Array:
    return np.array(ground.terrain) < Terrain.WINDOW


def diagonals(left: int, top: int, right: int, bottom: int, inset: int = 0) -> tuple[Segment, ...]:
    """A line from outside a rectangle of squares touches it just when it touches one of these."""
    x1, y1, x2, y2 = (
        *(left * SIDE + inset, top * SIDE + inset),
        *(right * SIDE - inset, bottom * SIDE - inset),
    )
    return Segment(x1, y1, x2, y2), Segment(x1, y2, x2, y1)


def runs(filled: Array) -> list[tuple[int, int, int]]:
    """The row, first column and end of each unbroken run."""
    rows, edges = np.nonzero(np.diff(filled, prepend=False, append=False))
    return list(zip(rows[::2].tolist(), edges[::2].tolist(), edges[1::2].tolist(), strict=True))


def solid_segments(filled: Array) -> list[Segment]:
    """For whole squares, which are joined into runs so that there are few."""
    alone, found = filled.copy(), list[Segment]()
    for row, first, end in runs(filled):
        if end - first > 1:
            alone[row, first:end] = False
            found += diagonals(first, row, end, row + 1)
    for column, first, end in runs(alone.T):
        found += diagonals(column, first, column + 1, end)
    return found


def sight_walls(ground: BattleMap) -> list[Segment]:
    return [*ground.walls, *solid_segments(where_is(ground, Terrain.WALL))]


def step_walls(ground: BattleMap) -> list[Segment]:
    panes = (leaf for pane in ground.panes for leaf in pane.leaves)
    return [*ground.walls, *panes, *solid_segments(where_is(ground, Terrain.WALL, Terrain.WINDOW))]


def corners(ground: BattleMap) -> Array:
    """The points that one can keep behind: the ends and bends of walls."""
    filled = np.pad(where_is(ground, Terrain.WALL), 1, mode="edge").astype(int)
    touching = filled[1:, 1:] + filled[1:, :-1] + filled[:-1, 1:] + filled[:-1, :-1]
    outer = np.argwhere(touching == 1)[:, ::-1] * float(SIDE)
    return np.unique(np.vstack((outer, ends_of(ground.walls).reshape(-1, 2))), axis=0)


def ends_of(segments: Iterable[Segment]) -> Array:
    ends = [(each.x1, each.y1, each.x2, each.y2) for each in segments]
    return np.array(ends, float).reshape(-1, 2, 2)


def lines_of(segments: Iterable[Segment]) -> Array:
    lines: Array = shapely.linestrings(ends_of(segments))
    return lines


def touching(shapes: Array, segments: Iterable[Segment]) -> Array:
    """Whether each of Shapely's `shapes` touches any segment."""
    found = np.zeros(len(shapes), bool)
    found[shapely.STRtree(lines_of(segments)).query(shapes, "intersects")[0]] = True
    return found


def on_segments(ground: BattleMap, segments: Iterable[Segment]) -> Array:
    """By square: whether its centre lies on one."""
    return touching(shapely.points(centres(ground)), segments)
