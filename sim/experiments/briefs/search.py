"""Search for the smallest change that meets a brief, playing only the settings that may."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np

from sim.batch.arguments import judged_by
from sim.batch.results import RunResult
from sim.batch.tally import Tally
from sim.errors import BadInputError
from sim.experiments.axes import variant_of
from sim.experiments.briefs.guessing import log_chances
from sim.experiments.briefs.space import Space, Spot
from sim.experiments.briefs.targets import Target, miss, standing, total_miss
from sim.experiments.sampler import Sampler
from sim.experiments.sweeping import Point
from sim.scenario.loading import Scenario

#: A space of no more settings than this is played in full.
FEW = 40
#: Settings that are played: at first, for each key; then after each guess.
FIRST_FOR_A_KEY, BATCH = 8, 6
#: The most guesses: for the smallest change, for other settings, and for one part of a brief.
GUESSES, GUESSES_FOR_OTHERS, GUESSES_FOR_A_PART = 30, 3, 3
MOST_PLAYED = 400
#: A guess is worth playing while the settings left that might do add up to this chance.
WORTH_PLAYING = 0.1
#: A setting is dropped or accepted early only by intervals so many times as wide.
CAUTION = 1.5
OTHERS = 4


class Search:
    def __init__(
        self, sampler: Sampler, base: Scenario, space: Space, targets: list[Target]
    ) -> None:
        self.sampler, self.base, self.space, self.targets = sampler, base, space, targets
        self.tried: dict[Spot, Point] = {}
        self.fresh: dict[Spot, Point] = {}
        #: Settings whose values are each valid, but not together.
        self.refused: set[Spot] = set()

    def variant(self, spot: Spot) -> Scenario:
        variant = variant_of(self.base, self.space.settings(spot))
        for target in self.targets:
            judged_by(target.measure.name, variant, "--target")
        return variant

    def check_values(self) -> None:
        """So that a bad value is found before any battle."""
        origin = self.space.origin
        for key, axis in enumerate(self.space.axes):
            for at in (0, len(axis.values) - 1) if axis.is_ordered else range(len(axis.values)):
                self.variant((*origin[:key], at, *origin[key + 1 :]))

    def play(self, variant: Scenario, seed: int, *, in_full: bool = False) -> RunResult:
        sampler, tally = self.sampler, Tally()
        first = judged_by(self.targets[0].measure.name, variant)
        with sampler.open(variant, seed) as play:
            for stop in sampler.stopping_points():
                tally = sum(play(tally.battles, stop - tally.battles), tally)
                run = sampler.result_of(variant, seed, tally, first)
                if not in_full and standing(self.targets, run.measures, CAUTION) != "undecided":
                    break
                wanted = (each.measure for each in self.targets)
                if all(sampler.margin.is_met(run.measures[each.name], each) for each in wanted):
                    break
        return run

    def try_out(self, spots: Iterable[Spot]) -> None:
        for spot in spots:
            if spot in self.tried or spot in self.refused:
                continue
            try:
                variant = self.variant(spot)
            except BadInputError:
                self.refused.add(spot)
            else:
                run = self.play(variant, self.sampler.seed)
                self.tried[spot] = Point.of(self.space.settings(spot), run)

    def confirm(self, spot: Spot) -> RunResult:
        run = self.play(self.variant(spot), self.sampler.fresh_seed, in_full=True)
        self.fresh[spot] = Point.of(self.space.settings(spot), run)
        return run

    def meets(self, spot: Spot, targets: Sequence[Target]) -> bool:
        samples = (each[spot] for each in (self.tried, self.fresh) if spot in each)
        return not any(miss(target, point.measures) for point in samples for target in targets)

    def is_sure(self, spot: Spot) -> bool:
        return standing(self.targets, self.tried[spot].measures) == "inside"

    def meeting(self) -> list[Spot]:
        """The smallest change first; but those at the very edge of a band come last."""

        def rank(spot: Spot) -> tuple[bool, float, int]:
            moved = np.count_nonzero(self.space.changes(np.array([spot])))
            is_at_edge = bool(moved) and not self.is_sure(spot)
            return is_at_edge, round(self.space.change(spot), 9), int(moved)

        return sorted((each for each in self.tried if self.meets(each, self.targets)), key=rank)

    def nearest(self, targets: Sequence[Target], among: Iterable[Spot] = ()) -> Spot:
        def rank(spot: Spot) -> tuple[float, float]:
            measures = self.fresh.get(spot, self.tried[spot]).measures
            return total_miss(targets, measures), self.space.change(spot)

        return min(list(among) or self.tried, key=rank)

    def smallest_change(self) -> float:
        sure = (self.space.change(each) for each in self.meeting() if self.is_sure(each))
        return min(sure, default=np.inf)

    def promising(self, targets: Sequence[Target], below: float) -> list[Spot]:
        """The next settings to play, among the changes that are smaller than `below`."""
        space = self.space
        spots = space.candidates(self.nearest(targets))
        changes = space.changes(spots).sum(axis=1)
        is_new = [each not in self.tried and each not in self.refused for each in as_spots(spots)]
        is_open = np.array(is_new) & (changes < below - 1e-9)
        spots, changes = spots[is_open], changes[is_open]
        if not len(spots):
            return []
        played = space.coordinates(np.array(list(self.tried)))
        points = list(self.tried.values())
        chances = log_chances(targets, points, played, space.coordinates(spots), space.keys)
        if below < np.inf and np.exp(chances).sum() < WORTH_PLAYING:
            return []
        gains = np.log(below - changes + 0.05) if below < np.inf else -changes
        return as_spots(spots[np.argsort(-(chances + gains), kind="stable")[:BATCH]])

    def guess(
        self, times: int, targets: Sequence[Target], below: Callable[[], float] = lambda: np.inf
    ) -> Iterator[None]:
        """Yields before each guess, so that the caller may stop."""
        for _ in range(times):
            yield
            if len(self.tried) >= MOST_PLAYED or not (spots := self.promising(targets, below())):
                return
            self.try_out(spots)

    def explore(self) -> None:
        space = self.space
        self.try_out([space.origin])
        if space.size <= FEW:
            self.try_out(np.ndindex(space.shape))
        self.try_out(space.spread(FIRST_FOR_A_KEY * len(space.axes) + 1))
        for _ in self.guess(GUESSES, self.targets, self.smallest_change):
            pass
        for _ in self.guess(GUESSES_FOR_OTHERS * bool(self.meeting()), self.targets):
            if len(self.meeting()) > 2 * OTHERS:
                break

    def others_than(self, best: Spot) -> Iterator[Spot]:
        """First those that go another way: each moves some key less than all before it do."""
        chosen = [best]
        while rest := [each for each in self.meeting() if each not in chosen]:
            changes = self.space.changes(np.array(rest))[:, None]
            is_less = changes < self.space.changes(np.array(chosen))
            is_new = np.all(np.any(is_less, axis=2), axis=1)
            chosen.append(rest[int(is_new.argmax())])
            yield chosen[-1]

    def conflicts(self) -> list[tuple[Target, ...]]:
        """The smallest parts of the brief that no setting was found to meet."""
        found: list[tuple[Target, ...]] = []
        for size in range(1, min(3, len(self.targets) - 1) + 1):
            for part in combinations(self.targets, size):
                if not any({*known} <= {*part} for known in found) and not self.can_meet(part):
                    found.append(part)
        return found or [tuple(self.targets)]

    def can_meet(self, part: Sequence[Target]) -> bool:
        for _ in self.guess(GUESSES_FOR_A_PART, part):
            if self.meets(self.nearest(part), part):
                break
        return self.meets(self.nearest(part), part)


def as_spots(rows: np.ndarray) -> list[Spot]:
    return list(map(tuple, rows.tolist()))
