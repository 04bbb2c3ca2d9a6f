"""What a log says, in whichever form it is stored."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import Factory, frozen
from cattrs import BaseValidationError

from events.core.marks import Undone
from events.folding import State, fold_all
from events.log import frames
from events.log.frames import LogError
from events.log.naming import BY_NAME, UPCASTERS, Fields, class_named, structure, upcast
from events.log.schema import Schema
from events.records import KINDS, Kind

HAPPENINGS = (Kind.EVENT, Kind.HARM, Kind.NOTE, Kind.VERDICT)
MISREADINGS = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    BaseValidationError,
)


@frozen(kw_only=True)
class Header:
    system: str
    name: str
    seed: int
    battle: int
    names: Mapping[str, tuple[str, ...]]
    start: State
    house_rules: tuple[str, ...] = ()
    #: The scenario, for what-if questions. Opening a log never needs it.
    document: dict[str, Any] = Factory(dict)
    #: The sides that people played, and whether they typed the dice.
    seats: tuple[str, ...] = ()
    manual_dice: bool = False


@frozen
class Contents:
    header: Header
    #: As written, with each `Undone` and all that it undid.
    entries: Sequence[Any]
    state: State
    #: It was never closed, so whatever was being written at the end is lost.
    cut: bool = False


def standing(entries: Sequence[Any]) -> Sequence[Any]:
    """The entries that no undo has taken back."""
    if Undone not in set(map(type, entries)):
        return entries
    kept: list[Any] = []
    for entry in entries:
        if type(entry) is not Undone:
            kept.append(entry)
        elif 0 <= entry.kept <= len(kept):
            del kept[entry.kept :]
        else:
            raise LogError("it is damaged: an undo goes back to a point that never was")
    return kept


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Checksums can be right and the content wrong, if another program wrote the file."""
    try:
        yield
    except LogError:
        raise
    except MISREADINGS:
        raise LogError(f"it is damaged: {what} cannot be read") from None


def facts_of(header: Header) -> Fields:
    """The header as plain values, but for its start state."""
    return {
        "system": header.system,
        "name": header.name,
        "seed": header.seed,
        "battle": header.battle,
        "house_rules": list(header.house_rules),
        "seats": list(header.seats),
        "manual_dice": header.manual_dice,
        "names": {kind: list(words) for kind, words in header.names.items()},
        "document": json.loads(json.dumps(header.document, default=str)),
    }


def header_from(facts: Fields, start: State) -> Header:
    return Header(
        system=BY_NAME.structure(facts["system"], str),
        name=BY_NAME.structure(facts["name"], str),
        seed=BY_NAME.structure(facts["seed"], int),
        battle=BY_NAME.structure(facts["battle"], int),
        names={
            BY_NAME.structure(kind, str): tuple(BY_NAME.structure(word, str) for word in words)
            for kind, words in facts["names"].items()
        },
        start=start,
        house_rules=tuple(BY_NAME.structure(name, str) for name in facts["house_rules"]),
        document=dict(facts["document"]),
        seats=tuple(BY_NAME.structure(name, str) for name in facts["seats"]),
        manual_dice=BY_NAME.structure(facts["manual_dice"], bool),
    )


def revive(version: int, name: str, fields: Fields) -> Any:
    return structure(*upcast(version, frames.FORMAT, name, fields))


def happening(entry: Any) -> Any:
    if KINDS[type(entry)] not in HAPPENINGS:
        raise LogError(f"it is damaged: {type(entry).__name__} is no event")
    return entry


def state_from(tables: Mapping[str, Sequence[Any]]) -> State:
    """Of rows already revived, under their stored names."""
    return {
        type(rows[0]) if rows else class_named(name): tuple(rows) for name, rows in tables.items()
    }


def folded(header: Header, entries: Sequence[Any]) -> State:
    with reading("an event that fits no row of the state"):
        return fold_all(header.start, standing(entries))


def check_hash(state: State, stored: Any, schema: Schema, version: int) -> None:
    """An upcaster of a row changes what was hashed; the checksums still guard such a log."""
    rows = {name.partition(".")[2] for older, name in UPCASTERS if older >= version}
    if rows & {record.__name__ for record in state}:
        return
    with reading("the final state"):
        found = schema.hash_of(state)
    if found != stored:
        raise LogError("its events do not fold to the final state whose hash it records")
