"""Search the legal builds: breed them, then try small trades on the best. Each step is a race."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from sim.errors import BadInputError
from sim.experiments.builds.shop import Build, Shop, moved
from sim.experiments.builds.trials import STAGES, Trials

#: So few legal builds are all raced.
FEW = 250
#: A race ends with so many, and so many new builds enter each generation's.
LEADERS, CHILDREN = 6, 30
#: Breeding stops after the most generations, or after so many with the same leader.
GENERATIONS, PATIENCE = 16, 4
MOST_TRADES = 5
MOST_DOUBTS, TRIES_FOR_AN_EXCEPTION = 4, 2
#: A good build is no further than this from the best: three points, or as large a share of rounds.
GOOD = 0.03
LAST_STAGE = len(STAGES) - 1


class Search:
    def __init__(self, shop: Shop, trials: Trials) -> None:
        self.shop, self.trials, self.random = shop, trials, Random(trials.sampler.seed)
        self.start = shop.written
        #: The traits that change no battle, whatever their level.
        self.idle: list[int] = []
        #: The best so far, in order.
        self.leaders: list[Build] = []
        self.is_exhaustive = False

    def run(self) -> None:
        shop = self.shop
        self.trials.load(self.start)
        if not shop.sheet.offers:  # an item of a price list may be idle until another is bought
            self.set_aside_idle_traits()
        every = shop.every_build(self.start)
        self.is_exhaustive = every is not None and len(every) <= FEW
        if self.is_exhaustive:
            self.race(every or (), LAST_STAGE)
        else:
            self.breed()
        if not self.leaders:
            cheapest = tuple(0 if at in shop.open else level for at, level in enumerate(self.start))
            pool = shop.price(cheapest).pools[0]
            fix = f"the cheapest takes {pool.spent} {pool.name}; raise --points, or keep less"
            raise BadInputError(shop.sheet.scenario.source, f"no build is legal: {fix}")
        for _ in range(MOST_TRADES):
            best = self.leaders[0]
            self.race(shop.neighbours(best), LAST_STAGE)
            if self.leaders[0] == best:
                break

    def set_aside_idle_traits(self) -> None:
        """They stay at their cheapest, which frees their points."""
        shop, trials = self.shop, self.trials
        for at in list(shop.open):
            ends = [moved(self.start, at, level) for level in (0, shop.top(at))]
            if all(self.plays_alike(end) for end in ends if trials.variants(end)):
                self.start = ends[0] if trials.variants(ends[0]) else self.start
                shop.open.remove(at)
                self.idle.append(at)

    def plays_alike(self, build: Build) -> bool:
        trials, both = self.trials, (build, self.start)
        one, other = ([each.state for each in trials.variants(it) or ()] for it in both)
        return one == other or trials.score(build, 0) == trials.score(self.start, 0)

    def breed(self) -> None:
        shop, random, calm = self.shop, self.random, 0
        bare = tuple(
            shop.bare[at] if at in shop.open else level for at, level in enumerate(self.start)
        )
        founders = [shop.trimmed(each, random) for each in (self.start, bare) * CHILDREN]
        self.race((shop.filled(each, random) for each in founders if each), 1)
        for _ in range(GENERATIONS if self.leaders else 0):
            best = self.leaders[0]
            parents = (random.choices(self.leaders, k=2) for _ in range(CHILDREN))
            self.race(filter(None, (shop.child(one, other, random) for one, other in parents)), 1)
            calm = calm + 1 if self.leaders[0] == best else 0
            if calm == PATIENCE:
                break
        self.race(filter(None, founders[:1]), 1)

    def race(self, builds: Iterable[Build], last_stage: int) -> None:
        """A third go on to each stage, and the leaders so far go on to all."""
        field = list(builds)
        for stage in range(last_stage + 1):
            ranked = self.ranked([*self.leaders, *field], stage)
            field = ranked[: max(LEADERS, len(ranked) // 3)]
        self.leaders = field[:LEADERS]

    def ranked(self, builds: Sequence[Build], stage: int) -> list[Build]:
        """Of builds whose every battle goes alike, only the one that takes least."""
        by_score = {}
        for build in sorted(dict.fromkeys(builds), key=self.shop.taken, reverse=True):
            if score := self.trials.score(build, stage):
                by_score[score] = build
        return [by_score[score] for score in sorted(by_score, reverse=True)]

    def good_builds(self) -> list[Build]:
        """Bred builds are akin, so what they seem to share is tested by looking for exceptions."""
        for _ in range(0 if self.is_exhaustive else MOST_DOUBTS):
            good = self.good_so_far()
            for build in self.exceptions(good):
                self.trials.score(build, 1)
            if self.least_taken(self.good_so_far()) == self.least_taken(good):
                break
        return self.good_so_far()

    def least_taken(self, builds: list[Build]) -> dict[int, int]:
        """Of each trait that all of these take, or that none needs, the level nearest to none."""
        shop, found, leanest = self.shop, {}, self.ranked(builds, 1)
        for at in shop.open:
            bare = shop.bare[at]
            _, least = min((abs(each[at] - bare), each[at]) for each in builds)
            if least != bare or all(each[at] == bare for each in leanest):
                found[at] = least
        return found

    def exceptions(self, good: list[Build]) -> Iterator[Build]:
        """The best build with less of what all take, or with some of what none does."""
        shop, random = self.shop, self.random
        for at, least in self.least_taken(good).items():
            bare = shop.bare[at]
            if least == bare:
                levels = [bare - 1 if bare else 1]
            else:
                levels = [bare, least + (1 if least < bare else -1)]
            for level in levels * TRIES_FOR_AN_EXCEPTION:
                legal = shop.trimmed(moved(self.leaders[0], at, level), random, at)
                if legal and legal[at] == level:
                    yield from (legal, shop.filled(legal, random, at))

    def good_so_far(self) -> list[Build]:
        scores = self.trials.scores
        played = [build for build in scores if len(scores[build]) > 1]
        best = scores[self.leaders[0]][1].merit
        reach = GOOD * (1 if self.trials.measure.is_rate else abs(best))
        return [each for each in played if scores[each][1].merit >= best - reach]
