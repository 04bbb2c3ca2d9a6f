"""`battlefold play`: people at a terminal, typing choices, dice and rulings."""

import sys
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from typing import Any

from events.core.marks import Typed
from events.core.roster import Combatant
from sim.interface.words import IllegalError, Words, split, whole_number, without_comment
from sim.keys.spelling import quote
from sim.play.language.clauses import LONGEST_LINE
from sim.play.language.rulings import ruling_in
from sim.play.session.live_battle import RestartError, Session
from sim.play.session.questions import Prompt
from sim.play.session.rolls import Roll
from sim.play.terminal.answers import Answers
from sim.play.terminal.screen import COMMANDS, HELP, Screen
from sim.store.logs.journal import Journal
from sim.store.logs.log import Log


class QuitError(Exception):
    """The user has quit."""


class Console:
    def __init__(self, log: Log, journal: Journal, sides: Collection[int], manual: bool) -> None:
        self.journal, self.manual = journal, manual
        self.people = {who for who, each in enumerate(log.start[Combatant]) if each.side in sides}
        self.session = Session(log, self, manual)
        self.screen = Screen(self.session, self.people)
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
            except RestartError:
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
            line = self.screen.read(prompt)
            if line is None:
                raise QuitError
            try:
                if not self.obey(line, show):
                    return read(line)
            except IllegalError as error:
                self.screen.refuse(error)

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
        elif words == ("choices",):
            show()
        elif words[:1] == ("undo",):
            self.undo(words[1:])
        elif words[:1] == ("round",):
            self.screen.say(f"It is round {self.screen.round}.")
        elif (text := ruling_in(session.lexicon, line)) and session.over:
            session.overrule(text)
            self.settle()
        elif text:
            session.interrupt(text)
            self.settle()
            self.screen.say("That takes effect when this turn or phase is over.")
        elif command := self.misspelt_command(words):
            raise IllegalError(f"did you mean {quote(command)}?")
        else:
            return False
        return True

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
        self.journal.record([*self.session.events, *self.session.recorded])
        self.screen.go_back(self.session.events)
        raise RestartError

    def observe(self, question: Prompt) -> None:
        self.answers.observe(question)

    def choose(self, question: Prompt) -> int | None:
        self.answers.forced = None
        self.settle()  # a search may take a while
        if question.who not in self.people:
            return None
        if (option := self.answers.typed_ahead(question)) is None:
            self.screen.offered = [str(each) for each in question.options]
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
        purpose = f" for {roll.purpose}" if roll.purpose else ""
        prompt = f"{self.screen.name(roll.who)} rolls {roll.dice}{purpose}"
        typed: Sequence[int] = self.ask(
            prompt, lambda line: self.answers.read_roll(roll, line), self.screen.show_heading
        )
        return typed
