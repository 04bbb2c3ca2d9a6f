"""The answer to a run: who wins, how surely, how long, at what cost, and why."""

from collections import Counter
from functools import cached_property
from itertools import product
from typing import Any, Literal

from attrs import Factory, asdict, frozen

from events.core.goals import Objective
from events.core.maps import BattleMap
from events.core.roster import NOBODY, Combatant, Goal, Presence, Side, Status
from sim.batch.falls import FallResult, fall_tables, falls_in
from sim.batch.figures import Grid, give_or_take, level_in_words, notebook_html, percent
from sim.batch.players import players_of
from sim.batch.reasons import Reasons
from sim.batch.statistics import Estimate, endings_of, estimate, mean, mean_of, quantile, rate
from sim.batch.tally import Tally
from sim.engine.table.tallies import DYING, FATES
from sim.scenario.loading import Scenario
from sim.scenario.measures import Expectation, Measure, task_measures
from sim.space.maps.addresses import address

MAP_TALLIES = (("falls", "fallen_at"), ("attacks", "attacks_from"))
Verdict = Literal["inside", "outside", "undecided"]


@frozen
class SideResult:
    wins: int
    rate: float
    low: float
    high: float
    by: dict[str, int]  # its wins, by ending
    any_dead: float
    all_down: float
    harmed_by: dict[str, float]  # mean points in a battle, by cause, worst first
    any_down: float = 0.0
    #: Battles, by the goal or the failure that decided them, commonest first.
    won_by: dict[str, int] = Factory(dict)
    lost_by: dict[str, int] = Factory(dict)
    #: The 95% intervals of `harmed_by`.
    harmed_by_low: dict[str, float] = Factory(dict)
    harmed_by_high: dict[str, float] = Factory(dict)

    def harm_by(self, cause: str) -> Estimate:
        return Estimate(
            self.harmed_by[cause], self.harmed_by_low[cause], self.harmed_by_high[cause]
        )


@frozen
class GoalResult:
    """One entry of a side's `goal` or `fails_if`."""

    side: str
    goal: str
    fails: bool
    came_true: float


@frozen
class CombatantResult:
    """Chances and means for one battle. `down`, `dying`, `dead` and `left` never overlap."""

    side: str
    fell: float  # was down or dead at any time
    down: float
    dying: float
    dead: float
    left: float  # fled, escaped or surrendered
    dealt: float
    taken: float
    # The 95% intervals of those two means.
    dealt_low: float = 0.0
    dealt_high: float = 0.0
    taken_low: float = 0.0
    taken_high: float = 0.0


@frozen
class LineResult:
    """One line of a priority list."""

    owner: str  # the side or combatant whose list it is in
    line: str
    fired: int
    per_battle: float
    low: float = 0.0
    high: float = 0.0


