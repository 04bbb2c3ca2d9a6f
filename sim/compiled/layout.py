"""Where things are in a compiled table's memory, which is one array of 64-bit words.

The header has the counters and the address of the rollout table's header, where someone searches;
then an (address, length) pair for each buffer and each record class. The rows that change, the
scratch rows and the buffers follow it. Sheets lie apart.
Every scalar of a record takes one word, and a tuple field is an (address, length) pair. A scratch
row has one more word in front: the number of the step that wrote it. A row with an older number
reads as its defaults, so that nothing has to be wiped.
"""

from typing import NamedTuple

from events import State
from events.records import KINDS, Kind
from sim.compiled.kinds import RecordType, shape
from sim.engine.protocols import Rules
from sim.engine.table import BUFFERS, COUNTERS, buffer_sizes
from sim.engine.table.memory import scratch_rows

#: The rows that events change, as one span, and their start values.
SPANS = ("changing", "start")

COUNTER_AT = {name: index for index, name in enumerate((*COUNTERS, "step_number", "rollout_table"))}
BUFFER_AT = {name: len(COUNTER_AT) + 2 * index for index, name in enumerate((*BUFFERS, *SPANS))}
DIRECTORY = len(COUNTER_AT) + 2 * len(BUFFER_AT)


def rows_at(records: tuple[type, ...], record: type) -> int:
    return DIRECTORY + 2 * records.index(record)


class Span(NamedTuple):
    first: int  # in words from the start of the header
    length: int  # in rows, or in words for a buffer


class Layout:
    """Of one scenario's table."""

    def __init__(
        self, records: tuple[type, ...], rules: Rules, state: State, summaries: int
    ) -> None:
        self.words = DIRECTORY + 2 * len(records)
        #: Of each buffer by its name, and of each class of rows that is not a sheet.
        self.spans: dict[str | type, Span] = {}
        self.changing = {each: state[each] for each in state if KINDS[each] is Kind.RECORD}
        self.scratch = scratch_rows(rules, state)
        first = self.words
        for record, rows in self.changing.items():
            self._add(record, len(rows), len(shape(RecordType(record))))
        self.spans["changing"] = Span(first, self.words - first)
        self._add("start", self.words - first)
        for record, rows in self.scratch.items():
            self._add(record, len(rows), 1 + len(shape(RecordType(record))))
        for name, size in buffer_sizes(state, summaries).items():
            self._add(name, size)

    def _add(self, name: str | type, length: int, words_each: int = 1) -> None:
        self.spans[name] = Span(self.words, length)
        self.words += length * words_each
