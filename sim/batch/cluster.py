"""Spread a run over a Dask cluster. Workers return tallies, never battles."""

import atexit
import logging
import os
import warnings
from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any, Self

from sim.batch.engines import Engine
from sim.batch.remote import ClusterError, Job, check_rules, job_of, play_remotely
from sim.batch.tally import MOST_SUMMARIES, Tally
from sim.batch.workers import Chunk
from sim.scenario.loading import Scenario

CONNECT_SECONDS = 5
#: How long a cluster may be without workers before the run gives up.
EMPTY_SECONDS = 10
#: A scheduler handles some hundreds of tasks a second, so a task lasts longer on a larger cluster.
SHORTEST_TASK_SECONDS, TASKS_A_SECOND = 0.5, 100
FIRST_CHUNK, LONGEST_CHUNK = 16, 1 << 24

_clients: dict[str, Any] = {}


def connect(address: str) -> Any:
    """One connection serves all the variants of an experiment."""
    if address in _clients and _clients[address].status == "running":
        return _clients[address]
    try:
        import distributed
    except ImportError:
        raise ClusterError(
            "--cluster: this needs Dask; install Battlefold with its `cluster` extra"
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its failures reach us as errors
    try:
        with warnings.catch_warnings(action="ignore"):  # of versions; the rules are checked exactly
            client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError):
        raise ClusterError(
            f"--cluster: no scheduler answers at {address}; start one with `dask scheduler`,"
            " and give its address as tcp://HOST:PORT"
        ) from None
    atexit.register(client.close)
    _clients[address] = client
    return client


def keep(job: Job) -> Job:
    """As a task's result, a job is sent to each worker once, and is made again if it is lost."""
    return job


class ClusterPool:
    resumed = 0

    def __init__(self, scenario: Scenario, address: str, engine: Engine, summaries: bool) -> None:
        if any(name.endswith(".py") for name in scenario.house_rules):
            raise ClusterError(
                "--cluster: workers run no house-rule files; install the rule as a package here"
                " and on each worker, or leave out --cluster"
            )
        self.scenario, self.address, self.summaries = scenario, address, summaries
        self.engine: Engine = "compiled" if engine == "auto" else engine
        self._under_way: deque[Any] = deque()
        self._chunk = FIRST_CHUNK

    def __enter__(self) -> Self:
        self._client = connect(self.address)
        job = job_of(self.scenario, self.engine, self.summaries)
        with self._failures_explained():
            self._await_workers()
            for answer in self._client.run(check_rules, job, on_error="return").values():
                if isinstance(answer, ClusterError):
                    raise answer
            self._job = self._client.submit(keep, job, key=f"job-{os.urandom(8).hex()}")
        return self

    def __exit__(self, *exception: object) -> None:
        """Dask drops a task once nobody holds its future."""
        self._under_way.clear()
        del self._job

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        end = first + battles
        with self._failures_explained():
            while first < end or self._under_way:
                while first < end and len(self._under_way) < 3 * self._threads:
                    size = min(self._chunk, -((first - end) // self._threads))
                    chunk = Chunk(seed, first, size)
                    task = self._client.submit(play_remotely, self._job, chunk, pure=False)
                    self._under_way.append(task)
                    first += size
                tally, seconds = self._result(self._under_way.popleft())
                wanted = max(SHORTEST_TASK_SECONDS, self._threads / TASKS_A_SECOND)
                fitting = int(tally.battles * wanted / max(seconds, 1e-6))
                self._chunk = max(
                    1, min(fitting, MOST_SUMMARIES if self.summaries else LONGEST_CHUNK)
                )
                yield tally

    def _result(self, task: Any) -> tuple[Tally, float]:
        while True:
            if monotonic() > self._counted + 1:
                self._await_workers()
            try:
                result: tuple[Tally, float] = task.result(timeout=1)
                return result
            except TimeoutError:
                continue

    def _await_workers(self) -> None:
        """Count the cluster's threads, which come and go."""
        deadline = monotonic() + EMPTY_SECONDS
        while not (threads := sum(self._client.nthreads().values())):
            if monotonic() > deadline:
                raise ClusterError(
                    f"--cluster: {self.address} has no workers; start some with"
                    f" `dask worker {self.address}`"
                )
            sleep(0.1)
        self._threads: int = threads
        self._counted = monotonic()

    @contextmanager
    def _failures_explained(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except (CancelledError, OSError):
            raise ClusterError(
                f"--cluster: the scheduler at {self.address} stopped answering"
            ) from None
        except KilledWorker:
            raise ClusterError(
                "--cluster: workers keep dying on one task; see their logs"
            ) from None
