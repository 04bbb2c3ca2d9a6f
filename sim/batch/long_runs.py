"""Switching a long run to machine code that is tailored to its scenario. No battle changes."""

from collections.abc import Sequence

from sim.batch.engines import Observer, seconds_to_compile
from sim.batch.workers import CompiledWorker

#: A run is timed for so long before anything is decided.
TRIAL_SECONDS = 0.3
#: The share of a run's time that tailoring saves, and its cost in ordinary compiles.
SAVING, COST = 0.33, 1.5


class Tailor:
    def __init__(self, workers: Sequence[CompiledWorker], battles: int, observer: Observer) -> None:
        self._workers, self._expected, self._observer = workers, battles, observer
        self._played, self._seconds, self._next_look = 0, 0.0, TRIAL_SECONDS

    def played(self, battles: int, seconds: float) -> None:
        """Hear of one worker's chunk."""
        self._played += battles
        self._seconds += seconds / len(self._workers)
        if self._seconds >= self._next_look:
            self._next_look = float("inf") if self._switch() else 4 * self._seconds

    def _switch(self) -> bool:
        from sim.compiled.cache import compiled, ready

        # A run that has outlasted what was expected of it may well go on as long again.
        left = abs(self._expected - self._played) * self._seconds / self._played
        if left < TRIAL_SECONDS:
            return False
        worker = self._workers[0]
        program = worker.table.tailored_program()
        if not ready(program) and SAVING * left < COST * seconds_to_compile(program):
            return False
        name, functions = f"tailored {worker.scenario.system.name}", program.functions
        entry = compiled(program, lambda done: self._observer.compiling(name, done, 3 * functions))
        for each in self._workers:
            each.entry = entry
        return True
