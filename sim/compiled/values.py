"""A value of rule code is a type and some machine words. Reading, building and converting them."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from sim.compiled import arithmetic
from sim.compiled.facts import ANY, Bounds
from sim.compiled.kinds import (
    INT,
    NOTHING,
    RecordType,
    RowsType,
    TupleType,
    Type,
    by_value,
    fields_of,
    places_in,
    shape,
)
from sim.compiled.source import UnsupportedError
from sim.compiled.writer import Word, Writer

#: Marks a load of memory that never changes, which LLVM may then keep in a register.
FIXED = ", !invariant.load !{{}}"
LENGTHS: Bounds = 0, 2**40  # no memory holds more rows


class Value(NamedTuple):
    kind: Type
    words: tuple[Word, ...] = ()


NONE = Value(NOTHING)


def whole(word: Word) -> Value:
    return Value(INT, (word,))


def ints(name: str, values: Sequence[Value]) -> list[Word]:
    if any(value.kind is not INT for value in values):
        kinds = " and ".join(str(value.kind) for value in values)
        raise UnsupportedError(f"`{name}` works on ints, not on {kinds}")
    return [value.words[0] for value in values]


def operate(writer: Writer, operation: arithmetic.Operation, *operands: Value) -> Value:
    name, generate = operation
    result = generate(writer, *ints(name, operands))
    return whole(arithmetic.as_int(writer, result) if result.type == "i1" else result)


def packed(items: Sequence[Value]) -> Value:
    words = tuple(word for item in items for word in item.words)
    return Value(TupleType(tuple(item.kind for item in items)), words)


def split(kinds: Iterable[Type], words: Sequence[Word]) -> list[Value]:
    values, at = [], 0
    for kind in kinds:
        values.append(Value(kind, tuple(words[at : (at := at + len(shape(kind)))])))
    return values


def offset(writer: Writer, address: Word, words: int) -> Word:
    if not words:
        return address
    moved = writer.compute("ptr", f"getelementptr inbounds i64, ptr {{}}, i64 {words}", address)
    moved.base = address, words
    return moved


def load(
    writer: Writer, kind: Type, address: Word, mark: str = "", known: Iterable[Bounds] = ()
) -> Value:
    """`known` gives the bounds of its words, or of the first few."""
    words: list[Word] = []
    for (at, type), bounds in zip(enumerate(shape(kind)), chain(known, repeat(ANY)), strict=False):
        if bounds == ANY and words and words[-1].type == "ptr":
            bounds = LENGTHS
        place = offset(writer, address, at)
        words.append(writer.compute(type, f"load {type}, ptr {{}}{mark}", place, bounds=bounds))
    return Value(kind, tuple(words))


def store(writer: Writer, word: Word, address: Word, at: int = 0, mark: str = "") -> None:
    writer.do(f"store {word.type} {{}}, ptr {{}}{mark}", word, offset(writer, address, at))


def read_fixed(writer: Writer, kind: Type, address: Word, known: Iterable[Bounds] = ()) -> Value:
    """A field or item that never changes. A record stays where it is."""
    if isinstance(kind, RecordType):
        return Value(RecordType(kind.cls, in_place=True), (address,))
    return load(writer, kind, address, FIXED, known)


def converted(writer: Writer, value: Value, kind: Type) -> Value:
    """The value as a `common_type` of its own: a record in place may have to be copied out."""
    if value.kind == kind:
        return value
    if isinstance(value.kind, TupleType) and isinstance(kind, TupleType):
        pairs = zip(split(value.kind.items, value.words), kind.items, strict=True)
        return packed([converted(writer, *pair) for pair in pairs])
    assert isinstance(kind, RecordType)
    return load(writer, kind, value.words[0], FIXED, map(writer.facts.bounds, places_in(kind.cls)))


def field(writer: Writer, record: Value, name: str) -> Value:
    assert isinstance(record.kind, RecordType)
    kind, words = fields_of(record.kind.cls)[name]
    if record.kind.in_place:
        known = map(writer.facts.bounds, places_in(record.kind.cls)[words])
        return read_fixed(writer, kind, offset(writer, record.words[0], words.start), known)
    return Value(kind, record.words[words])


def with_fields(writer: Writer, cls: type, old: Sequence[Word], new: dict[str, Value]) -> Value:
    words, fields = list(old), fields_of(cls)
    for name, value in new.items():
        if name not in fields:
            raise UnsupportedError(f"{cls.__name__} has no field `{name}`")
        kind, place = fields[name]
        if by_value(value.kind) != kind:
            raise UnsupportedError(f"{cls.__name__}.{name} cannot hold {value.kind}")
        words[place] = converted(writer, value, kind).words
    return Value(RecordType(cls), tuple(words))


def address_of(writer: Writer, first: Word, index: Word, size: int) -> Word:
    """Of one of some rows, each of `size` words."""
    template = f"getelementptr inbounds [{size} x i64], ptr {{}}, i64 {{}}"
    # A constant that is added last costs nothing. Added first, it takes a register in every loop.
    base, words = first.base or (first, 0)
    return offset(writer, writer.compute("ptr", template, base, index), words)


def checked_address(writer: Writer, rows: Value, index: Word, size: int) -> Word:
    """A negative index is given up, like one past the end."""
    first, length = rows.words
    writer.give_up_if(arithmetic.is_outside(writer, index, length))
    return address_of(writer, first, index, size)


def item(writer: Writer, rows: Value, index: Word, *, check: bool = True) -> Value:
    assert isinstance(rows.kind, RowsType)
    kind = rows.kind.item
    if check:
        writer.give_up_if(arithmetic.is_outside(writer, index, rows.words[1]))
    address = address_of(writer, rows.words[0], index, len(shape(kind)))
    if rows.kind.writable:
        return load(writer, kind, address)
    return read_fixed(writer, kind, address, [rows.words[0].bounds])
