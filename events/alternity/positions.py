"""Where everyone is, in centimetres, and which way they face."""

from events.alternity.notes import Move
from events.alternity.terms import Cover, Pace
from events.core.roster import NOBODY
from events.core.space import Point
from events.folding import reducer
from events.records import event, evolve, record


@record
class Position:
    at: Point = Point()
    facing_x: int = 0  # a direction; one who faces none has no flank or rear
    facing_y: int = 0
    cover: Cover = Cover.NONE
    kneeling: bool = False


@event
class Moved:
    who: int
    move: Move  # MOVE for one to a place, or on a map
    toward: int  # a combatant, or the number of a shelter or a place
    pace: Pace
    centimetres: int
    position: Position


@event
class Placed:
    """By a ruling, or by whoever carries it. Any cover is left behind."""

    who: int
    at: Point
    carrier: int = NOBODY


@event
class Turned:
    who: int
    facing_x: int
    facing_y: int


@event
class Knelt:
    who: int
    kneeling: bool


@reducer(at="who")
def move(position: Position, event: Moved) -> Position:
    return event.position


@reducer(at="who")
def turn(position: Position, event: Turned) -> Position:
    return evolve(position, facing_x=event.facing_x, facing_y=event.facing_y)


@reducer(at="who")
def kneel(position: Position, event: Knelt) -> Position:
    return evolve(position, kneeling=event.kneeling)


@reducer(at="who")
def place(position: Position, event: Placed) -> Position:
    return evolve(position, at=event.at, cover=Cover.NONE)
