"""Lines typed at a prompt as answers and dice, and what they hold for the questions to come."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import attrs

from events.core.clock import Clock, Stage
from events.core.roster import NOBODY
from sim.interface.words import IllegalError, Words, split, starts_with
from sim.keys.spelling import quote
from sim.play.language.clauses import Clause, Part, read_line
from sim.play.language.phrases import meaningful
from sim.play.rolls import Roll
from sim.play.session.live_battle import Session
from sim.play.session.matching import Match, answer, follow, match
from sim.play.session.questions import Prompt
from sim.play.session.reasons import refusal
from sim.play.session.rehearsal import continued, rest_of
from sim.play.terminal.screen import Screen

NOT_MANUAL = "dice are rolled for you; to type them, play with --dice manual"


class Answers:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session, self.screen = session, screen
        #: What is left of the lines typed in this step: dice, and the ends of compound choices.
        self.pending: list[Clause] = []
        #: Declarations that said more than was asked, kept for their maker's turn.
        self.declared: dict[int, list[Clause]] = {}
        self.forced: Prompt | None = None  # the last question, if it had only one answer

    def forget(self) -> None:
        self.pending, self.declared, self.forced = [], {}, None

    def end_step(self) -> None:
        self.drop(self.pending)
        if self.session.state[Clock][0].stage != Stage.IN_ROUND:
            self.drop([clause for line in self.declared.values() for clause in line])
            self.declared = {}
        self.forced = None

    def drop(self, clauses: Sequence[Clause]) -> None:
        for clause in clauses:
            words = clause.words if clause.part is Part.DICE else meaningful(clause.words)
            self.screen.say(f"  There was no use for {quote(' '.join((*clause.purpose, *words)))}.")
        self.pending = [each for each in self.pending if each not in clauses]

    def observe(self, question: Prompt) -> None:
        self.forced = question
        if self.typed_ahead(question) is not None:
            self.screen.echo(question, 0)

    def typed_ahead(self, question: Prompt) -> int | None:
        if question.table.row(Clock).actor == question.who and question.offers_action:
            self.pending += self.declared.pop(question.who, [])
        try:
            option = continued(question, self.pending)
            own = [each for each in self.pending if each.who == question.who]
            if option is None and question.begins_anew and len(question.choices) > 1:
                if wanted := [each for each in own if each.part is Part.CHOICE]:
                    raise refusal(question, wanted[0].words)
                self.drop(own)
        except IllegalError as error:
            own = [each for each in self.pending if question.is_for(each.who)]
            self.screen.refuse(IllegalError(f"{quote(own[0].text)}: {error.reason}"))
            self.pending = [each for each in self.pending if each not in own]
            return None
        return option

    def read_choice(self, question: Prompt, line: str) -> int:
        """Take a line's choice, and keep the rest of it for what follows."""
        lexicon, (opening, _, rest) = self.session.lexicon, line.partition(";")
        number = self.numbered(question, split(opening))
        if number is not None:
            line = " ".join([str(question.options[number]), *split(opening)[1:]]) + f";{rest}"
        first, *others = self.clauses_of(question, line)
        slot = question.slot_for(first.who)
        if slot is None and not question.is_for(first.who):
            raise IllegalError(f"{self.screen.name(question.who)} is to choose")
        who = question.who if slot is None else question.choices[slot].target
        first, *others = (
            attrs.evolve(each, who=who) if each.who in (NOBODY, first.who) else each
            for each in (first, *others)
        )
        if slot is not None:
            found = Match(slot, first.words)
        elif number is not None and len(split(opening)) == 1:
            found = Match(number, ())
        else:
            found = self.meaning(question, first)
        ahead = [first, *others] if slot is not None else [*rest_of(first, found, lexicon), *others]
        if any(each.part is Part.DICE for each in others) and not self.session.typed_dice:
            raise IllegalError(NOT_MANUAL)
        if question.precedes_turn:
            said_more = ahead or any(each.use for each in lexicon.moves.readings(first.words))
            self.declared[who] = [first, *others] if said_more else []
        else:
            self.rehearse(question, who, found.option, ahead)
            self.pending += ahead
        self.session.remark(typed=line.strip().rstrip(";"))
        return found.option

    def numbered(self, question: Prompt, words: Words) -> int | None:
        """The choice that `auto` or a number of the menu stands for. `+1` is no such number."""
        if words == ("auto",):
            return self.session.advice(question)
        if not words or not re.fullmatch("[0-9]{1,9}", words[0]):
            return None
        details = (split(each.details) for each in question.options)
        if words[1:] and (
            self.session.lexicon.is_roll(words[1:])
            or any(starts_with(each, words) for each in details)
        ):
            return None  # dice, or a price such as `2 advantage`
        if not 1 <= int(words[0]) <= len(question.choices):
            raise IllegalError(f"the choices go from 1 to {len(question.choices)}")
        return int(words[0]) - 1

    def clauses_of(self, question: Prompt, line: str) -> list[Clause]:
        """The first may be a detail alone, such as `+1`, or a name."""
        lexicon, (first, _, others) = self.session.lexicon, line.partition(";")
        choice = Clause(Part.CHOICE, first, split(first))
        if not any(choice.words == split(str(each)) for each in question.options):
            try:
                clauses = read_line(lexicon, line)
                if clauses and clauses[0].part is Part.CHOICE:
                    return clauses
                no_roll = "no roll is due; " * bool(clauses)
                raise IllegalError(f"{no_roll}type a choice, its number, or help")
            except IllegalError:
                if lexicon.moves.begins(choice.words) or not follow(question, choice.words):
                    raise
            choice = attrs.evolve(choice, left_over=True)
        # Any choice serves, for the rest to be read as what follows one.
        return [choice, *read_line(lexicon, f"{lexicon.moves.names[0]};{others}")[1:]]

    def meaning(self, question: Prompt, clause: Clause) -> Match:
        try:
            found = follow(question, clause.words) if clause.left_over else None
            return found or answer(question, clause.words)
        except IllegalError as error:
            if "no use" in error.reason and self.is_dice(clause) and not self.session.typed_dice:
                raise IllegalError(f"{error.reason}; {NOT_MANUAL}") from None
            raise

    def is_dice(self, clause: Clause) -> bool:
        return self.session.lexicon.is_roll(clause.words[-1:])

    def rehearse(self, question: Prompt, who: int, option: int, ahead: list[Clause]) -> None:
        """The choices that are typed ahead must be possible, as far as no typed dice decide."""
        own: list[Clause] = []
        for clause in ahead:
            if clause.part is Part.DICE or clause.who != who:
                break
            own.append(clause)
        has_more = any(not each.left_over for each in own)
        if has_more and (unused := self.session.unused(who, option, own)):
            said = quote(" ".join(meaningful(unused)))
            raise IllegalError(f"{said} cannot follow {question.chosen(option)}")

    def dice_typed_ahead(self, roll: Roll) -> Sequence[int] | None:
        for clause in self.pending:
            if clause.part is Part.DICE and is_for(clause, roll):
                self.pending.remove(clause)
                try:
                    return self.read_dice(roll, clause, "")
                except IllegalError:
                    self.drop(self.pending)
                    raise
        return None

    def read_roll(self, roll: Roll, line: str) -> Sequence[int]:
        if split(line) in ((), ("roll",), ("auto",)):
            self.session.remark(typed="roll")
            return roll.natural()
        clauses = read_line(self.session.lexicon, line)
        if clauses and clauses[0].part is Part.CHOICE and self.forced:
            with suppress(IllegalError):  # there was only that one to make
                if found := match(attrs.evolve(self.forced, rehearse=None), clauses[0].words):
                    clauses[:1] = rest_of(clauses[0], found, self.session.lexicon)
        if not clauses or clauses[0].part is not Part.DICE:
            raise IllegalError(f"type the faces of {roll.dice}, the result, or ?; Enter rolls them")
        unnamed = attrs.evolve(clauses[0], who=NOBODY) if clauses[0].attached else clauses[0]
        if not is_for(unnamed, roll):
            raise IllegalError(f"this roll is {self.screen.name(roll.who)}'s {roll.purpose}")
        faces = self.read_dice(roll, clauses[0], line)
        self.pending += clauses[1:]
        return faces

    def read_dice(self, roll: Roll, clause: Clause, typed: str) -> Sequence[int]:
        session, words = self.session, roll.meant_by(clause)
        faces, drawn = roll.read(words, Random(f"{session.log.seed} {len(session.events)}"))
        session.remark(typed=typed.strip(), drawn=" ".join(words) * drawn)
        return faces


def is_for(clause: Clause, roll: Roll) -> bool:
    """Dice typed with a choice are that combatant's own, unless they say what they are for."""
    if clause.purpose:
        owned = clause.attached or clause.who in (NOBODY, roll.who)
        return owned and starts_with(split(roll.purpose), clause.purpose)
    return clause.who in (NOBODY, roll.who)
