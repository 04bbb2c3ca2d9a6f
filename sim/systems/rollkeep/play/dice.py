"""Exploding dice as they are typed."""

from collections.abc import Sequence

from sim.plugin.play import IllegalError, Rolled, TypedDice, Words, whole_number


class Exploding(TypedDice):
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
