"""How each kind of dice is typed."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from events.core.notes import Rolled
from sim.keys.spelling import quote
from sim.play.results import WENT_WELL, Wanted, read_result
from sim.play.spelling import IllegalError, Words, whole_number

#: One face for each die, None for a forgotten one; or else what the roll came to.
Meant = list[int | None] | Wanted


class Trial(NamedTuple):
    """One way that a roll may fall."""

    dice: list[Rolled]
    verdict: Any  # None for a roll that the rules close with none
    notes: list[Any]  # from its opening to its first die

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice]


class Notation:
    """Dice with numbers on them."""

    explodes = False

    def begins_roll(self, word: str) -> bool:
        """Besides numbers, signs and the fields of verdicts."""
        return word in ("marginal", *WENT_WELL) or bool(re.fullmatch(r"d\d+", word))

    def describe(self, roll: Trial) -> str:
        groups = [
            (len(list(same)), sides) for sides, same in groupby(die.sides for die in roll.dice)
        ]
        return " and ".join(f"{count if count > 1 else ''}d{sides}" for count, sides in groups)

    def read(self, words: Words, roll: Trial, random: Random) -> Meant:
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


class Exploding(Notation):
    explodes = True

    def faces(self, words: Words, dice: Sequence[Rolled]) -> list[int | None]:
        """A die that exploded is `10+3`, or `13`."""
        if len(words) != len(dice):
            return super().faces(words, dice)
        faces: list[int | None] = []
        for word, die in zip(words, dice, strict=True):
            value = whole_number(word) or 0
            if die.sides == 10 and 10 < value < 1000:
                if value % 10 == 0:
                    raise IllegalError(f"a die cannot end on {value}: a ten is thrown again")
                faces += [*[10] * (value // 10), value % 10]
            else:
                faces += super().faces((word,), dice)
        return faces


class FateDice(Notation):
    FACES = (("-", "-1"), ("0", "o", "+0", "-0"), ("+", "+1", "1"))
    LADDER = (
        *("terrible", "poor", "mediocre", "average", "fair", "good"),
        *("great", "superb", "fantastic", "epic", "legendary"),
    )

    def begins_roll(self, word: str) -> bool:
        return word in self.LADDER

    def describe(self, roll: Trial) -> str:
        return f"{len(roll.dice)}dF" if roll.dice[0].sides == 3 else super().describe(roll)

    def read(self, words: Words, roll: Trial, random: Random) -> Meant:
        if roll.dice[0].sides != 3:
            return Notation().read(words, roll, random)
        if words[0] in self.LADDER:
            words = ("total", str(self.LADDER.index(words[0]) - 2), *words[1:])
        if len(words) == 1 and re.fullmatch(r"[-+0o?]{3,}", words[0]):
            words = tuple(words[0])
        if len(words[0]) > 1 and words[0][0].isalpha():
            return read_result(words, roll.verdict)
        return [self.face(word) for word in words]

    def face(self, word: str) -> int | None:
        for face, spellings in enumerate(self.FACES, 1):
            if word in spellings:
                return face
        if word != "?":
            fix = "write -, 0 or + for each die, or the effort as: total 2"
            raise IllegalError(f"a Fate die cannot show {word[:20]}; {fix}")
        return None
