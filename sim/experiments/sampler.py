"""Where an experiment gets its battles, and decides how many are enough."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TypedDict

from attrs import frozen

from sim.batch.arguments import Margin, check_arguments, parse_margin
from sim.batch.engines import Engine, Observer, choose_engine
from sim.batch.pools import all_cores, open_pool
from sim.batch.results import RunResult
from sim.batch.running import battles_for, stopping_points
from sim.batch.statistics import Estimate, estimate
from sim.batch.tally import Tally
from sim.batch.workers import Programs, sharing_programs
from sim.engine.dice import LARGEST_SEED, MASK
from sim.errors import BadInputError
from sim.experiments.practising import Learned, Practice
from sim.scenario.loading import Scenario
from sim.scenario.measures import Measure

#: A gap is settled once it is this many times its margin. Stopping as soon as an interval clears
#: zero would find differences where there are none; this far out, chance alone never reaches.
SETTLED = 4
FRESH_SEED_STEP = 1_000_000

#: Plays `battles` of one scenario, from battle `first` on, a chunk at a time.
Play = Callable[[int, int], Iterator[Tally]]


class Shared(TypedDict, total=False):
    """The arguments of every experiment. `n` and `margin` are for each figure."""

    n: int | None
    margin: str | float | None
    seed: int
    engine: Engine
    jobs: int | None
    cluster: str | None
    db: str | os.PathLike[str] | None
    observer: Observer | None


@frozen
class Effort:
    """What went into a result."""

    seed: int
    battles: int
    digest: str
    engine: str
    seconds: float
    interrupted: bool
    #: When practised players learned, if there were any.
    learned: Learned | None = None


def rules_of(scenario: Scenario) -> tuple[str, ...]:
    """Scenarios that agree in this are compiled as one."""
    return scenario.system.name, *scenario.house_rules


class Sampler:
    def __init__(
        self,
        usual_margin: str,
        *,
        n: int | None = None,
        margin: str | float | None = None,
        seed: int = 0,
        engine: Engine = "auto",
        jobs: int | None = None,
        cluster: str | None = None,
        db: str | os.PathLike[str] | None = None,
        observer: Observer | None = None,
    ) -> None:
        check_arguments(engine, jobs, cluster, n, seed)
        if n is not None and margin is not None:
            raise BadInputError("--margin", "it decides the number of battles; leave out -n")
        self.n, self.seed, self.jobs, self.cluster, self.db = n, seed, jobs, cluster, db
        self.margin: Margin = parse_margin(usual_margin if margin is None else margin)
        #: Whether the user has left it to the experiment to say how many battles are enough.
        self.is_free = n is None and margin is None
        #: About how many figures will be measured, which decides whether compiling pays.
        self.figures = 1
        self.interrupted = False
        self._observer = observer or Observer()
        self.practice = Practice(seed, jobs, self._observer)
        self._asked_engine = engine
        self._engines: dict[tuple[str, ...], Engine] = {}
        self._programs: Programs = {}
        self._battles, self._digest, self._seconds = 0, 0, 0.0

    @property
    def fresh_seed(self) -> int:
        """For battles that had no say in what was picked."""
        return (self.seed + FRESH_SEED_STEP) % (LARGEST_SEED + 1)

    @property
    def effort(self) -> Effort:
        engine = " and ".join(sorted(set(self._engines.values())))
        digest = f"{self._digest & MASK:016x}"
        figures = self.seed, self._battles, digest, engine, self._seconds
        return Effort(*figures, self.interrupted, self.practice.learned)

    def stopping_points(self) -> Iterator[int]:
        """The battle counts at which to ask `is_enough`. They are the same on any machine."""
        return iter([self.n]) if self.n else stopping_points()

    def is_enough(self, found: Estimate, measure: Measure, *, gap: float = 0) -> bool:
        """`gap` is how far the figure lies from the value that it must be told apart from."""
        settled = self.is_free and abs(gap) >= SETTLED * found.margin
        return settled or self.margin.is_met(found, measure)

    @contextmanager
    def playing(self, battles: int | None) -> Iterator[None]:
        """Inside the block each figure gets so many battles; with None, enough for the margin."""
        before, self.n = self.n, battles
        try:
            yield
        finally:
            self.n = before

    @contextmanager
    def until_interrupted(self) -> Iterator[None]:
        """Ctrl-C leaves the block, so that the experiment can report what it has."""
        try:
            yield
        except KeyboardInterrupt:
            self.interrupted = True

    @contextmanager
    def open(self, scenario: Scenario, seed: int, *, summaries: bool = False) -> Iterator[Play]:
        """The one place where experiments get a pool."""
        expected, scenario = self.n or battles_for(self.margin), self.practice.ready(scenario)
        with (
            sharing_programs(self._programs),
            open_pool(
                scenario,
                engine=self._engine_for(scenario, expected * self.figures),
                jobs=self.jobs,
                cluster=self.cluster,
                db=self.db,
                expected_battles=expected,
                summaries=summaries,
                observer=self._observer,
            ) as pool,
        ):
            self._engines[rules_of(scenario)] = pool.engine
            yield lambda first, battles: self._counted(pool.play(seed, first, battles))

    def run(
        self, scenario: Scenario, measure: Measure, seed: int, *, target: float | None = None
    ) -> RunResult:
        """Measure one scenario; given a `target`, only until it is clearly far from that."""
        tally, began = Tally(), self._seconds
        with self.open(scenario, seed) as play:
            for stop in self.stopping_points():
                tally = sum(play(tally.battles, stop - tally.battles), tally)
                found = estimate(tally, measure)
                gap = 0 if target is None else found.value - target
                if self.is_enough(found, measure, gap=gap):
                    break
        return self.result_of(scenario, seed, tally, measure, self._seconds - began)

    def result_of(
        self,
        scenario: Scenario,
        seed: int,
        tally: Tally,
        measure: Measure | None = None,
        seconds: float = 0.0,
    ) -> RunResult:
        engine = self._engines[rules_of(scenario)]
        return RunResult(self.practice.ready(scenario), seed, tally, engine, seconds, measure)

    def _engine_for(self, scenario: Scenario, battles: int) -> Engine:
        """Chosen once, for the whole experiment's battles. A cluster chooses for itself."""
        if self.cluster is not None:
            return self._asked_engine
        processes = self.jobs or all_cores()
        chosen = self._engines.get(rules_of(scenario))
        return chosen or choose_engine(scenario, self._asked_engine, battles, processes)

    def _counted(self, chunks: Iterator[Tally]) -> Iterator[Tally]:
        began = perf_counter()
        for chunk in chunks:
            self._seconds += perf_counter() - began
            self._battles += chunk.battles
            self._digest += int(chunk.digest, 16)
            self._observer.played(self._battles, None)
            yield chunk
            began = perf_counter()
