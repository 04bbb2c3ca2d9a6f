"""Fate dice as they are typed: by their signs, or by a rung of the ladder."""

import re
from random import Random

from sim.plugin.play import IllegalError, Meant, Throw, TypedDice, Words, read_result


class FateDice(TypedDice):
    FACES = (("-", "-1"), ("0", "o", "+0", "-0"), ("+", "+1", "1"))
    LADDER = (
        *("terrible", "poor", "mediocre", "average", "fair", "good"),
        *("great", "superb", "fantastic", "epic", "legendary"),
    )

    def begins_roll(self, word: str) -> bool:
        return word in self.LADDER

    def describe(self, roll: Throw) -> str:
        return f"{len(roll.dice)}dF" if roll.dice[0].sides == 3 else super().describe(roll)

    def read(self, words: Words, roll: Throw, random: Random) -> Meant:
        if roll.dice[0].sides != 3:
            return TypedDice().read(words, roll, random)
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
