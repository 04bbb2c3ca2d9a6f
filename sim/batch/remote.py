"""What a cluster's worker does: check that it has the same rules, play a chunk, tally it."""

import pickle
import threading
from functools import lru_cache
from time import perf_counter
from typing import Any, NamedTuple

from attrs import evolve, fields

from sim.batch.day import Day
from sim.batch.engines import Engine, Observer, Worker, worker_maker
from sim.batch.tally import Tally
from sim.batch.workers import Chunk, program_of
from sim.errors import UserError
from sim.scenario.loading import Scenario, load

#: The variants of one experiment whose workers a thread keeps.
MOST_JOBS_KEPT = 8

_own = threading.local()


class ClusterError(UserError):
    """A cluster that cannot be reached, or cannot be trusted with the job."""


class Job(NamedTuple):
    """Only bytes and text, so that a worker with other code can still read it, and refuse it."""

    document: bytes
    parts: bytes  # of the scenario; its state may be from the middle of a logged battle
    fingerprint: str
    engine: Engine
    summaries: bool
    later: tuple[Any, ...] = ()  # the jobs of a day's other fights
    side: str = ""  # that is carried through them


def job_of(scenario: Scenario, engine: Engine, summaries: bool) -> Job:
    rebuilt = ("system", "keys", "document", "expectations")
    parts = {f.name: getattr(scenario, f.name) for f in fields(Scenario) if f.name not in rebuilt}
    document, fingerprint = pickle.dumps(scenario.document), program_of(scenario).fingerprint
    job = Job(document, pickle.dumps(parts), fingerprint, engine, summaries)
    if not isinstance(scenario, Day):
        return job
    later = tuple(job_of(fight, engine, summaries) for fight in scenario.later)
    return job._replace(later=later, side=scenario.side)


def scenario_of(job: Job, dask_worker: Any) -> Scenario:
    """Dask unpickles whatever a client sends, so this adds nothing to what a worker must trust."""
    try:
        scenario = evolve(load(pickle.loads(job.document)), **pickle.loads(job.parts))
        if program_of(scenario).fingerprint == job.fingerprint:
            later = [scenario_of(each, dask_worker) for each in job.later]
            return Day.of([scenario, *later], job.side) if job.side else scenario
    except (UserError, ImportError, AttributeError, TypeError):
        pass
    raise ClusterError(
        f"worker {dask_worker.name} at {dask_worker.address} has other rule code; install the same"
        " Python, Battlefold and plug-ins there as here, or stop that worker"
    )


def check_rules(job: Job, dask_worker: Any) -> None:
    scenario_of(job, dask_worker)


def new_worker(job: Job) -> Worker:
    from distributed import get_worker

    scenario = scenario_of(job, get_worker())
    return worker_maker(scenario, job.engine, job.summaries, Observer())()


def play_remotely(job: Job, chunk: Chunk) -> tuple[Tally, float]:
    if not hasattr(_own, "worker_for"):
        _own.worker_for = lru_cache(MOST_JOBS_KEPT)(new_worker)
    worker = _own.worker_for(job)
    began = perf_counter()
    return worker.play(chunk), perf_counter() - began
