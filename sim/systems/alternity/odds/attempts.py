"""The exact chances of a check's degrees, and of what they lead to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, ClassVar

import icepool
from attrs import frozen

from events.alternity.terms import Degree
from sim.plugin import BadInputError, Between, Odds, key
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.rules import checks

Chances = Mapping[Degree, Fraction]
Rank = Annotated[int, Between(0, 12)]
Resistance = Annotated[int, Between(-5, 10)]
FAILURES_THAT_END_A_COMPLEX_CHECK = 3


@cache
def degree_chances(score: int, step: int) -> Chances:
    """Best degree first, for a step that is already clamped."""
    count, sides, sign = checks.situation_dice(step)
    situation = count @ icepool.d(sides) if count else icepool.Die([0])
    degrees = icepool.map(
        lambda control, extra: int(checks.degree_of(control, control + sign * extra, score, step)),
        icepool.d(checks.CONTROL_DIE),
        situation,
    )
    return {degree: degrees.probability(int(degree)) for degree in reversed(Degree)}


@frozen(kw_only=True)
class Check:
    """The plain check. Each named one adds its own keys, steps and outcomes."""

    #: What each degree leads to, from Critical Failure up.
    OUTCOMES: ClassVar[Sequence[str]] = tuple(degree.name.lower() for degree in Degree)

    step: Annotated[int, Between(-30, 30)] = key(0, "Steps that the check's own keys do not cover.")
    step_cap: Annotated[int, Between(1, 20)] = key(
        checks.HARDEST_STEP, "The hardest step there is."
    )

    def steps(self) -> int:
        return self.step

    def for_score(self, score: int) -> "Check":
        """The check with any steps that hang on the score itself."""
        return self

    def chances(self, score: int) -> Chances:
        return degree_chances(score, self.final_step())

    def final_step(self) -> int:
        return checks.clamp_step(self.steps(), self.step_cap)

    def outcomes(self, score: int) -> Odds:
        return self.told(score, self.OUTCOMES)

    def told(self, score: int, outcomes: Sequence[str], **figures: Any) -> Odds:
        """Degrees that lead to the same outcome are added up."""
        merged: dict[str, Fraction] = defaultdict(Fraction)
        for degree, chance in self.chances(score).items():
            merged[outcomes[degree]] += chance
        return as_odds(merged, **figures)


@frozen(kw_only=True)
class SkillCheck(Check):
    rank: Rank | None = key(
        None, "The specialty's rank. 0 is the broad skill alone, a step harder."
    )

    def steps(self) -> int:
        return super().steps() + checks.UNSPECIALIZED_STEP * (self.rank == 0)

    def require_a_rank(self, skill: str) -> None:
        if self.rank == 0:
            raise BadInputError("--rank", f"{skill} cannot be tried untrained; write 1 or more")

    def benefits(self, ranks: tuple[int, ...]) -> int:
        return reached(self.rank or 0, ranks)


def as_odds(chances: Mapping[str, Fraction], **figures: Any) -> Odds:
    floats = {name: float(figure) for name, figure in figures.items()}
    return Odds("", {name: float(chance) for name, chance in chances.items()}, floats)


def complex_check(chances: Chances, successes: int) -> Odds:
    """Roll until the successes are earned, or three Failures or one Critical Failure end it."""
    ends = dict.fromkeys(("success", "three failures", "critical failure"), Fraction(0))
    under_way, rolls = {(0, 0): Fraction(1)}, Fraction(0)
    while under_way:
        rolls += sum(under_way.values())
        before, under_way = under_way, {}
        for (earned, failed), reach in before.items():
            for degree, chance in chances.items():
                now = earned + max(0, degree - Degree.FAILURE), failed + (degree == Degree.FAILURE)
                if degree == Degree.CRITICAL_FAILURE:
                    ends["critical failure"] += reach * chance
                elif now[0] >= successes:
                    ends["success"] += reach * chance
                elif now[1] == FAILURES_THAT_END_A_COMPLEX_CHECK:
                    ends["three failures"] += reach * chance
                else:
                    under_way[now] = under_way.get(now, Fraction(0)) + reach * chance
    return as_odds(ends, mean_rolls=rolls)
