"""What a log holds besides the battle's own events. No rule emits these, so they may hold text."""

from events.folding import REWRITERS, Rows
from events.records import BY_TAG, event, evolve, note, record


@note
class StepBegan:
    """The state here is enough to play on from."""


@note
class Typed:
    """A person gave the choice or the dice that follow. Undo goes back by these."""

    words: str


@note
class Drawn:
    """Nobody recorded the faces of this roll. They were drawn to fit `words`, or what came next."""

    words: str


@note
class Assumed:
    """Nobody recorded the small choice that follows, so the program made it."""

    words: str


@note
class Announced:
    """A ruling made inside a step. It takes effect when the step is over."""

    words: str


@note
class Undone:
    """Of the events and notes that stood before this one, only the first `kept` still do."""

    kept: int


@record
class Change:
    family: str
    record: str
    row: int
    field: str
    value: int


@event
class Overruled:
    """A game master's ruling, between two steps. The events up to the next step belong to it."""

    words: str
    changes: tuple[Change, ...] = ()


def overrule(rows: Rows, ruling: Overruled) -> None:
    for change in ruling.changes:
        record = BY_TAG[change.family, change.record]
        if change.row < 0:
            raise IndexError(f"there is no {change.record} {change.row}")
        old = rows[record][change.row]
        kind = record.__annotations__.get(change.field, int)
        if not isinstance(getattr(old, change.field), int):
            raise TypeError(f"{change.record}.{change.field} is no number")
        rows[record][change.row] = evolve(old, **{change.field: kind(change.value)})


REWRITERS[Overruled] = overrule
