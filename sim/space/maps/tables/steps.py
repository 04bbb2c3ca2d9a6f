"""The steps between neighbouring squares, with every door open."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from events.core.maps import BattleMap, Diagonals, Segment, Terrain
from events.records import evolve
from sim.space.maps.tables import shapes
from sim.space.maps.tables.shapes import Array

HALF_OF_THE_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Steps(NamedTuple):
    """In the order of their starts."""

    starts: Array
    ends: Array
    lengths: Array  # in squares
    efforts: Array  # how many times its length each costs
    lines: shapely.STRtree

    def graph(self, squares: int, costs: Array) -> Any:
        return csr_array((costs.astype(float), (self.starts, self.ends)), (squares, squares))

    def touching(self, segments: Iterable[Segment]) -> Array:
        found = np.zeros(len(self.starts), bool)
        found[self.lines.query(shapes.lines_of(segments), "intersects")[1]] = True
        return found


def steps_of(ground: BattleMap) -> Steps:
    return steps_without_doors(evolve(ground, doorways=()))


@lru_cache(maxsize=2)
def steps_without_doors(ground: BattleMap) -> Steps:
    rows, columns = np.divmod(np.arange(len(ground.terrain)), ground.columns)
    found = []
    for east, south in HALF_OF_THE_DIRECTIONS:
        on_map = (columns + east >= 0) & (columns + east < ground.columns)
        starts = np.flatnonzero(on_map & (rows + south < ground.rows))
        found.append(np.column_stack((starts, starts + south * ground.columns + east)))
    centres, pairs = shapes.centres(ground), np.vstack(found)
    pairs = pairs[shapes.standable(ground)[pairs].all(axis=1)]
    pairs = pairs[~shapes.touching(shapely.linestrings(centres[pairs]), shapes.step_walls(ground))]
    pairs = np.vstack((pairs, pairs[:, ::-1]))
    pairs = pairs[np.lexsort(pairs.T[::-1])]
    starts, ends = pairs.T
    slanted = (rows[starts] != rows[ends]) & (columns[starts] != columns[ends])
    lengths = np.where(slanted & (ground.diagonals == Diagonals.LONG), math.sqrt(2), 1.0)
    efforts = np.where(shapes.where_is(ground, Terrain.ROUGH).ravel()[ends], ground.rough_cost, 1)
    lines = shapely.STRtree(shapely.linestrings(centres[pairs]))
    return Steps(starts, ends, lengths, efforts, lines)


def steps_into(ground: BattleMap, leaves: Sequence[Segment]) -> Array:
    """By step: whether it needs this door opened. A step out of the doorway does not."""
    steps = steps_of(ground)
    found: Array = steps.touching(leaves) & ~shapes.on_segments(ground, leaves)[steps.starts]
    return found


def parts_of(ground: BattleMap) -> Array:
    steps = steps_of(ground)
    parts: Array = connected_components(steps.graph(len(ground.terrain), steps.lengths))[1]
    return parts


def walks_from(ground: BattleMap, squares: Sequence[int], tolls: Array | int = 0) -> Array:
    """In squares, from the nearest of `squares` to every square; infinite where there is no way."""
    steps = steps_of(ground)
    graph = steps.graph(len(ground.terrain), steps.lengths * steps.efforts + tolls)
    walks: Array = dijkstra(graph, indices=squares, min_only=True)
    return walks
