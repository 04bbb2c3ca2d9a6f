"""The types of rule code's values, and the machine words of which each is made.

An int, a bool and an `IntEnum` are all one 64-bit word, just as Python treats all three as ints.
"""

from enum import Enum, IntEnum
from functools import cache
from typing import Any, get_args, get_origin

import attrs

from events.records import KINDS
from sim.compiled.source import UnsupportedError


class Simple(Enum):
    INT = "int"
    NOTHING = "None"
    TABLE = "Table"  # the address of a compiled table's header
    RANGE = "range"  # its start, stop and step

    def __str__(self) -> str:
        return self.value


@attrs.frozen
class RecordType:
    """A record's fields in order, or, `in_place`, the address of one that never changes."""

    cls: type
    in_place: bool = False

    def __str__(self) -> str:
        return self.cls.__name__


@attrs.frozen
class RowsType:
    """The address and length of a tuple's items, or of one of the table's `writable` buffers."""

    item: "Type"
    writable: bool = False

    def __str__(self) -> str:
        return "Words" if self.writable else f"tuple of {self.item}"


@attrs.frozen
class TupleType:
    """A tuple written in place: the words of its items, in order."""

    items: tuple["Type", ...]

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.items))})"


@attrs.frozen
class EnumerateType:
    """What `enumerate` gives: the first number, then the words of what it runs over."""

    source: "Type"

    def __str__(self) -> str:
        return "enumerate"


@attrs.frozen
class ClassType:
    """A record class given as an argument, as in `table.row(Clock)`. It takes no words."""

    cls: type

    def __str__(self) -> str:
        return f"the class {self.cls.__name__}"


Type = Simple | RecordType | RowsType | TupleType | EnumerateType | ClassType
INT, NOTHING, TABLE, RANGE = Simple
WORDS = RowsType(INT, writable=True)


@cache
def shape(kind: Type) -> tuple[str, ...]:
    """The LLVM type of each of a value's words."""
    match kind:
        case Simple.INT:
            return ("i64",)
        case Simple.RANGE:
            return ("i64",) * 3
        case Simple.TABLE | RecordType(in_place=True):
            return ("ptr",)
        case RowsType():
            return ("ptr", "i64")
        case RecordType(cls):
            return tuple(word for field, _ in fields_of(cls).values() for word in shape(field))
        case EnumerateType(source):
            return ("i64", *shape(source))
        case TupleType(items):
            return tuple(word for item in items for word in shape(item))
    return ()


@cache
def fields_of(cls: type) -> dict[str, tuple[Type, slice]]:
    """Each field's type, and which of the record's words it takes."""
    fields, at = {}, 0
    for field in attrs.fields(cls):
        kind = stored_type(field.type)
        fields[field.name] = kind, slice(at, at := at + len(shape(kind)))
    return fields


@cache
def places_in(cls: type) -> tuple[tuple[type, str, int], ...]:
    """For each of a record's words: the innermost record, its field, and which word of that."""
    places: list[tuple[type, str, int]] = []
    for name, (kind, _) in fields_of(cls).items():
        own = [(cls, name, at) for at in range(len(shape(kind)))]
        places += places_in(kind.cls) if isinstance(kind, RecordType) else own
    return tuple(places)


def stored_type(annotation: Any) -> Type:
    if get_origin(annotation) is tuple:
        return RowsType(stored_type(get_args(annotation)[0]))
    if annotation in KINDS:
        return RecordType(annotation)
    if annotation in (int, bool) or (
        isinstance(annotation, type) and issubclass(annotation, IntEnum)
    ):
        return INT
    raise UnsupportedError(f"a record's field cannot be {annotation}")


def constant_type(value: Any) -> Type:
    if isinstance(value, int) and -(2**63) <= value < 2**63:
        return INT
    if type(value) in KINDS:
        return RecordType(type(value))
    if isinstance(value, tuple):
        items = {constant_type(item) for item in value if item != ()} or {INT}
        if len(items) == 1:
            return RowsType(items.pop())
    raise UnsupportedError(
        f"{value!r:.40} is not a 64-bit int, a record, or a tuple of one kind of those"
    )


def by_value(kind: Type) -> Type:
    """The type that a value has once it is stored in a record."""
    return RecordType(kind.cls) if isinstance(kind, RecordType) else kind


def common_type(one: Type, other: Type) -> Type | None:
    """The type that can hold a value of either, if there is one."""
    if one == other:
        return one
    match one, other:
        case TupleType(ours), TupleType(theirs) if len(ours) == len(theirs):
            items = tuple(filter(None, map(common_type, ours, theirs)))
            return TupleType(items) if len(items) == len(ours) else None
    return by_value(one) if by_value(one) == by_value(other) else None
