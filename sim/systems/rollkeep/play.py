"""Roll-and-keep's wounds and fatigue."""

from collections.abc import Sequence

from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Cell, Table
from sim.plugin.play import IllegalError, Rolled, Tracks, TypedDice, Words, whole_number
from sim.systems.rollkeep.rules.wounds import feel_fatigue, feel_wounds


class RollkeepTracks(Tracks):
    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell == Cell(Body, who, "wounds"):
            feel_wounds(table, who, NOBODY)
        elif cell == Cell(Body, who, "fatigue"):
            feel_fatigue(table, who)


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
