"""The Numba types of rule code's values.

An int, a bool and an `IntEnum` are all one 64-bit word, just as Python treats all three as ints.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

import attrs
from llvmlite import ir
from numba.core import types
from numba.core.datamodel import models
from numba.core.typeconv import Conversion
from numba.core.typing import signature
from numba.extending import lower_cast, register_model

from events.records import KINDS
from sim.compiled.source import UnsupportedError

WORD = ir.IntType(64)
INT, BOOL, NOTHING = types.int64, types.boolean, types.none


class RecordType(types.Type):
    """A record as an LLVM struct, or, `in_place`, a pointer to one that never changes."""

    def __init__(self, cls: type, in_place: bool) -> None:
        self.cls, self.in_place = cls, in_place
        self.fields = fields_of(cls)
        super().__init__(cls.__name__)

    @property
    def key(self) -> Any:
        return self.cls, self.in_place

    @property
    def mangling_args(self) -> Any:
        return self.name, (int(self.in_place),)

    def unify(self, context: Any, other: Any) -> Any:
        same = isinstance(other, RecordType) and other.cls is self.cls
        return RecordType(self.cls, False) if same else None

    def can_convert_to(self, context: Any, other: Any) -> Any:
        return Conversion.safe if other == RecordType(self.cls, False) else None


class RowsType(types.IterableType):
    """The address and length of a tuple's items, or of one of the table's `writable` buffers."""

    def __init__(self, item: Any, writable: bool = False) -> None:
        self.item, self.writable = item, writable
        super().__init__("Words" if writable else f"tuple of {item}")

    @property
    def key(self) -> Any:
        return self.item, self.writable

    @property
    def iterator_type(self) -> Any:
        return RowsIterator(self)


class RowsIterator(types.SimpleIteratorType):
    """A pointer to the rows that are left."""

    def __init__(self, rows: RowsType) -> None:
        self.rows = rows
        super().__init__(f"iterator of {rows}", in_place(rows.item))

    @property
    def key(self) -> Any:
        return self.rows


class TableType(types.Type):
    """A pointer to a compiled table's header."""


class ClassType(types.Dummy):
    """A record class given as an argument, as in `table.row(Clock)`."""

    def __init__(self, cls: type) -> None:
        self.cls = cls
        super().__init__(f"the class {cls.__name__}")

    @property
    def key(self) -> Any:
        return self.cls


class Plan(NamedTuple):
    """One way to do an operation: what it gives, what it casts its arguments to, and its code."""

    result: Any
    parameters: tuple[Any, ...]
    generate: Callable[..., Any]  # (Writer, *argument values) -> value


class Operation(types.Callable, types.Dummy):
    """A call whose callee was settled from the source. It plans its code from argument types."""

    def __init__(self, name: str, planner: Callable[..., Plan]) -> None:
        self.planner = planner
        self.plan = cache(planner)
        super().__init__(name)

    @property
    def key(self) -> Any:
        return self.planner

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        return signature(self.plan(*args).result, *args)

    def get_call_signatures(self) -> Any:
        return (), False

    def get_impl_key(self, sig: Any) -> Any:
        return self


TABLE = TableType("Table")
WORDS = RowsType(INT, writable=True)


@cache
def fields_of(cls: type) -> dict[str, Any]:
    return {field.name: stored_type(field.type) for field in attrs.fields(cls)}


def stored_type(annotation: Any) -> Any:
    if get_origin(annotation) is tuple:
        return RowsType(stored_type(get_args(annotation)[0]))
    if annotation in KINDS:
        return RecordType(annotation, False)
    if annotation in (int, bool) or (
        isinstance(annotation, type) and issubclass(annotation, IntEnum)
    ):
        return INT
    raise UnsupportedError(f"a record's field cannot be {annotation}")


def constant_type(value: Any) -> Any:
    if isinstance(value, int) and -(2**63) <= value < 2**63:
        return INT
    if type(value) in KINDS:
        return RecordType(type(value), False)
    if isinstance(value, tuple):
        items = {constant_type(item) for item in value if item != ()} or {INT}
        if len(items) == 1:
            return RowsType(items.pop())
    raise UnsupportedError(
        f"{value!r:.40} is not a 64-bit int, a record, or a tuple of one kind of those"
    )


def in_place(kind: Any) -> Any:
    return RecordType(kind.cls, True) if isinstance(kind, RecordType) else kind


def by_value(kind: Any) -> Any:
    """The type that a value has once it is stored in a record."""
    return RecordType(kind.cls, False) if isinstance(kind, RecordType) else widened(kind)


def widened(kind: Any) -> Any:
    return INT if kind == BOOL else kind


def layout(kind: Any) -> Any:
    if isinstance(kind, RecordType):
        struct = ir.LiteralStructType([layout(field) for field in kind.fields.values()])
        return struct.as_pointer() if kind.in_place else struct
    if isinstance(kind, RowsType):
        return ir.LiteralStructType([layout(kind.item).as_pointer(), WORD])
    if isinstance(kind, RowsIterator):
        return layout(kind.rows).as_pointer()
    return WORD.as_pointer() if kind == TABLE else WORD


class WordsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, layout(kind))


def copy_record(context: Any, builder: Any, source: Any, target: Any, value: Any) -> Any:
    return builder.load(value)


for _type in (RecordType, RowsType, RowsIterator, TableType):
    register_model(_type)(WordsModel)
for _marker in (ClassType, Operation):
    register_model(_marker)(models.OpaqueModel)
lower_cast(RecordType, RecordType)(copy_record)
