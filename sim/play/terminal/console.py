"""`battlefold play`: people at a terminal, typing choices, dice and rulings."""

import sys
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from random import Random
from typing import Any

import attrs

from events.core.marks import Typed
from events.core.roster import NOBODY, Combatant
from sim.interface.words import IllegalError, Words, split, starts_with, whole_number
from sim.keys.spelling import quote, suggest
from sim.play.session.lines import FILLERS, Clause, Part
from sim.play.session.live_battle import RestartError, Session
from sim.play.session.questions import Match, Prompt, without
from sim.play.session.rolls import Roll
from sim.play.terminal.screen import HELP, Screen
from sim.store.logs.journal import Journal
from sim.store.logs.log import Log

COMMANDS = ("help", "state", "choices", "undo", "quit", "auto")


class QuitError(Exception):
    """The user has quit."""


class Console:
    def __init__(self, log: Log, journal: Journal, sides: Collection[int], manual: bool) -> None:
        self.journal, self.manual = journal, manual
        self.people = {who for who, each in enumerate(log.start[Combatant]) if each.side in sides}
        self.session = Session(log, self)
        self.screen = Screen(self.session, self.people)
        #: What is left of the lines typed in this step: dice, and the ends of compound choices.
        self.pending: list[Clause] = []
        self.forced: Prompt | None = None

    def play(self) -> None:
        """Until the fight is over, or people leave."""
        session, was_over = self.session, self.session.log.over
        self.screen.open()
        while True:
            try:
                while not session.over:
                    session.play_step()
                    self.settle()
                    for clause in self.pending:
                        self.screen.say(f"There was no use for {quote(' '.join(clause.words))}.")
                    self.pending.clear()
                self.screen.show_state()
                if not (sys.stdin.isatty() or was_over) or Typed not in map(type, session.events):
                    return
                self.ask("It is over. Type undo, or Enter to leave", self.leave, lambda: None)
            except RestartError:
                self.pending.clear()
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
        session, words = self.session, split(line)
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
        elif (text := session.lexicon.ruling_in(line)) and session.over:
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
        self.forced = question
        self.continue_line(question)

    def choose(self, question: Prompt) -> int | None:
        self.forced = None
        if question.who not in self.people:
            self.settle()  # a search may take a while
            return None
        if (option := self.continue_line(question)) is not None:
            return option
        chosen: int = self.ask(
            self.screen.name(question.who),
            lambda line: self.read_choice(question, line),
            lambda: self.screen.show_choices(question),
        )
        return chosen

    def continue_line(self, question: Prompt) -> int | None:
        for place, clause in enumerate(self.pending):
            if clause.may_be_detail and clause.who == question.who:
                try:
                    found = question.follow(clause.words)
                except IllegalError:
                    found = None
                if found:
                    self.pending[place : place + 1] = self.rest_of(clause, found)
                    return found.option
        return None

    def rest_of(self, clause: Clause, found: Match) -> list[Clause]:
        dice = self.session.lexicon.is_roll(found.rest) and (self.manual or len(found.rest) > 1)
        part = Part.DICE if dice else Part.CHOICE
        return [
            attrs.evolve(clause, part=part, words=found.rest, attached=dice, left_over=True)
        ] * bool(found.rest)

    def read_choice(self, question: Prompt, line: str) -> int:
        first, _, others = line.partition(";")
        if split(first) == ("auto",):
            line = f"{question.options[self.session.advice(question)]};{others}"
        elif len(split(first)) == 1 and (number := whole_number(split(first)[0])) is not None:
            if not 1 <= number <= len(question.choices):
                raise IllegalError(f"the choices go from 1 to {len(question.choices)}")
            self.accept(f"{question.options[number - 1]};{others}", question, number - 1)
            return number - 1
        return self.accept(line, question)

    def accept(self, line: str, question: Prompt, option: int | None = None) -> int:
        """Take a line's choice, and keep the rest of it for what follows."""
        lexicon = self.session.lexicon
        clauses = lexicon.read(line)
        if not clauses or clauses[0].part is not Part.CHOICE:
            no_roll = "no roll is due; " * any(each.part is Part.DICE for each in clauses[:1])
            raise IllegalError(f"{no_roll}type a choice, its number, or help")
        first = clauses[0]
        if option is None and (slot := question.slot_for(first.who)) is not None:
            who, found = first.who, Match(slot, first.words)
        elif not question.is_for(first.who):
            raise IllegalError(f"{self.screen.name(question.who)} is to choose")
        else:
            who = question.who
            found = question.match(first.words) if option is None else Match(option, ())  # type: ignore[assignment]
        if found is None:
            raise IllegalError(f"{quote(first.words[0])} is not possible now", question.legal)
        clauses = [*self.rest_of(first, found), *clauses[1:]]
        for clause in clauses:
            if clause.part is Part.DICE and not self.manual:
                raise IllegalError("dice are rolled for you; to type them, play with --dice manual")
            for word in without(clause.words, FILLERS) if clause.part is Part.CHOICE else ():
                if word not in lexicon.known and word.isalpha():
                    fix = suggest(word, sorted(lexicon.known))
                    raise IllegalError(f"{quote(word)} means nothing here; {fix}")
        self.pending += [
            attrs.evolve(each, who=who) if each.who in (NOBODY, first.who) else each
            for each in clauses
        ]
        self.session.remark(typed=line.strip().rstrip(";"))
        return found.option

    def roll(self, roll: Roll) -> Sequence[int] | None:
        if not self.manual:
            return None
        for clause in self.pending:
            if clause.part is Part.DICE and self.is_for(clause, roll):
                self.pending.remove(clause)
                try:
                    return self.read_dice(roll, clause, "")
                except IllegalError as error:
                    self.settle()
                    self.screen.refuse(error)
                    self.pending.clear()
                    break
        purpose = f" for {roll.purpose}" if roll.purpose else ""
        prompt = f"{self.screen.name(roll.who)} rolls {roll.dice}{purpose}"
        faces: Sequence[int] = self.ask(
            prompt, lambda line: self.read_roll(roll, line), self.screen.show_heading
        )
        return faces

    def is_for(self, clause: Clause, roll: Roll) -> bool:
        """Dice typed with a choice are that combatant's own, unless they say what they are for."""
        if clause.purpose:
            owned = clause.attached or clause.who in (NOBODY, roll.who)
            return owned and starts_with(split(roll.purpose), clause.purpose)
        return clause.who in (NOBODY, roll.who)

    def read_roll(self, roll: Roll, line: str) -> Sequence[int]:
        if split(line) in ((), ("roll",), ("auto",)):
            self.session.remark(typed="roll")
            return roll.natural()
        clauses = self.session.lexicon.read(line)
        if clauses and clauses[0].part is Part.CHOICE and self.forced:
            found = self.forced.match(clauses[0].words)  # there was only that one to make
            clauses[:1] = self.rest_of(clauses[0], found) if found else clauses[:1]
        if not clauses or clauses[0].part is not Part.DICE:
            raise IllegalError(f"type the faces of {roll.dice}, the result, or ?; Enter rolls them")
        if not (clauses[0].attached or self.is_for(clauses[0], roll)):
            raise IllegalError(f"this roll is {self.screen.name(roll.who)}'s {roll.purpose}")
        faces = self.read_dice(roll, clauses[0], line)
        self.pending += clauses[1:]
        return faces

    def read_dice(self, roll: Roll, clause: Clause, typed: str) -> Sequence[int]:
        session = self.session
        faces, drawn = roll.read(clause.words, Random(f"{session.log.seed} {len(session.events)}"))
        session.remark(typed=typed.strip(), drawn=" ".join(clause.words) * drawn)
        return faces
