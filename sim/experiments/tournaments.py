"""`tournament`: every pairing of tactics, or of builds, in both seats."""

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import combinations, pairwise
from typing import NamedTuple, Unpack, get_args

from events.core.roster import NOBODY, Combatant, Tactics
from sim.batch.arguments import judged_by
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, Moments, average, endings_of, moments
from sim.batch.tally import Tally
from sim.engine.dice import name_key
from sim.experiments.entrants import Field, TacticsGiven, field_of
from sim.experiments.ratings import Pair, cycles_in, dominant_among, ratings
from sim.experiments.sampler import Sampler, Shared
from sim.experiments.standings import Match, Standing, Tournament
from sim.keys.problems import Place
from sim.keys.spelling import match, plain
from sim.scenario.loading import Scenario, ScenarioLike
from sim.scenario.measures import Measure, SideQuantity
from sim.scenario.settings import Settings

USUAL_MARGIN = "1%"
#: For each seat of a pairing with search, which is far slower, unless the user asks for more.
SEARCH_BATTLES = 100
MOST_CYCLES = 5
SEEDS = 10**9
QUANTITIES: dict[str, SideQuantity] = {each: each for each in get_args(SideQuantity)}


class Showing(NamedTuple):
    """How one entrant did against one opponent: a sample for each seat, the first seat first."""

    scores: list[Moments]
    measured: list[Moments]


class Rounds:
    """The pairings played on one seed, by the entrants' numbers."""

    def __init__(self, sampler: Sampler, field: Field, quantity: str, seed: int) -> None:
        self.sampler, self.field, self.quantity, self.seed = sampler, field, quantity, seed
        self.showings: dict[Pair, Showing] = {}
        #: The same samples of every measure, by its name.
        self.measures: dict[Pair, dict[str, list[Moments]]] = {}
        self._seated: dict[Pair, tuple[int, Tally]] = {}

    def play(self, one: int, other: int) -> None:
        if (one, other) in self.showings:
            return
        sampler, pairs = self.sampler, [(one, other), (other, one)]
        scenarios, seeds = [self.meeting(each) for each in pairs], list(map(self.seed_of, pairs))
        is_slow = sampler.is_free and any(map(has_search, scenarios))
        tallies = [Tally(), Tally()]
        with ExitStack() as stack:
            plays = [
                stack.enter_context(sampler.open(*each))
                for each in zip(scenarios, seeds, strict=True)
            ]
            for stop in [SEARCH_BATTLES] if is_slow else sampler.stopping_points():
                tallies = [
                    sum(play(tally.battles, stop - tally.battles), tally)
                    for play, tally in zip(plays, tallies, strict=True)
                ]
                played = list(zip(scenarios, tallies, strict=True))
                showings = [self.showing(*played), self.showing(*reversed(played))]
                if all(map(self.is_enough, showings)):
                    break
        self._seated |= zip(pairs, zip(seeds, tallies, strict=True), strict=True)
        self.measures |= zip(pairs, map(every_measure, (played, played[::-1])), strict=True)
        self.showings |= zip(pairs, showings, strict=True)

    def meeting(self, pair: Pair) -> Scenario:
        return self.field.meeting(*(self.field.names[each] for each in pair))

    def seed_of(self, pair: Pair) -> int:
        """Each seating has dice of its own, or a fair system would play the same battles twice."""
        return name_key(self.seed, *(plain(self.field.names[each]) for each in pair)) % SEEDS

    def showing(self, *by_seat: tuple[Scenario, Tally]) -> Showing:
        seats = list(enumerate(by_seat))
        return Showing(
            [score_of(tally, seat) for seat, (_, tally) in seats],
            [moments(tally, self.measure(scenario, seat)) for seat, (scenario, tally) in seats],
        )

    def measure(self, scenario: Scenario, seat: int) -> Measure:
        if self.quantity in QUANTITIES:
            return Measure("", QUANTITIES[self.quantity], seat)
        return judged_by(self.quantity, scenario)

    def is_enough(self, showing: Showing) -> bool:
        measure = Measure("", QUANTITIES.get(self.quantity, "wins"))
        return self.sampler.is_enough(average(showing.measured, measure.is_rate), measure)

    def match(self, pair: Pair) -> Match:
        scores, measured = self.showings[pair]
        return Match(
            self.field.names[pair[0]],
            self.field.names[pair[1]],
            average(scores, True),
            average(measured, self.quantity != "rounds"),
            sum(seat.size for seat in scores),
            averages([self.measures[pair]]),
        )

    def beats(self, one: int, other: int) -> bool:
        self.play(one, other)
        return self.match((one, other)).score.low > 0.5

    def run(self, pair: Pair) -> RunResult:
        return self.sampler.result_of(self.meeting(pair), *self._seated[pair])

    def standings(self) -> list[Standing]:
        names = self.field.names
        scores = {pair: each.scores for pair, each in self.showings.items() if pair[0] < pair[1]}
        found = []
        for one, rating in enumerate(ratings(len(names), scores)):
            own = [each for pair, each in self.showings.items() if pair[0] == one]
            score = average([seat for each in own for seat in each.scores], True)
            seats = [seat for each in own for seat in each.measured]
            measured = average(seats, self.quantity != "rounds")
            measures = averages([each for pair, each in self.measures.items() if pair[0] == one])
            found.append(Standing(names[one], rating, score, measured, measures))
        return sorted(found, key=lambda standing: -standing.rating.value)


