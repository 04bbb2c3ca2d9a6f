"""The table of sight and cover."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from events.core.maps import SIDE, BattleMap, MapCover, Segment, Terrain
from sim.space.maps.layout import BY_DOOR, CLEAR, COVER_SHIFT
from sim.space.maps.tables import shapes
from sim.space.maps.tables.shadows import Shadows, bearings_of
from sim.space.maps.tables.shapes import Array

#: In squares. A centre so near to an obstacle is next to it: a neighbour's, and no farther.
NEXT_TO = 1.2
#: In squares. A corner hides part of a body if it is so near to the line, and so far in front.
BODY, IN_FRONT = 0.4, 0.3
SEEN_BITS = CLEAR | BY_DOOR
STRIPE = 256


class Screen(NamedTuple):
    """What is seen past, and gives cover."""

    segments: tuple[Segment, ...]
    cover: MapCover


class Sight(NamedTuple):
    lines: Array  # as in `layout`
    sheltered: Array  # by square: whether it is next to a corner or a screen


@lru_cache(maxsize=2)
def sight_of(ground: BattleMap) -> Sight:
    centres, squares = shapes.centres(ground), len(ground.terrain)
    points = shapely.STRtree(shapely.points(centres))
    screens = [
        (screen, next_to(points, shapes.lines_of(screen.segments))[1])
        for screen in screens_of(ground)
    ]
    lines = lines_of(ground, screens)
    sheltered = np.zeros(squares, bool)
    for screen, neighbours in screens:
        sheltered[neighbours] = True
        for bearings in (bearings_of(centres, segment) for segment in screen.segments):
            for target in np.unique(neighbours):
                improve(lines[target], np.flatnonzero(bearings.crossed_from(target)), screen.cover)
    corners = shapes.corners(ground)
    near_corners, targets = next_to(points, shapely.points(corners))
    for target in np.unique(targets):
        viewers = np.flatnonzero((lines[target] & CLEAR).view(bool))
        around = corners[near_corners[targets == target]] - centres[target]
        past = pass_corners((centres[viewers] - centres[target]) / SIDE, around / SIDE)
        improve(lines[target], viewers[past], ground.corner_cover)
    sheltered[targets] = True
    return Sight(in_nibbles(transposed(lines)), sheltered & shapes.standable(ground))


def next_to(centres: shapely.STRtree, obstacles: Array) -> Array:
    """Pairs, as an array of obstacles and one of squares."""
    pairs: Array = centres.query(obstacles, "dwithin", NEXT_TO * SIDE)
    return pairs


def screens_of(ground: BattleMap) -> Iterator[Screen]:
    for pane in ground.panes:
        yield Screen(pane.leaves, ground.window_cover)
    covers = {Terrain.LOW_COVER: ground.low_cover, Terrain.WINDOW: ground.window_cover}
    for kind, cover in covers.items():
        for row, column in np.argwhere(shapes.where_is(ground, kind)).tolist():
            # Set in a little, so that a line that only touches a corner passes beside it.
            yield Screen(shapes.diagonals(column, row, column + 1, row + 1, inset=1), cover)


def lines_of(ground: BattleMap, screens: list[tuple[Screen, Array]]) -> Array:
    """A byte for each pair, with all that is the same in both directions."""
    centres, squares = shapes.centres(ground), len(ground.terrain)
    outside_walls = np.array(ground.terrain) < Terrain.WALL
    walls, doors, distant = Shadows(squares), Shadows(squares), Shadows(squares)
    for segment in shapes.sight_walls(ground):
        walls.add(bearings_of(centres, segment), outside_walls)
    walls.bits[~outside_walls] = walls.packed(np.ones(squares, bool))
    for segment in (leaf for doorway in ground.doorways for leaf in doorway.leaves):
        doors.add(bearings_of(centres, segment), outside_walls)
    for screen, neighbours in screens if ground.distant_cover else ():
        far = outside_walls.copy()
        far[neighbours] = False  # they lean over it, or have its full cover
        for segment in screen.segments:
            distant.add(bearings_of(centres, segment), far)
    lines = walls.unpacked()
    for shadows, bits in ((doors, BY_DOOR), (distant, ground.distant_cover << COVER_SHIFT)):
        if not shadows.bits.any():
            continue
        marked = shadows.unpacked()
        marked *= np.uint8(bits)
        lines |= marked
        del marked  # each is as large as the whole table
    lines |= transposed(lines)
    lines ^= np.uint8(CLEAR)
    np.fill_diagonal(lines, CLEAR)
    return lines


def pass_corners(viewers: Array, corners: Array) -> Array:
    """Whether each viewer's line passes close by a corner. Both are measured from the target."""
    (x, y), (east, south) = viewers.T, corners.T[:, :, None]
    length, along, aside = x * x + y * y, x * east + y * south, x * south - y * east
    is_between = (along >= IN_FRONT * np.sqrt(length)) & (2 * along <= length)
    past: Array = (is_between & (aside * aside < BODY * BODY * length)).any(axis=0)
    return past


def improve(lines: Array, viewers: Array, cover: MapCover) -> None:
    before = lines[viewers]
    lines[viewers] = np.maximum(before, before & SEEN_BITS | int(cover) << COVER_SHIFT)


def transposed(lines: Array) -> Array:
    """In stripes that fit the processor's cache, which is several times as fast."""
    turned = np.empty_like(lines)
    for first in range(0, len(lines), STRIPE):
        turned[:, first : first + STRIPE] = lines[first : first + STRIPE].T
    return turned


def in_nibbles(lines: Array) -> Array:
    flat = lines.ravel()
    packed = np.zeros(-(-len(flat) // 16) * 8, np.uint8)
    np.left_shift(flat[1::2], 4, out=packed[: len(flat) // 2])
    packed[: (len(flat) + 1) // 2] |= flat[::2]
    return packed.view(np.int64)
