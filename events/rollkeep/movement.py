"""Where everyone stands."""

from events.core.goals import NO_PLACE
from events.core.space import Point
from events.folding import reducer
from events.records import event, record
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Cover


@record
class Position:
    x: int = 0  # metres; on a map, centimetres
    y: int = 0
    cover: Cover = Cover.NONE
    fled: int = 0  # metres toward the way out

    @property
    def at(self) -> Point:
        return Point(self.x, self.y, 0)


@event
class Moved:
    who: int
    move: Move
    other: int  # whom it moved toward or away from
    metres: int
    to: Position
    place: int = NO_PLACE  # where it went, if not toward someone


@event
class Placed:
    """By a ruling, by being carried, or by a walk on a map. Any cover is left behind."""

    who: int
    to: Position


@reducer(at="who")
def place(position: Position, event: Placed) -> Position:
    return event.to


@reducer(at="who")
def move(position: Position, event: Moved) -> Position:
    return event.to