def tournament(
    scenario: ScenarioLike,
    tactics: TacticsGiven | None = None,
    *,
    builds: bool = False,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Tournament:
    """Of `tactics` in a scenario; or of a roster's combatants (with `builds`, of any file's)."""
    sampler, field = Sampler(USUAL_MARGIN, **shared), field_of(scenario, tactics, builds, set or {})
    names = field.names
    pairs = list(combinations(range(len(names)), 2))
    for one, other in combinations(names, 2):  # so that a mistake is found before any battle
        field.meeting(other, one)
        example = field.meeting(one, other)
    quantity, prices = read_quantity(measure, example), field.prices()
    sampler.figures = len(pairs)
    played, fresh = (
        Rounds(sampler, field, quantity, seed) for seed in (sampler.seed, sampler.fresh_seed)
    )
    cycles: list[tuple[str, ...]] = []
    standings, dominant, runs = [], None, {}
    with sampler.until_interrupted():
        for pair in pairs:
            played.play(*pair)
        standings = played.standings()
        best, next_best = (names.index(each.entrant) for each in standings[:2])
        runs = {f"{names[best]} against {names[next_best]}": played.run((best, next_best))}
        dominant, cycles = confirmed_patterns(played, fresh)
    if not played.showings:
        raise KeyboardInterrupt
    return (
        Tournament(
            name=example.name,
            system=example.system.name,
            effort=sampler.effort,
            runs=runs,
            quantity=quantity,
            entrants=names,
            prices=prices,
            matches={match[:2]: match for match in map(played.match, sorted(played.showings))},
            standings=standings,
            first_seat=average([each.scores[0] for each in played.showings.values()], True),
            dominant=dominant,
            cycles=cycles,
            fresh=[fresh.match(pair) for pair in sorted(fresh.showings)],
            fresh_seed=sampler.fresh_seed,
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def confirmed_patterns(played: Rounds, fresh: Rounds) -> tuple[str | None, list[tuple[str, ...]]]:
    """The dominant entrant and the cycles. Among many pairings, chance alone would show some."""
    names = played.field.names
    beats = {pair for pair in played.showings if played.beats(*pair)}
    best = dominant_among(len(names), beats)
    holds = all(fresh.beats(*pair) for pair in sorted(beats) if pair[0] == best)
    cycles = [
        tuple(names[each] for each in cycle)
        for cycle in cycles_in(beats)[:MOST_CYCLES]
        if all(fresh.beats(*pair) for pair in pairwise([*cycle, cycle[0]]))
    ]
    return names[best] if best is not None and holds else None, cycles


def every_measure(by_seat: Sequence[tuple[Scenario, Tally]]) -> dict[str, list[Moments]]:
    """Those of the entrant's own side go by their quantity, such as "any_dead"."""
    found: dict[str, list[Moments]] = {}
    for seat, (scenario, tally) in enumerate(by_seat):
        for measure in scenario.measures.values():
            if measure.quantity not in QUANTITIES:
                found.setdefault(measure.name, []).append(moments(tally, measure))
            elif measure.side == seat or not measure.is_rate:
                found.setdefault(measure.quantity, []).append(moments(tally, measure))
    return found


def averages(pairings: list[dict[str, list[Moments]]]) -> dict[str, Estimate]:
    """Of the measures that all these pairings have."""
    return {
        name: average([seat for each in pairings for seat in each[name]], name != "rounds")
        for name in pairings[0]
        if all(name in each for each in pairings)
    }


def score_of(tally: Tally, side: int) -> Moments:
    wins, draws = (sum(endings_of(tally, winner).values()) for winner in (side, NOBODY))
    return Moments.of([(1, wins), (0.5, draws), (0, tally.battles - wins - draws)])


def has_search(scenario: Scenario) -> bool:
    return any(each.tactics == Tactics.SEARCH for each in scenario.state[Combatant])


def read_quantity(name: str | None, example: Scenario) -> str:
    """Entrants change seats, so a side's measure is of each one's own, whichever side it names."""
    if name is not None and (found := match(name, example.measures)):
        measure = example.measures[found]
        return measure.quantity if measure.quantity in QUANTITIES else measure.name
    named = (each.name for each in example.measures.values() if each.quantity not in QUANTITIES)
    return Place().require(name or "wins", [*QUANTITIES, *named], "measure", "--measure")
