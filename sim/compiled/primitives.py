"""The compiled form of `sim.engine.table.memory.Memory`. It counts events, and keeps none."""

from itertools import count

from events.folding import REDUCERS
from events.records import KINDS, Kind
from sim.compiled import values
from sim.compiled.arithmetic import ONE, ZERO, equal, is_outside, mix, plain
from sim.compiled.flow import RESULT, Flow, Path
from sim.compiled.kinds import INT, TABLE, WORDS, ClassType, RecordType, by_value, fields_of, shape
from sim.compiled.registers import Registers
from sim.compiled.routines import Unit
from sim.compiled.source import UnsupportedError
from sim.compiled.values import NONE, Value, load, offset, store, whole
from sim.compiled.writer import Word, number
from sim.engine.digest import WEIGHTS, event_key
from sim.engine.fields import fields_by_key
from sim.engine.table import Table
from sim.engine.table.memory import EMPTY_IF_ABSENT

WORD_BYTES = number(8)
FIRST_ROW = whole(ZERO)


def read_attribute(unit: Unit, writer: Flow, owner: Value, name: str) -> Value:
    """A register of the table, or a field or property of a record."""
    if owner.kind is TABLE:
        return Registers(unit, writer, owner).read(name)
    if not isinstance(owner.kind, RecordType):
        raise UnsupportedError(f"{owner.kind} has no `{name}`; an enum member is already an int")
    if name in fields_of(owner.kind.cls):
        return values.field(writer, owner, name)
    if isinstance(member := getattr(owner.kind.cls, name, None), property) and member.fget:
        return unit.call(writer, member.fget, owner, inline=True)
    raise UnsupportedError(f"{owner.kind} has no field `{name}`")


