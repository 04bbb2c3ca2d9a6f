"""Building and reading records, tuples and buffers in compiled code."""

import inspect
from functools import cache
from typing import Any

import attrs
from llvmlite import ir
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin

from sim.compiled.kinds import (
    INT,
    NOTHING,
    WORD,
    WORDS,
    Operation,
    Plan,
    RecordType,
    RowsIterator,
    RowsType,
    by_value,
    constant_type,
    in_place,
    layout,
    widened,
)
from sim.compiled.source import Function, UnsupportedError
from sim.compiled.writer import Writer


def bind(callee: Function, given: int, keywords: tuple[str, ...]) -> dict[str, int]:
    """For each parameter that a call gives, the position of its argument. Keywords come last."""
    plain = given - len(keywords)
    named = {name: plain + index for index, name in enumerate(keywords)}
    try:
        return dict(inspect.signature(callee).bind(*range(plain), **named).arguments)
    except TypeError as error:
        raise UnsupportedError(f"calling {callee.__qualname__}: {error}") from None


def check_fields(record: RecordType, names: Any, kinds: Any) -> None:
    for name, kind in zip(names, kinds, strict=True):
        if name not in record.fields:
            raise UnsupportedError(f"{record} has no field `{name}`")
        if by_value(kind) != record.fields[name]:
            raise UnsupportedError(f"{record}.{name} cannot hold {kind}")


def with_fields(writer: Writer, record: RecordType, value: Any, names: Any, values: Any) -> Any:
    positions = list(record.fields)
    for name, new in zip(names, values, strict=True):
        value = writer.builder.insert_value(value, new, positions.index(name))
    return value


@cache
def construct(cls: type, keywords: tuple[str, ...]) -> Operation:
    def plan(*kinds: Any) -> Plan:
        record, positions = RecordType(cls, False), bind(cls, len(kinds), keywords)
        names = sorted(positions, key=positions.__getitem__)
        check_fields(record, names, kinds)

        def generate(writer: Writer, *values: Any) -> Any:
            blanks = [
                ir.Constant(layout(kind), None)
                if field.name in positions
                else writer.constant(kind, field.default)
                for field, kind in zip(attrs.fields(cls), record.fields.values(), strict=True)
            ]
            return with_fields(writer, record, ir.Constant(layout(record), blanks), names, values)

        return Plan(record, tuple(map(by_value, kinds)), generate)

    return Operation(cls.__name__, plan)


@cache
def evolve(keywords: tuple[str, ...]) -> Operation:
    def plan(original: Any, *kinds: Any) -> Plan:
        if not isinstance(original, RecordType) or len(kinds) != len(keywords):
            raise UnsupportedError("`evolve` takes a record, and then fields by name")
        record = by_value(original)
        check_fields(record, keywords, kinds)
        return Plan(
            record,
            (record, *map(by_value, kinds)),
            lambda writer, value, *values: with_fields(writer, record, value, keywords, values),
        )

    return Operation("evolve", plan)


def constant(value: Any) -> Operation:
    kind = constant_type(value)

    def generate(writer: Writer) -> Any:
        written = writer.constant(kind, value)
        return writer.fixed(written) if isinstance(kind, RecordType) else written

    return Operation("constant", lambda: Plan(in_place(kind), (), generate))


def plan_field(record: RecordType, name: str) -> Plan:
    kind, position = record.fields[name], list(record.fields).index(name)
    if record.in_place:
        return Plan(
            in_place(kind),
            (record,),
            lambda writer, pointer: writer.read_fixed(kind, writer.field(pointer, position)),
        )
    return Plan(
        kind, (record,), lambda writer, value: writer.builder.extract_value(value, position)
    )


def plan_length(rows: Any) -> Plan:
    if not isinstance(rows, RowsType):
        raise UnsupportedError(f"`len` works on a named tuple of rows, not on {rows}")
    return Plan(INT, (rows,), lambda writer, value: writer.builder.extract_value(value, 1))


def plan_item(rows: Any, index: Any) -> Plan:
    if not isinstance(rows, RowsType) or widened(index) != INT:
        raise UnsupportedError(f"{rows} cannot be indexed by {index}; name the tuple as a constant")

    def generate(writer: Writer, value: Any, position: Any) -> Any:
        return read_item(writer, rows, writer.item(value, position))

    return Plan(in_place(rows.item), (rows, INT), generate)


def read_item(writer: Writer, rows: RowsType, pointer: Any) -> Any:
    return writer.builder.load(pointer) if rows.writable else writer.read_fixed(rows.item, pointer)


def plan_set_item(new: Any, rows: Any, index: Any) -> Plan:
    if (widened(new), rows, widened(index)) != (INT, WORDS, INT):
        raise UnsupportedError("only the table's own buffers can be assigned to; emit an event")

    def generate(writer: Writer, value: Any, words: Any, position: Any) -> None:
        writer.builder.store(value, writer.item(words, position))

    return Plan(NOTHING, (INT, WORDS, INT), generate)


LENGTH = Operation("len", plan_length)
ITEM = Operation("item", plan_item)
SET_ITEM = Operation("set item", plan_set_item)


def start_rows(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return cgutils.alloca_once_value(builder, args[0])


def next_row(context: Any, builder: Any, sig: Any, args: Any, result: Any) -> None:
    writer = Writer(context, builder)
    first, left = (writer.field(args[0], part) for part in (0, 1))
    more = builder.icmp_signed(">", builder.load(left), WORD(0))
    result.set_valid(more)
    with builder.if_then(more):
        pointer = builder.load(first)
        result.yield_(read_item(writer, sig.args[0].rows, pointer))
        builder.store(writer.word(pointer, 1), first)
        builder.store(builder.sub(builder.load(left), WORD(1)), left)


lower_builtin("getiter", RowsType)(start_rows)
lower_builtin("iternext", RowsIterator)(iternext_impl(RefType.UNTRACKED)(next_row))
