"""Spread a run over this machine's cores: threads for machine code, processes for Python."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing.pool import AsyncResult, ThreadPool
from time import perf_counter
from typing import Self

from sim.batch.engines import Engine, Observer, Pool, Worker, choose_engine, worker_maker
from sim.batch.long_runs import Tailor
from sim.batch.tally import MOST_SUMMARIES, Tally
from sim.batch.workers import Chunk, CompiledWorker
from sim.errors import BadInputError
from sim.scenario.loading import Scenario

#: Long enough to hide the cost of handing a chunk out, short enough for a lively progress bar.
CHUNK_SECONDS = 0.05
LONGEST_CHUNK = 1 << 20
#: Elsewhere a child would have to import the caller's script again, so Python keeps to one core.
CAN_FORK = sys.platform == "linux"

_own = threading.local()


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


def start_process(make: Callable[[], Worker]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _own.worker = make()


def start_thread(idle: list[Worker]) -> None:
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
        self.engine = choose_engine(
            scenario, engine, expected_battles, self.jobs if CAN_FORK else 1
        )
        self._threaded: list[Worker] = []
        self._chunk = 1
        self._expected = expected_battles
        self._tailor: Tailor | None = None

    def __enter__(self) -> Self:
        make = worker_maker(self.scenario, self.engine, self.summaries, self.observer)
        if self.engine == "python" and not CAN_FORK:
            self.jobs = 1
        if self.engine == "python" and self.jobs > 1:
            self._pool = multiprocessing.get_context("fork").Pool(self.jobs, start_process, (make,))
        else:
            self._threaded = [make() for _ in range(self.jobs)]
            self._pool = ThreadPool(self.jobs, start_thread, (list(self._threaded),))
        if compiled := [each for each in self._threaded if isinstance(each, CompiledWorker)]:
            self._tailor = Tailor(compiled, self._expected, self.observer)
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._threaded:
            worker.halt()
        self._pool.terminate()
        self._pool.join()

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        under_way: deque[AsyncResult[tuple[Tally, float]]] = deque()
        end = first + battles
        while first < end or under_way:
            while first < end and len(under_way) < 3 * self.jobs:
                size = min(self._chunk, -((first - end) // self.jobs))
                under_way.append(self._pool.apply_async(play_timed, (Chunk(seed, first, size),)))
                first += size
            tally, seconds = under_way.popleft().get()
            longest = MOST_SUMMARIES if self.summaries else LONGEST_CHUNK
            fitting = int(tally.battles * CHUNK_SECONDS / max(seconds, 1e-6))
            self._chunk = max(1, min(fitting, longest))
            yield tally
            if self._tailor:
                self._tailor.played(tally.battles, seconds)
