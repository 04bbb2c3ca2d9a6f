"""Scratch rows for what several choices would each work out again.

Bids, reaches and headings last for one question. What follows from the state alone lasts until the
next event, so a side that declares shares it.
"""

from events.fate.sheets import NOTHING
from sim.plugin import NOBODY, Table, record
from sim.plugin.worth import POINTLESS


@record
class Bids:
    """What the next invocation gains over passing."""

    question: int = 0
    bonus: int = POINTLESS
    reroll: int = POINTLESS
    has_tag: bool = False
    has_aspect: bool = False


@record
class Reach:
    """What a run of invocations could do, for a practised player."""

    question: int = 0
    now: int = 0  # the worth of the outcome as it stands
    cues: int = 0


@record
class Heading:
    """Where to go, and how much that matters."""

    question: int = 0
    zone: int = NOTHING
    urgency: int = 0


@record
class Prospect:
    """One row for each foe: their priority, but for the order of turns."""

    events: int = -1
    judge: int = NOBODY  # the side or the combatant who sees them so
    priority: int = 0


@record
class Quarries:
    """One row for each side: the foes who decide the fight."""

    events: int = -1
    first: int = NOBODY
    count: int = 0


@record
class Hunt:
    """One row for each side: what a round of its attacks on runners is worth."""

    events: int = -1
    worth: int = 0


MEMOS: dict[type, int] = dict.fromkeys((Bids, Reach, Heading, Prospect, Quarries, Hunt), 1)


def question_to(table: Table, who: int) -> int:
    """It grows with each event and each question."""
    return 1 + table.events + table.asked[who]
