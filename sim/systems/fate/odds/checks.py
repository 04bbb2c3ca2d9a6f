"""`battlefold odds fate RATING`, and its named checks: the uses of a skill with their own rules."""

from typing import Annotated, Any, Literal

from attrs import frozen

from sim.plugin import BadInputError, Between, Odds, OddsRequest, key
from sim.plugin.keys import REQUIRED, Place, read
from sim.systems.fate.loading.keys import Modifier, Penalty, Rating
from sim.systems.fate.odds import tasks
from sim.systems.fate.odds.rolls import Check, Difficulty, Found, Plain, at_least, spread
from sim.systems.fate.rules.minions import number_fleeing
from sim.systems.fate.rules.poison import HARD_TO_DETECT, NOTICE_DIFFICULTY, lab_hours, strength_of
from sim.systems.fate.rules.pushing import AT_AN_EDGE
from sim.systems.fate.rules.skills import rung


@frozen(kw_only=True)
class Athletics(Plain):
    implausible: Annotated[int, Between(0, 2)] = key(0, "The penalty for a stretch of the skill.")

    def odds(self, rating: int) -> Found:
        return super().odds(rating - self.implausible)


@frozen(kw_only=True)
class Hiding(Plain):
    no_disguise: Annotated[int, Between(0, 3)] = key(0, "The penalty for lacking a needed one.")

    def odds(self, rating: int) -> Found:
        return super().odds(rating - self.no_disguise)


@frozen(kw_only=True)
class Disguise(Plain):
    no_kit: Annotated[int, Between(0, 2)] = key(0, "The penalty for having no kit.")

    def odds(self, rating: int) -> Found:
        return super().odds(rating - self.no_kit)


@frozen(kw_only=True)
class Contacts(Plain):
    where: Literal["home", "country", "abroad"] = key("home", "Where the contacts are sought.")
    resident: bool = key(True, "Ten years in one place; false for someone who moves about.")
    visited: bool = key(False, "A month in this city within two years.")

    def odds(self, rating: int) -> Found:
        modifier = tasks.contacts_modifier(self.where, self.resident, self.visited)
        return super().odds(rating + modifier)


@frozen(kw_only=True)
class Trap(Plain):
    def odds(self, rating: int) -> Found:
        order = ("success", "light_harm", "serious_harm")
        return spread(self.shifts(rating), tasks.trap_outcome, order), {}


@frozen(kw_only=True)
class Language(Plain):
    def odds(self, rating: int) -> Found:
        shifts = self.shifts(rating)
        chances = {word: at_least(shifts, least) for word, least in tasks.FLUENCY.items()}
        return chances, {"extra_languages": max(0, rating)}


@frozen(kw_only=True)
class Push(Plain):
    def odds(self, rating: int) -> Found:
        words = [shove.name.lower() for shove in AT_AN_EDGE]
        shifts = self.shifts(rating).clip(0, len(words) - 1)
        return spread(shifts, words.__getitem__, words), {}


@frozen(kw_only=True)
class Burglary(Check):
    lock: str | None = key(None, "One lock; by default, each of them.")

    def odds(self, rating: int) -> Found:
        effort, place = self.effort(rating), Place("lock")
        if self.lock is None:
            words = {lock: lock.replace("'", "").replace(" ", "_") for lock in tasks.LOCKS}
            return {word: at_least(effort, tasks.LOCKS[lock]) for lock, word in words.items()}, {}
        lock = place.find(self.lock, tasks.LOCKS, "lock")
        if lock is None:
            raise ValueError(*place.problems)
        return {"success": at_least(effort, tasks.LOCKS[lock])}, {}


@frozen(kw_only=True)
class Empathy(Check):
    def odds(self, rating: int) -> Found:
        effort = self.effort(rating)
        return {word: at_least(effort, least) for word, least in tasks.READINGS.items()}, {}


@frozen(kw_only=True)
class Driving(Check):
    vehicle: Literal["car", "heavy truck", "heavy machinery"] = key("car", "What is driven.")
    target: Difficulty | None = key(None, "The difficulty; routine driving has none.")

    def odds(self, rating: int) -> Found:
        least, modifier = tasks.VEHICLES[self.vehicle]
        if least is not None and rating < least:
            return {"success": 0.0}, {}
        effort = self.effort(rating + modifier)
        return {"success": 1.0 if self.target is None else at_least(effort, self.target)}, {}


