"""The compiled form of `sim.engine.table.memory.Memory`. It counts events, and keeps none."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from events.folding import REDUCERS
from events.records import KINDS, Kind
from sim.compiled.arithmetic import mix
from sim.compiled.kinds import (
    INT,
    NOTHING,
    TABLE,
    WORD,
    WORDS,
    ClassType,
    Plan,
    RecordType,
    by_value,
    layout,
    widened,
)
from sim.compiled.layout import BUFFER_AT, COUNTER_AT, rows_at
from sim.compiled.planning import Planner
from sim.compiled.source import UnsupportedError
from sim.compiled.writer import STATUS, Writer
from sim.engine.digest import WEIGHTS, event_key
from sim.engine.fields import fields_by_key
from sim.engine.table import Table

WORD_BYTES = 8


def pair_at(writer: Writer, table: Any, at: int, item: Any = WORD) -> Any:
    """The (address, length) pair at one place in the header."""
    pair = ir.LiteralStructType([item.as_pointer(), WORD])
    pointer = writer.builder.bitcast(writer.word(table, at), pair.as_pointer())
    value = ir.Constant(pair, None)
    for part in (0, 1):
        loaded = writer.load_fixed(writer.field(pointer, part))
        value = writer.builder.insert_value(value, loaded, part)
    return value


def counter(writer: Writer, table: Any, name: str) -> Any:
    return writer.word(table, COUNTER_AT[name])


def load_rollout_table(writer: Writer, table: Any) -> Any:
    return writer.builder.inttoptr(
        writer.load_fixed(counter(writer, table, "rollout_table")), layout(TABLE)
    )


def plan_register(name: str) -> Plan:
    if name == "noting":  # never, so LLVM drops whatever is done only for the notes
        return Plan(INT, (TABLE,), lambda writer, table: WORD(0))
    if name == "rollout_table":
        return Plan(TABLE, (TABLE,), load_rollout_table)
    if name in COUNTER_AT:
        return Plan(
            INT, (TABLE,), lambda writer, table: writer.builder.load(counter(writer, table, name))
        )
    if name in BUFFER_AT:
        return Plan(WORDS, (TABLE,), lambda writer, table: pair_at(writer, table, BUFFER_AT[name]))
    raise UnsupportedError(f"a rule cannot read `table.{name}`")


def plan_set_register(name: str, new: Any, owner: Any) -> Plan:
    if owner != TABLE or name not in COUNTER_AT or widened(new) != INT:
        raise UnsupportedError(f"`{name}` cannot be assigned to; state changes only by events")

    def generate(writer: Writer, value: Any, table: Any) -> None:
        if name != "noting":
            writer.builder.store(value, counter(writer, table, name))

    return Plan(NOTHING, (INT, TABLE), generate)


def scalars(writer: Writer, record: RecordType, value: Any) -> Iterator[Any]:
    for position, kind in enumerate(record.fields.values()):
        field = writer.builder.extract_value(value, position)
        if isinstance(kind, RecordType):
            yield from scalars(writer, kind, field)
        elif kind == INT:
            yield field
        else:
            raise UnsupportedError(f"the event {record} cannot hold a tuple")


def bytes_in(writer: Writer, words: Any) -> Any:
    return writer.builder.mul(writer.builder.extract_value(words, 1), WORD(WORD_BYTES))


def copy_span(writer: Writer, table: Any, source: str, other_table: Any, target: str) -> None:
    old = pair_at(writer, table, BUFFER_AT[source])
    new = pair_at(writer, other_table, BUFFER_AT[target])
    first, into = (writer.builder.extract_value(span, 0) for span in (old, new))
    cgutils.raw_memcpy(writer.builder, into, first, bytes_in(writer, old), 1)


class Primitives:
    """Each method plans the `Memory` method of its name, from the types of its arguments."""

    def __init__(self, translator: Planner) -> None:
        self._translator, self._program = translator, translator.program
        self._late_call: Any = None

    def _record(self, cls: type) -> RecordType:
        if cls not in self._program.records:
            raise UnsupportedError(f"{cls.__name__} is neither in the start state nor in SCRATCH")
        return RecordType(cls, False)

    def _rows(self, writer: Writer, table: Any, cls: type) -> Any:
        row = layout(self._record(cls))
        if cls in self._program.scratch:
            row = ir.LiteralStructType([WORD, row])
        return pair_at(writer, table, rows_at(self._program.records, cls), row)

    def row(self, named: Any, index: Any = None) -> Plan:
        if not isinstance(named, ClassType) or widened(index) not in (INT, None):
            raise UnsupportedError("`table.row` takes a record class and an int")
        cls, record = named.cls, self._record(named.cls)
        is_sheet = KINDS[cls] is Kind.SHEET

        def generate(writer: Writer, table: Any, _: Any, *at: Any) -> Any:
            builder = writer.builder
            pointer = writer.item(self._rows(writer, table, cls), at[0] if at else WORD(0))
            if cls in self._program.scratch:
                step = builder.load(counter(writer, table, "step_number"))
                fresh = builder.icmp_signed("==", builder.load(writer.field(pointer, 0)), step)
                blank = writer.fixed(writer.constant(record, cls()))
                pointer = builder.select(fresh, writer.field(pointer, 1), blank)
            return pointer if is_sheet else builder.load(pointer)

        parameters = (TABLE, named) if index is None else (TABLE, named, INT)
        return Plan(RecordType(cls, is_sheet), parameters, generate)

    def count(self, named: Any) -> Plan:
        self._record(named.cls)

        def generate(writer: Writer, table: Any, _: Any) -> Any:
            return writer.builder.extract_value(self._rows(writer, table, named.cls), 1)

        return Plan(INT, (TABLE, named), generate)

    def peek(self, key: Any, index: Any) -> Plan:
        fields = fields_by_key(set(self._program.records) - set(self._program.scratch))

        def generate(writer: Writer, table: Any, wanted: Any, at: Any) -> Any:
            builder = writer.builder
            found = cgutils.alloca_once(builder, WORD)
            builder.store(WORD(0), found)
            done = builder.append_basic_block()
            switch = builder.switch(wanted, done)
            for known, (cls, name) in sorted(fields.items()):
                builder.position_at_end(builder.append_basic_block())
                switch.add_case(WORD(known), builder.block)
                rows = self._rows(writer, table, cls)
                first, length = (builder.extract_value(rows, part) for part in (0, 1))
                with builder.if_then(builder.icmp_unsigned("<", at, length)):
                    position = list(self._record(cls).fields).index(name)
                    field = writer.field(builder.gep(first, [at]), position)
                    builder.store(builder.load(field), found)
                builder.branch(done)
            builder.position_at_end(done)
            return builder.load(found)

        return Plan(INT, (TABLE, INT, INT), generate)

    def put(self, index: Any, scratch: Any) -> Plan:
        if not isinstance(scratch, RecordType) or scratch.cls not in self._program.scratch:
            raise UnsupportedError(f"{scratch} is not in SCRATCH; state changes only by events")

        def generate(writer: Writer, table: Any, at: Any, value: Any) -> None:
            pointer = writer.item(self._rows(writer, table, scratch.cls), at)
            step = writer.builder.load(counter(writer, table, "step_number"))
            writer.builder.store(step, writer.field(pointer, 0))
            writer.builder.store(value, writer.field(pointer, 1))

        return Plan(NOTHING, (TABLE, INT, by_value(scratch)), generate)

    def wipe_scratch(self) -> Plan:
        def generate(writer: Writer, table: Any) -> None:
            step = counter(writer, table, "step_number")
            writer.builder.store(writer.builder.add(writer.builder.load(step), WORD(1)), step)

        return Plan(NOTHING, (TABLE,), generate)

    def zero(self, words: Any) -> Plan:
        def generate(writer: Writer, table: Any, value: Any) -> None:
            first = writer.builder.extract_value(value, 0)
            cgutils.memset(writer.builder, first, bytes_in(writer, value), 0)

        return Plan(NOTHING, (TABLE, WORDS), generate)

    def note(self, note: Any) -> Plan:
        return Plan(NOTHING, (TABLE, note), lambda writer, table, value: None)

    def fold(self, given: Any) -> Plan:
        if not isinstance(given, RecordType):
            raise UnsupportedError(f"{given} is not an event")
        event, translator = by_value(given), self._translator
        steps = [
            (cls, at, translator.plan_call(step, (self._record(cls), event), inline=True))
            for cls, at, step in REDUCERS.get(event.cls, ())
        ]

        def generate(writer: Writer, table: Any, value: Any) -> None:
            def read(name: str) -> Any:
                plan = translator.plan_attribute(name, event)
                return writer.cast(plan.generate(writer, value), plan.result, INT)

            for cls, at, step in steps:
                row = writer.item(self._rows(writer, table, cls), read(at) if at else WORD(0))
                changed = step.generate(writer, writer.builder.load(row), value)
                writer.builder.store(writer.cast(changed, step.result, self._record(cls)), row)
            absorb(writer, table, event, value)
            if KINDS[event.cls] is Kind.HARM:
                tally = translator.plan_call(Table.count_harm, (TABLE, INT, INT, INT, INT))
                tally.generate(writer, table, *map(read, ("who", "source", "cause", "points")))

        return Plan(NOTHING, (TABLE, event), generate)

    def copy_state_to(self, rollout_table: Any) -> Plan:
        def generate(writer: Writer, table: Any, other_table: Any) -> None:
            copy_span(writer, table, "changing", other_table, "start")

        return Plan(NOTHING, (TABLE, TABLE), generate)

    def play_step(self) -> Plan:
        if self._late_call is None:
            kind = ir.FunctionType(STATUS, [layout(TABLE)])
            self._late_call = ir.Function(self._translator.unit.module, kind, "play_step")

        def generate(writer: Writer, table: Any) -> None:
            status = writer.builder.call(self._late_call, [table])
            writer.give_up_if(writer.builder.icmp_signed("!=", status, STATUS(0)))

        return Plan(NOTHING, (TABLE,), generate)

    def define_late_call(self) -> None:
        """Give `play_step` its body, once the functions that lead to it are translated."""
        if self._late_call is not None:
            advance = self._translator.plan_call(self._program.players.advance, (TABLE,))
            builder = ir.IRBuilder(self._late_call.append_basic_block())
            advance.generate(Writer(self._translator.unit.context, builder), *self._late_call.args)
            builder.ret(STATUS(0))
            self._late_call.linkage = "internal"

    def reset(self) -> Plan:
        def generate(writer: Writer, table: Any) -> None:
            copy_span(writer, table, "start", table, "changing")

        return Plan(NOTHING, (TABLE,), generate)


def absorb(writer: Writer, table: Any, event: RecordType, value: Any) -> None:
    """The twin of `digest.absorb`."""
    builder, total = writer.builder, WORD(event_key(event.cls))
    for field, weight in zip(scalars(writer, event, value), WEIGHTS, strict=False):
        total = builder.add(total, builder.mul(field, WORD(weight)))
    digest = counter(writer, table, "digest")
    builder.store(mix(writer, builder.load(digest), total), digest)
