"""The builds that one sheet's points can pay for, and the ways from one to another."""

import math
from collections.abc import Iterable, Iterator
from itertools import permutations, product
from random import Random
from typing import Any

from attrs import evolve

from sim.batch.arguments import check_whole
from sim.errors import BadInputError
from sim.experiments.builds.sheets import Sheet, Values, values_of
from sim.interface.creation import Price, Trait
from sim.keys.problems import Place
from sim.keys.spelling import plain
from sim.scenario.settings import as_typed

#: For each trait, the place of its level.
Build = tuple[int, ...]

MOST_POINTS = 1_000_000
#: The legal builds are listed only among so many combinations.
MOST_LISTED = 5000


class Shop:
    def __init__(self, sheet: Sheet, points: int | None, keep: Iterable[str]) -> None:
        written = sheet.price()
        if written is None:
            fix = "name a character that is bought with points, or add a [creation.prices] list"
            raise BadInputError(sheet.scenario.source, f"{sheet.name} has no price; {fix}")
        if points is not None:
            check_whole("--points", points, -MOST_POINTS, MOST_POINTS)
        self.sheet, self.traits = sheet, with_some_kept(sheet, keep)
        self.budgets = [
            each.spent if each.budget is None else each.budget for each in written.pools
        ]
        self.budgets[0] = self.budgets[0] if points is None else points
        #: The sheet, as near as the levels come to it.
        self.written = tuple(map(nearest_level, self.traits))
        #: Each trait's level in a build that does not take it.
        self.bare = tuple(
            each.levels.index(None) if None in each.levels else 0 for each in self.traits
        )
        #: The traits that a search may change.
        self.open = [at for at, each in enumerate(self.traits) if len(each.levels) > 1]
        self._prices: dict[Build, Price] = {}

    def levels(self, build: Build) -> list[Any]:
        return [trait.levels[level] for trait, level in zip(self.traits, build, strict=True)]

    def values(self, build: Build) -> Values:
        return values_of(self.traits, self.levels(build))

    def top(self, trait: int) -> int:
        return len(self.traits[trait].levels) - 1

    def price(self, build: Build) -> Price:
        if build not in self._prices:
            price = self.sheet.price(self.levels(build))
            assert price
            pools = zip(price.pools, self.budgets, strict=True)
            self._prices[build] = evolve(
                price, pools=tuple(evolve(pool, budget=most) for pool, most in pools)
            )
        return self._prices[build]

    def excess(self, build: Build) -> int:
        """0 for a legal build."""
        price = self.price(build)
        pools = zip(price.pools, self.budgets, strict=True)
        return sum(max(0, pool.spent - most) for pool, most in pools) + len(price.faults)

    def taken(self, build: Build) -> int:
        return sum(abs(level - bare) for level, bare in zip(build, self.bare, strict=True))

    def every_build(self, start: Build) -> list[Build] | None:
        """None where there are too many to list."""
        if math.prod(self.top(at) + 1 for at in self.open) > MOST_LISTED:
            return None
        choices = [
            range(self.top(at) + 1) if at in self.open else [level]
            for at, level in enumerate(start)
        ]
        return [build for build in product(*choices) if not self.excess(build)]

    def trimmed(self, build: Build, random: Random, spare: int | None = None) -> Build | None:
        """Lowered at random until it is legal, and `spare` last of all. None if it cannot be."""
        while excess := self.excess(build):
            traits = [at for at in random.sample(self.open, len(self.open)) if build[at]]
            lower = [
                moved(build, at, build[at] - 1) for at in sorted(traits, key=lambda at: at == spare)
            ]
            if not lower:
                return None
            build = next((each for each in lower if self.excess(each) < excess), lower[0])
        return build

    def filled(self, build: Build, random: Random, spare: int | None = None) -> Build:
        """Raised at random, all but `spare`, until nothing more can be paid for."""
        rising = [at for at in self.open if at != spare]
        while rising:
            at = random.choice(rising)
            if build[at] < self.top(at) and not self.excess(
                higher := moved(build, at, build[at] + 1)
            ):
                build = higher
            else:
                rising.remove(at)
        return build

    def child(self, one: Build, other: Build, random: Random) -> Build | None:
        """A mix of two builds, with a trait or two changed."""
        build, at = tuple(map(random.choice, zip(one, other, strict=True))), None
        for at in random.choices(self.open, k=random.randint(1, 2)):
            far = random.randint(0, self.top(at))
            level = random.choice([build[at] - 1, build[at] + 1, build[at] + 2, far, 0])
            build = moved(build, at, max(0, min(level, self.top(at))))
        legal = self.trimmed(build, random, at)
        return self.filled(legal, random) if legal and random.random() < 0.85 else legal

    def neighbours(self, build: Build) -> Iterator[Build]:
        """One trait a level up or down; and one up, by as much as another's fall will pay for."""
        for at, step in product(self.open, (-1, 1)):
            if 0 <= build[at] + step <= self.top(at):
                yield from self.if_legal(moved(build, at, build[at] + step))
        for up, down in permutations(self.open, 2):
            if build[up] == self.top(up):
                continue
            lowered = (moved(build, down, level) for level in reversed(range(build[down])))
            trades = (
                each for less in lowered for each in self.if_legal(moved(less, up, build[up] + 1))
            )
            if trade := next(trades, None):
                yield trade
                while trade[up] < self.top(up) and not self.excess(moved(trade, up, trade[up] + 1)):
                    trade = moved(trade, up, trade[up] + 1)
                yield trade

    def if_legal(self, build: Build) -> list[Build]:
        return [] if self.excess(build) else [build]

    def restored(self, build: Build, idle: list[int]) -> Build:
        """With the traits that change no battle put back as written, as far as the points go."""
        for at in sorted(idle, key=lambda at: self.written[at] != self.bare[at]):
            while build[at] < self.written[at] and not self.excess(moved(build, at, build[at] + 1)):
                build = moved(build, at, build[at] + 1)
        return build

    def name(self, trait: int, level: int | None = None) -> str:
        """A trait in words; with a level, at that level."""
        found = self.traits[trait]
        if found.in_list:
            mildest = found.levels[1 if found.levels[0] is None else len(found.levels) - 2]
            item = None if level is None else found.levels[level]
            return f"{found.path}: {item or mildest}"
        return found.path if level is None else f"{found.path} {as_typed(found.levels[level])}"


def moved(build: Build, trait: int, level: int) -> Build:
    return (*build[:trait], level, *build[trait + 1 :])


def nearest_level(trait: Trait) -> int:
    if trait.now in trait.levels:
        return trait.levels.index(trait.now)
    is_above = all(type(each) is int for each in (trait.now, *trait.levels))
    return len(trait.levels) - 1 if is_above and trait.now > trait.levels[-1] else 0


def with_some_kept(sheet: Sheet, keep: Iterable[str]) -> list[Trait]:
    """A trait that is kept, or is not for sale, has only the level that is written."""
    paths = [each.path for each in sheet.traits]
    known = dict.fromkeys([*(path.partition(".")[0] for path in paths), *paths])
    kept = {
        plain(Place("--keep").require(path, known, "trait", sheet.scenario.source)) for path in keep
    }
    return [
        evolve(each, levels=(each.now,))
        if not each.for_sale or kept & {plain(each.path), plain(each.path.partition(".")[0])}
        else each
        for each in sheet.traits
    ]
