"""The answer to a brief: the setting that meets it, or what stands in the way."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from attrs import frozen

from sim.batch.figures import Grid, level, level_cells, level_in_words
from sim.batch.results import RunResult
from sim.experiments.axes import Axis, described
from sim.experiments.briefs.search import OTHERS, Search
from sim.experiments.briefs.space import Space, Spot
from sim.experiments.briefs.targets import Target, in_words, miss, standing
from sim.experiments.outcomes import Measures, Outcome, Row, spoken
from sim.experiments.sampler import Sampler
from sim.experiments.sweeping import Point, point_row
from sim.scenario.loading import Scenario
from sim.scenario.settings import as_typed

#: So many settings may fail on fresh battles before the search gives up.
MOST_CONFIRMED = 12


class Conflict(NamedTuple):
    targets: tuple[Target, ...]
    #: The setting that comes nearest to these alone.
    nearest: Point

    def to_json(self) -> Row:
        names = [each.measure.name for each in self.targets]
        return {"targets": names, "nearest": self.nearest.to_json()}

    def sentence(self, shown: Point) -> str:
        wanted = " and ".join(map(in_words, self.targets))
        opening = "These conflict" if len(self.targets) > 1 else "This is out of reach"
        if self.nearest.settings == shown.settings:
            return f"{opening}: {wanted}."
        reached = figures_in_words(self.targets, self.nearest.measures)
        return f"{opening}: {wanted}. Nearest is {described(self.nearest.settings)}: {reached}."


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Fitting(Outcome):
    KIND = "tune"
    targets: list[Target]
    axes: list[Axis]
    #: Each key's value in the scenario, where that is known.
    written: dict[str, Any]
    #: How many settings there are, and how many were found not to load.
    space: int
    refused: int
    points: list[Point]
    #: The recommended setting, or else the nearest. It is on fresh battles, unless Ctrl-C came.
    best: Point
    #: Other settings that meet the brief, on fresh battles.
    others: list[Point]
    conflicts: list[Conflict]
    fresh_seed: int
    verdict: Literal["met", "out of reach", "unconfirmed"]

    @property
    def values(self) -> dict[str, Any] | None:
        return self.best.settings if self.verdict == "met" else None

    @property
    def value(self) -> Any:
        """With one key: its recommended value, or else its nearest."""
        return self.best.settings[self.axes[0].path] if len(self.axes) == 1 else None

    @property
    def confirmed(self) -> Point | None:
        return None if self.verdict == "unconfirmed" else self.best

    def tables(self) -> list[Grid]:
        shown, measures = [self.best, *self.others], self.best.measures
        brief = [
            (
                spoken(each.measure),
                each.band,
                *level_cells(measures[each.measure.name], each.measure.is_rate),
                "missed" if miss(each, measures) else "met",
            )
            for each in self.targets
        ]
        keys = [
            (
                path,
                "" if was is None else as_typed(was),
                *(as_typed(each.settings[path]) for each in shown),
            )
            for path, was in self.written.items()
        ]
        figures = [
            (spoken(of), "", *(level(each.measures[of.name].value, of.is_rate) for each in shown))
            for of in dict.fromkeys(target.measure for target in self.targets)
        ]
        first = "Best" if self.verdict == "met" else "Nearest"
        tried = f"{len(self.points):,} of the {self.space:,} settings were played."
        tried += f" {self.refused:,} others do not load." * bool(self.refused)
        return [
            Grid(("", "Now", first, *["Or"] * len(self.others)), keys + figures, caption=tried),
            Grid(("Target", "Band", first, "95% interval", ""), brief, (0, 1, 4)),
        ]

    def findings(self) -> list[str]:
        settings, reached = self.best.settings, figures_in_words(self.targets, self.best.measures)
        if self.verdict == "unconfirmed":
            return [f"The nearest so far is {described(settings)}. It has not been confirmed."]
        if self.verdict == "out of reach":
            return [
                "No setting was found that meets the brief. Widen a band, or vary another key.",
                *(each.sentence(self.best) for each in self.conflicts),
                f"The nearest to all of it is {described(settings)}: {reached} on fresh battles.",
            ]
        changed = {path: value for path, value in settings.items() if value != self.written[path]}
        how = f"by {described(changed)}" if changed else "as the scenario stands"
        found = [f"The brief is met {how}: {reached} on fresh battles."]
        if standing(self.targets, self.best.measures) != "inside":
            found.append("That is at the edge of a band. A smaller --margin tells on which side.")
        return found

    def variants(self) -> list[tuple[Row, Measures]]:
        return [(point.settings, point.measures) for point in self.points]

    def rows(self) -> list[Row]:
        fresh = [self.best, *self.others] if self.confirmed else []
        return [
            point_row(point, self.targets[0].measure, sample)
            for sample, points in (("search", self.points), ("fresh", fresh))
            for point in points
        ]

    def figures(self) -> Row:
        measures = self.best.measures
        one_key = {"path": self.axes[0].path, "value": self.value} if len(self.axes) == 1 else {}
        return {
            "measure": self.targets[0].measure.name,
            **one_key,
            "values": self.values,
            "verdict": self.verdict,
            "targets": [
                {"measure": each.measure.name, "band": each.band}
                | measures[each.measure.name]._asdict()
                | {"miss": miss(each, measures)}
                for each in self.targets
            ],
            "confirmed": self.confirmed and self.confirmed.to_json() | {"seed": self.fresh_seed},
            "others": [each.to_json() for each in self.others],
            "conflicts": [each.to_json() for each in self.conflicts],
            "written": self.written,
            "space": self.space,
            "points": [point.to_json() for point in self.points],
        }


def figures_in_words(targets: Iterable[Target], measures: Measures) -> str:
    return ", ".join(
        f"{spoken(each)} {level_in_words(measures[each.name], each.is_rate)}"
        for each in dict.fromkeys(target.measure for target in targets)
    )


def fit(sampler: Sampler, base: Scenario, axes: list[Axis], targets: list[Target]) -> Fitting:
    space = Space(base, axes, sampler.seed)
    search = Search(sampler, base, space, targets)
    search.check_values()
    sampler.figures = min(space.size, 20)
    runs: dict[Spot, RunResult] = {}
    others: list[Point] = []
    best, parts = None, []
    with sampler.until_interrupted():
        search.explore()
        if not (best := confirmed_best(search, runs)):
            parts = search.conflicts()
            best = confirmed_best(search, runs)  # the search for conflicts may have found one
        for spot in search.others_than(best) if best else ():
            if len(others) == OTHERS or len(search.fresh) >= MOST_CONFIRMED:
                break
            search.confirm(spot)
            others += [search.fresh[spot]] * search.meets(spot, targets)
        while not best and (nearest := search.nearest(targets)) not in runs:
            runs[nearest] = search.confirm(nearest)
            if len(runs) >= MOST_CONFIRMED:
                break
    if not search.tried:
        raise KeyboardInterrupt
    shown = best or search.nearest(targets, runs)
    point = search.fresh.get(shown, search.tried[shown])
    is_met = shown in runs and not any(miss(each, point.measures) for each in targets)
    nearest_to = {part: search.nearest(part) for part in parts if not is_met}
    return Fitting(
        name=base.name,
        system=base.system.name,
        effort=sampler.effort,
        runs={described(point.settings): runs[shown]} if shown in runs else {},
        targets=targets,
        axes=axes,
        written=dict(zip(point.settings, space.written, strict=True)),
        space=space.size,
        refused=len(search.refused),
        points=[search.tried[spot] for spot in sorted(search.tried)],
        best=point,
        others=others,
        conflicts=[
            Conflict(part, search.fresh.get(spot, search.tried[spot]))
            for part, spot in nearest_to.items()
        ],
        fresh_seed=sampler.fresh_seed,
        verdict="met" if is_met else "out of reach" if shown in runs else "unconfirmed",
    )


def confirmed_best(search: Search, runs: dict[Spot, RunResult]) -> Spot | None:
    """The first setting that meets the brief on fresh battles too."""
    for spot in search.meeting()[: MOST_CONFIRMED - len(runs)]:
        runs[spot] = search.confirm(spot)
        if search.meets(spot, search.targets):
            return spot
    return None
