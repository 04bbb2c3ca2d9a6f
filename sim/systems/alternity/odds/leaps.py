"""Climbing, jumping, vaulting and falling."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal

import icepool
from attrs import frozen

from events.alternity.sheets import METRE
from events.alternity.terms import Degree
from sim.plugin import Between, Odds, key
from sim.systems.alternity.loading import athletics
from sim.systems.alternity.loading.athletics import GEAR_STEPS, HOLD_STEPS, SURFACE_STEPS
from sim.systems.alternity.odds.attempts import SkillCheck, as_odds, degree_chances
from sim.systems.alternity.rules.checks import clamp_step
from sim.systems.alternity.rules.heights import CATCH_HOLD_STEPS, CLIMB_METRES, FALL_DIE, fall_dice
from sim.systems.alternity.rules.jumps import BAD_LANDING

LIGHT_GRAVITY = Fraction(1, athletics.LIGHT_GRAVITY_FACTOR)
BOTH_SKILLS_METRES, POLE_METRES = 1, 2


def metres(distance: Fraction | int) -> str:
    return f"{round(float(distance), 2):g} m"


@frozen(kw_only=True)
class Climb(SkillCheck):
    surface: tuple[athletics.Surface, ...] = key((), "What makes it hard.")
    holds: athletics.Holds = key("few", "Handholds.")
    gear: athletics.ClimbingGear = key("none", "Climbing gear.")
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
    LEAP: ClassVar[athletics.Leap]

    gravity: Literal["light"] | Annotated[float, Between(1, 20)] = key(1.0, 'In g, or "light".')

    def extra(self) -> int:
        return 0

    def distance(self, degree: Degree) -> Fraction:
        if degree == Degree.CRITICAL_FAILURE:
            return Fraction(0)
        pull = LIGHT_GRAVITY if self.gravity == "light" else Fraction(str(self.gravity))
        return (Fraction(self.LEAP.length(degree, self.rank or 0), METRE) + self.extra()) / pull

    def outcomes(self, score: int) -> Odds:
        hurts = [f", and d{sides} stun" if sides else "" for sides in BAD_LANDING]
        mean = sum(self.distance(degree) * chance for degree, chance in self.chances(score).items())
        lengths = [metres(self.distance(degree)) + hurts[degree] for degree in Degree]
        return self.told(score, lengths, mean_metres=mean)


class StandingJump(Jump):
    LEAP = athletics.STANDING_JUMP


class RunningJump(Jump):
    LEAP = athletics.RUNNING_JUMP


class VerticalJump(Jump):
    LEAP = athletics.VERTICAL_JUMP


@frozen(kw_only=True)
class Vault(VerticalJump):
    both_skills: bool = key(False, "Whether one has both jump and Acrobatics.")
    pole: bool = key(False, "Whether one has a pole.")

    def extra(self) -> int:
        return BOTH_SKILLS_METRES * self.both_skills + POLE_METRES * self.pole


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
