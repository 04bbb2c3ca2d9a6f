"""Fate dice as exact distributions, and the plain check that the named ones build on."""

from collections.abc import Callable, Iterable
from typing import Annotated

from attrs import frozen
from icepool import Die

from sim.plugin import NOBODY, Between, Table, key, talents
from sim.systems.fate.loading.keys import Modifier, Rating
from sim.systems.fate.rules.rolls import DICE
from sim.systems.fate.rules.skills import attempt_at

FATE_DICE: Die[int] = DICE @ Die([-1, 0, 1])
#: With a stunt that rolls again whatever sums to less than 0.
TRIED_TWICE: Die[int] = FATE_DICE.reroll(range(-DICE, 0), depth=1)
Difficulty = Annotated[int, Between(-100, 100)]
Found = tuple[dict[str, float], dict[str, float]]


def dice_of(table: Table, who: int, skill: int, target: int = NOBODY) -> Die[int]:
    return TRIED_TWICE if talents.may_reroll(table, attempt_at(who, skill, target)) else FATE_DICE


def at_least(die: Die[int], least: int) -> float:
    ways: int = sum(count for outcome, count in die.items() if outcome >= least)
    return ways / int(die.denominator())


def spread(
    die: Die[int], word: Callable[[int], str], order: Iterable[str] = ()
) -> dict[str, float]:
    """The chance of each word that an outcome can come to."""
    ways = dict.fromkeys(order, 0)
    for outcome, count in die.items():
        ways[word(outcome)] = ways.get(word(outcome), 0) + count
    return {each: count / die.denominator() for each, count in ways.items()}


@frozen(kw_only=True)
class Check:
    """The fields of each kind of check are its options."""

    modifier: Modifier = key(0, "Added to the effort.")

    def effort(self, rating: int) -> Die[int]:
        return FATE_DICE + rating + self.modifier

    def odds(self, rating: int) -> Found:
        raise NotImplementedError


@frozen(kw_only=True)
class Plain(Check):
    target: Difficulty | None = key(None, "The difficulty; by default, 0.")
    against: Rating | None = key(None, "The rating of someone who rolls against it.")

    def shifts(self, rating: int) -> Die[int]:
        if self.against is None:
            return self.effort(rating) - (self.target or 0)
        if self.target is not None:
            raise ValueError("give --target or `against`, not both")
        return self.effort(rating) - FATE_DICE - self.against.value

    def odds(self, rating: int) -> Found:
        shifts = self.shifts(rating)
        chances = {"success": at_least(shifts, 0), "three_shifts": at_least(shifts, 3)}
        return chances, {"mean": float(self.effort(rating).mean())}
