"""The exact chances of a check's degrees, and of what they lead to."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Annotated, Any

import icepool
from attrs import frozen

from events.alternity.terms import Degree
from sim.plugin import Between, Odds, key, spoken
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.rules.checks import (
    CONTROL_DIE,
    HARDEST_STEP,
    UNSPECIALIZED_STEP,
    clamp_step,
    degree_of,
    situation_dice,
)

Chances = Mapping[Degree, Fraction]
Rank = Annotated[int, Between(0, 12)]
Resistance = Annotated[int, Between(-5, 10)]
FAILURES_THAT_END_A_COMPLEX_CHECK = 3


@cache
def degree_chances(score: int, step: int) -> Chances:
    """Best degree first, for a step that is already clamped."""
    count, sides, sign = situation_dice(step)
    situation = count @ icepool.d(sides) if count else icepool.Die([0])
    degrees = icepool.map(
        lambda control, extra: int(degree_of(control, control + sign * extra, score, step)),
        icepool.d(CONTROL_DIE),
        situation,
    )
    return {degree: degrees.probability(int(degree)) for degree in reversed(Degree)}


@frozen(kw_only=True)
class Check:
    """The plain check. Each named one adds its own keys, steps and outcomes."""

    step: Annotated[int, Between(-30, 30)] = key(0, "Steps that the check's own keys do not cover.")
    step_cap: Annotated[int, Between(1, 20)] = key(HARDEST_STEP, "The hardest step there is.")

    def steps(self) -> int:
        return self.step

    def for_score(self, score: int) -> "Check":
        """The check with any steps that hang on the score itself."""
        return self

    def chances(self, score: int) -> Chances:
        return degree_chances(score, self.final_step())

    def final_step(self) -> int:
        return clamp_step(self.steps(), self.step_cap)

    def outcomes(self, score: int) -> Odds:
        return self.told(score, lambda degree: degree.name.lower())

    def told(
        self, score: int, outcome: Callable[[Degree], str] | Sequence[str], **figures: Any
    ) -> Odds:
        """`outcome` names what each degree leads to; a sequence goes from Critical Failure up."""
        merged: dict[str, Fraction] = {}
        for degree, chance in self.chances(score).items():
            name = outcome(degree) if callable(outcome) else outcome[degree]
            merged[name] = merged.get(name, Fraction(0)) + chance
        return as_odds(merged, **figures)


@frozen(kw_only=True)
class SkillCheck(Check):
    rank: Rank | None = key(
        None, "The specialty's rank. 0 is the broad skill alone, a step harder."
    )

    def steps(self) -> int:
        return super().steps() + UNSPECIALIZED_STEP * (self.rank == 0)

    def benefits(self, ranks: tuple[int, ...]) -> int:
        return reached(self.rank or 0, ranks)


def as_odds(chances: Mapping[str, Fraction], **figures: Any) -> Odds:
    floats = {name: float(figure) for name, figure in figures.items()}
    return Odds("", {name: float(chance) for name, chance in chances.items()}, floats)


def successes_of(degree: Degree) -> int:
    return max(0, degree - Degree.FAILURE)


def complex_check(chances: Chances, successes: int) -> Odds:
    """Roll until the successes are earned, or three Failures or one Critical Failure end it."""
    ends = dict.fromkeys(
        ("success", "three failures", spoken(Degree.CRITICAL_FAILURE)), Fraction(0)
    )
    under_way, rolls = {(0, 0): Fraction(1)}, Fraction(0)
    while under_way:
        rolls += sum(under_way.values())
        before, under_way = under_way, {}
        for (earned, failed), reach in before.items():
            for degree, chance in chances.items():
                now = earned + successes_of(degree), failed + (degree == Degree.FAILURE)
                if degree == Degree.CRITICAL_FAILURE:
                    ends[spoken(degree)] += reach * chance
                elif now[0] >= successes:
                    ends["success"] += reach * chance
                elif now[1] == FAILURES_THAT_END_A_COMPLEX_CHECK:
                    ends["three failures"] += reach * chance
                else:
                    under_way[now] = under_way.get(now, Fraction(0)) + reach * chance
    return as_odds(ends, mean_rolls=rolls)
