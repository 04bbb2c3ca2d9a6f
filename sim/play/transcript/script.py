"""A transcript's clauses as the answers to a battle's questions and rolls.

Notes are in the order in which things happened, and leave out what went without saying. The rules
ask in their own order: every declaration first, and each small question. This matches the two.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import attrs
from attrs import Factory, define

from events.core.clock import Clock, Stage
from events.core.roster import NOBODY, Presence, Status
from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words, split
from sim.keys.spelling import quote
from sim.play.language.clauses import Clause, Part
from sim.play.rulings.carrying_out import rule
from sim.play.session.live_battle import ORDER_VERBS, Session
from sim.play.transcript.effects import effects_of

#: How many clauses ahead a declaration or an initiative roll is looked for, for each combatant.
REACH = 24


class LineError(IllegalError):
    def __init__(
        self,
        at: int,
        reason: str,
        legal: Sequence[str] = (),
        *,
        early: bool = False,
        is_extra: bool = False,
        is_of_dice: bool = False,
    ) -> None:
        super().__init__(reason, legal)
        self.at = at  # the clause
        self.early, self.is_extra = early, is_extra  # it came before its time, or besides its turn
        self.is_of_dice = is_of_dice  # the roll that was due cannot show it


class EarlyRulingError(Exception):
    """A ruling is due inside a step, so the step is played again with the ruling before it."""

    def __init__(self, at: int, events: list[Any]) -> None:
        self.at, self.events = at, events


class SkippedError(Exception):
    """A forgiven clause leaves a turn with nothing in it, so that turn is not played."""

    def __init__(self, at: int, who: int) -> None:
        self.at, self.who = at, who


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
    obstacle: str = ""  # why the head was none of them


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
    def __init__(self, session: Session, clauses: Sequence[Clause]) -> None:
        self.session, self.clauses = session, clauses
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
        return self.session.lexicon.combatants.names[who]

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
            progress.waiting_since = self.clock.round
            progress.passed_over, progress.obstacle = (), ""

    def ahead(self) -> Iterator[tuple[int, Clause]]:
        """The clauses still to be used in this round."""
        head = self.progress.head
        for at in range(
            head, min(len(self.clauses), head + REACH * len(self.session.lexicon.combatants.names))
        ):
            if at not in self.progress.used and at not in self.skipped:
                clause = self.clause(at)
                if clause.part is Part.ROUND and int(clause.words[1]) > self.clock.round:
                    return
                if clause.part is Part.RULING and clause.words[:1] == ("add",):
                    return  # the lines after it number the combatants anew
                if clause.part is not Part.ROUND:
                    yield at, clause

    def play_step(self) -> None:
        self.step = StepNotes()
        if self.session.state[Clock][0].stage == Stage.BETWEEN_ROUNDS:
            self.progress.declared = ()
        self.between_steps()
        if self.finished:
            return None
        if self.session.over:
            raise LineError(self.progress.head, "the fight is already over")
        session, progress = self.session, attrs.evolve(self.progress)
        first, state, drawn = session.first, session.state, len(self.drawn)
        try:
            session.play_step()
        except (EarlyRulingError, SkippedError) as restart:
            session.return_to(first, state)
            self.progress, self.drawn[drawn:] = progress, []
            return self.begin_again(restart)
        for at in sorted(self.remedies):
            if self.is_forgiven(at) and self.is_used(at) and not self.is_used(at, progress):
                self.apply_effect(at, self.clock.actor)
        return self.check_step()

    def begin_again(self, restart: EarlyRulingError | SkippedError) -> None:
        session, at = self.session, restart.at
        if isinstance(restart, EarlyRulingError):
            session.add_ruling(restart.events)
            self.use(at)
            return self.play_step()
        session.overrule(self.excuse(at))
        session.overrule(f"skip {self.name(restart.who)}")
        if self.is_forgiven(at):
            self.apply_effect(at, restart.who)
            self.use(at)
        return None

    def is_used(self, at: int, progress: Progress | None = None) -> bool:
        progress = progress or self.progress
        return at < progress.head or at in progress.used

    def line_from(self, at: int) -> list[Clause]:
        return [
            each for each in self.clauses[at : at + REACH] if each.line == self.clauses[at].line
        ]

    def whole_deed(self, at: int) -> int:
        """For stated damage that cannot be rolled, the choice on its line: all of it is ruled."""
        clause = self.clauses[at]
        if clause.purpose != ("damage",) or not (
            clause.is_one_figure or clause.words[0] == "total"
        ):
            return at
        before = range(at - 1, max(-1, at - REACH), -1)
        choices = (each for each in before if self.clauses[each].part is Part.CHOICE)
        return next((each for each in choices if self.clauses[each].line == clause.line), at)

    def apply_effect(self, at: int, who: int) -> None:
        """The first ruling that can do what a forgiven choice did at the table."""
        if self.clauses[at].part is Part.CHOICE:
            for text in effects_of(self.session.lexicon, self.line_from(at), who):
                with suppress(IllegalError):
                    self.session.overrule(text)
                    break

    def rule_early(self, who: int, is_roll: bool) -> None:
        """Inside a step: a modifier for `who`, if their next words are for what is due now."""
        found = None
        for at, clause in self.ahead():
            if clause.words[:1] == ("modifier",) and clause.part is Part.RULING:
                found = found or ((at, clause) if self.subject(at) == who else None)
            elif found and is_roll:
                opened = clause.line in self.step.opened
                if not (clause.part is Part.DICE and (opened or not clause.attached)):
                    return
                break
            elif found or (not is_roll or clause.who == who or clause.line not in self.step.opened):
                break
        acts = self.clock.actor == who and not self.session.table.secret
        if (
            found
            and (is_roll or acts)
            and (
                acts
                or found[1].line <= max(self.step.opened, default=0)
                or found[0] == self.progress.head
            )
        ):
            raise EarlyRulingError(found[0], self.ruled(found[0], inside=True))

    def subject(self, at: int) -> int:
        try:
            return self.session.subject_of(self.clauses[at].text)
        except IllegalError as error:
            raise LineError(at, error.reason, error.legal) from None

    def ruled(self, at: int, inside: bool = False) -> list[Any]:
        try:
            return rule(self.session.occasion(inside), self.clause(at).text)
        except IllegalError as error:
            raise LineError(at, error.reason, error.legal) from None

    def is_premature(self, at: int) -> bool:
        """A ruling about a turn or its rolls, written before the round that holds them."""
        verb, clock = split(self.clause(at).text)[0], self.session.state[Clock][0]
        if verb == "modifier":
            dice_follow = any(each.part is Part.DICE for each in self.clauses[at + 1 : at + 2])
            return clock.stage != Stage.IN_ROUND and not dice_follow and at + 1 < len(self.clauses)
        if verb not in ORDER_VERBS or clock.round > self.progress.waiting_since + (not clock.round):
            return False
        try:
            self.ruled(at)
        except LineError as error:
            return "when the next has begun" in error.reason or "left" in error.reason
        return False

    def between_steps(self) -> None:
        session, progress = self.session, self.progress
        while not self.finished:
            at, clause, clock = progress.head, self.clause(progress.head), session.state[Clock][0]
            coming = clock.round + (clock.stage == Stage.BETWEEN_ROUNDS)
            if clause.part is Part.RULING:
                if not session.over and self.is_premature(at):
                    return
                session.add_ruling(self.ruled(at))
                if at in self.remedies:
                    self.apply_effect(at, NOBODY)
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
            reason = self.absence(progress.head) or progress.obstacle
            reason = reason or f"round {clock.round} ended with no place for it"
            raise LineError(progress.head, reason, progress.passed_over)

    def absence(self, at: int) -> str:
        who = self.clauses[at].who
        status = Status.STANDING if who == NOBODY else self.session.table.row(Presence, who).status
        return "" if status == Status.STANDING else f"{self.name(who)} is {spoken(status)}"
