"""Find out whether every word of a line would be used, before any of it is carried out.

The step is played again on a table of its own and on to its end. Its dice are made up, so a
rehearsal reveals nothing.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from events.core.notes import Choice
from sim.engine.battle import advance
from sim.engine.table import Table
from sim.interface.words import IllegalError, Words
from sim.play.language.clauses import Clause, Part
from sim.play.language.lexicon import Lexicon
from sim.play.session.matching import Match, follow, match
from sim.play.session.questions import Prompt
from sim.tactics.greedy import pick_greedily

#: A word may be for a question that only some rolls lead to, as `+1` is after navigating.
TRIES = 12


def continued(question: Prompt, pending: list[Clause]) -> int | None:
    """The answer that is among the clauses typed ahead, which then lose what it uses."""
    for place, clause in enumerate(pending):
        if clause.may_be_detail and question.is_for(clause.who):
            found = (follow if clause.left_over else match)(question, clause.words)
            if found:
                pending[place : place + 1] = rest_of(clause, found, question.lexicon)
                return found.option
    return None


def rest_of(clause: Clause, found: Match, lexicon: Lexicon) -> list[Clause]:
    return [clause.leaving(found.rest, lexicon)] if found.rest else []


class AskingTable(Table):
    """Can put its questions into words."""

    lexicon: Lexicon

    def begin(self, moment: int) -> None:
        super().begin(moment)
        self.questions, self.last = 0, dict[int, Choice]()

    def ask(self, who: int) -> Choice:
        self.last[who] = choice = super().ask(who)
        self.questions += 1
        return choice

    def question(self, who: int, options: int, past: Sequence[Any]) -> Prompt:
        choices = tuple(self.row(Choice, index) for index in range(options))
        return Prompt(who, choices, self, self.lexicon, past, self.last.get(who))


class RehearsalOverError(Exception):
    pass


class RehearsalTable(AskingTable):
    def unused(
        self, real: AskingTable, who: int, option: int, clauses: Sequence[Clause], typed_dice: bool
    ) -> Words:
        """The words that are never used, if `who` answers the question on `real` with `option`."""
        self.start, self.lexicon, self.past = real.start, real.lexicon, real.log
        self.opening = real.tape[: real.cursor]
        self.first, self.who, self.option, self.typed_dice = real.questions, who, option, typed_dice
        for attempt in range(TRIES):
            self.pending, self.random, self.has_rolled = list(clauses), Random(attempt), False
            self.log.clear()
            self.start_battle(real.key, 0)
            with suppress(RehearsalOverError, IllegalError):
                advance(self)
            if not self.pending or not self.has_rolled:
                break
        return self.pending[0].words if self.pending else ()

    def ask(self, who: int) -> Choice:
        self.reply = self.option
        if self.questions > self.first:
            self.reply = self.reply_to(self.question(who, self.offers, self.past))
        return super().ask(who)

    def reply_to(self, question: Prompt) -> int:
        found = continued(question, self.pending) if question.who == self.who else None
        lapsed = found is None and question.who == self.who and question.begins_anew
        if lapsed or not self.pending:
            raise RehearsalOverError
        if found is None and (found := question.plain()) is None:
            return pick_greedily(self, question.who, len(question.choices))
        return found

    def answer(self, who: int, options: int) -> int:
        return self.reply

    def throw(self, who: int, sides: int) -> int:
        self.has_rolled = True
        if self.typed_dice and self.pending[0].part is Part.DICE:
            del self.pending[0]
        if not self.pending:
            raise RehearsalOverError
        return self.random.randint(1, sides)
