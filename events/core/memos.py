"""Scratch rows in which the players keep what the goals ask for, until the next event."""

from events.core.goals import NO_PLACE, NO_TASK
from events.core.roster import NOBODY
from events.records import record


@record
class Errand:
    """Go to a `place`, and perhaps work on a `task` there; or go to an `other`."""

    percent: int = 0  # of a good attack; 0 for no errand
    place: int = NO_PLACE
    task: int = NO_TASK
    other: int = NOBODY
    is_dash: bool = False  # to arrive is all that is wanted, so speed comes first

    def or_better(self, other: "Errand") -> "Errand":
        return other if other.percent > self.percent else self


@record
class KeptErrand:
    """One row for each combatant."""

    events: int = -1
    errand: Errand = Errand()


@record
class KeptImportance:
    """One row for each target."""

    events: int = -1
    side: int = NOBODY  # to which it matters so much
    percent: int = 0
