"""Switching a long run to machine code that is tailored to its scenario. No battle changes."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from sim.batch.engines import seconds_to_compile
from sim.batch.workers import CompiledWorker

if TYPE_CHECKING:
    from sim.compiled.runtime import Entry

#: A run is timed for so long before anything is decided.
TRIAL_SECONDS = 0.2
#: The share of a run's time that tailoring saves, and its cost in ordinary compiles.
SAVING, COST = 0.36, 0.6


class Tailor:
    """The workers play on while it compiles."""

    def __init__(self, workers: Sequence[CompiledWorker], battles: int, cores: int) -> None:
        self._workers, self._expected, self._cores = workers, battles, cores
        self._played, self._seconds, self._next_look = 0, 0.0, TRIAL_SECONDS
        self._entry: Future[Entry] | None = None

    def played(self, battles: int, seconds: float) -> None:
        """Hear of one worker's chunk."""
        self._played += battles
        self._seconds += seconds / len(self._workers)
        if self._entry is None and self._seconds >= self._next_look:
            self._entry, self._next_look = self._begin_if_it_pays(), 4 * self._seconds
        if self._entry and self._entry.done() and not self._entry.exception():
            for each in self._workers:
                each.entry = self._entry.result()

    def finish(self) -> None:
        """Wait for a compile that has outlasted the run, so that the next run finds it."""
        with suppress(KeyboardInterrupt):  # the run is whole, and must still be reported
            if self._entry and (error := self._entry.exception()):
                logging.getLogger("battlefold").warning("Could not speed this run up: %s", error)

    def _begin_if_it_pays(self) -> "Future[Entry] | None":
        from sim.compiled.cache import begin_compiling, ready

        # A run that has outlasted what was expected of it may well go on as long again.
        left = abs(self._expected - self._played) * self._seconds / self._played
        if left < TRIAL_SECONDS:
            return None
        program = self._workers[0].table.tailored_program()
        compiling, jobs = COST * seconds_to_compile(program), len(self._workers)
        lost = 0 if jobs < self._cores else compiling / jobs
        # On a slow machine the compile may take twice as long, and the run has to wait for it.
        pays = left > 2 * compiling and SAVING * (left - compiling) > lost
        return begin_compiling(program) if pays or ready(program) else None
