"""Workers that each hand their chunks to an interpreter in another process."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from multiprocessing.connection import Connection, wait
from typing import Any

from sim.batch.engines import Worker
from sim.batch.remote import MOST_JOBS_KEPT, Job, OtherRulesError, worker_of
from sim.batch.tally import Tally
from sim.batch.workers import Chunk
from sim.errors import UserError

KILLED = (
    "a worker process was killed, perhaps for want of memory; run it again, with fewer --jobs if so"
    " (with --db, a stopped run goes on from where it was)"
)
#: `multiprocessing` would run the caller's script again in each child, and few allow for that.
SERVING = "import sys; sys.path[:] = sys.argv[1:]; from sim.batch.processes import serve; serve()"

_idle: list["subprocess.Popen[bytes]"] = []


def outcome_of(play: Callable[..., Tally], *arguments: Any) -> Tally | Exception:
    try:
        return play(*arguments)
    except Exception as error:
        return error


def tally_from(receive: Callable[[], Tally | Exception]) -> Tally:
    try:
        outcome = receive()
    except (EOFError, OSError, pickle.UnpicklingError):
        raise UserError(KILLED) from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


class ForkedWorker:
    """Make it before any thread. The child has all that this process has, house rules included."""

    def __init__(self, make: Callable[[], Worker]) -> None:
        forking = multiprocessing.get_context("fork")
        self._pipe, theirs = forking.Pipe()
        self._child = forking.Process(target=serve_forked, args=(make, theirs), daemon=True)
        self._child.start()
        theirs.close()

    def play(self, chunk: Chunk) -> Tally:
        def exchange() -> Any:
            self._pipe.send(chunk)
            return self._pipe.recv()

        return tally_from(exchange)

    def halt(self) -> None:
        self._child.kill()
        self._child.join()


def serve_forked(make: Callable[[], Worker], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent, worker = multiprocessing.parent_process(), lru_cache(make)
    assert parent
    while wait([pipe, parent.sentinel]) == [pipe]:
        pipe.send(outcome_of(lambda: worker().play(pipe.recv())))


class SpawnedWorker:
    """Borrows a new Python for each chunk. Those are slow to start, so they serve every run."""

    def __init__(self, job: Job, make: Callable[[], Worker]) -> None:
        self.job, self.make = job, make
        self._child: subprocess.Popen[bytes] | None = None
        self._can_send = True

    @cached_property
    def _local(self) -> Worker:
        return self.make()

    def play(self, chunk: Chunk) -> Tally:
        if self._can_send:
            try:
                return tally_from(lambda: self._exchange(chunk))
            except OtherRulesError:  # some exist only here, as when a notebook has changed one
                self._can_send = False
        return self._local.play(chunk)

    def _exchange(self, chunk: Chunk) -> Any:
        self._child = child = borrow_child()
        assert child.stdin and child.stdout
        pickle.dump((self.job, chunk), child.stdin)
        child.stdin.flush()
        outcome = pickle.load(child.stdout)
        self._child = None
        _idle.append(child)
        return outcome

    def halt(self) -> None:
        if child := self._child:
            child.kill()
            child.wait()
        if not self._can_send:
            self._local.halt()


def borrow_child() -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (child := _idle.pop()).poll() is not None:
            pass
        return child
    command = [sys.executable, "-c", SERVING, *sys.path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def serve() -> None:
    """A spawned child's whole life. It ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a plug-in may print
    worker = lru_cache(MOST_JOBS_KEPT)(worker_of)
    with suppress(EOFError, OSError):
        while True:
            asked = pickle.load(sys.stdin.buffer)
            pickle.dump(outcome_of(lambda job, chunk: worker(job).play(chunk), *asked), answers)
            answers.flush()
    os._exit(0)
