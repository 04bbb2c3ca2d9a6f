"""What is seen from one square, and how far all the others are, for a person to look at."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from events.core.maps import BattleMap, Door, MapCover, Terrain
from sim.space.maps.layout import CLEAR, COVER_SHIFT
from sim.space.maps.tables import shapes
from sim.space.maps.tables.sight import sight_of
from sim.space.maps.tables.steps import walks_from


class Prospect(NamedTuple):
    seen: bool
    cover: MapCover  # that the square has against the viewer
    metres: float | None  # the walk, with every door open


def view_from(ground: BattleMap, doors: Sequence[Door], viewer: int) -> dict[int, Prospect]:
    """Of each square that is no wall."""
    centres, squares = shapes.centres(ground), len(ground.terrain)
    at = viewer * squares + np.arange(squares)
    lines = sight_of(ground).lines[at >> 4] >> (at & 15) * 4 & 15
    pairs = zip(ground.doorways, doors, strict=True)
    closed = (leaf for doorway, door in pairs if not door.open for leaf in doorway.leaves)
    rays = shapely.linestrings(np.stack(np.broadcast_arrays(centres[viewer], centres), axis=1))
    seen = (lines & CLEAR).astype(bool) & ~shapes.touching(rays, closed)
    seen[viewer] = True
    metres = walks_from(ground, [viewer]) * ground.centimetres / 100
    return {
        square: Prospect(
            bool(seen[square]),
            MapCover(seen[square] * (lines[square] >> COVER_SHIFT)),
            float(metres[square]) if math.isfinite(metres[square]) else None,
        )
        for square, terrain in enumerate(ground.terrain)
        if terrain < Terrain.WALL
    }
