"""Wounds, the bands that they fall in, and fatigue."""

from enum import IntEnum

from events.folding import reducer
from events.records import event, evolve, harm, record


class Band(IntEnum):
    """Up to CRIPPLED, a band's number is the dice that it costs."""

    UNHURT = 0
    GRAZED = 1
    HURT = 2
    INJURED = 3
    CRIPPLED = 4
    DOWN = 5
    OUT = 6
    DYING = 7


@record
class Body:
    wounds: int = 0
    band: Band = Band.UNHURT
    fatigue: int = 0
    treated: bool = False  # first aid has worked in this fight


@harm
class Wounded:
    who: int
    source: int
    cause: int
    points: int
    stopped: int = 0  # by armor


@event
class BandChanged:
    who: int
    band: Band


@event
class Treated:
    who: int
    points: int


@event
class Tired:
    who: int


@reducer(at="who")
def wound(body: Body, event: Wounded) -> Body:
    return evolve(body, wounds=body.wounds + event.points)


@reducer(at="who")
def change_band(body: Body, event: BandChanged) -> Body:
    return evolve(body, band=event.band)


@reducer(at="who")
def treat(body: Body, event: Treated) -> Body:
    return evolve(body, wounds=body.wounds - event.points, treated=True)


@reducer(at="who")
def tire(body: Body, event: Tired) -> Body:
    return evolve(body, fatigue=body.fatigue + 1)
