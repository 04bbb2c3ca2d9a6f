"""What a log holds besides the battle's own events. No rule emits these, so they may hold text."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from events.folding import REWRITERS, Rows, State
from events.records import BY_TAG, event, evolve, note, record, tag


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
class Backdated:
    """A ruling made here was put before this step, at entry `ruling`, so as to hold at once."""

    ruling: int


@note
class CutShort:
    """The game master ended the fight here, inside a step."""


@note
class Labelled:
    """A ruling's own words for a shared purpose or reason; with no `who`, for the ending."""

    who: int
    number: int
    words: str


@note
class Remarked:
    """What a ruling came to."""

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


@event
class Rebuilt:
    """A ruling has changed the scenario itself, as by adding a combatant. Each field is JSON.

    `rows` replaces whole tables of the state. From here on, indexes go by these `names`.
    """

    document: str
    names: str
    rows: str

    def new_names(self) -> dict[str, tuple[str, ...]]:
        return {kind: tuple(map(str, words)) for kind, words in json.loads(self.names).items()}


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


def rebuild(rows: Rows, event: Rebuilt) -> None:
    for name, stored in json.loads(event.rows).items():
        record = BY_TAG[name.partition(".")[::2]]
        rows[record] = [plain_values().structure(row, record) for row in stored]


def rebuilt(document: object, names: object, rows: State) -> Rebuilt:
    stored = {
        ".".join(tag(record)): [plain_values().unstructure(row) for row in each]
        for record, each in rows.items()
    }
    return Rebuilt(json.dumps(document, default=str), json.dumps(names), json.dumps(stored))


def last_rebuilt(events: Sequence[object]) -> Rebuilt | None:
    return next((each for each in reversed(events) if type(each) is Rebuilt), None)


@cache
def plain_values() -> Any:
    """Fields go by name, so a later release may add or retire some."""
    from cattrs import Converter

    return Converter()


REWRITERS[Rebuilt] = rebuild
