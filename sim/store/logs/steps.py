"""A log's points of resumption, and playing its steps again through today's rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from attrs import evolve, frozen

from events import State
from events.core.marks import (
    Announced,
    Assumed,
    Backdated,
    CutShort,
    Drawn,
    Overruled,
    StepBegan,
    Typed,
)
from events.core.notes import Choice, Chose, Rolled
from events.folding import apply, freeze, thaw
from sim.engine.battle import advance
from sim.engine.dice import battle_key
from sim.engine.protocols import Rules
from sim.engine.table import RunawayError, Table
from sim.errors import BadInputError
from sim.house_rules.finding import with_house_rules
from sim.keys.problems import Place
from sim.space.maps.answers import answer_for
from sim.store.logs.log import Log
from sim.systems.registry import system_named
from sim.tactics import players

AnyTable = TypeVar("AnyTable", bound=Table)
#: The notes that people, not rules, leave inside a step.
REMARKS = (Typed, Drawn, Assumed, Announced, Backdated, CutShort)


@frozen
class Difference:
    index: int  # among the log's events and notes
    logged: Any  # None where the log's step is over
    today: Any  # an event, words for what the rules want, or None where their step is over


@frozen(slots=False, eq=False)
class Step:
    log: Log
    #: The state before it, with every earlier ruling in force.
    start: State
    first: int  # the index of its first event in `log.events`
    events: Sequence[Any]
    #: The last step of a battle that is not over may stop anywhere.
    open: bool

    @cached_property
    def _replayed(self) -> "Replayer":
        table = Replayer(self)
        table.replay()
        return table

    @property
    def difference(self) -> Difference | None:
        """The first thing that today's rules do otherwise, given the same dice and choices."""
        return self._replayed.difference

    @property
    def tape(self) -> tuple[int, ...]:
        """An entry for each of `inputs`. With `start`, a prefix of it reaches any point inside."""
        if self.difference:
            fix = "see where with: battlefold replay --verify"
            raise BadInputError(self.log.source, f"today's rules play this log otherwise; {fix}")
        return tuple(self._replayed.tape[: self._replayed.cursor])

    @property
    def inputs(self) -> list[int]:
        """The index in `log.events` of each die, and of each choice among several."""
        return [index for index, each in enumerate(self.events, self.first) if is_input(each)]


def is_input(event: Any) -> bool:
    return type(event) is Rolled or (type(event) is Chose and event.options > 1)


def steps(log: Log) -> Iterator[Step]:
    """In order. What was undone is gone, and rulings lie between the steps."""
    rows, start, first = thaw(log.start), None, 0
    for index, event in enumerate(log.events):
        if type(event) in (StepBegan, Overruled):
            if start is not None:
                is_cut = type(log.events[index - 1]) is CutShort
                yield Step(log, start, first, log.events[first:index], open=is_cut)
            start, first = freeze(rows) if type(event) is StepBegan else None, index + 1
        apply(rows, event)
    if start is not None:
        yield Step(log, start, first, log.events[first:], open=not log.over)


def first_difference(log: Log) -> Difference | None:
    if log.events and type(log.events[0]) not in (StepBegan, Overruled):
        return Difference(0, log.events[0], "begin a step")
    return next((step.difference for step in steps(log) if step.difference), None)


def rules_of(log: Log) -> Rules:
    """Today's, with the log's house rules, which must be installed or allowed."""
    if not log.house_rules:
        return log.system.rules
    place = Place("its house rules")
    system = with_house_rules(system_named(log.system.name), log.house_rules, place)
    place.raise_if_wrong(log.source)
    return system.rules


def table_for(kind: type[AnyTable], log: Log, state: State) -> AnyTable:
    """A table that keeps notes, seeded like the log's battle."""
    table = kind(rules_of(log), players, state, noting=True)
    table.start_battle(battle_key(log.seed, log.number), log.number)
    return table


class StopError(Exception):
    """A replayed step has gone as far as the log goes with it."""


class Replayer(Table):
    """Takes dice and choices from a logged step, and holds all that happens against it."""

    def __init__(self, step: Step) -> None:
        super().__init__(rules_of(step.log), players, step.start, noting=True)
        self.step, self.place = step, 0
        self.difference: Difference | None = None
        self.start_battle(battle_key(step.log.seed, step.log.number), step.log.number)

    def replay(self) -> None:
        try:
            advance(self)
            if self.next_logged() is not None:
                self.differ(None)
        except StopError:
            pass
        except (RunawayError, RuntimeError) as error:
            self.difference = Difference(self.step.first + self.place, None, f"stop: {error}")

    def next_logged(self) -> Any:
        events = self.step.events
        while self.place < len(events) and type(events[self.place]) in REMARKS:
            self.place += 1
        return events[self.place] if self.place < len(events) else None

    def name(self, who: int) -> str:
        log = self.step.log
        return evolve(log, events=log.events[: self.step.first]).recast().names["combatants"][who]

    def differ(self, today: Any) -> StopError:
        logged = self.next_logged()
        if logged is not None or not self.step.open:
            self.difference = Difference(self.step.first + self.place, logged, today)
        return StopError()

    def hold_against_log(self, event: Any) -> None:
        if self.next_logged() != event:
            raise self.differ(event)
        self.place += 1

    def fold(self, event: Any) -> None:
        self.hold_against_log(event)
        super().fold(event)

    def note(self, note: object) -> None:
        self.hold_against_log(note)

    def throw(self, who: int, sides: int) -> int:
        logged = self.next_logged()
        if type(logged) is not Rolled or logged.sides != sides or not 1 <= logged.face <= sides:
            raise self.differ(f"roll a d{sides} for {self.name(who)}")
        return logged.face

    def answer(self, who: int, options: int) -> int:
        logged, offered = self.next_logged(), [self.row(Choice, index) for index in range(options)]
        answer = answer_for(self, who, offered, logged.choice) if type(logged) is Chose else None
        if answer is None:
            raise self.differ(f"offer {self.name(who)} other choices")
        return answer
