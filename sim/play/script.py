"""A transcript's clauses as the answers to a battle's questions and rolls.

Notes are in the order in which things happened, and leave out what went without saying. The rules
ask in their own order: every declaration first, and each small question. This matches the two.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import attrs
from attrs import Factory, define

from events.core.clock import Clock, Stage
from events.core.marks import Announced
from events.core.notes import Choice, Chose, Rolled
from events.core.roster import NOBODY, Combatant, Presence, Status
from events.core.turns import Initiative
from sim.keys.spelling import quote
from sim.play.lines import Clause, Part
from sim.play.questions import Match, Question
from sim.play.rolls import Roll
from sim.play.session import Session
from sim.play.spelling import IllegalError, Words, split, starts_with
from sim.store.log import Log
from sim.systems.scene import spoken

#: How many clauses ahead a declaration or an initiative roll is looked for, for each combatant.
REACH = 24


class LineError(IllegalError):
    def __init__(self, at: int, reason: str, legal: Sequence[str] = (), early: bool = False):
        super().__init__(reason, legal)
        #: The clause; and whether it may only have come before its time.
        self.at, self.early = at, early


class EndError(Exception):
    """The transcript stops before a choice."""


@define
class Progress:
    """How far the clauses have been used. Between steps, a copy is enough to go back to."""

    head: int = 0  # the first clause that is not used up
    used: frozenset[int] = frozenset()  # those after it that are
    waiting_since: int = 0  # the round in which the head became the head
    stated_round: int = 0
    declared: tuple[int, ...] = ()  # the lines that were this round's declarations
    passed_over: Sequence[str] = ()  # the choices that the head's combatant has had since


class Remedy(NamedTuple):
    """How `--lenient` gets past a clause."""

    reason: str
    early: bool = False  # others' turns are taken for them until it fits
    dropped: bool = False  # else it stands for a forgotten roll or choice


@define
class StepNotes:
    #: Choices that have begun, with the words that are still to be used, and their first question.
    begun: dict[int, tuple[Clause, Sequence[str]]] = Factory(dict)
    active_line: int = 0  # the line whose deed is being resolved
    opened: set[int] = Factory(set)  # lines whose choice was taken in this step
    acted: set[int] = Factory(set)  # those who have made a choice of their own in it
    last_choice: int = -1
    choices: dict[int, tuple[int, Words, int]] = Factory(dict)  # by line: who, move and target
    rolled: set[int] = Factory(set)  # lines whose dice have begun
    draws: int = 0


class Script:
    def __init__(self, log: Log, clauses: Sequence[Clause]) -> None:
        self.clauses, self.session = clauses, Session(log, self)
        self.progress, self.step, self.step_number = Progress(), StepNotes(), 0
        #: Drawn rolls, as (step, place in it): those of the steps played, and how each is varied.
        self.drawn: list[tuple[int, int]] = []
        self.salts: dict[tuple[int, int], int] = {}
        self.remedies: dict[int, Remedy] = {}
        self.skipped: set[int] = set()  # the dice of choices that were forgiven

    @property
    def clock(self) -> Clock:
        return self.session.table.row(Clock)

    @property
    def finished(self) -> bool:
        return self.progress.head == len(self.clauses)

    def name(self, who: int) -> str:
        return self.session.lexicon.names[who]

    def clause(self, at: int) -> Clause:
        remedy, clause = self.remedies.get(at), self.clauses[at]
        if remedy and remedy.dropped:
            return attrs.evolve(clause, part=Part.RULING, text=self.excuse(at))
        return self.step.begun[at][0] if at in self.step.begun else clause

    def excuse(self, at: int) -> str:
        clause = self.clauses[at]
        return f"note line {clause.line}, {quote(clause.text)}: {self.remedies[at].reason}"

    def is_forgiven(self, at: int) -> bool:
        return at in self.remedies and not self.remedies[at].early

    def use(self, at: int) -> None:
        progress = self.progress
        self.step.begun.pop(at, None)
        progress.used |= {at}
        while progress.head in progress.used or progress.head in self.skipped:
            progress.used -= {progress.head}
            progress.head += 1
            progress.waiting_since, progress.passed_over = self.clock.round, ()

    def ahead(self) -> Iterator[tuple[int, Clause]]:
        """The clauses still to be used in this round."""
        head = self.progress.head
        for at in range(
            head, min(len(self.clauses), head + REACH * len(self.session.lexicon.names))
        ):
            if at not in self.progress.used and at not in self.skipped:
                clause = self.clause(at)
                if clause.part is Part.ROUND and int(clause.words[1]) > self.clock.round:
                    return
                if clause.part is not Part.ROUND:
                    yield at, clause

    def play_step(self) -> None:
        self.step = StepNotes()
        if self.session.state[Clock][0].stage == Stage.BETWEEN_ROUNDS:
            self.progress.declared = ()
        self.between_steps()
        if self.finished:
            return
        if self.session.over:
            raise LineError(self.progress.head, "the fight is already over")
        self.session.play_step()
        self.check_step()

    def between_steps(self) -> None:
        session, progress = self.session, self.progress
        while not self.finished:
            at, clause, clock = progress.head, self.clause(progress.head), session.state[Clock][0]
            coming = clock.round + (clock.stage == Stage.BETWEEN_ROUNDS)
            if clause.part is Part.RULING:
                try:
                    session.overrule(clause.text)
                except IllegalError as error:
                    raise LineError(at, error.reason) from None
            elif clause.part is not Part.ROUND or int(clause.words[1]) > coming:
                return
            elif int(clause.words[1]) < clock.round:
                raise LineError(at, f"the fight is already in round {clock.round}")
            else:
                progress.stated_round = int(clause.words[1])
            self.use(at)

    def check_step(self) -> None:
        """All of a line is used in the step that takes its choice, and no line waits for ever."""
        for at, (clause, legal) in self.step.begun.items():
            if clause.part is Part.CHOICE:
                raise LineError(at, f"there was no use for {quote(' '.join(clause.words))}", legal)
        for at, clause in self.ahead():
            if clause.part is Part.DICE and clause.line in self.step.opened:
                raise LineError(at, f"no roll was left for {quote(' '.join(clause.words))}")
        if self.finished or self.clause(self.progress.head).part in (Part.ROUND, Part.RULING):
            return
        progress, clock = self.progress, self.clock
        last = progress.stated_round or progress.waiting_since + 1
        later = any(each.part is Part.ROUND for each in self.clauses[progress.head :][:1000])
        if clock.stage == Stage.BETWEEN_ROUNDS and clock.round >= (
            last if later else max(last, progress.waiting_since + 1)
        ):
            reason = (
                self.absence(progress.head) or f"round {clock.round} ended with no place for it"
            )
            raise LineError(progress.head, reason, progress.passed_over)

    def absence(self, at: int) -> str:
        who = self.clauses[at].who
        status = Status.STANDING if who == NOBODY else self.session.table.row(Presence, who).status
        return "" if status == Status.STANDING else f"{self.name(who)} is {spoken(status)}"

    # Choices.

    def observe(self, question: Question) -> None:
        self.choose(question)

    def choose(self, question: Question) -> int | None:
        main = self.is_main(question)
        for at, (clause, _) in self.step.begun.items():
            mine = clause.part is Part.CHOICE and question.is_for(clause.who)
            if mine and (found := self.attempt(at, question, follows=True)):
                return self.take(at, question, found)
        for at, clause in self.candidates(question, main):
            if (slot := question.slot_for(clause.who)) is not None:
                return slot
            if self.is_forgiven(at) and (main or self.plain(question) is None):
                self.use(at)
                self.step.opened.add(clause.line)
                return self.stand_in(at, question)
            if not self.is_forgiven(at) and (found := self.attempt(at, question)):
                return self.take(at, question, found)
        return self.unanswered(question, main)

    def refined(self, question: Question) -> Choice | None:
        """The choice just made, if the question only asks for more about it."""
        inputs = (each for each in reversed(self.session.step) if type(each) in (Chose, Rolled))
        last = next(inputs, None)
        return last.choice if type(last) is Chose and last.who == question.who else None

    def plain_attack(self, question: Question) -> int | None:
        """Among the ways to make an attack that is already chosen."""
        refined = self.refined(question)
        ways = [
            at
            for at, option in enumerate(question.options)
            if refined and option.move == "attack" and option.choice.target == refined.target
        ]
        return ways[0] if len(ways) == 1 and question.who in self.step.acted else None

    def plain(self, question: Question) -> int | None:
        plain = question.plain()
        return self.plain_attack(question) if plain is None else plain

    def is_manner(self, question: Question) -> bool:
        return question.plain() is None and self.plain_attack(question) is not None

    def is_main(self, question: Question) -> bool:
        """What someone does with a turn or a phase, as against a reaction or a detail."""
        table = self.session.table
        acting = table.secret or self.clock.actor == question.who
        return bool(acting) and question.who not in self.step.acted and question.is_weighty

    def candidates(self, question: Question, main: bool) -> Iterator[tuple[int, Clause]]:
        """The next line; or, for a declaration, the next few of that combatant."""
        secret, tries = self.session.table.secret, 0
        involved = {question.who, *(choice.target for choice in question.choices)}
        for at, clause in self.ahead():
            mine = question.is_for(clause.who) or question.slot_for(clause.who) is not None
            if clause.part is Part.CHOICE and at not in self.step.begun and mine:
                if at != self.step.last_choice + 1 and self.is_manner(question):
                    return  # this line is a later attack
                yield at, clause
                tries += 1
                if not secret or tries == 3:
                    return
            elif secret or (
                self.plain(question) is None and not main and len(question.choices) > 1
            ):
                continue
            elif clause.line != self.step.active_line and not (
                clause.line in self.step.opened and clause.who in involved
            ):
                return

    def attempt(self, at: int, question: Question, follows: bool = False) -> Match | None:
        words = self.clause(at).words
        try:
            return question.follow(words) if follows else question.match(words)
        except IllegalError as error:
            if (
                len(question.choices) > 1
                and self.plain(question) is not None
                and (not question.is_weighty or question.who in self.step.acted)
            ):
                return None  # a reaction to someone else, further on
            raise LineError(at, error.reason, error.legal) from None

    def take(self, at: int, question: Question, found: Match) -> int:
        clause, step, table = self.clause(at), self.step, self.session.table
        if table.secret and Initiative in table.start:
            if self.is_also_the_turn(at, found):
                return found.option
            self.progress.declared += (at,)
        step.opened.add(clause.line)
        step.acted.add(question.who)
        option, step.last_choice = question.options[found.option], at
        step.choices.setdefault(
            clause.line, (question.who, split(option.move), option.choice.target)
        )
        if not table.secret:
            step.active_line = clause.line
        if not found.rest:
            self.use(at)
        else:
            dice = self.session.lexicon.is_roll(found.rest)
            part, legal = (
                Part.DICE if dice else Part.CHOICE,
                step.begun.get(at, (0, question.legal))[1],
            )
            step.begun[at] = attrs.evolve(clause, part=part, words=found.rest, attached=dice), legal
        return found.option

    def is_also_the_turn(self, at: int, found: Match) -> bool:
        """Where turns follow declarations, a line with a weapon or dice serves for both."""
        following = self.clauses[at + 1 : at + 2]
        return bool(found.rest) or any(each.line == self.clauses[at].line for each in following)

    def as_declared(self, question: Question) -> int | None:
        """A turn with no line of its own is taken as it was declared."""
        for at in reversed(self.progress.declared):
            if question.is_for(self.clauses[at].who):
                found = self.attempt(at, question)
                self.step.acted.add(question.who)
                return found and found.option
        return None

    def unanswered(self, question: Question, main: bool) -> int | None:
        at, forced, plain = self.progress.head, len(question.choices) == 1, self.plain(question)
        in_turn = main and not self.session.table.secret
        head = None if self.finished else self.clause(at)
        if (
            head
            and question.is_for(head.who)
            and len(question.legal) > len(self.progress.passed_over)
        ):
            self.progress.passed_over = question.legal
        if not in_turn and (forced or plain is not None):
            return plain
        if in_turn and (declared := self.as_declared(question)) is not None:
            return declared
        if head is None:
            raise EndError
        if head.part is Part.RULING and not in_turn:
            self.use(at)
            self.session.events.append(Announced(head.text))
            return self.choose(question)
        if forced and head.part is Part.DICE and question.is_for(head.who):
            return None
        if at in self.remedies and self.remedies[at].early:
            return self.stand_in(at, question)
        if head.part is Part.CHOICE and question.is_for(head.who):
            raise LineError(at, "that is not possible now", question.legal)
        reason = f"{self.name(question.who)} is to choose first"
        reason = self.absence(at) or "no such roll is due; " * (head.part is Part.DICE) + reason
        raise LineError(at, reason, question.legal, early=not self.absence(at))

    def stand_in(self, at: int, question: Question) -> int | None:
        """Do nothing, where that is a choice; else the automated player chooses."""
        self.step.acted.add(question.who)
        if (excuse := Announced(self.excuse(at))) not in self.session.step:
            self.session.events.append(excuse)
        return self.plain(question)

    # Dice.

    def roll(self, roll: Roll) -> Sequence[int]:
        at = self.dice_for(roll)
        words = ("?",) if at is None or self.is_forgiven(at) else self.clause(at).words
        key = (self.step_number, self.step.draws)
        random = Random(f"{self.session.log.seed} {key} {self.salts.get(key, 0)}")
        try:
            faces, drawn = roll.read(words, random)
        except IllegalError as error:
            what = f"{self.name(roll.who)} rolls {roll.dice} for {roll.purpose or 'it'}"
            raise LineError(at or 0, error.reason, [what]) from None
        self.step.draws += 1
        if drawn:
            self.drawn.append(key)
            self.session.remark(drawn=" ".join(words))
        if at is not None:
            if self.is_forgiven(at):
                self.session.events.append(Announced(self.excuse(at)))
            if self.clauses[at].line in self.step.opened:
                self.step.active_line = self.clauses[at].line
                self.step.rolled.add(self.clauses[at].line)
            self.use(at)
        return faces

    def dice_for(self, roll: Roll) -> int | None:
        """Dice that say what they are for; else the next on the line being resolved, unless the
        roller has a line of dice there; else the next of the roller's own."""
        step, purpose = self.step, split(roll.purpose)
        own = (NOBODY, roll.who, self.session.table.row(Combatant, roll.who).aboard)
        active, waiting, passed = None, None, set[int]()
        for at, clause in self.dice_ahead():
            is_active, first = clause.line == step.active_line, clause.line not in passed
            passed.add(clause.line)
            if clause.purpose:
                mine = clause.who in own or (clause.attached and is_active)
                if mine and starts_with(purpose, clause.purpose):
                    return at if active is None or not is_active else active
            elif first and clause.attached and is_active:
                if clause.who in own and waiting is None and self.is_deed(clause.line, roll):
                    return at
                active = at
            elif first and clause.who in own and not clause.attached:
                return at if waiting is None else waiting
            elif (
                first and clause.who in own and waiting is None and self.is_deed(clause.line, roll)
            ):
                waiting = at
        return active if waiting is None else waiting

    def dice_ahead(self) -> Iterator[tuple[int, Clause]]:
        """Up to the first line that has not been reached. Declarations reach ahead."""
        step = self.step
        for at, clause in self.ahead():
            if clause.part is Part.DICE:
                if not clause.attached or clause.line in step.opened:
                    yield at, clause
            elif at not in step.begun and clause.line >= max(step.opened, default=0):
                return

    def is_deed(self, line: int, roll: Roll) -> bool:
        """Whether a roll belongs to the roller's own line, and is no answer to someone else's."""
        step, purpose = self.step, split(roll.purpose)
        if line == step.active_line or step.active_line not in step.choices:
            return True
        who, move, target = step.choices[step.active_line]
        if who == roll.who and purpose == move:
            return False
        return line in step.rolled or purpose in self.session.lexicon.moves or roll.who != target
