"""Feats of raw ability, tests of stamina, and the daily checks of a trek."""

from typing import Annotated, Literal

from attrs import frozen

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
TERRAIN_STEPS = {
    "arctic": 4,
    "arid": 3,
    "mountain": 2,
    "swamp": 1,
    "ocean": 1,
    "forest": 0,
    "grass": 0,
    "dense_growth": -1,
    "settlement": -1,
    "jungle": -2,
    "small_city": -2,
    "large_city": -3,
}
Terrain = Literal[*TERRAIN_STEPS]  # type: ignore[valid-type]
#: Survival training in a strange place starts so many steps harder, and eases a step at a time.
STRANGE_PLACE_STEPS, SUCCESSES_FOR_A_STEP = 5, 3
FATIGUE_CUTS = tuple(f"fatigue penalties cut by {steps}" for steps in (1, 2, 3))
WELL_FED = ("feeds oneself", "feeds six more", "no more checks needed")
WARNED = "names the hazard in time"


@frozen(kw_only=True)
class Lift(Check):
    kg: Annotated[int, Between(1, 100_000)] = key(50, "The weight. The score is Strength.")

    def for_score(self, score: int) -> "Check":
        limits = tuple(score * each for each in LIFTS)
        extra = min(reached(self.kg - 1, limits), len(LIFTS) - 1)
        return Lift(kg=self.kg, step=self.step + UNSPECIALIZED_STEP + extra, step_cap=self.step_cap)

    def outcomes(self, score: int) -> Odds:
        if self.kg <= score * LIFTS[-1]:
            return self.told(score, ["not lifted"] * 2 + ["lifted"] * 3)
        return self.told(score, ["not lifted"] * 4 + ["lifted, with fatigue"])


@frozen(kw_only=True)
class Feat(Check):
    difficulty: Literal["marginal", "moderate", "extreme"] = key(
        "marginal", "Of a DEX or CON feat."
    )

    def steps(self) -> int:
        return super().steps() + UNSPECIALIZED_STEP + FEAT_STEPS[self.difficulty]


class HoldBreath(SkillCheck):
    OUTCOMES = ("critical failure", "failure", "success", "success", "success")

    def steps(self) -> int:
        return self.step - self.benefits(BREATH_RANKS)


class Fatigue(SkillCheck):
    OUTCOMES = tuple(f"{boxes} fatigue" for boxes in FATIGUE_BOXES)


class Dying(SkillCheck):
    OUTCOMES = tuple(f"{boxes} more mortal" for boxes in MORTAL_BOXES)


@frozen(kw_only=True)
class March(Fatigue):
    pace: Literal["stroll", "march", "forced_march"] = key("march", "It sets how often to check.")

    def outcomes(self, score: int) -> Odds:
        hours = HOURS_BETWEEN_FATIGUE_CHECKS[self.pace]
        return Odds("", super().outcomes(score).chances, {"hours_between_checks": hours})


class Trailblazing(SkillCheck):
    OUTCOMES = ("fatigue penalties up by 1", "no change", *FATIGUE_CUTS)


@frozen(kw_only=True)
class Survival(SkillCheck):
    OUTCOMES = ("goes hungry", "goes hungry", *WELL_FED)

    terrain: Terrain = key("forest", "Where the day is spent.")

    def steps(self) -> int:
        return super().steps() + TERRAIN_STEPS[self.terrain]


@frozen(kw_only=True)
class SurvivalTraining(Survival):
    OUTCOMES = ("unaware", "unaware", "senses a hazard", WARNED, WARNED)

    adapted: Annotated[int, Between(1, 100)] | None = key(
        None, "In a strange place, the successes so far with adaptability."
    )

    def steps(self) -> int:
        if self.adapted is None:
            return super().steps()
        eased = (self.adapted - 1) // SUCCESSES_FOR_A_STEP
        return super().steps() + max(0, STRANGE_PLACE_STEPS - eased)


class Adaptability(SkillCheck):
    OUTCOMES = ("no progress", "no progress", "adapts", "adapts", "adapts")

    def outcomes(self, score: int) -> Odds:
        self.require_a_rank("adaptability")
        return super().outcomes(score)
