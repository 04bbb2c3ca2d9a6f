"""Play batches of practice battles, with weights that change between them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from events.core.practice import Playbook
from events.core.roster import Combatant
from sim.batch.tally import MOST_SUMMARIES, Summary
from sim.batch.varied import FightWorker
from sim.batch.workers import Chunk, CompiledWorker, InterpretedWorker
from sim.engine.table.batches import SUMMARY_WORDS
from sim.scenario.loading import Scenario
from sim.tactics.practised.exploring import FORK_WORDS
from sim.tactics.practised.forecasts import SIGNS, STOCK_WORDS
from sim.tactics.practised.payoffs import PROSPECTS
from sim.tactics.practised.weights import (
    ANY_OCCASION,
    MOVES,
    OCCASIONS,
    SIDE_WEIGHTS,
    lookups_of,
    summaries_of,
)

Array = NDArray[np.int64]
#: Each side's weights, one style after another.
Lineup = Mapping[int, Array]
#: As many as the sets of weights that a side may bring from its practice.
MOST_STYLES = 4
#: The words for one battle's choices. Any later choices of a longer battle get no credit.
TRAIL, FORKS, TRAIL_FOR_EACH = 1 << 18, FORK_WORDS << 12, 1 << 12
#: Any later rounds of a longer battle count as one with the last of these.
ROUNDS = 256
#: The registers that count what a battle has left in its trail, forks, signs and stocks.
OF_ONE_BATTLE = ("trailed", "forked", "signed", "stocked")
WINNER, EVENTS = map(Summary._fields.index, ("winner", "events"))


class Studies(NamedTuple):
    """The registers of those names."""

    learner: int = 0
    heeded: int = 0
    score_worth: int = 0
    retries: int = 1
    counting: int = 0


NO_STUDIES = Studies()


class Credit(NamedTuple):
    """The buffers of those names."""

    gradient: Array
    payoffs: Array
    errors: Array
    totals: Array


class Batch(NamedTuple):
    winners: Array  # by battle
    events: int


class Bench:
    """One thread's tables, one for each cast, and the credit that they have given."""

    def __init__(
        self, make: Callable[..., FightWorker], casts: Sequence[Scenario], shared: dict[str, Array]
    ) -> None:
        sizes = len(shared["styles"]) * SIDE_WEIGHTS, 2 * PROSPECTS, 2 * SIGNS, 2
        self.credit = Credit(*(np.zeros(size, np.int64) for size in sizes))
        self.departures = np.zeros(2 * OCCASIONS * len(shared["repertoire"]), np.int64)
        trail = TRAIL + TRAIL_FOR_EACH * len(casts[0].state[Combatant])
        self.buffers = shared | {
            **self.credit._asdict(),
            "departures": self.departures,
            "trail": np.zeros(trail, np.int64),
            "signs": np.zeros(trail, np.int64),
            "stocks": np.zeros(STOCK_WORDS * ROUNDS, np.int64),
            "surprises": np.zeros(2 * ROUNDS, np.int64),
            "forks": np.zeros(FORKS, np.int64),
        }
        self.workers = [self.equipped(make(each, summaries=True)) for each in casts]
        self.fallbacks: dict[FightWorker, FightWorker] = {}

    def equipped(self, worker: FightWorker) -> FightWorker:
        for name, array in self.buffers.items():
            if isinstance(worker, CompiledWorker):
                worker.table.share(name, array)
            else:
                setattr(worker.table, name, array.data)
        return worker

    def halt(self) -> None:
        for worker in (*self.workers, *self.fallbacks.values()):
            worker.halt()

    def play(self, chunk: Chunk, studies: Studies) -> Array:
        """Each battle's summary. Battles take the casts in turn."""
        summaries, step = np.zeros((chunk.battles, SUMMARY_WORDS), np.int64), len(self.workers)
        for offset in range(min(step, chunk.battles)):
            first, own = chunk.first + offset, summaries[offset::step]
            part = Chunk(chunk.seed, first, len(own), step)
            self.fill(own, self.workers[first % step], part, studies)
        return summaries

    def fill(self, summaries: Array, worker: FightWorker, chunk: Chunk, studies: Studies) -> None:
        """A battle gives credit only as it ends, so one that is given up has left none."""
        registers = {**studies._asdict(), **dict.fromkeys(OF_ONE_BATTLE, 0)}
        while chunk.battles:
            part = chunk._replace(battles=min(chunk.battles, MOST_SUMMARIES))
            if isinstance(worker, CompiledWorker):
                for name, value in registers.items():
                    worker.table.set(name, value)
                played, words = worker.attempt(part), worker.table.buffers["summaries"]
            else:
                vars(worker.table).update(registers)
                played, words = part.battles, np.array(worker.play(part).summary_words)
            summaries[:played] = words[: played * SUMMARY_WORDS].reshape(played, SUMMARY_WORDS)
            if played < part.battles:
                given_up = chunk.after(played)._replace(battles=1)
                self.fill(summaries[played:], self.fallback_of(worker), given_up, studies)
                played += 1
            chunk, summaries = chunk.after(played), summaries[played:]

    def fallback_of(self, worker: FightWorker) -> FightWorker:
        if worker not in self.fallbacks:
            self.fallbacks[worker] = self.equipped(InterpretedWorker(worker.scenario, True))
        return self.fallbacks[worker]


