"""Spread a run over a Dask cluster. Workers return tallies, never battles."""

import atexit
import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from time import monotonic, sleep
from typing import Any, Self

from sim.batch.engines import Engine
from sim.batch.remote import ClusterError, Job, job_of, play_remotely
from sim.batch.roll_call import RollCall
from sim.batch.tally import MOST_SUMMARIES, Tally
from sim.batch.workers import Chunk
from sim.scenario.loading import Scenario

CONNECT_SECONDS = 5
#: How long a cluster may be without workers before the run gives up.
EMPTY_SECONDS = 10
#: A scheduler handles some hundreds of tasks a second, so a task lasts longer on a larger cluster.
SHORTEST_TASK_SECONDS, TASKS_A_SECOND = 0.5, 100
FIRST_CHUNK, LONGEST_CHUNK = 16, 1 << 24
#: How many times workers may be lost while one task is awaited.
MOST_LOSSES = 5
DYING = "--cluster: workers keep dying on one task; see their logs"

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


def within_a_second(client: Any, task: Any) -> Any:
    """A future's own timeout does not cover fetching the result, from a worker that may freeze."""
    return client.sync(partial(client.gather, task, asynchronous=True), callback_timeout=1)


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
        self._under_way: dict[Chunk, Any] = {}
        self._chunk = FIRST_CHUNK

    def __enter__(self) -> Self:
        self._client = connect(self.address)
        self._job = job_of(self.scenario, self.engine, self.summaries)
        self._roll_call = RollCall(self._client, self._job)
        with self._failures_explained():
            self._await_workers(everyone=True)
            self._send_job()
        return self

    def __exit__(self, *exception: object) -> None:
        """Dask drops a task once nobody holds its future."""
        self._under_way.clear()
        del self._sent

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        end = first + battles
        with self._failures_explained():
            while first < end or self._under_way:
                threads = sum(member.threads for member in self._members.values())
                while first < end and len(self._under_way) < 3 * threads:
                    chunk = Chunk(seed, first, min(self._chunk, -((first - end) // threads)))
                    self._under_way[chunk] = self._submit(play_remotely, self._sent, chunk)
                    first += chunk.battles
                tally, seconds = self._next_result()
                wanted = max(SHORTEST_TASK_SECONDS, threads / TASKS_A_SECOND)
                fitting = int(tally.battles * wanted / max(seconds, 1e-6))
                self._chunk = max(
                    1, min(fitting, MOST_SUMMARIES if self.summaries else LONGEST_CHUNK)
                )
                yield tally

    def _submit(self, *call: object) -> Any:
        return self._client.submit(*call, workers=list(self._members), pure=False)

    def _send_job(self) -> None:
        """Also all that is under way, since a worker that has gone or frozen may hold any of it."""
        self._sent = self._submit(keep, self._job)
        for chunk in self._under_way:
            self._under_way[chunk] = self._submit(play_remotely, self._sent, chunk)

    def _next_result(self) -> tuple[Tally, float]:
        chunk, losses = next(iter(self._under_way)), 0
        while losses <= MOST_LOSSES:
            if monotonic() > self._counted + 1:
                before = self._members.keys()
                self._await_workers()
                if before - self._members.keys():
                    losses += 1
                    self._send_job()
            with suppress(TimeoutError):
                result: tuple[Tally, float] = within_a_second(self._client, self._under_way[chunk])
                del self._under_way[chunk]
                return result
        raise ClusterError(DYING)

    def _await_workers(self, *, everyone: bool = False) -> None:
        """Workers come and go. With `everyone`, all that are awake must have answered."""
        deadline = monotonic() + EMPTY_SECONDS
        while True:
            self._members, self._counted = self._roll_call.ready(), monotonic()
            if self._members and not (everyone and self._roll_call.is_waiting):
                return
            if monotonic() > deadline and not self._roll_call.is_waiting:
                raise ClusterError(
                    f"--cluster: {self.address} has no workers that answer; start some with"
                    f" `dask worker {self.address}`"
                )
            sleep(0.02)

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
            raise ClusterError(DYING) from None
