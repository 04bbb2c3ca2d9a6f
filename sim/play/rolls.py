"""Faces for the roll that is due, from whatever is known of it.

The rules throw one die at a time, so a roll is studied by playing its step again up to it, with
trial faces. Trials never use the battle's own dice, so they reveal nothing.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from attrs import frozen

from events.core.notes import Choice, Rolled, Rolling
from events.records import KINDS, Kind
from sim.engine.battle import advance
from sim.engine.table import Table
from sim.interface.results import Wanted, distance, shown
from sim.interface.typed_dice import Throw, TypedDice
from sim.interface.words import IllegalError, Words
from sim.play.language.clauses import AMOUNTS, Clause

#: Fair trials come first, so that likely faces are found as often as they would be rolled.
FAIR_TRIALS, STALLED_TRIALS, MOST_TRIALS = 60, 500, 4000
MOST_DICE_IN_A_ROLL = 1000


class RollOverError(Exception):
    pass


class TrialTable(Table):
    """Replays `opening`, throws one roll, and stops."""

    trials = 0
    deed: Callable[[Table], object] | None = None  # what is played, if not the next step

    def trial(self, face: Callable[[int, int], int]) -> Throw:
        """`face` is given a die's place in the roll and its sides."""
        self.face, self.verdict = face, None
        self.dice: list[Rolled] = []
        self.notes: list[Any] = []
        self.trials += 1
        self.log.clear()
        self.start_battle(self.key, 0)
        with suppress(RollOverError):
            if self.deed:
                self.begin(0)
            (self.deed or advance)(self)
        return Throw(self.dice, self.verdict, self.notes)

    def throw(self, who: int, sides: int) -> int:
        if self.dice and who != self.dice[0].who:
            raise RollOverError
        place = len(self.dice)
        face = self.face(place, sides) if place < MOST_DICE_IN_A_ROLL else 1
        self.dice.append(Rolled(who, sides, face))
        return face

    def note(self, note: Any) -> None:
        if self.dice and KINDS[type(note)] is Kind.VERDICT:
            self.verdict = note
            raise RollOverError
        if self.dice and type(note) is Rolling:
            raise RollOverError
        if type(note) is Rolling or KINDS[type(note)] is Kind.VERDICT:
            self.notes.clear()
        elif not self.dice:
            self.notes.append(note)

    def fold(self, event: Any) -> None:
        if self.dice and KINDS[type(event)] is Kind.HARM:
            self.verdict = event
            raise RollOverError
        super().fold(event)

    def ask(self, who: int) -> Choice:
        if self.dice:
            raise RollOverError
        return super().ask(who)


@frozen(slots=False)
class Roll:
    who: int
    purpose: str
    trial_table: TrialTable
    notation: TypedDice

    @cached_property
    def lowest(self) -> Throw:
        """With every die on its first face, so that none explodes."""
        return self.trial_table.trial(lambda place, sides: 1)

    @property
    def dice(self) -> str:
        return self.notation.describe(self.lowest)

    def natural(self) -> list[int]:
        """The battle's own dice, for a roll that people leave to the program."""
        return self.trial_table.trial(
            lambda _, sides: Table.throw(self.trial_table, self.who, sides)
        ).faces

    def meant_by(self, clause: Clause) -> Words:
        """The 5 of `damage 5` is what the roll came to, as is any one number for several dice."""
        is_sum = len(self.lowest.dice) > 1 and hasattr(self.lowest.verdict, "total")
        if clause.is_one_figure and (clause.purpose[0] in AMOUNTS or is_sum):
            return ("total", *clause.words)
        return clause.words

    def read(self, words: Words, random: Random) -> tuple[list[int], bool]:
        """The faces that some words give, and whether any had to be drawn."""
        if words == ("?",):
            return self.trial_table.trial(lambda place, sides: random.randint(1, sides)).faces, True
        meant = self.notation.read(words, self.lowest, random)
        if isinstance(meant, dict):
            return self.fit(meant, random), True
        return self.check(meant, random), None in meant

    def check(self, faces: Sequence[int | None], random: Random) -> list[int]:
        total = "; for a total, write: total 12" * hasattr(self.lowest.verdict, "total")

        def face(place: int, sides: int) -> int:
            given = faces[place] if place < len(faces) else 1
            if given is not None and not 1 <= given <= sides:
                raise IllegalError(f"a d{sides} cannot show {given}{total * (len(faces) == 1)}")
            # One short of the top for a forgotten die that could explode into its neighbours.
            return given or random.randint(1, sides - self.notation.explodes)

        trial = self.trial_table.trial(face)
        if len(trial.dice) != len(faces):
            more = ", and a ten is thrown again, as in 10+3" * self.notation.explodes
            raise IllegalError(f"the roll is {self.dice}{more}; give a face for each die{total}")
        return trial.faces

    def fit(self, wanted: Wanted, random: Random) -> list[int]:
        """Try random rolls; then change a die or two of the nearest while it gets no worse."""
        best, gap, stalled = self.lowest, float("inf"), 0
        for count in range(MOST_TRIALS):
            kept = dict(enumerate(best.faces)) if count >= FAIR_TRIALS else {}
            for _ in range(random.choice((1, 1, 2, 3))):
                kept.pop(random.randrange(len(best.dice)), None)
            extreme = count >= FAIR_TRIALS and random.random() < 0.25

            def face(place: int, sides: int, kept: Any = kept, extreme: bool = extreme) -> int:
                fresh = random.choice((1, sides)) if extreme else random.randint(1, sides)
                return int(min(kept.get(place, fresh), sides))

            trial = self.trial_table.trial(face)
            missed_by = distance(wanted, trial.verdict)
            if not missed_by:
                return trial.faces
            stalled = 0 if missed_by < gap else stalled + 1
            if missed_by <= gap:
                best, gap = trial, missed_by
            if stalled > STALLED_TRIALS:
                break
        nearest = shown(wanted, best.verdict)
        raise IllegalError(f"{self.dice} cannot come to that; the nearest found is {nearest}")
