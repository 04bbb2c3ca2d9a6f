"""Spread a run over this machine's cores: threads for machine code, processes for Python."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing.pool import AsyncResult, ThreadPool
from time import perf_counter
from typing import Protocol, Self

from sim.batch.day import fights_of
from sim.batch.engines import Engine, Observer, Pool, choose_engine, worker_maker
from sim.batch.long_runs import Tailor
from sim.batch.tally import MOST_SUMMARIES, Tally
from sim.batch.workers import Chunk, CompiledWorker
from sim.errors import BadInputError
from sim.scenario.loading import Scenario

#: Long enough to hide the cost of handing a chunk out, short enough for a lively progress bar.
CHUNK_SECONDS = 0.05
LONGEST_CHUNK = 1 << 20
#: Windows cannot, and on macOS it is not safe.
CAN_FORK = sys.platform == "linux"

_own = threading.local()


class Playing(Protocol):
    def play(self, chunk: Chunk) -> Tally: ...
    def halt(self) -> None: ...


def open_pool(
    scenario: Scenario,
    *,
    engine: Engine = "auto",
    jobs: int | None = None,
    cluster: str | None = None,
    db: str | os.PathLike[str] | None = None,
    expected_battles: int,
    summaries: bool = False,
    observer: Observer | None = None,
) -> Pool:
    """The pool that the shared options ask for. Every run and experiment gets its battles here."""
    if scenario.callables:
        check_players(engine, cluster, db)
        engine, jobs = "python", jobs or 1  # a function may remember things between its calls
    pool: Pool
    if cluster is None:
        pool = LocalPool(scenario, engine, jobs, expected_battles, summaries, observer)
    else:
        from sim.batch.cluster import ClusterPool

        pool = ClusterPool(scenario, cluster, engine, summaries)
    if db is None:
        return pool
    from sim.batch.resuming import ResumingPool

    return ResumingPool(pool, db)


def check_players(engine: Engine, cluster: str | None, db: object) -> None:
    if engine == "compiled":
        raise BadInputError("players", "only the interpreter can call them; leave out engine")
    if cluster is not None:
        raise BadInputError("players", "only this process can call them; leave out cluster")
    if db is not None:
        raise BadInputError("players", "their battles cannot be played again; leave out db")


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_thread(idle: list[Playing]) -> None:
    _own.worker = idle.pop()


def play_timed(chunk: Chunk) -> tuple[Tally, float]:
    began = perf_counter()
    return _own.worker.play(chunk), perf_counter() - began


class LocalPool:
    resumed = 0

    def __init__(
        self,
        scenario: Scenario,
        engine: Engine,
        jobs: int | None,
        expected_battles: int,
        summaries: bool,
        observer: Observer | None,
    ) -> None:
        self.scenario, self.summaries, self.observer = scenario, summaries, observer or Observer()
        self.jobs = min(jobs or all_cores(), max(1, expected_battles))
        self.engine = choose_engine(scenario, engine, expected_battles, self.jobs)
        self._chunk = 1
        self._expected = expected_battles
        self._tailor: Tailor | None = None
        self._is_playing = False  # still true if it was cut short
        # A chunk costs a little for each cast.
        self._seconds = CHUNK_SECONDS * (
            10 if any(each.casts for each in fights_of(scenario)) else 1
        )

    def __enter__(self) -> Self:
        make = self._maker()
        self._workers = [make() for _ in range(self.jobs)]
        self._pool = ThreadPool(self.jobs, start_thread, (list(self._workers),))
        if compiled := [each for each in self._workers if isinstance(each, CompiledWorker)]:
            self._tailor = Tailor(compiled, self._expected, all_cores())
        return self

    def _maker(self) -> Callable[[], Playing]:
        make = worker_maker(self.scenario, self.engine, self.summaries, self.observer)
        if self.engine != "python" or self.jobs == 1:
            return make
        from sim.batch.processes import ForkedWorker, SpawnedWorker
        from sim.batch.remote import job_of

        if CAN_FORK:
            return partial(ForkedWorker, make)
        if self.scenario.callables:  # only this process has them
            self.jobs = 1
            return make
        return partial(SpawnedWorker, job_of(self.scenario, "python", self.summaries), make)

    def __exit__(self, *exception: object) -> None:
        self._pool.terminate()
        for worker in self._workers:
            worker.halt()
        self._pool.join()
        if self._tailor and not (self._is_playing or any(exception)):
            self._tailor.finish()

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        under_way: deque[AsyncResult[tuple[Tally, float]]] = deque()
        end, self._is_playing = first + battles, True
        while first < end or under_way:
            while first < end and len(under_way) < 3 * self.jobs:
                size = min(self._chunk, -((first - end) // self.jobs))
                under_way.append(self._pool.apply_async(play_timed, (Chunk(seed, first, size),)))
                first += size
            tally, seconds = under_way.popleft().get()
            longest = MOST_SUMMARIES if self.summaries else LONGEST_CHUNK
            fitting = int(tally.battles * self._seconds / max(seconds, 1e-6))
            self._chunk = max(1, min(fitting, longest))
            yield tally
            if self._tailor:
                self._tailor.played(tally.battles, seconds)
        self._is_playing = False
