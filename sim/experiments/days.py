"""`run A B C --carry SIDE`: a day of fights, which one side goes through without a rest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Unpack, cast

from attrs import frozen

from events.core.roster import Combatant
from sim.batch.arguments import judged_by
from sim.batch.day import Day, tally_of
from sim.batch.figures import Grid, level_cells, level_in_words
from sim.batch.results import RunResult
from sim.batch.running import USUAL_BATTLES
from sim.batch.statistics import Estimate, estimate, mean, rate
from sim.batch.tally import Tally
from sim.errors import BadInputError
from sim.experiments.outcomes import Outcome, Row
from sim.experiments.sampler import Sampler, Shared
from sim.keys.problems import Place
from sim.keys.spelling import match, plain
from sim.scenario.finding import expand
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.measures import Measure
from sim.scenario.settings import Settings

MOST_FIGHTS = 50


class Stage(NamedTuple):
    """The side's chances of each thing by the end of one fight."""

    through: Estimate  # it has won every fight so far
    any_dead: Estimate
    all_down: Estimate

    def to_json(self) -> Row:
        return {name: found._asdict() for name, found in self._asdict().items()}


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class DayResult(Outcome):
    KIND = UNIT = "day"
    day: Day
    #: Each fight over all the days, those on which the side came to it beaten included.
    fights: list[RunResult]
    stages: list[Stage]
    rounds: Estimate
    measure: Measure
    measured: Estimate
    remarks: list[str]

    @property
    def through(self) -> Estimate:
        """The chance of winning every fight."""
        return self.stages[-1].through

    @property
    def failed(self) -> bool:
        return any(fight.failed for fight in self.fights)

    def tables(self) -> list[Grid]:
        rows = [
            (label, *level_cells(stage.through, True), *level_cells(stage.any_dead, True))
            for label, stage in zip(self.runs, self.stages, strict=True)
        ]
        return [Grid(("After", "Won all", "95% interval", "Any dead", "95% interval"), rows)]

    def findings(self) -> list[str]:
        found = [
            f"{self.day.side} gets through the day, winning every fight, "
            f"{level_in_words(self.through, True)} of the time."
        ]
        if self.measured != self.through:
            figure = level_in_words(self.measured, self.measure.is_rate)
            found.append(f"Measure {self.measure.name}: {figure}.")
        return found + self.remarks

    def rows(self) -> list[Row]:
        return [
            {"scenario": fight.scenario.name, "figure": f"day.{figure}", "of": self.day.side}
            | {"detail": number, **found._asdict(), "battles": fight.battles}
            for number, (fight, stage) in enumerate(zip(self.fights, self.stages, strict=True), 1)
            for figure, found in stage._asdict().items()
        ]

    def figures(self) -> Row:
        return {
            "side": self.day.side,
            "through": self.through._asdict(),
            "rounds": self.rounds._asdict(),
            "measure": {"name": self.measure.name, **self.measured._asdict()},
            "fights": self.lines(),
        }

    def lines(self) -> list[Row]:
        """What `run --carry --json` prints: each fight as a run, with the day so far."""
        stages = [stage.to_json() for stage in self.stages]
        stages[-1]["rounds"] = self.rounds._asdict()
        stages[-1]["measure"] = {"name": self.measure.name, **self.measured._asdict()}
        return [
            fight.to_json() | {"day": {"side": self.day.side, "fight": number, **stage}}
            for number, (fight, stage) in enumerate(zip(self.fights, stages, strict=True), 1)
        ]


