"""How each kind of dice is typed."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from events.core.notes import Rolled
from sim.interface.results import WENT_WELL, Wanted, read_result
from sim.interface.words import IllegalError, Words, whole_number
from sim.keys.spelling import quote

#: One face for each die, None for a forgotten one; or else what the roll came to.
Meant = list[int | None] | Wanted


class Throw(NamedTuple):
    """One way that a roll may fall."""

    dice: list[Rolled]
    verdict: Any  # None for a roll that the rules close with none
    notes: list[Any]  # from its opening to its first die

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice]


class TypedDice:
    """Dice with numbers on them."""

    explodes = False

    def begins_roll(self, word: str) -> bool:
        """Besides numbers, signs and the fields of verdicts."""
        return word in ("marginal", *WENT_WELL) or bool(re.fullmatch(r"d\d+", word))

    def describe(self, roll: Throw) -> str:
        groups = [
            (len(list(same)), sides) for sides, same in groupby(die.sides for die in roll.dice)
        ]
        return " and ".join(f"{count if count > 1 else ''}d{sides}" for count, sides in groups)

    def read(self, words: Words, roll: Throw, random: Random) -> Meant:
        if words[0][0].isalpha() and not re.fullmatch(r"d\d+", words[0]):
            return read_result(words, roll.verdict)
        return self.faces(words, roll.dice)

    def faces(self, words: Words, dice: Sequence[Rolled]) -> list[int | None]:
        """Also as narration shows them: `d20=12, d4=3`."""
        parts = [part for word in words for part in re.split(r"(?<=\d)\+", word)]
        return [self.face(part) for part in parts if not re.fullmatch(r"[+-]?d\d+", part)]

    def face(self, word: str) -> int | None:
        if word != "?" and whole_number(word) is None:
            raise IllegalError(f"{quote(word)} is no face of a die")
        return whole_number(word)
