"""The table of walking distances between all pairs of squares.

Dijkstra's method from every square is too slow. It is run from a lattice of rows and columns, which
cuts the map into blocks. A route out of a block crosses its rim, so the rest follows by addition.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components, dijkstra

from events.core.maps import BattleMap
from sim.space.maps.layout import NO_WAY
from sim.space.maps.tables.shapes import Array

BLOCK, ROWS_AT_ONCE = 10, 128
#: 99/70 is the square root of 2 to five figures.
FINEST_SQUARE = 70


def cost_of_a_square(graph: Any) -> int:
    """As fine a unit as lets the longest walk fit. `graph` is in squares."""
    _, parts = connected_components(graph, directed=False)
    hubs = np.unique(parts, return_index=True)[1]
    there, back = (dijkstra(each, indices=hubs, min_only=True).max() for each in (graph, graph.T))
    # Rounding makes a diagonal at most a sixteenth longer.
    return int(np.clip(NO_WAY * 16 / 17 // (there + back + 1), 1, FINEST_SQUARE))


def routes_of(ground: BattleMap, graph: Any) -> Array:
    """By goal and then start, in one run that is padded to whole words."""
    squares, backward = len(ground.terrain), graph.T.tocsr()
    padded = np.full(squares * squares + -(squares * squares) % 4, NO_WAY, np.uint16)
    routes = padded[: squares * squares].reshape(squares, squares)
    rows, columns = np.divmod(np.arange(squares), ground.columns)
    on_lattice = is_rim(rows, ground.rows) | is_rim(columns, ground.columns)
    lattice = np.flatnonzero(on_lattice)
    for goals in np.split(lattice, range(ROWS_AT_ONCE, len(lattice), ROWS_AT_ONCE)):
        routes[goals] = dijkstra(backward, indices=goals).clip(max=NO_WAY)
    for block in blocks_of(ground):
        fill_block(routes, backward[block][:, block], block, on_lattice[block])
    return padded


def is_rim(lines: Array, count: int) -> Array:
    """Of rows, or of columns. No route leaves by the map's own edge."""
    found: Array = (lines % BLOCK == BLOCK - 1) & (lines < count - 1)
    return found


def blocks_of(ground: BattleMap) -> Iterator[Array]:
    """The squares of each, with its rim."""
    grid = np.arange(len(ground.terrain)).reshape(ground.rows, ground.columns)
    for top in range(0, ground.rows, BLOCK):
        for left in range(0, ground.columns, BLOCK):
            yield grid[max(0, top - 1) : top + BLOCK, max(0, left - 1) : left + BLOCK].ravel()


def fill_block(routes: Array, backward: Any, block: Array, on_rim: Array) -> None:
    local = dijkstra(backward, indices=np.flatnonzero(~on_rim)).clip(max=NO_WAY).astype(np.uint16)
    best = routes[block[~on_rim]]
    best[:, block] = local
    by_rim = np.empty_like(best)
    for square, last_legs in zip(block[on_rim], local.T[on_rim, :, None], strict=True):
        if (last_legs < NO_WAY).any():
            by_rim[:] = NO_WAY - last_legs  # so that no sum wraps; broadcast, `minimum` is slow
            np.minimum(by_rim, routes[square], out=by_rim)
            by_rim += last_legs
            np.minimum(best, by_rim, out=best)
    routes[block[~on_rim]] = best
