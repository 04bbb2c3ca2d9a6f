"""Scratch rows for what several choices of one question would each work out again."""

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
class Heading:
    """Where to go, and how much that matters."""

    question: int = 0
    zone: int = NOTHING
    urgency: int = 0


@record
class Prospect:
    """The foe whose priority was last worked out."""

    question: int = 0
    who: int = NOBODY
    priority: int = 0


@record
class Quarry:
    question: int = 0
    who: int = NOBODY


MEMOS = dict.fromkeys((Bids, Heading, Prospect, Quarry), 1)


def question_to(table: Table, who: int) -> int:
    """A row with any other `question` is stale. It grows with each event and each question."""
    return 1 + table.events + table.asked[who]
