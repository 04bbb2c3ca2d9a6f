"""A battle in progress whose choices and dice come from outside, and which can go back."""

from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

import attrs

from events import State, fold_all
from events.core.clock import Clock, RoundStarted, Stage
from events.core.marks import (
    Announced,
    Backdated,
    CutShort,
    Drawn,
    Overruled,
    StepBegan,
    Typed,
    last_rebuilt,
)
from events.core.notes import Choice, Chose, Rolled, Rolling, SharedMove
from events.core.roster import Combatant
from events.core.turns import Initiative, Seated, TurnStarted
from events.records import KINDS, Kind, evolve
from sim.batch.consulting import Consulting
from sim.engine.battle import advance
from sim.engine.table import RunawayError
from sim.errors import BadInputError
from sim.interface.words import IllegalError, Words, split
from sim.play.language.clauses import Clause, Part
from sim.play.language.lexicon import Lexicon
from sim.play.rolls import Roll, TrialTable
from sim.play.rulings.carrying_out import rule
from sim.play.rulings.checks import takes_action
from sim.play.rulings.ruling import Occasion
from sim.play.session.questions import Prompt
from sim.play.session.rehearsal import AskingTable, RehearsalTable
from sim.space.maps.answers import answer_for
from sim.store.logs.log import Log
from sim.store.logs.steps import REMARKS, is_input, table_for
from sim.tactics.greedy import pick_greedily

BEGINNINGS = (StepBegan, Overruled)
ORDER_VERBS = ("delay", "hold", "act", "skip")


def inputs_of(step: Sequence[Any]) -> list[Any]:
    return [each for each in step if is_input(each) or type(each) in REMARKS]


class Source(Protocol):
    """People at a terminal, or a transcript. None leaves it to the program."""

    def choose(self, question: Prompt) -> int | None: ...

    def observe(self, question: Prompt) -> None:
        """Called for a question that has only one answer."""

    def roll(self, roll: Roll) -> Sequence[int] | None: ...


class RestartError(Exception):
    """The session has gone back, and the step in progress is abandoned.

    Its argument, if it has one, is the events of a ruling that has been put before that step.
    """


