"""Encounter state, and the pure fold that applies an event to it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, get_type_hints

from events.records import KINDS, Kind, is_note

#: For each record class, its rows: one Clock, one Presence for each combatant, and so on.
State = Mapping[type, tuple[Any, ...]]
#: A private working copy of a state, so that a long fold does not copy every row at each event.
Rows = dict[type, list[Any]]
Step = TypeVar("Step", bound=Callable[[Any, Any], Any])


class Reducer(NamedTuple):
    record: type
    at: str | None  # the event's field that names the row; None for a record with one row
    step: Callable[[Any, Any], Any]


REDUCERS: dict[type, list[Reducer]] = {}
#: For an event that names the records it changes, as a ruling does. Interpreted only.
REWRITERS: dict[type, Callable[[Rows, Any], None]] = {}


def reducer(at: str | None = None) -> Callable[[Step], Step]:
    """Register a `(record, event) -> record` function under the types it is annotated with.

    Reducers only assign and add. They roll nothing and look up no rule, so an old log folds to the
    same state after any rule is corrected.
    """

    def register(step: Step) -> Step:
        record, event, _ = get_type_hints(step).values()
        if KINDS[record] is not Kind.RECORD or KINDS[event] not in (Kind.EVENT, Kind.HARM):
            raise TypeError(f"{step.__qualname__} must take a @record and an @event")
        REDUCERS.setdefault(event, []).append(Reducer(record, at, step))
        return step

    return register


def thaw(state: State) -> Rows:
    return {record: list(rows) for record, rows in state.items()}


def freeze(rows: Rows) -> State:
    return {record: tuple(each) for record, each in rows.items()}


def apply(rows: Rows, event: object) -> None:
    """Replace the rows that `event` changes. The records themselves are never altered."""
    kind = type(event)
    if kind not in REDUCERS:
        if kind in REWRITERS:
            REWRITERS[kind](rows, event)
        return
    for record, at, step in REDUCERS[kind]:
        index = getattr(event, at) if at else 0
        if index < 0:
            raise IndexError(f"{event} names no {record.__name__}")
        each = rows[record]
        each[index] = step(each[index], event)


def fold(state: State, event: object) -> State:
    """Return the state after `event`."""
    return state if is_note(event) else fold_all(state, (event,))


def fold_all(state: State, events: Iterable[object]) -> State:
    """Return the state after all of `events`, in time linear in their number."""
    rows = thaw(state)
    changing = {*REDUCERS, *REWRITERS}  # most of a log is notes
    for event in events:
        if type(event) in changing:
            apply(rows, event)
    return freeze(rows)
