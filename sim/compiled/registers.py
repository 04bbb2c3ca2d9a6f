"""Reading and writing a table's header: its counters, and where its buffers and rows are."""

from sim.compiled.arithmetic import ZERO
from sim.compiled.kinds import INT, TABLE, WORDS
from sim.compiled.layout import BUFFER_AT, COUNTER_AT, SPANS, rows_at
from sim.compiled.routines import Unit
from sim.compiled.source import UnsupportedError
from sim.compiled.values import FIXED, Value, load, offset, store, whole
from sim.compiled.writer import Word, Writer, number


class Registers:
    def __init__(self, unit: Unit, writer: Writer, table: Value) -> None:
        self._unit, self._writer, (self._header,) = unit, writer, table.words

    def read(self, name: str) -> Value:
        writer = self._writer
        if name == "noting":  # never, so whatever is done only for the notes is left out
            return whole(ZERO)
        if name == "rollout_table":
            return load(writer, TABLE, self._at(COUNTER_AT[name]), FIXED)
        if name in COUNTER_AT:
            return load(writer, INT, self._at(COUNTER_AT[name]), known=[writer.facts.bounds(name)])
        if name not in BUFFER_AT:
            raise UnsupportedError(f"a rule cannot read `table.{name}`")
        if name in SPANS and self._unit.tailoring:  # through these, any field may be changed
            self._unit.tailoring.forget_rows()
        return self.span(name)

    def word(self, name: str) -> Word:
        return self.read(name).words[0]

    def write(self, name: str, word: Word) -> None:
        facts = self._writer.facts
        if name != "noting" and not (word.is_known and facts.bounds(name) == word.bounds):
            facts.is_given(name, word.bounds)
            store(self._writer, word, self._header, COUNTER_AT[name])

    def span(self, name: str | type) -> Value:
        """The address and length of a buffer, or of a class's rows."""
        tailoring, records = self._unit.tailoring, self._unit.program.records
        if tailoring and name in tailoring.spans:
            first, length = tailoring.spans[name]
            return Value(WORDS, (self._at(first), number(length)))
        if tailoring and isinstance(name, type):
            return self._unit.constants.value(tailoring.sheets.get(name, ()))
        at = BUFFER_AT[name] if isinstance(name, str) else rows_at(records, name)
        return load(self._writer, WORDS, self._at(at), FIXED)

    def _at(self, at: int) -> Word:
        return offset(self._writer, self._header, at)