class Session:
    def __init__(self, log: Log, source: Source, typed_dice: bool = True) -> None:
        self.log, self.source, self.typed_dice = log, source, typed_dice
        self.notation = log.system.dice
        self.fit_tables(log, log.start)
        self.rebuilt: Any = None  # the ruling whose scenario the tables are made for
        #: The step's dice, answers and remarks, to be given again after a ruling is put before it.
        self.again: deque[Any] = deque()
        #: All that stands, the step in progress included. That step began at `first`, in `state`.
        self.events: list[Any] = []
        self.state, self.first = log.start, 0
        #: What the step in progress did before it was interrupted, to be done again.
        self.recorded: list[Any] = []
        self.go_back(log.events)

    def fit_tables(self, cast: Log, state: State) -> None:
        """`cast` is the log with the names and the scenario that now hold."""
        self.cast, self.lexicon = cast, Lexicon(cast.system, cast.names, state)
        self.table = table_for(SessionTable, cast, state)
        self.table.session, self.table.lexicon = self, self.lexicon
        self.table.players = Consulting(cast.scenario, cast.seed, cast.number)
        self.rehearsal_table = table_for(RehearsalTable, cast, state)
        self.trial_table = table_for(TrialTable, cast, state)

    def refit(self) -> None:
        """After a ruling that changed the scenario has been made, or taken back."""
        if (last := last_rebuilt(self.events)) is not self.rebuilt:
            self.rebuilt = last
            self.fit_tables(attrs.evolve(self.log, events=self.events).recast(), self.state)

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
        self.again.clear()
        self.refit()

    def return_to(self, first: int, state: State) -> None:
        """Stand between two steps, at a point whose state is known."""
        del self.events[first:]
        self.state, self.first, self.recorded = state, first, []
        if self.rebuilt:
            self.refit()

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
        self.again.clear()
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
        while self.again and type(self.again[0]) in REMARKS:
            self.events.append(self.again.popleft())
        if not self.recorded:
            return self.again[0] if self.again else None
        place = len(self.events) - self.first
        if self.step == self.recorded[:place]:
            for event in self.recorded[place:]:
                if type(event) not in REMARKS:
                    return event
                self.events.append(event)
        self.recorded = []
        return None

    def move_on(self) -> None:
        if self.again and not self.recorded:
            self.again.popleft()

    def remark(self, typed: str = "", drawn: str = "") -> None:
        self.events += [Typed(typed)] * bool(typed) + [Drawn(drawn)] * bool(drawn)

    def occasion(self, inside: bool = False) -> Occasion:
        """Between two steps; or `inside` one, for a ruling that is put before it."""
        occasion = Occasion(self.cast, self.lexicon, self.state, len(self.events))
        if not inside:
            return occasion
        dice = Counter(each.who for each in self.step if type(each) is Rolled)
        return occasion._replace(step=self.table.moment, dice=dice, taped=self.table.cursor)

    def overrule(self, text: str) -> None:
        """Between two steps."""
        self.add_ruling(rule(self.occasion(), text))

    def add_ruling(self, events: list[Any]) -> None:
        self.events += events
        self.return_to(len(self.events), fold_all(self.state, events))
        self.refit()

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

    def interrupt(self, text: str, typed: str = "") -> None:
        """A ruling inside a step goes before it if it can, and otherwise after it."""
        remarks = [Typed(typed)] * bool(typed)
        if self.is_step_fresh() or self.gives_up_turn(text):
            events = rule(self.occasion(), text)
            self.return_to(self.first, self.state)
            self.add_ruling([*remarks, *events])
            raise RestartError
        if self.holds_at_once(text):
            events = rule(self.occasion(inside=True), text)
            again = [*inputs_of(self.step), *remarks, Backdated(self.first)]
            self.return_to(self.first, self.state)
            self.add_ruling(events)
            self.again = deque(again)
            raise RestartError(events)
        if split(text)[0] == "end":
            events = rule(self.occasion()._replace(state=self.table.state), text)
            self.events += [*remarks, CutShort()]
            self.return_to(len(self.events), self.table.state)
            self.add_ruling(events)
            raise RestartError
        rule(self.after_waiting_rulings(), text)  # so that a mistake is refused now
        self.events += [*remarks, Announced(text)]

    def after_waiting_rulings(self) -> Occasion:
        """One ruling may rest on another that waits, unless that one changes the scenario."""
        occasion = self.occasion()._replace(state=self.table.state)
        for waiting in (each.words for each in self.step if type(each) is Announced):
            with suppress(IllegalError):
                if last_rebuilt(events := rule(occasion, waiting)) is None:
                    occasion = occasion._replace(state=fold_all(occasion.state, events))
        return occasion

    def subject_of(self, text: str) -> int:
        who = self.lexicon.combatants.one(split(text)[1:])[0]
        crew = [at for at, each in enumerate(self.state[Combatant]) if each.aboard == who]
        return crew[0] if len(crew) == 1 else who

    def gives_up_turn(self, text: str) -> bool:
        """It puts off a turn in which nothing has been done but to fill its slot."""
        if split(text)[0] not in ORDER_VERBS or Initiative not in self.state:
            return False
        chosen = (each.choice.move for each in self.step if type(each) is Chose and is_input(each))
        has_begun = self.table.row(Clock).actor == self.subject_of(text)
        return (
            has_begun
            and set(chosen) <= {SharedMove.TAKE_SLOT}
            and Rolled not in map(type, self.step)
        )

    def holds_at_once(self, text: str) -> bool:
        """It changes nothing that the step has done so far."""
        words = split(text.partition(";")[0])
        if words[0] not in ("modifier", "check", *ORDER_VERBS):
            return False
        has_phases, who = Initiative not in self.state, self.subject_of(text)
        is_free = words[0] == "modifier" or (words[0] == "check" and not takes_action(words))
        if is_free or not has_phases:
            return is_free or words[0] == "check"
        return (
            bool(self.table.secret)
            and not self.has_chosen(who)
            and (
                words[0] != "act"
                or all(each.who < who for each in self.step if type(each) is Chose)
            )
        )

    def undo(self, count: int) -> list[str]:
        """Take back the last things typed, and return them."""
        typed = [at for at, each in enumerate(self.events) if type(each) is Typed][-count:]
        if not typed:
            raise IllegalError("there is nothing to undo")
        undone, kept = [self.events[at].words for at in typed], self.events[: typed[0]]
        early = [each.ruling for each in self.events[typed[0] :] if type(each) is Backdated]
        if early and early[0] < typed[0]:
            began = max(at for at, each in enumerate(kept) if type(each) is StepBegan)
            self.return_to(early[0], fold_all(self.log.start, kept[: early[0]]))
            self.again = deque(inputs_of(kept[began:]))
        else:
            self.go_back(kept)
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
        if type(recorded) is Chose and recorded.who == who:
            known = answer_for(self, who, question.choices, recorded.choice)
            alike = [
                at
                for at, each in enumerate(question.choices)
                if evolve(each, amount=recorded.choice.amount) == recorded.choice
            ]
            if known is not None or (alike and self.session.again):  # a modifier may be its amount
                self.session.move_on()
                return alike[0] if known is None else known
        self.session.again.clear()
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
            session.move_on()
            return recorded.face
        session.again.clear()
        if not self.faces:
            trial_table = session.trial_table
            trial_table.start, trial_table.opening = session.state, self.tape[: self.cursor]
            purpose = session.log.system.vocabulary.purpose(opened.purpose) if opened else ""
            self.faces += (
                session.source.roll(Roll(who, purpose, trial_table, session.notation)) or ()
            )
        return self.faces.popleft() if self.faces else super().throw(who, sides)
