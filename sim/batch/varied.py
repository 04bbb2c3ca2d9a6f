"""Play a chunk of a fight whose copies vary: a worker for each cast, and its share of battles."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve

from sim.batch.tally import Tally
from sim.batch.workers import Chunk, CompiledWorker, InterpretedWorker
from sim.engine.table import HaltedError
from sim.engine.table.batches import SUMMARY_WORDS
from sim.scenario.loading import Scenario

if TYPE_CHECKING:
    from sim.batch.carryover import Carryover

FightWorker = InterpretedWorker | CompiledWorker


class VariedWorker:
    def __init__(
        self, make: Callable[..., FightWorker], scenario: Scenario, summaries: bool
    ) -> None:
        assert scenario.casts
        self.make, self.scenario, self.summaries = make, scenario, summaries
        self.casts = scenario.casts
        self.carryover: Carryover | None = None
        self._workers: dict[int, FightWorker] = {}
        self._halted = False

    def halt(self) -> None:
        self._halted = True
        for worker in list(self._workers.values()):
            worker.halt()

    def play(self, chunk: Chunk) -> Tally:
        step, total = self.casts.count, Tally()
        words = [0] * (chunk.battles * SUMMARY_WORDS * self.summaries)
        for offset in range(min(step, chunk.battles)):
            first, battles = chunk.first + offset, len(range(offset, chunk.battles, step))
            tally = self._worker_for(chunk.seed, first).play(
                Chunk(chunk.seed, first, battles, step)
            )
            total += tally
            for word in range(SUMMARY_WORDS * self.summaries):
                own = tally.summary_words[word::SUMMARY_WORDS]
                words[offset * SUMMARY_WORDS + word :: step * SUMMARY_WORDS] = own
        return evolve(total, summary_words=words)

    def _worker_for(self, seed: int, number: int) -> FightWorker:
        index = self.casts.index_of(seed, number)
        if index not in self._workers:
            drawn = self.scenario.drawn(seed, number)
            self._workers[index] = self.make(drawn, summaries=self.summaries)
        if self._halted:
            raise HaltedError
        self._workers[index].carryover = self.carryover
        return self._workers[index]


def worker_for(
    make: Callable[..., FightWorker], scenario: Scenario, summaries: bool = False
) -> FightWorker | VariedWorker:
    if scenario.casts:
        return VariedWorker(make, scenario, summaries)
    return make(scenario, summaries=summaries)
