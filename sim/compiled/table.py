"""One thread's memory for a compiled program."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from events import State
from events.records import KINDS, Kind
from sim.compiled.layout import BUFFER_AT, COUNTER_AT, Layout, rows_at
from sim.compiled.program import Particulars, Program
from sim.engine.table.batches import Batches
from sim.engine.table.maps import shared_buffers
from sim.engine.table.memory import estimated_rows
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
        layout = Layout(program.records, program.rules, state, summaries)
        self._program, self._state, self._summaries = program, state, summaries
        self.header = self._allocate(layout.words)
        self.buffers: dict[str, Array] = {}
        for name, (first, length) in layout.spans.items():
            if isinstance(name, str):
                self.buffers[name] = self.header[first : first + length]
            at = BUFFER_AT[name] if isinstance(name, str) else rows_at(program.records, name)
            self.header[at : at + 2] = self.address + first * self.header.itemsize, length
        #: The counters and buffers that get their contents from outside the program.
        self._supplied = {"halted", *Batches.__annotations__.keys() & COUNTER_AT}
        for name, array in shared_buffers(state).items():
            self.share(name, array)
        start = self._flatten_all(row for rows in layout.changing.values() for row in rows)
        self.buffers["changing"][:] = self.buffers["start"][:] = start
        for record, rows in {**state, **estimated_rows(program.rules, state)}.items():
            if KINDS[record] is Kind.SHEET:
                self._enter(rows_at(program.records, record), self._store(rows), len(rows))
        self.set("step_number", 1)
        self._rollout_table = None
        if has_searchers(state) and not is_rollout_table:
            self._rollout_table = CompiledTable(program, state, is_rollout_table=True)
            self.set("rollout_table", self._rollout_table.address)

    @property
    def address(self) -> int:
        return self.header.ctypes.data

    def tailored_program(self) -> Program:
        """It runs on this table too, and faster, so long as no new buffer is provided."""
        supplied = tuple(sorted(self._supplied))
        return self._program.tailored(Particulars(self._state, self._summaries, supplied))

    def get(self, counter: str) -> int:
        return int(self.header[COUNTER_AT[counter]])

    def set(self, counter: str, value: int) -> None:
        self.header[COUNTER_AT[counter]] = value
        self._supplied.add(counter)
        if counter == "halted" and self._rollout_table:
            self._rollout_table.set(counter, value)

    def provide(self, buffer: str, words: list[int]) -> None:
        """Give a buffer that was laid empty its length and its contents."""
        self.share(buffer, self._array(words))

    def share(self, buffer: str, array: Array) -> None:
        """Let a buffer be an array that others hold too."""
        self.buffers[buffer] = array
        self._enter(BUFFER_AT[buffer], array, len(array))
        self._supplied.add(buffer)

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
