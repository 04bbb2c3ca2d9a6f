"""A grid on which a diagonal step costs no more than a straight one."""

from events.core.space import Point


def grid_distance(one: Point, other: Point) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def square_toward(start: Point, goal: Point, steps: int, reach: int) -> Point:
    """Where so many steps toward `goal` end. They stop once it is within `reach`."""
    return Point(
        start.x + steps_along(goal.x - start.x, steps, reach),
        start.y + steps_along(goal.y - start.y, steps, reach),
    )


def steps_along(offset: int, steps: int, reach: int) -> int:
    taken = min(steps, max(0, abs(offset) - reach))
    return taken if offset > 0 else -taken