@frozen(slots=False, eq=False, repr=False)
class RunResult:
    scenario: Scenario
    seed: int
    tally: Tally
    engine: str
    seconds: float
    measure: Measure | None = None
    interrupted: bool = False

    def __repr__(self) -> str:
        rates = ", ".join(f"{name} {percent(side.rate)}" for name, side in self.sides.items())
        return f"<RunResult {self.scenario.name!r}, {self.battles:,} battles: {rates}>"

    def _repr_html_(self) -> str:
        title = f"{self.scenario.name}: {self.battles:,} battles, seed {self.seed}"
        return notebook_html(title, run_tables(self))

    @property
    def battles(self) -> int:
        return self.tally.battles

    @property
    def draws(self) -> int:
        return sum(endings_of(self.tally, NOBODY).values())

    @property
    def events(self) -> int:
        return self.tally.events

    @property
    def digest(self) -> str:
        return self.tally.digest

    @property
    def rounds(self) -> Estimate:
        return mean(self.tally.counts["lengths"])

    @cached_property
    def sides(self) -> dict[str, SideResult]:
        return {name: self._side(side) for side, name in enumerate(self.scenario.sides)}

    @cached_property
    def combatants(self) -> dict[str, CombatantResult]:
        names = self.scenario.names["combatants"]
        return {name: self._combatant(who) for who, name in enumerate(names)}

    @property
    def goals(self) -> list[GoalResult]:
        """Empty for a fight that has only the three plain goals."""
        scenario, met = self.scenario, self.tally.counts["objectives_met"]
        rows = zip(
            scenario.state.get(Objective, ()), scenario.names.get("goals", ()), met, strict=True
        )
        return [
            GoalResult(scenario.sides[row.side], words, row.fails, times / self.battles)
            for row, words, times in rows
            if row.fails or scenario.state[Side][row.side].goal != Goal.DEFEAT
        ]

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        """Every measure that the fight has, by name."""
        return {name: estimate(self.tally, each) for name, each in self.scenario.measures.items()}

    @property
    def tactics(self) -> list[LineResult]:
        names, fired = self.scenario.names, self.tally.counts["fired"]
        lines = zip(names.get("order_owners", ()), names.get("orders", ()), strict=True)
        return [
            LineResult(owner, line, fired[at], *mean_of(self.tally, "fired", at))
            if at < len(fired)  # a last line may have no follower
            else LineResult(owner, line, 0, 0.0)
            for at, (owner, line) in enumerate(lines)
        ]

    @cached_property
    def falls(self) -> dict[str, FallResult]:
        """Of each combatant who ever goes down, those who are most often first before the rest."""
        return falls_in(self.scenario, self.tally)

    @property
    def examples(self) -> dict[str, int]:
        """Battle numbers for `fight`, as the first side sees them."""
        grades, first_of = self.tally.counts["grades"], self.tally.counts["grade_examples"]
        shares = {"typical": 0.5, "best": 1.0, "worst": 0.0}
        return {name: first_of[quantile(grades, share)] - 1 for name, share in shares.items()}

    @property
    def survival(self) -> dict[str, list[float]]:
        """For each side, the share of it not yet down for good at the end of round 0, 1, 2…"""
        state, lengths = self.scenario.state, self.tally.counts["lengths"]
        curves = {}
        for side, name in enumerate(self.scenario.sides):
            members = zip(state[Combatant], state[Presence], strict=True)
            size = self.battles * sum(each.side == side and now.heads > 0 for each, now in members)
            losses = self.tally.counts["losses"][side * len(lengths) :]
            rounds = range(quantile(lengths, 1.0) + 1)
            curves[name] = [1 - sum(losses[: round + 1]) / max(1, size) for round in rounds]
        return curves

    @cached_property
    def squares(self) -> dict[str, dict[str, dict[str, float]]]:
        """On a map: "falls" and "attacks" in a battle, by side and then square, most first."""
        found: dict[str, dict[str, dict[str, float]]] = {}
        for ground in self.scenario.state.get(BattleMap, ()):
            size = len(ground.terrain)
            for (kind, tally), (side, name) in product(MAP_TALLIES, enumerate(self.scenario.sides)):
                counts = Counter(dict(enumerate(self.tally.counts[tally][side * size :][:size])))
                found.setdefault(kind, {})[name] = {
                    address(ground, at): times / self.battles
                    for at, times in (+counts).most_common()
                }
        return found

    @property
    def failed(self) -> bool:
        """Whether some measure is surely outside its `[expect]` band."""
        return any(self.judge(each) == "outside" for each in self.scenario.expectations)

    def judge(self, expectation: Expectation) -> Verdict:
        found = estimate(self.tally, expectation.measure)
        if found.high < expectation.low or found.low > expectation.high:
            return "outside"
        inside = expectation.low <= found.low and found.high <= expectation.high
        return "inside" if inside else "undecided"

    def to_json(self) -> dict[str, Any]:
        """What `run --json` prints."""

        lengths = self.tally.counts["lengths"]
        rounds = self.rounds
        return {
            "scenario": self.scenario.name,
            "system": self.scenario.system.name,
            "seed": self.seed,
            "battles": self.battles,
            "draws": self.draws,
            "draws_by": self._endings(NOBODY),
            "sides": {name: asdict(side) for name, side in self.sides.items()},
            "rounds": {
                "mean": rounds.value,
                "low": rounds.low,
                "high": rounds.high,
                "battles": {str(length): times for length, times in enumerate(lengths) if times},
            },
            "combatants": {name: asdict(each) for name, each in self.combatants.items()},
            "players": players_of(self.scenario),
            "falls": {name: each.to_json() for name, each in self.falls.items()},
            "tactics": [asdict(line) for line in self.tactics],
            "goals": [asdict(each) for each in self.goals],
            "measures": {name: found._asdict() for name, found in self.measures.items()},
            "survival": self.survival,
            **({"map": self.squares} if self.squares else {}),
            "examples": self.examples,
            "measure": self._measured(self.measure) if self.measure else None,
            "expect": [
                self._measured(each.measure) | {"band": each.band, "verdict": self.judge(each)}
                for each in self.scenario.expectations
            ],
            "interrupted": self.interrupted,
            "events": self.events,
            "digest": self.digest,
            "timing": {"engine": self.engine, "seconds": self.seconds},
        }

    def _measured(self, measure: Measure) -> dict[str, Any]:
        return {"name": measure.name, **estimate(self.tally, measure)._asdict()}

    def _endings(self, winner: int) -> dict[str, int]:
        return {each.name.lower(): times for each, times in endings_of(self.tally, winner).items()}

    def _side(self, side: int) -> SideResult:
        counts, causes, by = self.tally.counts, self.scenario.names["causes"], self._endings(side)
        tolls = [
            (cause, mean_of(self.tally, "tolls", at))
            for at, cause in enumerate(causes, side * len(causes))
            if counts["tolls"][at]
        ]
        worst_first = sorted(tolls, key=lambda toll: (-toll[1].value, toll[0]))
        reasons = Reasons(self.scenario, self.tally)
        return SideResult(
            sum(by.values()),
            *rate(sum(by.values()), self.battles),
            by=by,
            any_dead=counts["any_dead"][side] / self.battles,
            all_down=counts["all_down"][side] / self.battles,
            harmed_by={cause: points.value for cause, points in worst_first},
            any_down=counts["any_down"][side] / self.battles,
            won_by=reasons.won_by(side),
            lost_by=reasons.lost_by(side),
            harmed_by_low={cause: points.low for cause, points in worst_first},
            harmed_by_high={cause: points.high for cause, points in worst_first},
        )

    def _combatant(self, who: int) -> CombatantResult:
        counts = self.tally.counts
        fates = counts["fates"][who * FATES : (who + 1) * FATES]
        left = fates[Status.FLED] + fates[Status.ESCAPED] + fates[Status.SURRENDERED]
        dealt, taken = (mean_of(self.tally, name, who) for name in ("dealt", "taken"))
        return CombatantResult(
            side=self.scenario.sides[self.scenario.state[Combatant][who].side],
            fell=counts["falls"][who] / self.battles,
            down=fates[Status.DOWN] / self.battles,
            dying=fates[DYING] / self.battles,
            dead=fates[Status.DEAD] / self.battles,
            left=left / self.battles,
            dealt=dealt.value,
            taken=taken.value,
            dealt_low=dealt.low,
            dealt_high=dealt.high,
            taken_low=taken.low,
            taken_high=taken.high,
        )


