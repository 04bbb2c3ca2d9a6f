"""Which engine plays a run, and what workers, pools and observers must offer."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from importlib.util import find_spec
from time import perf_counter
from typing import TYPE_CHECKING, Literal, Protocol, Self

from attrs import evolve

from events.core.goals import OPTIONAL_ROWS
from sim.batch.day import Day, DayWorker
from sim.batch.tally import Tally
from sim.batch.varied import FightWorker, VariedWorker, worker_for
from sim.batch.workers import BattleError, Chunk, CompiledWorker, InterpretedWorker, program_of
from sim.engine.table import HaltedError
from sim.errors import UserError
from sim.scenario.loading import Scenario

if TYPE_CHECKING:
    from sim.compiled.program import Program

Engine = Literal["auto", "python", "compiled"]
Worker = FightWorker | VariedWorker | DayWorker

TRIAL_SECONDS = 0.2
#: A compile's cost, in seconds: a fixed part, then each function that the rules reach.
COMPILE_START, COMPILE_EACH = 0.2, 0.01
NO_COMPILER = "the compiled engine needs the package llvmlite, which is not installed"


class Observer:
    """Is told of a long job's progress. This base class ignores it."""

    def compiling(self, system: str, functions: int, of: int) -> None:
        pass

    def played(self, battles: int, of: int | None) -> None:
        pass

    def practising(self, sides: str, batches: int, of: int) -> None:
        pass


class Pool(Protocol):
    """Plays any battles of one scenario. Entering it compiles, if that is called for."""

    scenario: Scenario
    summaries: bool
    engine: Engine
    #: How many of the battles so far were played by an earlier job.
    resumed: int

    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        """Chunk after chunk, in the order of their battles."""


def usable(engine: Engine) -> Engine:
    """Where llvmlite has no wheel it is not installed, and only the interpreter runs."""
    if engine == "python" or find_spec("llvmlite"):
        return engine
    if engine == "compiled":
        raise UserError(f"{NO_COMPILER}; install it, or use the python engine")
    tell_of_no_compiler()
    return "python"


@cache
def tell_of_no_compiler() -> None:
    logging.getLogger("battlefold").warning("Playing on the slower interpreter: %s.", NO_COMPILER)


def choose_engine(scenario: Scenario, engine: Engine, battles: int, processes: int) -> Engine:
    """`auto` interprets only when that would finish sooner than compiling."""
    if (engine := usable(engine)) != "auto":
        return engine
    from sim.compiled.cache import ready

    program = program_of(scenario)
    if ready(program):
        return "compiled"
    interpreting = seconds_to_interpret(scenario, battles) / processes
    return "python" if interpreting < seconds_to_compile(program) else "compiled"


def seconds_to_compile(program: "Program") -> float:
    return COMPILE_START + COMPILE_EACH * program.functions


def seconds_to_interpret(scenario: Scenario, battles: int) -> float:
    worker = InterpretedWorker(scenario)
    alarm = threading.Timer(TRIAL_SECONDS, worker.halt)
    began = perf_counter()
    alarm.start()
    try:
        with suppress(HaltedError, BattleError):  # the run itself will report a failed battle
            worker.play(Chunk(0, 0, battles))
    finally:
        alarm.cancel()
    # Where not one battle ended in time, take it for a very slow one.
    return (perf_counter() - began) * battles / (worker.table.played or 0.01)


def worker_maker(
    scenario: Scenario, engine: Engine, summaries: bool, observer: Observer
) -> Callable[[], Worker]:
    """Compiles, if the engine is the compiled one and the cache has nothing."""
    if isinstance(scenario, Day):
        makers = [
            partial(worker_for, worker_class(each, engine, observer), each)
            for each in scenario.fights
        ]
        return lambda: DayWorker(scenario, [make(summaries=True) for make in makers])
    return partial(worker_for, worker_class(scenario, engine, observer), scenario, summaries)


def worker_class(
    scenario: Scenario, engine: Engine, observer: Observer
) -> Callable[..., FightWorker]:
    """Makes a worker for this scenario, or for another state under the same rules."""
    if usable(engine) == "python":
        return InterpretedWorker
    from sim.compiled.cache import compiled

    name, program = scenario.system.name, program_of(scenario)
    entry = compiled(program, lambda done: observer.compiling(name, done, program.functions))
    return partial(CompiledWorker, program=program, entry=entry)


def compile_all(scenario: Scenario, observer: Observer) -> None:
    """Both programs of its system: the one for plain fights, and the one for all others."""
    plain = {each: rows for each, rows in scenario.state.items() if each not in OPTIONAL_ROWS}
    for each in (evolve(scenario, state=plain), with_every_row(scenario)):
        worker_class(each, "compiled", observer)


def with_every_row(scenario: Scenario) -> Scenario:
    """Its program leaves out no code for goals, talents or maps."""
    return evolve(scenario, state={**dict.fromkeys(OPTIONAL_ROWS, ()), **scenario.state})