class Primitives:
    """Each public method writes the code of the `Memory` method of its name."""

    def __init__(self, unit: Unit, writer: Flow, table: Value) -> None:
        self._unit, self._program, self._writer, self._table = unit, unit.program, writer, table
        self._registers = Registers(unit, writer, table)

    def _rows(self, cls: type) -> Value:
        if cls in self._program.records:
            return self._registers.span(cls)
        if cls in EMPTY_IF_ABSENT:
            return self._unit.constants.value(())
        raise UnsupportedError(f"{cls.__name__} is neither in the start state nor in SCRATCH")

    def _address(self, cls: type, index: Word) -> Word:
        size = len(shape(RecordType(cls))) + (cls in self._program.scratch)
        return values.checked_address(self._writer, self._rows(cls), index, size)

    def _load(self, cls: type, address: Word) -> Value:
        known = (self._writer.facts.bounds((cls, at)) for at in count())
        return load(self._writer, RecordType(cls), address, known=known)

    def _store(self, cls: type, word: Word, address: Word, at: int) -> None:
        self._writer.facts.is_given((cls, at), word.bounds)
        store(self._writer, word, address, at)

    def _bytes_in(self, words: Value) -> Word:
        return plain("mul", self._writer, words.words[1], WORD_BYTES)

    def _copy(self, source: Value, target: Value) -> None:
        call = "call void @llvm.memcpy.p0.p0.i64(ptr align 8 {}, ptr align 8 {}, i64 {}, i1 false)"
        self._writer.do(call, target.words[0], source.words[0], self._bytes_in(source))

    def row(self, named: Value, index: Value = FIRST_ROW) -> Value:
        if not isinstance(named.kind, ClassType) or index.kind is not INT:
            raise UnsupportedError("`table.row` takes a record class and an int")
        cls, writer = named.kind.cls, self._writer
        address = self._address(cls, *index.words)
        if cls in self._program.scratch:
            (written,) = load(writer, INT, address).words
            fresh = equal(writer, written, self._registers.word("step_number"))
            (blank,) = self._unit.constants.value(cls()).words
            choices = fresh, offset(writer, address, 1), blank
            address = writer.compute("ptr", "select i1 {}, ptr {}, ptr {}", *choices)
        elif KINDS[cls] is Kind.SHEET:
            return values.read_fixed(writer, RecordType(cls), address)
        return self._load(cls, address)

    def count(self, named: Value) -> Value:
        if not isinstance(named.kind, ClassType):
            raise UnsupportedError("`table.count` takes a record class")
        return whole(self._rows(named.kind.cls).words[1])

    def peek(self, key: Value, index: Value) -> Value:
        writer, (wanted, at) = self._writer, values.ints("table.peek", (key, index))
        fields = fields_by_key(set(self._program.records) - set(self._program.scratch))
        blocks = {known: writer.new_block() for known in sorted(fields)}
        cases = " ".join(f"i64 {known}, label %{block.label}" for known, block in blocks.items())
        missing = writer.new_block()
        writer.do(f"switch i64 {{}}, label %{missing.label} [{cases}]", wanted)
        paths = [Path(missing, writer.locals | {RESULT: whole(ZERO)})]
        for known, block in blocks.items():
            (cls, name), writer.block = fields[known], block
            first, length = self._rows(cls).words
            outside, inside = writer.fork(is_outside(writer, at, length))
            paths.append(Path(outside, paths[0].locals))
            writer.block = inside
            row = values.address_of(writer, first, at, len(shape(RecordType(cls))))
            place = offset(writer, row, fields_of(cls)[name][1].start)
            paths.append(writer.here(load(writer, INT, place)))
        return writer.result_of(paths)

    def put(self, index: Value, scratch: Value) -> Value:
        kind, writer = by_value(scratch.kind), self._writer
        if not isinstance(kind, RecordType) or kind.cls not in self._program.scratch:
            raise UnsupportedError(f"{kind} is not in SCRATCH; state changes only by events")
        address = self._address(kind.cls, *values.ints("table.put", (index,)))
        store(writer, self._registers.word("step_number"), address)
        for at, word in enumerate(values.converted(writer, scratch, kind).words):
            self._store(kind.cls, word, offset(writer, address, 1), at)
        return NONE

    def wipe_scratch(self) -> Value:
        step = self._registers.word("step_number")
        self._registers.write("step_number", plain("add", self._writer, step, ONE))
        return NONE

    def zero(self, words: Value) -> Value:
        if words.kind != WORDS:
            raise UnsupportedError("`table.zero` takes one of the table's buffers")
        call = "call void @llvm.memset.p0.i64(ptr align 8 {}, i8 0, i64 {}, i1 false)"
        self._writer.do(call, words.words[0], self._bytes_in(words))
        return NONE

    def note(self, note: Value) -> Value:
        return NONE

    def fold(self, given: Value) -> Value:
        unit, writer, kind = self._unit, self._writer, by_value(given.kind)
        if not isinstance(kind, RecordType):
            raise UnsupportedError(f"{kind} is not an event")
        event = values.converted(writer, given, kind)

        def read(name: str) -> Value:
            return read_attribute(unit, writer, event, name)

        for cls, at, step in REDUCERS.get(kind.cls, ()):
            address = self._address(cls, *values.ints(at, [read(at)]) if at else [ZERO])
            old = self._load(cls, address)
            new = unit.call(writer, step, old, event, inline=True)
            if by_value(new.kind) != old.kind:
                raise UnsupportedError(f"`{step.__name__}` must return a {old.kind}")
            for place, word in enumerate(values.converted(writer, new, old.kind).words):
                if word is not old.words[place]:
                    self._store(cls, word, address, place)
        self._absorb(kind, event)
        if KINDS[kind.cls] is Kind.HARM:
            harm = map(read, ("who", "source", "cause", "points"))
            unit.call(writer, Table.count_harm, self._table, *harm)
        return NONE

    def _absorb(self, kind: RecordType, event: Value) -> None:
        """The twin of `digest.absorb`."""
        if "ptr" in shape(kind):
            raise UnsupportedError(f"the event {kind} cannot hold a tuple")
        writer, total = self._writer, number(event_key(kind.cls))
        for word, weight in zip(event.words, WEIGHTS, strict=False):
            total = plain("add", writer, total, plain("mul", writer, word, number(weight)))
        self._registers.write("digest", mix(writer, self._registers.word("digest"), total))

    def copy_state_to(self, other: Value) -> Value:
        if other.kind is not TABLE:
            raise UnsupportedError("`table.copy_state_to` takes a table")
        start = Registers(self._unit, self._writer, other).span("start")
        self._copy(self._registers.span("changing"), start)
        return NONE

    def reset(self) -> Value:
        self._copy(self._registers.span("start"), self._registers.span("changing"))
        return NONE

    def play_step(self) -> Value:
        """Its callee is translated last, since it leads back to here."""
        self._unit.plays_steps = True
        self._writer.do("call void @play_step(ptr {})", *self._table.words)
        return NONE
