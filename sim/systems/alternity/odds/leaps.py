"""Climbing, jumping, vaulting and falling."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal

import icepool
from attrs import frozen

from events.alternity.terms import Degree
from sim.plugin import Between, Odds, key
from sim.systems.alternity.odds.attempts import SkillCheck, as_odds, degree_chances
from sim.systems.alternity.rules.checks import clamp_step
from sim.systems.alternity.rules.heights import CATCH_HOLD_STEPS, CLIMB_METRES, FALL_DIE, fall_dice

SURFACE_STEPS = {"sheer": 3, "icy": 2, "dark": 1, "wet": 1}
HOLD_STEPS = {"few": 0, "some": -1, "many": -2}
GEAR_STEPS = {"none": 0, "minimal": -1, "partial": -2, "full": -3}
LIGHT_GRAVITY = Fraction(1, 2)
BOTH_SKILLS_METRES, POLE_METRES = 1, 2


def metres(distance: Fraction | int) -> str:
    return f"{round(float(distance), 2):g} m"


@frozen(kw_only=True)
class Climb(SkillCheck):
    surface: tuple[Literal["sheer", "icy", "dark", "wet"], ...] = key((), "What makes it hard.")
    holds: Literal["few", "some", "many"] = key("few", "Handholds.")
    gear: Literal["none", "minimal", "partial", "full"] = key("none", "Climbing gear.")
    spare_action: bool = key(False, "Whether an action is left, to catch oneself with.")

    def steps(self) -> int:
        surface = sum(SURFACE_STEPS[each] for each in set(self.surface))
        return super().steps() + surface + HOLD_STEPS[self.holds] + GEAR_STEPS[self.gear]

    def outcomes(self, score: int) -> Odds:
        chances = self.chances(score)
        slips = chances[Degree.CRITICAL_FAILURE]
        climbs = {metres(CLIMB_METRES[d]): chance for d, chance in chances.items() if d}
        if not self.spare_action:
            return as_odds(climbs | {"falls": slips})
        catching = degree_chances(score, clamp_step(self.steps() + CATCH_HOLD_STEPS, self.step_cap))
        caught = sum((catching[d] for d in catching if d >= Degree.ORDINARY), Fraction(0))
        held = slips * caught
        return as_odds(climbs | {"slips, and holds on": held, "falls": slips - held})


@frozen(kw_only=True)
class Jump(SkillCheck):
    #: Metres on an Ordinary, Good and Amazing result; the ranks that add to them; and how much.
    DISTANCES: ClassVar[tuple[Fraction | int, ...]]
    RANKS: ClassVar[tuple[int, ...]]
    EACH: ClassVar[Fraction | int] = 1

    gravity: Literal["light"] | Annotated[float, Between(1, 20)] = key(1.0, 'In g, or "light".')

    def extra(self) -> Fraction | int:
        return self.benefits(self.RANKS) * self.EACH

    def distance(self, degree: Degree) -> Fraction:
        if degree == Degree.CRITICAL_FAILURE:
            return Fraction(0)
        pull = LIGHT_GRAVITY if self.gravity == "light" else Fraction(str(self.gravity))
        return (self.DISTANCES[max(0, degree - Degree.ORDINARY)] + self.extra()) / pull

    def outcomes(self, score: int) -> Odds:
        hurts = {Degree.CRITICAL_FAILURE: ", and d6 stun", Degree.FAILURE: ", and d4 stun"}
        mean = sum(self.distance(degree) * chance for degree, chance in self.chances(score).items())
        lengths = [metres(self.distance(degree)) + hurts.get(degree, "") for degree in Degree]
        return self.told(score, lengths, mean_metres=mean)


class StandingJump(Jump):
    DISTANCES, RANKS = (1, 2, 3), (4, 7, 10)


class RunningJump(Jump):
    DISTANCES, RANKS = (2, 4, 6), (3, 6, 9, 12)


class VerticalJump(Jump):
    DISTANCES, RANKS, EACH = (1, Fraction(3, 2), 2), (5, 8, 11), Fraction(1, 2)


@frozen(kw_only=True)
class Vault(VerticalJump):
    both_skills: bool = key(False, "Whether one has both jump and Acrobatics.")
    pole: bool = key(False, "Whether one has a pole.")

    def extra(self) -> Fraction | int:
        return super().extra() + BOTH_SKILLS_METRES * self.both_skills + POLE_METRES * self.pole


@frozen(kw_only=True)
class Fall(SkillCheck):
    metres: Annotated[int, Between(1, 10_000)] = key(6, "How far.")

    def outcomes(self, score: int) -> Odds:
        wounds: dict[int, Fraction] = {}
        for degree, chance in self.chances(score).items():
            roll = fall_dice(self.metres, degree) @ icepool.d(FALL_DIE)
            for points in roll.outcomes() if chance else ():
                wounds[points] = wounds.get(points, Fraction(0)) + chance * roll.probability(points)
        mean = sum(points * chance for points, chance in wounds.items())
        return as_odds({f"{n} wounds": wounds[n] for n in sorted(wounds)}, mean_wounds=mean)
