"""Places on any ground. Each is some boxes and a radius around them."""

from collections.abc import Iterable

from events.core.space import Area, Box, Point
from sim.space.grid import grid_distance
from sim.space.plane import squared_distance, straight_distance


def circle(centre: Point, radius: int) -> Area:
    return Area((Box(centre, centre),), radius)


def stretch(one: int, other: int) -> Area:
    """Of a line, both ends included. A zone is the stretch from its number to itself."""
    return rectangle(Point(one), Point(other))


def rectangle(one: Point, other: Point) -> Area:
    """Between any two opposite corners."""
    (west, east), (south, north) = sorted((one.x, other.x)), sorted((one.y, other.y))
    return Area((Box(Point(west, south), Point(east, north)),))


def squares(points: Iterable[Point]) -> Area:
    return Area(tuple(Box(each, each) for each in points))


def within(box: Box, point: Point) -> Point:
    """The nearest point of a box. Height is kept."""
    x = max(box.low.x, min(box.high.x, point.x))
    return Point(x, max(box.low.y, min(box.high.y, point.y)), point.z)


def nearest_point(area: Area, point: Point) -> Point:
    """Where to head for: the nearest point of its boxes, which for a circle is the centre."""
    found = within(area.boxes[0], point)
    for box in area.boxes:
        candidate = within(box, point)
        if squared_distance(point, candidate) < squared_distance(point, found):
            found = candidate
    return found


def straight_gap(area: Area, point: Point) -> int:
    """How far outside an area a point is on the plane; 0 inside."""
    return max(0, straight_distance(point, nearest_point(area, point)) - area.radius)


def grid_gap(area: Area, point: Point) -> int:
    """The same on a grid or a line."""
    gap = grid_distance(point, within(area.boxes[0], point))
    for box in area.boxes:
        gap = min(gap, grid_distance(point, within(box, point)))
    return max(0, gap - area.radius)
