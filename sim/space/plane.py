"""Open ground, measured in straight lines. Height counts."""

from math import isqrt

from events.core.space import Point


def squared_distance(one: Point, other: Point) -> int:
    """It orders distances without a square root."""
    east, north, up = one.x - other.x, one.y - other.y, one.z - other.z
    return east * east + north * north + up * up


def straight_distance(one: Point, other: Point) -> int:
    """Rounded down."""
    return isqrt(squared_distance(one, other))


def scaled(value: int, times: int, over: int) -> int:
    """Rounded toward zero, so that no direction is favoured."""
    size = abs(value) * times // over
    return size if value >= 0 else -size


def point_toward(start: Point, goal: Point, length: int) -> Point:
    """The point so far from `start` on the line to `goal`; a negative length leads away."""
    whole = straight_distance(start, goal)
    if whole == 0:
        return start
    sign = 1 if length >= 0 else -1
    return Point(
        start.x + sign * scaled(goal.x - start.x, abs(length), whole),
        start.y + sign * scaled(goal.y - start.y, abs(length), whole),
        start.z + sign * scaled(goal.z - start.z, abs(length), whole),
    )
