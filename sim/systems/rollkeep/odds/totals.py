"""The chance of every total of XkY.

A general dice library takes minutes over a large pool that explodes deep enough to be exact, so
this walks down the values of one die, and stops following whatever has become negligible.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb, nextafter

import numpy as np
from numpy.typing import NDArray

from events.rollkeep.notes import Dice
from sim.systems.rollkeep.rules.dice import D10

Chances = NDArray[np.float64]
NEGLIGIBLE = 1e-19
#: The tens that one die, and a whole pool, are followed to. All that is lost is below 1e-13.
LONGEST_CHAIN, MOST_TENS = 17, 70


def die_values(explodes: bool) -> Iterator[tuple[int, float]]:
    """From the highest down: each value, and its chance given that the die is no higher."""
    if not explodes:
        yield from ((face, 1 / face) for face in range(D10, 0, -1))
        return
    for tens in range(LONGEST_CHAIN, -1, -1):
        for face in range(D10 - 1, 0, -1):
            chance = 0.1 ** (tens + 1)
            higher = chance * (D10 - face)
            yield D10 * tens + face, 1.0 if (tens, face) == (0, 1) else chance / (1 - higher)


@lru_cache(maxsize=512)
def totals(dice: Dice) -> Chances:
    """Indexed by the total."""
    length = D10 * (dice.kept + MOST_TENS) + dice.bonus + 1
    # By how many dice have been placed; the last row has all that are kept.
    placed = np.zeros((dice.kept + 1, length))
    placed[0, dice.bonus] = 1
    for value, chance in die_values(dice.explodes):
        for count in range(dice.kept - 1, -1, -1):
            if (weight := placed[count].sum()) < NEGLIGIBLE:
                continue
            sums, left = placed[count].copy(), dice.rolled - count
            placed[count] = 0
            for showing in range(left + 1):
                likely = comb(left, showing) * chance**showing * (1 - chance) ** (left - showing)
                kept = min(showing, dice.kept - count)
                if likely * weight >= NEGLIGIBLE and kept * value < length:
                    placed[count + kept, kept * value :] += likely * sums[: length - kept * value]
    result: Chances = placed[dice.kept].copy()
    return result


def at_least(dice: Dice, threshold: int) -> float:
    if threshold <= dice.kept + dice.bonus:
        return 1.0
    if not dice.explodes and threshold > D10 * dice.kept + dice.bonus:
        return 0.0
    return uncertain(float(totals(dice)[threshold:].sum()))


def uncertain(chance: float) -> float:
    """For what can go either way, though rounding has lost the less likely one."""
    return min(max(chance, nextafter(0, 1)), nextafter(1, 0))


def mean(dice: Dice) -> float:
    chances = totals(dice)
    return float(chances @ np.arange(len(chances)))


def beats(dice: Dice, other: Dice) -> float:
    """The chance of the strictly higher total."""
    if at_least(other, dice.kept + dice.bonus) == 0:
        return 1.0
    if at_least(dice, other.kept + other.bonus + 1) == 0:
        return 0.0
    return higher(totals(dice), totals(other))


def higher(mine: Chances, theirs: Chances) -> float:
    theirs_at_most = np.cumsum(theirs)
    below = theirs_at_most[np.minimum(np.arange(len(mine) - 1), len(theirs_at_most) - 1)]
    return uncertain(float(mine[1:] @ below))