@frozen(kw_only=True)
class Piloting(Check):
    target: Annotated[int, Between(tasks.EASIEST_FLIGHT, tasks.HARDEST_FLIGHT)] = key(
        REQUIRED, "Give --target, from 1 to 8."
    )

    def odds(self, rating: int) -> Found:
        return {"success": at_least(self.effort(rating), self.target)}, {}


@frozen(kw_only=True)
class Resources:
    target: Difficulty = key(REQUIRED, "Give --target, the cost of the item.")
    pooled: bool = key(False, "With someone of equal Resources.")

    def odds(self, rating: int) -> Found:
        count = tasks.purchases(rating, self.target, self.pooled)
        owned = tasks.most_owned(rating, self.target)
        chances = {
            "success": float(count != 0),
            "may_own": float(owned != 0),
            "basic_gear_only": float(rating <= tasks.BASIC_GEAR_ONLY),
        }
        limits = {"items_an_adventure": count, "most_owned": owned}
        return chances, {name: limit for name, limit in limits.items() if limit is not None}


@frozen(kw_only=True)
class Scatter(Check):
    resistance: Annotated[int, Between(1, 10)] = key(1, "2 or 3 where they fear their boss.")

    def odds(self, rating: int) -> Found:
        fleeing = self.effort(rating).map(lambda effort: number_fleeing(effort, self.resistance))
        return spread(fleeing, "{}_flee".format), {"mean": float(fleeing.mean())}


@frozen(kw_only=True)
class Brewing(Check):
    lab: Difficulty = key(100, "The lab's Resources cost; by default, it is good enough.")
    facilities: tuple[Literal["genetics", "chemistry"], ...] = key(
        ("genetics", "chemistry"), "What the lab can do."
    )
    invocations: Penalty = key(0, "Aspects invoked, at +2 each.")
    hours: Annotated[int, Between(0, 100)] = key(100, "The most time that the maker will spend.")
    one_victim: bool = key(False, "Made for one person's DNA.")
    hard_to_detect: bool = key(False, "It is 2 harder to notice.")
    topical: bool = key(False, "It works through the skin.")
    multi_step: bool = key(False, "It takes several doses or parts.")
    other_qualities: Penalty = key(0, "At an hour each.")

    def odds(self, rating: int) -> Found:
        for wanted, lab in ((self.one_victim, "genetics"), (self.multi_step, "chemistry")):
            if wanted and lab not in self.facilities:
                raise ValueError(f'this poison needs a {lab} lab; add "{lab}" to `facilities`')
        qualities = self.one_victim + self.hard_to_detect + self.topical + self.multi_step
        hours = self.effort(rating).map(
            lambda effort: min(self.hours, lab_hours(effort, self.lab, self.invocations))
        )
        strength = hours.map(lambda spent: strength_of(spent, qualities + self.other_qualities))
        figures = {"mean_hours": float(hours.mean()), "mean_strength": float(strength.mean())}
        return spread(strength, "strength_{}".format), figures


@frozen(kw_only=True)
class Noticing(Check):
    modifier: Annotated[int, Between(-2, 2)] = key(0, "For the circumstances.")
    poison_detect: Modifier = key(NOTICE_DIFFICULTY, "The difficulty.")
    hard_to_detect: bool = key(False, "It is 2 harder to notice.")

    def odds(self, rating: int) -> Found:
        difficulty = self.poison_detect + HARD_TO_DETECT * self.hard_to_detect
        return {"success": at_least(self.effort(rating), difficulty)}, {}


CHECKS: dict[str, Any] = {
    "athletics": Athletics,
    "burglary": Burglary,
    "contacts": Contacts,
    "disarm-trap": Trap,
    "disguise": Disguise,
    "driving": Driving,
    "empathy": Empathy,
    "hide": Hiding,
    "language": Language,
    "notice-poison": Noticing,
    "piloting": Piloting,
    "poison": Brewing,
    "push": Push,
    "resources": Resources,
    "scatter": Scatter,
}


def odds(request: OddsRequest) -> Odds:
    place, options = Place(), dict(request.options)
    rating, written = read(Rating, request.roll, place.at("the rating")), options.pop("check", None)
    name = "" if written is None else place.at("--check").find(str(written), CHECKS, "check")
    check = None if name is None else read(CHECKS.get(name, Plain), options, place)
    place.raise_if_wrong("odds fate")
    assert check is not None
    try:
        chances, figures = check.odds(rating.value)
    except ValueError as error:
        raise BadInputError("odds fate", str(error)) from None
    title = [f"{rung(rating.value)} ({rating.value:+}) and 4dF", name]
    title += [f"{option} {value}" for option, value in options.items()]
    return Odds(", ".join(filter(None, title)), chances, figures)
