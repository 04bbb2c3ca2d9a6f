"""What a worker in another Python does: check that it has the same rules, and play a chunk."""

import pickle
import threading
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from sim.batch.day import fingerprint_of
from sim.batch.engines import Engine, Observer, Worker, worker_maker
from sim.batch.tally import Tally
from sim.batch.workers import Chunk
from sim.errors import UserError
from sim.scenario.loading import Scenario

#: The variants of one experiment whose workers a thread keeps.
MOST_JOBS_KEPT = 8

_own = threading.local()


class ClusterError(UserError):
    """A cluster that cannot be reached, or cannot be trusted with the job."""


class OtherRulesError(Exception):
    """A worker would not play the job's battles as its sender does."""


class Job(NamedTuple):
    """Only bytes and text, so that a worker with other code can still read it, and refuse it."""

    scenario: bytes
    fingerprint: str
    engine: Engine
    summaries: bool


def job_of(scenario: Scenario, engine: Engine, summaries: bool) -> Job:
    return Job(pickle.dumps(scenario), fingerprint_of(scenario), engine, summaries)


def scenario_of(job: Job) -> Scenario:
    """Dask unpickles whatever a client sends, so this adds nothing to what a worker must trust."""
    try:
        scenario: Scenario = pickle.loads(job.scenario)
    except (UserError, ImportError, AttributeError, TypeError):
        raise OtherRulesError from None
    if fingerprint_of(scenario) != job.fingerprint:
        raise OtherRulesError
    return scenario


def check_rules(job: Job) -> None:
    scenario_of(job)


def worker_of(job: Job) -> Worker:
    return worker_maker(scenario_of(job), job.engine, job.summaries, Observer())()


def play_remotely(job: Job, chunk: Chunk) -> tuple[Tally, float]:
    if not hasattr(_own, "worker_for"):
        _own.worker_for = lru_cache(MOST_JOBS_KEPT)(worker_of)
    worker = _own.worker_for(job)
    began = perf_counter()
    return worker.play(chunk), perf_counter() - began
