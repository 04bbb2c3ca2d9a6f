"""One thread's memory for a compiled program."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from events import State
from events.records import KINDS, Kind
from sim.compiled.layout import BUFFER_AT, COUNTER_AT, DIRECTORY, SPANS, rows_at
from sim.compiled.program import Program
from sim.engine.table import buffer_sizes
from sim.engine.table.maps import shared_buffers
from sim.engine.table.memory import estimated_rows, scratch_rows
from sim.engine.table.search import has_searchers

Array = NDArray[np.int64]
#: Words left empty on both sides of an array, so that two threads never share a cache line.
PADDING = 16


class CompiledTable:
    def __init__(
        self,
        program: Program,
        state: State,
        summaries: int = 0,
        *,
        is_rollout_table: bool = False,
    ) -> None:
        self._arrays: list[Array] = []  # the header holds their addresses, so they must live on
        self._tuples: dict[int, list[int]] = {}
        self._state = state
        self.header = self._allocate(DIRECTORY + 2 * len(program.records))
        self.buffers = {
            name: self._allocate(size) for name, size in buffer_sizes(state, summaries).items()
        }
        self.buffers |= shared_buffers(state)
        self._lay_changing_rows(program)
        for name, buffer in self.buffers.items():
            self._enter(BUFFER_AT[name], buffer, len(buffer))
        for record, rows in {**state, **estimated_rows(program.rules, state)}.items():
            if KINDS[record] is Kind.SHEET:
                self._enter(rows_at(program.records, record), self._store(rows), len(rows))
        for record, rows in scratch_rows(program.rules, state).items():
            words = self._allocate(len(rows) * (1 + len(self._flatten(record()))))
            self._enter(rows_at(program.records, record), words, len(rows))
        self.set("step_number", 1)
        self._rollout_table = None
        if has_searchers(state) and not is_rollout_table:
            self._rollout_table = CompiledTable(program, state, is_rollout_table=True)
            self.set("rollout_table", self._rollout_table.address)

    @property
    def address(self) -> int:
        return self.header.ctypes.data

    def get(self, counter: str) -> int:
        return int(self.header[COUNTER_AT[counter]])

    def set(self, counter: str, value: int) -> None:
        self.header[COUNTER_AT[counter]] = value
        if counter == "halted" and self._rollout_table:
            self._rollout_table.set(counter, value)

    def provide(self, buffer: str, words: list[int]) -> None:
        """Give a buffer that was laid empty its length and its contents."""
        self.buffers[buffer] = self._array(words)
        self._enter(BUFFER_AT[buffer], self.buffers[buffer], len(words))

    def _lay_changing_rows(self, program: Program) -> None:
        words: list[int] = []
        #: Where each record's rows begin within the spans.
        self.offsets: dict[type, int] = {}
        for record, rows in self._state.items():
            if KINDS[record] is Kind.RECORD:
                self.offsets[record] = len(words)
                words += self._flatten_all(rows)
        self.buffers |= {span: self._array(words) for span in SPANS}
        for record, offset in self.offsets.items():
            rows_there = self.buffers["changing"][offset:]
            self._enter(rows_at(program.records, record), rows_there, len(self._state[record]))

    def _enter(self, at: int, array: Array, length: int) -> None:
        self.header[at : at + 2] = array.ctypes.data, length

    def _allocate(self, size: int) -> Array:
        self._arrays.append(np.zeros(size + 2 * PADDING, np.int64))
        return self._arrays[-1][PADDING : PADDING + size]

    def _array(self, words: list[int]) -> Array:
        array = self._allocate(len(words))
        array[:] = words
        return array

    def _store(self, rows: tuple[Any, ...]) -> Array:
        return self._array(self._flatten_all(rows))

    def _flatten_all(self, values: Any) -> list[int]:
        words: list[int] = []
        for value in values:
            if isinstance(value, int):
                words.append(value)
            else:
                words += self._flatten(value)
        return words

    def _flatten(self, value: Any) -> list[int]:
        if not isinstance(value, tuple):
            if type(value) not in KINDS:
                raise TypeError(f"a record's field cannot hold {value!r}")
            return self._flatten_all(vars(value).values())
        # Copies of a combatant share their tuples, so each is stored once.
        if id(value) not in self._tuples:
            self._tuples[id(value)] = [self._store(value).ctypes.data, len(value)]
        return self._tuples[id(value)]
