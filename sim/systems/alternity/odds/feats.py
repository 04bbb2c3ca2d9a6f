"""Feats of raw ability, and tests of stamina."""

from typing import Annotated, Literal

from attrs import frozen

from events.alternity.terms import Degree
from sim.plugin import Between, Odds, key
from sim.systems.alternity.loading.benefits import BREATH_RANKS
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.odds.attempts import Check, SkillCheck
from sim.systems.alternity.rules.checks import UNSPECIALIZED_STEP
from sim.systems.alternity.rules.dying import MORTAL_BOXES
from sim.systems.alternity.rules.injuries import FATIGUE_BOXES

#: Up to so many kilograms for each point of Strength, a lift takes steps 0, +1, +2 and +3.
LIFTS = (3, 5, 10, 15)
FEAT_STEPS = {"marginal": 0, "moderate": 2, "extreme": 3}
HOURS_BETWEEN_FATIGUE_CHECKS = {"stroll": 4, "march": 3, "forced_march": 2}
SUCCESS_OR_FAILURE = ("critical failure", "failure", "success", "success", "success")


@frozen(kw_only=True)
class Lift(Check):
    kg: Annotated[int, Between(1, 100_000)] = key(50, "The weight. The score is Strength.")

    def for_score(self, score: int) -> "Check":
        limits = tuple(score * each for each in LIFTS)
        extra = min(reached(self.kg - 1, limits), len(LIFTS) - 1)
        return Lift(kg=self.kg, step=self.step + UNSPECIALIZED_STEP + extra, step_cap=self.step_cap)

    def outcomes(self, score: int) -> Odds:
        if self.kg <= score * LIFTS[-1]:
            return self.told(score, lambda d: "lifted" if d >= Degree.ORDINARY else "not lifted")
        return self.told(
            score, lambda d: "lifted, with fatigue" if d == Degree.AMAZING else "not lifted"
        )


@frozen(kw_only=True)
class Feat(Check):
    difficulty: Literal["marginal", "moderate", "extreme"] = key(
        "marginal", "Of a DEX or CON feat."
    )

    def steps(self) -> int:
        return super().steps() + UNSPECIALIZED_STEP + FEAT_STEPS[self.difficulty]


@frozen(kw_only=True)
class HoldBreath(SkillCheck):
    def steps(self) -> int:
        return self.step - self.benefits(BREATH_RANKS)

    def outcomes(self, score: int) -> Odds:
        return self.told(score, SUCCESS_OR_FAILURE)


@frozen(kw_only=True)
class Fatigue(SkillCheck):
    def outcomes(self, score: int) -> Odds:
        return self.told(score, lambda degree: f"{FATIGUE_BOXES[degree]} fatigue")


@frozen(kw_only=True)
class Dying(SkillCheck):
    def outcomes(self, score: int) -> Odds:
        return self.told(score, lambda degree: f"{MORTAL_BOXES[degree]} more mortal")


@frozen(kw_only=True)
class March(Fatigue):
    pace: Literal["stroll", "march", "forced_march"] = key("march", "It sets how often to check.")

    def outcomes(self, score: int) -> Odds:
        each = super().outcomes(score)
        return Odds(
            "", each.chances, {"hours_between_checks": HOURS_BETWEEN_FATIGUE_CHECKS[self.pace]}
        )
