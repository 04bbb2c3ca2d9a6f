"""The daily checks of a trek."""

from typing import Annotated, Literal

from attrs import frozen

from sim.plugin import Between, Odds, key
from sim.systems.alternity.odds.attempts import SkillCheck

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


@frozen(kw_only=True)
class Trailblazing(SkillCheck):
    def outcomes(self, score: int) -> Odds:
        cuts = [f"fatigue penalties cut by {steps}" for steps in (1, 2, 3)]
        return self.told(score, ("fatigue penalties up by 1", "no change", *cuts))


@frozen(kw_only=True)
class Survival(SkillCheck):
    terrain: Terrain = key("forest", "Where the day is spent.")

    def steps(self) -> int:
        return super().steps() + TERRAIN_STEPS[self.terrain]

    def outcomes(self, score: int) -> Odds:
        fed = ("feeds oneself", "feeds six more", "no more checks needed")
        return self.told(score, ("goes hungry", "goes hungry", *fed))


@frozen(kw_only=True)
class SurvivalTraining(Survival):
    adapted: Annotated[int, Between(1, 100)] | None = key(
        None, "In a strange place, the successes so far with adaptability."
    )

    def steps(self) -> int:
        if self.adapted is None:
            return super().steps()
        eased = (self.adapted - 1) // SUCCESSES_FOR_A_STEP
        return super().steps() + max(0, STRANGE_PLACE_STEPS - eased)

    def outcomes(self, score: int) -> Odds:
        named = "names the hazard in time"
        return self.told(score, ("unaware", "unaware", "senses a hazard", named, named))


@frozen(kw_only=True)
class Adaptability(SkillCheck):
    def outcomes(self, score: int) -> Odds:
        return self.told(score, ("no progress", "no progress", "adapts", "adapts", "adapts"))
