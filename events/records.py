"""The kinds of frozen class that state and events are made of.

All are attrs classes whose fields are ints, bools, `IntEnum`s or other records. A `sheet` may also
hold tuples of those. Instances keep a `__dict__`, because that makes `evolve` several times faster.
"""

from enum import Enum, auto
from typing import Any, TypeVar, dataclass_transform

import attrs

Class = TypeVar("Class", bound=type)
Record = TypeVar("Record")


class Kind(Enum):
    RECORD = auto()
    SHEET = auto()
    EVENT = auto()
    HARM = auto()
    NOTE = auto()
    VERDICT = auto()


KINDS: dict[type, Kind] = {}
#: Every class by the name that a log stores for it: (family, class name).
BY_TAG: dict[tuple[str, str], type] = {}
#: Tags that records of two modules share, and why they cannot be logged. Scratch rows never are.
CLASHES: dict[tuple[str, str], str] = {}


class TagError(TypeError):
    """Two classes that a log could not tell apart."""


def tag(cls: type) -> tuple[str, str]:
    """A class's stable name. Its family is its folder of `events`, or a plug-in's package."""
    package, *inside = cls.__module__.split(".")
    if package == "events" and inside:
        return inside[0], cls.__name__
    return package, cls.__name__


def _declare(cls: Class, kind: Kind) -> Class:
    frozen = attrs.frozen(slots=False)(cls)
    attrs.resolve_types(frozen)
    KINDS[frozen] = kind
    other = BY_TAG.get(tag(cls), frozen)
    if other.__module__ != cls.__module__:  # a notebook may run one module twice
        clash = (
            f"{other.__module__} and {cls.__module__} both claim the log tag"
            f" {'.'.join(tag(cls))}; rename one of the two classes"
        )
        shipped = any(each.__module__.startswith("events.") for each in (other, cls))
        if shipped or {kind, KINDS[other]} - {Kind.RECORD, Kind.SHEET}:
            raise TagError(clash)
        CLASHES[tag(cls)] = clash
    BY_TAG[tag(cls)] = frozen
    return frozen


@dataclass_transform(frozen_default=True)
def record(cls: Class) -> Class:
    """A row of state that reducers change, a scratch row, or a value that rules pass around."""
    return _declare(cls, Kind.RECORD)


@dataclass_transform(frozen_default=True)
def sheet(cls: Class) -> Class:
    """A row of state that no event changes. Compiled rules read it in place, whatever its size."""
    return _declare(cls, Kind.SHEET)


@dataclass_transform(frozen_default=True)
def event(cls: Class) -> Class:
    """A fact in the past that carries its verdict. Once released, it never changes its meaning."""
    return _declare(cls, Kind.EVENT)


@dataclass_transform(frozen_default=True)
def harm(cls: Class) -> Class:
    """An event of damage, which a batch tallies by its `who`, `source`, `cause` and `points`.

    `source` may be NOBODY, `cause` indexes the names of causes, and `points` may be a property.
    """
    return _declare(cls, Kind.HARM)


@dataclass_transform(frozen_default=True)
def note(cls: Class) -> Class:
    """An event that changes no state. It feeds narration and verification; a batch drops it."""
    return _declare(cls, Kind.NOTE)


@dataclass_transform(frozen_default=True)
def verdict(cls: Class) -> Class:
    """The note that closes a roll: what the dice since `Rolling` came to, in a player's words."""
    return _declare(cls, Kind.VERDICT)


def is_note(happening: object) -> bool:
    return KINDS[type(happening)] in (Kind.NOTE, Kind.VERDICT)


def evolve(original: Record, /, **changes: Any) -> Record:
    """A copy of a record with some fields changed."""
    copy = object.__new__(type(original))
    fields = original.__dict__ | changes
    if len(fields) != len(original.__dict__):
        raise TypeError(f"{type(original).__name__} lacks a field among {', '.join(changes)}")
    object.__setattr__(copy, "__dict__", fields)
    return copy
