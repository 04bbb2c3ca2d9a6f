"""Effects that last a while. They carry their own end, so no event has to lift them."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, record

NEVER = -1
#: Timer rows for each combatant.
TIMERS = 8


class Timed(IntEnum):
    EVASIVE = 0
    ON_TARGET = 1
    SHAKEN = 2
    SPIN = 3
    JAMMED = 4
    CLEAR_PATH = 5
    PRESSURE = 6
    SPOOF = 7  # kept for the crew member, so that several add up


@record
class Until:
    """The start of `who`'s turn in `round`, or with `through` its end; at latest, the round's."""

    round: int = NEVER
    who: int = NOBODY
    through: bool = False


@record
class Timer:
    amount: int = 0
    until: Until = Until()


@event
class TimerSet:
    """An amount of 0 ends the effect early."""

    who: int
    effect: Timed
    timer: Timer

    @property
    def place(self) -> int:
        return self.who * TIMERS + self.effect


@reducer(at="place")
def set_timer(timer: Timer, event: TimerSet) -> Timer:
    return event.timer