def run_day(
    scenarios: Iterable[ScenarioLike],
    carry: str,
    *,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> DayResult:
    """The side `carry` keeps its wounds, ammunition and points, and its fallen stay out."""
    if shared.get("margin") is None and shared.get("n") is None:
        shared["n"] = USUAL_BATTLES
    sampler = Sampler("1%", **shared)
    given = [scenarios] if isinstance(scenarios, str) else scenarios
    named = [each for one in given for each in (expand(one) if isinstance(one, str) else [one])]
    if not 2 <= len(named) <= MOST_FIGHTS:
        raise BadInputError("--carry", f"name 2 to {MOST_FIGHTS} fights, not {len(named)}")
    day = day_of([load(each, set) for each in named], carry)
    judged_in, judged = find_judged(day, measure or day.side)
    day = cast(Day, sampler.practice.ready(day))
    sampler.figures, tally = len(named), Tally()
    with sampler.until_interrupted(), sampler.open(day, sampler.seed) as play:
        for stop in sampler.stopping_points():
            for chunk in play(tally.battles, stop - tally.battles):
                tally += chunk
            if sampler.is_enough(day_estimate(day, tally, judged_in, judged), judged):
                break
    if not tally.battles:
        raise KeyboardInterrupt
    effort = sampler.effort
    fights = [
        RunResult(
            fight,
            sampler.seed,
            tally_of(number, tally),
            effort.engine,
            effort.seconds / len(named),
            interrupted=effort.interrupted,
        )
        for number, fight in enumerate(day.fights)
    ]
    so_far = zip(
        *(tally.counts[f"day/{name}"] for name in ("wins", "any_dead", "all_down")), strict=True
    )
    return DayResult(
        name=f"{day.side}, {len(fights)} fights",
        system=day.system.name,
        effort=effort,
        runs={f"{number}. {each.scenario.name}": each for number, each in enumerate(fights, 1)},
        day=day,
        fights=fights,
        stages=[Stage(*(rate(hits, tally.battles) for hits in stage)) for stage in so_far],
        rounds=mean(tally.counts["day/rounds"]),
        measure=judged,
        measured=day_estimate(day, tally, judged_in, judged),
        remarks=newcomers(day),
    ).raise_if_interrupted()


def day_of(fights: Sequence[Scenario], carry: str) -> Day:
    opener = fights[0]
    if opener.system.carried is None:
        raise BadInputError("--carry", f"{opener.system.name} does not say what a side keeps")
    for fight in fights:
        place = Place("--carry")
        if fight.system.name != opener.system.name:
            place.complain(f"this is {fight.system.name}; keep the day to {opener.system.name}")
        place.find(carry, fight.sides, "side")
        for group in fight.casts.ranges if fight.casts else ():
            if plain(fight.keys.combatants[group].side) == plain(carry):
                place.complain(f"{group} is the same person all day; give numbers, not ranges")
        place.raise_if_wrong(fight.source)
    day = Day.of(fights, carry)
    for number, fight in enumerate(day.later, 1):
        if new_in(day, number) == members_of(day, number):
            fix = f"give its combatants the same names as before ({', '.join(members_of(day, 0))})"
            raise BadInputError(
                fight.source, f"--carry: nobody of {day.side} has fought yet; {fix}"
            )
    return day


def members_of(day: Day, fight: int) -> list[str]:
    scenario = day.fights[fight]
    everyone = zip(scenario.names["combatants"], scenario.state[Combatant], strict=True)
    return [name for name, each in everyone if each.side == day.seats[fight]]


def new_in(day: Day, fight: int) -> list[str]:
    known = {plain(name) for earlier in range(fight) for name in members_of(day, earlier)}
    return [name for name in members_of(day, fight) if plain(name) not in known]


def newcomers(day: Day) -> list[str]:
    return [
        f"New in fight {fight + 1}, and so unhurt: {', '.join(names)}."
        for fight in range(1, len(day.fights))
        if (names := new_in(day, fight))
    ]


def find_judged(day: Day, name: str) -> tuple[int, Measure]:
    """The last fight that has the measure."""
    having = [at for at, fight in enumerate(day.fights) if match(name, fight.measures)]
    fight = having[-1] if having else 0
    return fight, judged_by(name, day.fights[fight])


def day_estimate(day: Day, tally: Tally, fight: int, measure: Measure) -> Estimate:
    """Rounds and the carried side's measures are of the whole day; any other, of its fight."""
    if measure.quantity == "rounds":
        return mean(tally.counts["day/rounds"])
    if measure.side == day.seats[fight] and f"day/{measure.quantity}" in tally.counts:
        return rate(tally.counts[f"day/{measure.quantity}"][-1], tally.battles)
    return estimate(tally_of(fight, tally), measure)
