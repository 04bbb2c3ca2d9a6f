"""Checks of nerve and nimble fingers."""

from typing import Annotated, Literal

from attrs import frozen

from sim.plugin import Between, Odds, key
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.tasks import VEHICLE_RANKS
from sim.systems.alternity.odds.attempts import Rank, Resistance, SkillCheck, complex_check

ITEM_STEPS = {"against_skin": 3, "heavy": 2, "inner_pocket": 1, "light": -1, "exposed": -1}
#: A victim's own ranks in pickpocket that each add a step.
WARY_RANKS = (3, 6, 9, 12)
Item = Literal["against_skin", "heavy", "inner_pocket", "light", "exposed"]


class Daredevil(SkillCheck):
    OUTCOMES = ("fails, and may be hurt", "fails", "no steering", "some control", "flawless")


@frozen(kw_only=True)
class Complex(SkillCheck):
    successes: Annotated[int, Between(1, 30)] = key(3, "How many the task needs.")

    def outcomes(self, score: int) -> Odds:
        return complex_check(self.chances(score), self.successes)


@frozen(kw_only=True)
class Watched(SkillCheck):
    resistance: Resistance = key(0, "The victim's or observer's Will resistance modifier.")

    def steps(self) -> int:
        return super().steps() + self.resistance


@frozen(kw_only=True)
class Pickpocket(Watched):
    OUTCOMES = ("noticed", "noticed", "taken", "taken", "taken")

    item: tuple[Item, ...] = key((), "What the thing is like, and where it is kept.")
    distracted: Annotated[int, Between(0, 3)] = key(0, "Steps off, for a victim who is.")
    victim_rank: Rank = key(0, "The victim's own rank in pickpocket.")

    def steps(self) -> int:
        item = sum(ITEM_STEPS[each] for each in set(self.item))
        return super().steps() + item - self.distracted + reached(self.victim_rank, WARY_RANKS)


class Prestidigitation(Watched):
    OUTCOMES = ("dropped", "seen", "unseen", "unseen", "unseen")


@frozen(kw_only=True)
class Vehicle(SkillCheck):
    craft: Literal["land", "water", "air", "space"] = key("land", "The last two need a rank.")

    def outcomes(self, score: int) -> Odds:
        if self.craft in ("air", "space"):
            self.require_a_rank(f"{self.craft} vehicle")
        return super().outcomes(score)

    def steps(self) -> int:
        return super().steps() - self.benefits(VEHICLE_RANKS)
