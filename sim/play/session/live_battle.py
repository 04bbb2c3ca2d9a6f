"""A battle in progress whose choices and dice come from outside, and which can go back."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Protocol

import attrs

from events import State, fold_all
from events.core.clock import Clock, RoundStarted, Stage
from events.core.marks import Announced, Drawn, Overruled, StepBegan, Typed
from events.core.notes import Choice, Chose, Rolled, Rolling, SharedMove
from events.core.turns import Seated, TurnStarted
from events.records import KINDS, Kind
from sim.engine.battle import advance
from sim.engine.table import RunawayError
from sim.errors import BadInputError
from sim.interface.words import IllegalError, Words, split
from sim.play.language.clauses import Clause, Part
from sim.play.language.lexicon import Lexicon
from sim.play.session.questions import Prompt
from sim.play.session.rehearsal import AskingTable, RehearsalTable
from sim.play.session.rolls import Roll, TrialTable
from sim.play.session.rulings import rule
from sim.space.maps.answers import answer_for
from sim.store.logs.log import Log
from sim.store.logs.steps import REMARKS, table_for
from sim.tactics.greedy import pick_greedily

BEGINNINGS = (StepBegan, Overruled)


class Source(Protocol):
    """People at a terminal, or a transcript. None leaves it to the program."""

    def choose(self, question: Prompt) -> int | None: ...

    def observe(self, question: Prompt) -> None:
        """Called for a question that has only one answer."""

    def roll(self, roll: Roll) -> Sequence[int] | None: ...


class RestartError(Exception):
    """The session has gone back, and the step in progress is abandoned."""


class Session:
    def __init__(self, log: Log, source: Source, typed_dice: bool = True) -> None:
        self.log, self.source, self.typed_dice = log, source, typed_dice
        self.lexicon = Lexicon(log.system, log.names, log.start)
        self.notation = log.system.dice
        self.table = table_for(SessionTable, log, log.start)
        self.table.session, self.table.lexicon = self, self.lexicon
        self.rehearsal_table = table_for(RehearsalTable, log, log.start)
        self.trial_table = table_for(TrialTable, log, log.start)
        #: All that stands, the step in progress included. That step began at `first`, in `state`.
        self.events: list[Any] = []
        self.state, self.first = log.start, 0
        #: What the step in progress did before it was interrupted, to be done again.
        self.recorded: list[Any] = []
        self.go_back(log.events)

    @property
    def over(self) -> bool:
        return bool(self.state[Clock][0].stage == Stage.OVER)

    @property
    def step(self) -> list[Any]:
        return self.events[self.first :]

    def result(self) -> Log:
        events = list(self.events)
        state = fold_all(self.state, self.step)
        return attrs.evolve(self.log, events=events, state=state, written=None)

    def go_back(self, events: Sequence[Any]) -> None:
        """Stand at the end of `events`, which may be inside a step."""
        marks = (at for at in reversed(range(len(events))) if type(events[at]) in BEGINNINGS)
        first = next(marks, 0)
        if events and type(events[first]) is not StepBegan:
            first = len(events)
        self.events[:], self.recorded = events[:first], list(events[first:])
        self.state, self.first = fold_all(self.log.start, self.events), first

    def return_to(self, first: int, state: State) -> None:
        """Stand between two steps, at a point whose state is known."""
        del self.events[first:]
        self.state, self.first, self.recorded = state, first, []

    def play_step(self) -> None:
        table = self.table
        table.start, table.log = self.state, self.events
        table.faces.clear()
        table.start_battle(table.key, self.log.number)
        self.events.append(StepBegan())
        try:
            advance(table)
        except RunawayError as error:
            raise BadInputError(self.log.source, str(error)) from None
        self.recall()
        held = [each.words for each in self.step if type(each) is Announced]
        if any(type(each) is Seated for each in self.step):
            held = self.stated_initiative() + held
        self.return_to(len(self.events), table.state)
        for text in held:
            try:
                self.overrule(text)
            except IllegalError as error:
                self.overrule(f"note {text} came to nothing: {error}")

    def stated_initiative(self) -> list[str]:
        """An order that was stated for this round holds, though the rules have rolled again."""
        for event in reversed(self.events[: self.first]):
            if type(event) is TurnStarted:
                break
            if type(event) is Overruled and split(event.words)[:1] == ("initiative",):
                return [event.words]
        return []

    def recall(self) -> Any:
        """The recorded die or choice that is due now, if the step has gone as it did before."""
        if not self.recorded:
            return None
        place = len(self.events) - self.first
        if self.step == self.recorded[:place]:
            for event in self.recorded[place:]:
                if type(event) not in REMARKS:
                    return event
                self.events.append(event)
        self.recorded = []
        return None

    def remark(self, typed: str = "", drawn: str = "") -> None:
        self.events += [Typed(typed)] * bool(typed) + [Drawn(drawn)] * bool(drawn)

    def overrule(self, text: str) -> None:
        """Between two steps."""
        self.add_ruling(rule(self.log, self.lexicon, self.state, text))

    def add_ruling(self, events: list[Any]) -> None:
        self.events += events
        self.return_to(len(self.events), fold_all(self.state, events))

    def is_step_fresh(self) -> bool:
        """Nothing has been typed, rolled or suffered in it, so it can begin again unnoticed."""
        return not any(
            type(each) in (Typed, Rolled) or KINDS[type(each)] is Kind.HARM for each in self.step
        )

    def advice(self, question: Prompt) -> int:
        """Greedy's pick. It reads neither the dice to come nor another side's secrets."""
        self.table.noting = False
        try:
            return pick_greedily(self.table, question.who, len(question.choices))
        finally:
            self.table.noting = True

    def unused(self, who: int, option: int, clauses: Sequence[Clause]) -> Words:
        """Of the clauses typed with an answer, the first that nothing would use."""
        return self.rehearsal_table.unused(self.table, who, option, clauses, self.typed_dice)

    def has_chosen(self, who: int) -> bool:
        chosen = (each for each in self.step if type(each) is Chose and each.who == who)
        return any(each.choice.move != SharedMove.TAKE_SLOT for each in chosen)

    def interrupt(self, text: str) -> None:
        """A ruling inside a step goes before it if it is fresh, and otherwise after it."""
        if self.is_step_fresh():
            events = rule(self.log, self.lexicon, self.state, text)
            self.return_to(self.first, self.state)
            self.add_ruling([Typed(text), *events])
            raise RestartError
        rule(self.log, self.lexicon, self.table.state, text)
        self.events += [Typed(text), Announced(text)]

    def undo(self, count: int) -> list[str]:
        """Take back the last things typed, and return them."""
        typed = [at for at, each in enumerate(self.events) if type(each) is Typed][-count:]
        if not typed:
            raise IllegalError("there is nothing to undo")
        undone = [self.events[at].words for at in typed]
        self.go_back(self.events[: typed[0]])
        return undone

    def undo_to_round(self, round: int) -> None:
        for at, event in enumerate(self.events):
            if type(event) is RoundStarted and event.round == round:
                return self.go_back(self.events[:at])
        raise IllegalError(f"round {round} has not begun")


class SessionTable(AskingTable):
    session: Session

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.faces: deque[int] = deque()  # the rest of the roll in progress
        self.purpose: Rolling | None = None  # of the roll that is open, until its first die

    def prompt(self, who: int, options: int) -> Prompt:
        def rehearse(option: int, rest: Words) -> Words:
            left = Clause(Part.CHOICE, "", (), who).leaving(rest, self.lexicon)
            return self.session.unused(who, option, [left])

        return attrs.evolve(self.question(who, options, self.log), rehearse=rehearse)

    def ask(self, who: int) -> Choice:
        if self.offers == 1 and self.session.recall() is None:
            self.session.source.observe(self.prompt(who, 1))
        return super().ask(who)

    def answer(self, who: int, options: int) -> int:
        recorded, question = self.session.recall(), self.prompt(who, options)
        if type(recorded) is Chose:
            again = answer_for(self, who, question.choices, recorded.choice)
            if again is not None:
                return again
        chosen = self.session.source.choose(question)
        return super().answer(who, options) if chosen is None else chosen

    def note(self, note: object) -> None:
        super().note(note)
        if self.noting and type(note) is Rolling:
            self.purpose = note

    def throw(self, who: int, sides: int) -> int:
        session, opened = self.session, self.purpose
        recorded, self.purpose = session.recall(), None
        if type(recorded) is Rolled and recorded.sides == sides and 1 <= recorded.face <= sides:
            return recorded.face
        if not self.faces:
            trial_table = session.trial_table
            trial_table.start, trial_table.opening = session.state, self.tape[: self.cursor]
            purpose = session.log.system.vocabulary.purpose(opened.purpose) if opened else ""
            self.faces += (
                session.source.roll(Roll(who, purpose, trial_table, session.notation)) or ()
            )
        return self.faces.popleft() if self.faces else super().throw(who, sides)
