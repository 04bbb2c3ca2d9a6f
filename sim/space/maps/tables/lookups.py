"""All of a map's tables, packed as `layout` says. One map's are made once, however many use it."""

import threading
from functools import lru_cache

import numpy as np

from events.core.maps import NO_LOCK, BattleMap
from sim.engine.table.maps import Lookups
from sim.space.maps import layout
from sim.space.maps.tables.routes import ROWS_AT_ONCE, cost_of_a_square, routes_of
from sim.space.maps.tables.shapes import Array
from sim.space.maps.tables.sight import sight_of
from sim.space.maps.tables.steps import steps_into, steps_of

_making = threading.Lock()


def lookups_of(ground: BattleMap) -> Lookups:
    with _making:
        return make_lookups(ground)


@lru_cache(maxsize=2)
def make_lookups(ground: BattleMap) -> Lookups:
    sight = sight_of(ground)  # first, as it needs the most memory while it is being made
    squares, steps = len(ground.terrain), steps_of(ground)
    locked = {
        door: steps_into(ground, doorway.leaves)
        for door, doorway in enumerate(ground.doorways)
        if doorway.lock != NO_LOCK
    }
    detours = layout.LOCK_DETOUR * np.any(list(locked.values()), axis=0)
    unit = cost_of_a_square(steps.graph(squares, steps.lengths * steps.efforts + detours))
    costs = np.rint(steps.lengths * unit).astype(np.int64) * steps.efforts
    routes = routes_of(ground, steps.graph(squares, costs + detours * unit))
    by_door = steps.touching(leaf for doorway in ground.doorways for leaf in doorway.leaves)
    words = steps.ends | costs << layout.COST_SHIFT | by_door * layout.THROUGH_DOOR
    shortcuts = [
        (door, steps.starts[step], words[step])
        for door, through in locked.items()
        for step in np.flatnonzero(through)
    ]
    rows, columns = np.divmod(np.arange(squares), ground.columns)
    beside_doors = [square for doorway in ground.doorways for square in doorway.beside]
    tables = {
        "column_of": columns,
        "row_of": rows,
        "sight": sight.lines,
        "neighbours": by_start(squares, steps.starts, words),
        "routes": routes.view(np.int64),
        "shortcuts": shortcuts,
        "shelters": nearest_shelters(routes, np.flatnonzero(sight.sheltered), squares),
        "by_a_door": np.isin(np.arange(squares), beside_doors),
        "square_cost": [unit],
    }
    return {name: np.asarray(table, np.int64).ravel() for name, table in tables.items()}


def by_start(squares: int, starts: Array, words: Array) -> Array:
    table = np.full((squares, layout.NEIGHBOURS), layout.END)
    table[starts, np.arange(len(starts)) - np.searchsorted(starts, starts)] = words
    return table


def nearest_shelters(routes: Array, shelters: Array, squares: int) -> Array:
    routes, most = routes[: squares * squares].reshape(squares, squares), layout.NEAREST_SHELTERS
    table = np.full((squares, most), layout.END)
    beyond = layout.NO_WAY << layout.COST_SHIFT
    for first in range(0, squares, ROWS_AT_ONCE):
        starts = slice(first, first + ROWS_AT_ONCE)
        words = routes[shelters, starts].T.astype(np.uint32, "C") << layout.COST_SHIFT
        words |= shelters.astype(np.uint32)
        words = np.pad(words, ((0, 0), (0, most + 1)), constant_values=beyond)
        nearest = np.sort(np.partition(words, most)[:, : most + 1]).astype(np.int64)
        costs = nearest >> layout.COST_SHIFT
        # Those as far as the first that is left out go too, so that no direction is favoured.
        table[starts] = np.where(costs < costs[:, most:], nearest, layout.END)[:, :most]
    return table
