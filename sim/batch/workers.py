"""Play one chunk of a run, on either engine. A worker serves one thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

from sim.batch.kernel import play_battles
from sim.batch.tally import MOST_SUMMARIES, Tally, joined
from sim.engine.table import HaltedError, RunawayError
from sim.engine.table.batches import SUMMARY_WORDS
from sim.engine.table.tallies import tally_sizes
from sim.errors import UserError
from sim.house_rules.files import failing_line
from sim.scenario.loading import Scenario
from sim.tactics import players

if TYPE_CHECKING:
    from sim.batch.carryover import Carryover
    from sim.compiled.program import Program
    from sim.compiled.runtime import Entry

Programs = dict[tuple[object, ...], "Program"]
_programs: ContextVar[Programs] = ContextVar("programs")


class BattleError(UserError):
    """A battle that could not be played to its end."""


class Chunk(NamedTuple):
    seed: int
    first: int
    battles: int
    step: int = 1  # from one battle's number to the next

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.battles * self.step, self.step)

    def after(self, played: int) -> "Chunk":
        return self._replace(first=self.first + played * self.step, battles=self.battles - played)

    def registers(self) -> dict[str, int]:
        """Those of a table that is about to play it."""
        own = {"seed": self.seed, "first_battle": self.first, "battles": self.battles}
        return own | {"skipped": self.step - 1, "played": 0}


def battle_error(scenario: Scenario, seed: int, number: int, error: Exception) -> BattleError:
    is_plain = isinstance(error, RunawayError | UserError)
    reason = str(error) if is_plain else f"a rule failed with {error!r}"
    battle = f"{scenario.source}: seed {seed}, battle {number}"
    return BattleError(f"{battle}: {failing_line(error)}{reason}")


def program_of(scenario: Scenario) -> "Program":
    from sim.compiled.program import Program

    known, key = _programs.get({}), (scenario.system, *scenario.state)
    if key not in known:
        known[key] = Program(play_battles, scenario.system.rules, players, scenario.state)
    return known[key]


@contextmanager
def sharing_programs(programs: Programs) -> Iterator[None]:
    """Fingerprint the rules once for all of an experiment's variants.

    Not once for all time: a notebook may change a rule's number between two runs.
    """
    token = _programs.set(_programs.get(programs))
    try:
        yield
    finally:
        _programs.reset(token)


class InterpretedWorker:
    def __init__(self, scenario: Scenario, summaries: bool = False) -> None:
        self.scenario = scenario
        self.table = scenario.table(summaries=MOST_SUMMARIES * summaries)
        self.carryover: Carryover | None = None

    def open_with(self, tape: tuple[int, ...], key: int) -> None:
        """Begin each battle's first step with these dice and answers, and this luck."""
        self.table.opening, self.table.opening_key = list(tape), key

    def halt(self) -> None:
        self.table.halted = True

    def play(self, chunk: Chunk) -> Tally:
        table, tallies = self.table, tally_sizes(self.scenario.state)
        for name in tallies:
            table.zero(getattr(table, name))
        for name, value in chunk.registers().items():
            setattr(table, name, value)
        if carryover := self.carryover:
            table.brought_at, table.kept_at = carryover.brought_at, carryover.kept_at
            table.brought = carryover.words_for(chunk.numbers).tolist()
            table.kept = [0] * (chunk.battles * len(carryover.kept_at))
        try:
            play_battles(table)
        except HaltedError:
            raise
        except Exception as error:
            number = chunk.after(table.played).first
            raise battle_error(self.scenario, chunk.seed, number, error) from error
        if carryover:
            carryover.keep(chunk.numbers, table.kept)
        counts = {name: list(getattr(table, name)) for name in tallies}
        return Tally(chunk.battles, counts, table.summaries[: chunk.battles * SUMMARY_WORDS])


class CompiledWorker:
    def __init__(
        self, scenario: Scenario, program: "Program", entry: "Entry", summaries: bool = False
    ) -> None:
        from sim.compiled.table import CompiledTable

        self.scenario, self.entry, self.summaries = scenario, entry, summaries
        self.table = CompiledTable(program, scenario.state, MOST_SUMMARIES * summaries)
        self.fallback: InterpretedWorker | None = None
        #: How many battles the machine code has given up.
        self.given_up = 0
        self.carryover: Carryover | None = None
        self._opening: tuple[tuple[int, ...], int] = (), 0

    def open_with(self, tape: tuple[int, ...], key: int) -> None:
        self._opening = tape, key
        self.table.provide("opening", list(tape))
        self.table.set("opening_key", key)

    def halt(self) -> None:
        self.table.set("halted", True)
        if self.fallback:
            self.fallback.halt()

    def play(self, chunk: Chunk) -> Tally:
        parts = []
        while (played := self.attempt(chunk)) < chunk.battles:
            # The battle that was given up has left part of itself in the tallies.
            self.attempt(chunk._replace(battles=played))
            parts += [self.tally(played), self.interpret(chunk.after(played)._replace(battles=1))]
            chunk = chunk.after(played + 1)
        return joined([*parts, self.tally(chunk.battles)])

    def attempt(self, chunk: Chunk) -> int:
        """Returns how many battles were played before one was given up."""
        table = self.table
        for name in tally_sizes(self.scenario.state):
            table.buffers[name][:] = 0
        for name, value in chunk.registers().items():
            table.set(name, value)
        if self.carryover:
            self.load(self.carryover, chunk)
        self.entry(table.address)
        if table.get("halted"):
            raise HaltedError
        if self.carryover:
            self.carryover.keep(chunk.numbers[: table.get("played")], table.buffers["kept"])
        return table.get("played")

    def load(self, carryover: "Carryover", chunk: Chunk) -> None:
        table = self.table
        if not len(table.buffers["kept_at"]):
            table.provide("brought_at", carryover.brought_at)
            table.provide("kept_at", carryover.kept_at)
            table.provide("brought", [0] * (carryover.room * len(carryover.brought_at)))
            table.provide("kept", [0] * (carryover.room * len(carryover.kept_at)))
        words = carryover.words_for(chunk.numbers)
        table.buffers["brought"][: len(words)] = words

    def tally(self, battles: int) -> Tally:
        buffers = self.table.buffers
        counts = {name: buffers[name].tolist() for name in tally_sizes(self.scenario.state)}
        return Tally(battles, counts, buffers["summaries"][: battles * SUMMARY_WORDS].tolist())

    def interpret(self, chunk: Chunk) -> Tally:
        self.given_up += 1
        self.fallback = self.fallback or InterpretedWorker(self.scenario, self.summaries)
        self.fallback.carryover = self.carryover
        self.fallback.open_with(*self._opening)
        return self.fallback.play(chunk)