def run_tables(result: RunResult) -> list[Grid]:
    """The figures as tables, for a page or a notebook."""
    sides = [
        (
            name,
            *(
                level_in_words(estimate(result.tally, Measure("", quantity, side)), True)
                for quantity in ("wins", "any_down", "any_dead", "all_down")
            ),
        )
        for side, name in enumerate(result.scenario.sides)
    ]
    draws = level_in_words(rate(result.draws, result.battles), True)
    caption = f"With 95% intervals. Draws: {draws}. Rounds: {level_in_words(result.rounds, False)}."
    combatants = [
        (
            name,
            each.side,
            *map(percent, (each.down, each.dying, each.dead, each.left)),
            give_or_take(each.dealt, each.dealt_high),
            give_or_take(each.taken, each.taken_high),
        )
        for name, each in result.combatants.items()
    ]
    fates = ("Down", "Dying", "Dead", "Left")
    grids = [
        Grid(("Side", "Wins", "Any down", "Any dead", "All down"), sides, caption=caption),
        Grid(("Combatant", "Side", *fates, "Dealt", "Taken"), combatants, (0, 1)),
    ]
    grids[1:1] = goal_tables(result)
    grids += first_fall_tables(result)
    fired = [
        (line.owner, line.line, give_or_take(line.per_battle, line.high, 2))
        for line in result.tactics
    ]
    if fired:
        grids.append(Grid(("List of", "Line", "Fired in a battle"), fired, (0, 1)))
    return grids


def first_fall_tables(result: RunResult) -> list[Grid]:
    return fall_tables(result.falls, {name: side.rate for name, side in result.sides.items()})


def goal_tables(result: RunResult) -> list[Grid]:
    """How each side won and lost, and how often each goal, failure and task came about."""
    if Objective not in result.scenario.state:
        return []
    reasons = [
        (name, verb, reason, percent(times / result.battles))
        for name, side in result.sides.items()
        for verb, counts in (("won", side.won_by), ("lost", side.lost_by))
        for reason, times in counts.items()
    ]
    goals = [
        (each.side, "fails if" if each.fails else "goal", each.goal, percent(each.came_true))
        for each in result.goals
    ]
    tasks = task_measures(result.scenario.state, result.scenario.names).values()
    goals += [
        ("", "task", each.name, percent(estimate(result.tally, each).value))
        for each in tasks
        if all(row.task != each.row for row in result.scenario.state[Objective])
    ]
    grids = [
        Grid(("Side", "Result", "By", "Battles"), reasons, (0, 1, 2)),
        Grid(("Side", "Kind", "Objective", "Came true"), goals, (0, 1, 2)),
    ]
    return [grid for grid in grids if grid.rows]
