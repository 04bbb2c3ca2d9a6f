"""A Universal VTT map, as Dungeondraft, Dungeon Alchemist and Arkenforge export it."""

import json
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from events.core.maps import SIDE, Segment, Terrain
from sim.limits import MOST_WALLS
from sim.scenario.maps.files import EXPORT_AGAIN
from sim.scenario.maps.sketch import MapError, Portal, Sketch, extent_of, how_to_crop
from sim.space.maps.addresses import Rectangle
from sim.space.maps.tables.shapes import lines_of

Spot = tuple[int, int]
#: In squares. No drawing is so large, and farther points would not be exact.
FARTHEST = 100_000
#: A door's end that is so near to a wall, or to another door, is meant to meet it.
WIDEST_CRACK = SIDE * 3 // 10


def broken(path: str, wanted: str) -> MapError:
    return MapError("file", f"`{path}` in the file must be {wanted}; {EXPORT_AGAIN}")


def entry(table: Any, name: str) -> Any:
    return table.get(name) if isinstance(table, dict) else None


def listed(value: Any, path: str) -> Iterator[tuple[Any, str]]:
    """Each item with its own path. A list that is left out is empty."""
    if not isinstance(value, list | None):
        raise broken(path, "a list")
    return ((each, f"{path}[{index}]") for index, each in enumerate(value or ()))


def point_of(value: Any, path: str, origin: Spot = (0, 0)) -> Spot:
    x, y = entry(value, "x"), entry(value, "y")
    if not all(type(each) in (int, float) and abs(each) <= FARTHEST for each in (x, y)):
        raise broken(path, f"a point, with an x and a y of no more than {FARTHEST:,}")
    return round(x * SIDE) - origin[0], round(y * SIDE) - origin[1]


def read_drawing(text: str, crop: str | None) -> Sketch:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise MapError("drawing", "loading fills this in; remove it") from None
    resolution = entry(content, "resolution")
    size = point_of(entry(resolution, "map_size"), "resolution.map_size")
    if min(size) <= 0:
        raise broken("resolution.map_size", "at least one square each way")
    extent = extent_of(math.ceil(size[0] / SIDE), math.ceil(size[1] / SIDE), crop, "file")
    x, y = point_of(entry(resolution, "map_origin") or {"x": 0, "y": 0}, "resolution.map_origin")
    origin, notices = (x + extent.left * SIDE, y + extent.top * SIDE), list[str]()
    drawn_walls, drawn_portals = walls_in(content, origin, notices), portals_in(content, origin)
    walls = [
        each for each, kept in zip(drawn_walls, inside(drawn_walls, extent), strict=True) if kept
    ]
    if len(walls) > MOST_WALLS:
        problem = f"it has {len(walls):,} wall segments; the limit is {MOST_WALLS:,}"
        raise MapError("file", f"{problem}. {how_to_crop(extent)}")
    long_enough = [each for each in drawn_portals if length_of(each.leaves[0])]
    within = inside([each.leaves[0] for each in long_enough], extent)
    portals = [each for each, kept in zip(long_enough, within, strict=True) if kept]
    counts = {
        "wall segments outside the map": len(drawn_walls) - len(walls),
        "doors outside the map": len(long_enough) - len(portals),
        "doors of no length": len(drawn_portals) - len(long_enough),
    }
    notices += [f"left out {what}: {count:,}" for what, count in counts.items() if count]
    notices += ["it has no walls, so everyone sees everyone"] * (not walls)
    if unused := [name for name in ("lights", "environment") if entry(content, name)]:
        notices.append(f"left out the file's {' and '.join(unused)}; the scenario sets the light")
    terrain = (Terrain.FLOOR,) * ((extent.right - extent.left) * (extent.bottom - extent.top))
    return Sketch(extent, terrain, tuple(walls), sealed(portals, walls), {}, tuple(notices))


def walls_in(content: Any, origin: Spot, notices: list[str]) -> list[Segment]:
    walls, pointless = [], 0
    for name in ("line_of_sight", "objects_line_of_sight"):
        for wall, path in listed(entry(content, name), name):
            points = [point_of(point, at, origin) for point, at in listed(wall, path)]
            own = [Segment(*one, *other) for one, other in pairwise(points) if one != other]
            walls += own
            pointless += not own
    if pointless:
        notices.append(f"left out walls of one point or of no length: {pointless:,}")
    return list(dict.fromkeys(walls))


def portals_in(content: Any, origin: Spot) -> list[Portal]:
    portals = []
    for portal, path in listed(entry(content, "portals"), "portals"):
        bounds = listed(entry(portal, "bounds"), f"{path}.bounds")
        ends = [point_of(point, at, origin) for point, at in bounds]
        if len(ends) != 2:
            raise broken(f"{path}.bounds", "the door's two ends")
        portals.append(Portal((Segment(*ends[0], *ends[1]),), entry(portal, "closed") is False))
    return portals


def length_of(segment: Segment) -> float:
    return math.hypot(segment.x2 - segment.x1, segment.y2 - segment.y1)


def inside(segments: list[Segment], extent: Rectangle) -> list[bool]:
    """What only lies along the edge counts, as it is in the picture."""
    width, height = (extent.right - extent.left) * SIDE, (extent.bottom - extent.top) * SIDE
    parts = shapely.intersection(lines_of(segments), shapely.box(0, 0, width, height))
    return list(shapely.length(parts) > 0)


def sealed(portals: list[Portal], walls: list[Segment]) -> tuple[Portal, ...]:
    """Each with a leaf more at any end that falls just short of a wall or of another door."""
    lines = lines_of([*(each.leaves[0] for each in portals), *walls])
    tree, found = shapely.STRtree(lines), []
    for number, portal in enumerate(portals):
        leaves, (door,) = list(portal.leaves), portal.leaves
        widest = min(WIDEST_CRACK, length_of(door) / 2)
        for end in ((door.x1, door.y1), (door.x2, door.y2)):
            near = tree.query(shapely.Point(end), "dwithin", widest)
            cracks = shapely.shortest_line(shapely.Point(end), lines[near[near != number]])
            if len(cracks):
                narrowest = cracks[np.argmin(shapely.length(cracks))]
                x, y = map(round, narrowest.coords[1])
                leaves += [Segment(*end, x, y)] * ((x, y) != end)
        found.append(portal._replace(leaves=tuple(leaves)))
    return tuple(found)
