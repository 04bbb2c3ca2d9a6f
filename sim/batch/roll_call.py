"""Which of a cluster's workers answer, and have the rules of a job."""

import threading
from concurrent.futures import Future
from time import monotonic
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sim.batch.remote import ClusterError, Job, OtherRulesError, check_rules

#: A worker that has sent no heartbeat for so long is passed over. Dask itself waits five minutes.
SILENT_SECONDS = 15

#: By client and address: a worker's last heartbeat by the scheduler's clock, and when we saw it.
_heartbeats: WeakKeyDictionary[Any, dict[str, tuple[float, float]]] = WeakKeyDictionary()


class Member(NamedTuple):
    name: str
    threads: int


def awake(client: Any) -> dict[str, Member]:
    """By address."""
    threads, now, found = client.nthreads(), monotonic(), {}
    heard = _heartbeats.setdefault(client, {})
    for address, facts in client.scheduler_info(n_workers=-1)["workers"].items():
        if address not in heard or heard[address][0] != facts["last_seen"]:
            heard[address] = facts["last_seen"], now
        if address in threads and now - heard[address][1] < SILENT_SECONDS:
            found[address] = Member(facts["name"], threads[address])
    return found


class RollCall:
    def __init__(self, client: Any, job: Job) -> None:
        self.client, self.job = client, job
        self._answers: dict[str, Future[Any]] = {}
        #: Whether a worker that is awake has yet to answer.
        self.is_waiting = False

    def ready(self) -> dict[str, Member]:
        """Those that may be given work. Raises for one that is unfit, naming it."""
        members, ready = awake(self.client), {}
        self.is_waiting = False
        for address, member in members.items():
            if address not in self._answers:
                self._answers[address] = Future()
                # On a thread, since a frozen worker never answers.
                threading.Thread(target=self._ask, args=(address,), daemon=True).start()
            if not self._answers[address].done():
                self.is_waiting = True
            elif (answer := self._answers[address].result()) is None:
                ready[address] = member
            elif isinstance(answer, OSError):  # it may be dying; if not, it is asked again
                del self._answers[address]
            else:
                raise unfit(member.name, address, answer)
        return ready

    def _ask(self, address: str) -> None:
        answer: object
        try:
            answers = self.client.run(check_rules, self.job, workers=[address], on_error="return")
            answer = answers.get(address, OSError())
        except Exception as error:
            answer = OSError(error)
        self._answers[address].set_result(answer)


def unfit(name: str, address: str, answer: object) -> ClusterError:
    problem = "has other rule code"
    if not isinstance(answer, OtherRulesError):
        problem = f"lacks Battlefold, or this version of it ({answer!r:.100})"
    return ClusterError(
        f"worker {name} at {address} {problem}; install the same Python, Battlefold and plug-ins"
        " there as here, or stop that worker"
    )
