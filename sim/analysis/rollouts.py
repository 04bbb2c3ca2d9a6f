"""Play on from points of a logged battle, many times each, with fresh dice."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple, Self

from attrs import evolve

from events import State
from events.core.roster import Combatant, Tactics
from sim.batch.engines import Engine, Observer, worker_class
from sim.batch.pools import all_cores
from sim.batch.statistics import endings_of
from sim.batch.tally import Tally
from sim.batch.varied import FightWorker
from sim.batch.workers import Chunk
from sim.engine.dice import battle_key, name_key
from sim.store.logs.log import Log
from sim.tactics.practised.styles import in_styles_drawn

#: So many openings of one state share a worker, which is costly to make.
OPENINGS_IN_A_TASK = 8
Chances = tuple[float, ...]  # to win, by side


class Opening(NamedTuple):
    """A point of a battle: the start of a step, and that step's dice and answers so far."""

    state: State
    tape: tuple[int, ...] = ()


class Rollouts:
    def __init__(self, log: Log, engine: Engine, jobs: int | None, observer: Observer) -> None:
        self.scenario = evolve(log.scenario(), state=log.start, names=log.names)
        self.engine, self.observer = engine, observer
        self.jobs = 1 if engine == "python" else jobs or all_cores()
        self.key = battle_key(log.seed, log.number)
        self._busy: set[FightWorker] = set()
        self._played = self._expected = 0

    def expect(self, battles: int) -> None:
        """From now on, the observer hears of progress towards about so many."""
        self._played, self._expected = 0, battles
        self.observer.played(0, battles)

    def __enter__(self) -> Self:
        self._make = worker_class(self.scenario, self.engine, self.observer)
        self._threads = ThreadPoolExecutor(self.jobs)
        return self

    def __exit__(self, *exception: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._busy):
            worker.halt()

    def chances(self, openings: Sequence[Opening], rollouts: int, purpose: str) -> list[Chances]:
        sides = range(len(self.scenario.sides))
        return [
            tuple(sum(endings_of(tally, side).values()) / rollouts for side in sides)
            for tally in self.tallies(openings, rollouts, purpose)
        ]

    def tallies(self, openings: Sequence[Opening], rollouts: int, purpose: str) -> Iterator[Tally]:
        """All the openings share their luck, so that differences between them are not noise.

        Each `purpose` has other luck, and none has that of the battle itself.
        """
        chunk = Chunk(name_key("rollouts", purpose, self.key), 0, rollouts)
        parts = self._threads.map(partial(self._play, chunk), tasks_of(openings))
        expected = max(self._expected, self._played + len(openings) * rollouts)
        for tally in chain.from_iterable(parts):
            self._played += rollouts
            if self._expected:
                self.observer.played(self._played, expected)
            yield tally

    def _play(self, chunk: Chunk, openings: list[Opening]) -> list[Tally]:
        state = in_styles_drawn(without_search(openings[0].state), self.key)
        worker = self._make(evolve(self.scenario, state=state))
        self._busy.add(worker)
        tallies = []
        for opening in openings:
            worker.open_with(opening.tape, self.key)
            tallies.append(worker.play(chunk))
        self._busy.remove(worker)
        return tallies


def tasks_of(openings: Sequence[Opening]) -> Iterator[list[Opening]]:
    for _, group in groupby(openings, lambda opening: id(opening.state)):
        alike = list(group)
        for at in range(0, len(alike), OPENINGS_IN_A_TASK):
            yield alike[at : at + OPENINGS_IN_A_TASK]


def without_search(state: State) -> State:
    """Searchers play greedily: a search in every rollout would take hours."""
    combatants = tuple(
        evolve(each, tactics=Tactics.GREEDY, rollouts=0) if each.tactics == Tactics.SEARCH else each
        for each in state[Combatant]
    )
    return {**state, Combatant: combatants}