class Drills:
    """Credit is a sum of integers, so it is the same however the battles are shared out."""

    def __init__(
        self, make: Callable[..., FightWorker], casts: Sequence[Scenario], jobs: int
    ) -> None:
        sides = len(casts[0].sides)
        #: By style and side. Every table reads them in place.
        self._weights = np.zeros((MOST_STYLES, sides, SIDE_WEIGHTS), np.int64)
        self._styles = np.ones(sides, np.int64)
        self.casts = len(casts)
        self.expected = np.zeros(PROSPECTS, np.int64)
        self.omens = np.zeros(SIGNS, np.int64)
        self._summaries = summaries_of(self._weights)
        self._repertoire = np.full((sides, MOVES * MOVES), ANY_OCCASION, np.int64)
        shared = {
            "weights": self._weights.ravel(),
            "styles": self._styles,
            "repertoire": self._repertoire.ravel(),
            "usual_payoffs": self.expected,
            "omens": self.omens,
            **self._summaries,
        }
        self._benches = [Bench(make, casts, shared) for _ in range(jobs)]
        self._threads = ThreadPoolExecutor(jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for bench in self._benches:
            bench.halt()
        self._threads.shutdown()

    def field(self, lineup: Lineup) -> None:
        for side, weights in lineup.items():
            self._styles[side] = styles = len(weights) // SIDE_WEIGHTS
            self._weights[:styles, side] = weights.reshape(styles, -1)
            for name, summary in summaries_of(weights).items():
                pages = self._summaries[name].reshape(MOST_STYLES, -1, MOVES)
                pages[:styles, side] = summary.reshape(styles, -1)

    @contextmanager
    def keeping_to(self, playbook: Playbook, but: int) -> Iterator[None]:
        """Meanwhile, all sides but that one make only the departures of its repertoire."""
        self._repertoire.ravel()[:] = lookups_of(playbook)["repertoire"]
        self._repertoire[but] = ANY_OCCASION
        try:
            yield
        finally:
            self._repertoire[:] = ANY_OCCASION

    def play(self, seed: int, battles: int, studies: Studies = NO_STUDIES, first: int = 0) -> Batch:
        jobs = len(self._benches)
        # The tries at the same dice stay in one thread.
        run = studies.retries * self.casts if studies.retries > 1 else 1
        cuts = [first + battles * job // jobs // run * run for job in range(jobs)]
        cuts.append(first + battles)
        parts = [
            self._threads.submit(bench.play, Chunk(seed, start, end - start), studies)
            for bench, start, end in zip(self._benches, cuts, cuts[1:], strict=False)
        ]
        summaries = np.concatenate([each.result() for each in parts])
        return Batch(summaries[:, WINNER], int(summaries[:, EVENTS].sum()))

    def take_credit(self, side: int) -> Credit:
        """What the side has been given since it was last taken."""
        parts = [
            each.credit._replace(gradient=each.credit.gradient.reshape(-1, SIDE_WEIGHTS)[side])
            for each in self._benches
        ]
        total = Credit(*(np.sum(arrays, axis=0) for arrays in zip(*parts, strict=True)))
        for array in chain(*parts):
            array[:] = 0
        return total

    def count_departures(self, seed: int, battles: int) -> Array:
        """By side, greedy's move and another (by number), occasion, and whether it was made."""
        self.play(seed, battles, Studies(counting=1))
        # Only the few counts are written to, so that the zeros take no memory.
        total = np.zeros(len(self._benches[0].departures), np.int64)
        for bench in self._benches:
            made = np.flatnonzero(bench.departures)
            total[made] += bench.departures[made]
            bench.departures[made] = 0
        return total.reshape(-1, MOVES, MOVES, OCCASIONS, 2)
