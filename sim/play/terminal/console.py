"""`battlefold play`: people at a terminal, typing choices, dice and rulings."""

import sys
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from typing import Any

from events.core.marks import Typed
from sim.batch.engines import Observer
from sim.interface.words import IllegalError, Words, split, whole_number, without_comment
from sim.keys.spelling import quote
from sim.play.advice import Adviser
from sim.play.language.clauses import LONGEST_LINE
from sim.play.language.rulings import is_modifier, ruling_in
from sim.play.rolls import Roll
from sim.play.rulings.carrying_out import rule
from sim.play.rulings.ruling import DiceWantedError
from sim.play.session.live_battle import RestartError, Session
from sim.play.session.questions import Prompt
from sim.play.terminal.answers import Answers
from sim.play.terminal.screen import COMMANDS, HELP, Screen
from sim.store.logs.journal import Journal
from sim.store.logs.log import Log


class QuitError(Exception):
    """The user has quit."""


class Compiling(Observer):
    def __init__(self, screen: Screen) -> None:
        self.screen, self.told = screen, False

    def compiling(self, system: str, functions: int, of: int) -> None:
        if not self.told:
            self.screen.say(f"  Compiling {system}, which is needed only once.")
        self.told = True


class Console:
    def __init__(self, log: Log, journal: Journal, sides: Collection[int], manual: bool) -> None:
        self.journal, self.manual = journal, manual
        self.session = Session(log, self, manual)
        self.screen = Screen(self.session, sides)
        self.subject = ""  # whose prompt it is
        self.question: Prompt | None = None
        self.queued: list[str] = []  # the rest of a line that held a modifier
        self.answers = Answers(self.session, self.screen)

    def play(self) -> None:
        """Until the fight is over, or people leave."""
        session, was_over = self.session, self.session.log.over
        self.screen.open()
        while True:
            try:
                while not session.over:
                    session.play_step()
                    self.settle()
                    self.answers.end_step()
                self.screen.show_state()
                if not (sys.stdin.isatty() or was_over) or Typed not in map(type, session.events):
                    return
                self.ask("It is over. Type undo, or Enter to leave", self.leave, lambda: None)
            except RestartError as restart:
                if restart.args:
                    self.screen.tell_ruling(*restart.args)
                else:
                    self.answers.forget()
            except QuitError:
                return

    def leave(self, line: str) -> None:
        if line.strip():
            raise IllegalError("the fight is over")
        raise QuitError

    def settle(self) -> None:
        """Save what has been decided, and only then print it."""
        session = self.session
        fresh = session.is_step_fresh()
        self.journal.record(session.events[: session.first] if fresh else session.events)
        self.screen.catch_up()

    def ask(self, prompt: str, read: Callable[[str], Any], show: Callable[[], None]) -> Any:
        """Prompt until `read` accepts a line."""
        self.settle()
        show()
        while True:
            line = self.queued.pop() if self.queued else self.screen.read(prompt)
            if line is None:
                raise QuitError
            try:
                line = self.modifier_first(line)
                if not self.obey(line, show):
                    return read(line)
            except IllegalError as error:
                self.queued.clear()
                self.screen.refuse(error)

    def modifier_first(self, line: str) -> str:
        """Of `attack ada; +2 steps; 12 3`, the modifier. The rest is read after it."""
        pieces = line.split(";")
        found = next(
            (each for each in pieces if is_modifier(self.session.lexicon, split(each))), line
        )
        if found != line:
            pieces.remove(found)
            self.queued += filter(split, [";".join(pieces)])
        return found

    def obey(self, line: str, show: Callable[[], None]) -> bool:
        """Carry out a line that is a command or a ruling."""
        session, line = self.session, without_comment(line[:LONGEST_LINE])
        words = split(line)
        if words in (("quit",), ("exit",), ("q",)):
            raise QuitError
        if words == ("help",):
            self.screen.say(HELP)
        elif words == ("state",):
            self.screen.show_state()
        elif words in (("odds",), ("hint",)):
            self.advise(words == ("hint",))
        elif words == ("choices",):
            show()
        elif words[:1] == ("undo",):
            self.undo(words[1:])
        elif words[:1] == ("round",):
            self.screen.say(f"It is round {self.screen.round}.")
        elif (text := ruling_in(session.lexicon, line, self.subject)) and session.over:
            session.overrule(text)
            self.settle()
        elif text:
            session.interrupt(self.with_dice(text), typed=text)
            self.settle()
            self.screen.say("That takes effect when this turn or phase is over.")
        elif command := self.misspelt_command(words):
            raise IllegalError(f"did you mean {quote(command)}?")
        else:
            return False
        return True

    def advise(self, with_choices: bool) -> None:
        session, screen = self.session, self.screen
        if session.over or (with_choices and self.question is None):
            raise IllegalError(
                "the fight is over" if session.over else "no choice is due; try odds"
            )
        hidden = [
            side for side in range(len(session.cast.names["sides"])) if side not in screen.sides
        ]
        adviser = Adviser(session, hidden, Compiling(screen), "compiled")
        if with_choices and self.question:
            screen.show_hints(
                self.question, adviser.hints(self.question, session.advice(self.question))
            )
        else:
            screen.show_odds(adviser.odds())

    def with_dice(self, text: str) -> str:
        """A ruling that rolls, with the faces of its rolls after it."""
        session = self.session
        while self.manual and split(text)[0] in ("check", "allow"):
            try:
                rule(session.occasion()._replace(asks_for_dice=True), text)
                break
            except DiceWantedError as wanted:
                roll = wanted.roll
                typed = self.screen.read(f"{self.screen.name(roll.who)} rolls {roll.dice}")
                if typed is None:
                    raise QuitError from None
                text += f"; {'?' if split(typed) in ((), ('roll',), ('auto',)) else typed}"
        return text

    def misspelt_command(self, words: Words) -> str:
        if len(words) != 1 or words[0] in COMMANDS or words[0] in self.session.lexicon.known:
            return ""
        return "".join(get_close_matches(words[0], COMMANDS, n=1, cutoff=0.75))

    def undo(self, words: Sequence[str]) -> None:
        count = 1 if not words else sys.maxsize if words[0] == "all" else whole_number(words[-1])
        if count is None or count < 1 or words[:-1] not in ((), ("round",), ("to", "round")):
            raise IllegalError("write: undo, undo 3, undo round 2 or undo all")
        if words[:-1]:
            self.session.undo_to_round(count)
            self.screen.say(f"Back to the start of round {count}.")
        else:
            self.screen.say(f"Undone: {' / '.join(self.session.undo(count)[:6])}")
        if self.session.again:  # it is saved once the step has been played again
            self.screen.skipping = True
        else:
            self.journal.record([*self.session.events, *self.session.recorded])
            self.screen.go_back(self.session.events)
        raise RestartError

    def observe(self, question: Prompt) -> None:
        self.answers.observe(question)

    def choose(self, question: Prompt) -> int | None:
        self.answers.forced = None
        self.settle()  # a search may take a while
        if not self.screen.is_person(question.who):
            return None
        if (option := self.answers.typed_ahead(question)) is None:
            self.screen.offered = [str(each) for each in question.options]
            self.subject, self.question = self.screen.name(question.who), question
            option = self.ask(
                self.screen.name(question.who),
                lambda line: self.answers.read_choice(question, line),
                lambda: self.screen.show_choices(question),
            )
        self.screen.offered = []
        self.screen.echo(question, option)
        return option

    def roll(self, roll: Roll) -> Sequence[int] | None:
        if not self.manual:
            return None
        try:
            if (faces := self.answers.dice_typed_ahead(roll)) is not None:
                return faces
        except IllegalError as error:
            self.settle()
            self.screen.refuse(error)
        self.subject, self.question = self.screen.name(roll.who), None
        purpose = f" for {roll.purpose}" if roll.purpose else ""
        prompt = f"{self.screen.name(roll.who)} rolls {roll.dice}{purpose}"
        typed: Sequence[int] = self.ask(
            prompt, lambda line: self.answers.read_roll(roll, line), self.screen.show_heading
        )
        return typed
