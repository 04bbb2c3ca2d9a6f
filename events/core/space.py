"""Points, places, and a position for a system that keeps nothing else with it."""

from events.folding import reducer
from events.records import event, record, sheet


@record
class Point:
    """In the system's own unit. A zone's number, or a place on a line, is `x`."""

    x: int = 0
    y: int = 0
    z: int = 0


@record
class Box:
    """Between two corners, edges included."""

    low: Point = Point()
    high: Point = Point()


@sheet
class Area:
    """A place: all that is within `radius` of one of its boxes."""

    boxes: tuple[Box, ...] = ()
    radius: int = 0


@record
class Position:
    at: Point = Point()


@event
class Moved:
    who: int
    to: Point


@reducer(at="who")
def move(position: Position, event: Moved) -> Position:
    return Position(event.to)
