"""`compare`: what difference a change makes."""

from typing import NamedTuple, Unpack

from attrs import frozen

from sim.batch.arguments import judged_by
from sim.batch.figures import Grid, change_cells, change_in_words, level_cells
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, difference_of
from sim.errors import BadInputError
from sim.experiments.outcomes import Measures, Outcome, Row, spoken
from sim.experiments.pairing import Pairing, Variant, verdict_on
from sim.experiments.sampler import Sampler, Shared
from sim.keys.spelling import match, plain
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.measures import Measure, measures_of, task_measures
from sim.scenario.settings import Settings, as_typed

USUAL_MARGIN = "0.5%"


class Contrast(NamedTuple):
    measure: Measure
    a: Estimate
    b: Estimate
    difference: Estimate  # B less A

    def to_json(self) -> Row:
        return {
            "measure": self.measure.name,
            "a": self.a._asdict(),
            "b": self.b._asdict(),
            "difference": self.difference._asdict(),
            "verdict": verdict_on(self.difference),
        }


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Comparison(Outcome):
    KIND = "compare"
    labels: tuple[str, str]
    #: The measure asked for, then the others that both scenarios have.
    contrasts: list[Contrast]
    #: Those of combatants and groups. Their differences are not paired, so the intervals are wider.
    unpaired: list[Contrast]
    pairs: int
    #: How many times more battles it would have taken without pairing.
    saving: float | None

    @property
    def difference(self) -> Estimate:
        """B less A."""
        return self.contrasts[0].difference

    @property
    def verdict(self) -> str:
        """Whether B is "higher" or "lower"; or "no clear difference"."""
        return verdict_on(self.difference)

    def tables(self) -> list[Grid]:
        measure, a, b, _ = self.contrasts[0]
        levels = [
            (letter, label, *level_cells(found, measure.is_rate))
            for letter, label, found in zip("AB", self.labels, (a, b), strict=True)
        ]
        changes = [
            (
                spoken(each.measure),
                *change_cells(each.difference, each.measure.is_rate),
                verdict_on(each.difference),
            )
            for each in self.contrasts
        ]
        return [
            Grid(("", "Variant", spoken(measure), "95% interval"), levels, (0, 1)),
            Grid(("Measure", "B - A", "95% interval", "B is"), changes, (0, 3)),
        ]

    def findings(self) -> list[str]:
        measure = self.contrasts[0].measure
        opening = "No clear difference" if self.difference.covers(0) else f"B is {self.verdict}"
        amount = change_in_words(self.difference, measure.is_rate)
        return [f"{opening} in {spoken(measure)}: {amount}, from {self.pairs:,} paired battles."]

    def rows(self) -> list[Row]:
        return [
            {"measure": each.measure.name, "figure": figure, **found._asdict()}
            | {"battles": self.pairs}
            for each in (*self.contrasts, *self.unpaired)
            for figure, found in zip(("a", "b", "difference"), each[1:], strict=True)
        ]

    def variants(self) -> list[tuple[Row, Measures]]:
        every = (*self.contrasts, *self.unpaired)
        return [
            ({"figure": figure}, {each.measure.name: getattr(each, figure) for each in every})
            for figure in ("a", "b", "difference")
        ]

    def figures(self) -> Row:
        return {
            "labels": dict(zip("ab", self.labels, strict=True)),
            **self.contrasts[0].to_json(),
            "others": [each.to_json() for each in (*self.contrasts[1:], *self.unpaired)],
            "pairs": self.pairs,
            "saving": self.saving,
        }


def compare(
    a: ScenarioLike,
    b: ScenarioLike | None = None,
    *,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Comparison:
    """B less A, on the same dice. Without `b`, B is A with `set`; with it, `set` changes both."""
    sampler = Sampler(USUAL_MARGIN, **shared)
    if b is None and not set:
        raise BadInputError("compare", "name a second scenario, or a change with --set PATH=VALUE")
    if b is None:
        first, second = load(a), load(a, set)
        changes = (f"{path}={as_typed(value)}" for path, value in (set or {}).items())
        labels = "as written", ", ".join(changes)
    else:
        first, second = load(a, set), load(b, set)
        labels = labels_of(first, second)
    of_first, of_second = shared_measures(first, second, measure)
    pairing = Pairing(
        sampler, Variant(first, of_first, sampler.seed), Variant(second, of_second, sampler.seed)
    )
    sampler.figures = 2
    with sampler.until_interrupted():
        pairing.play()
    if not pairing.pairs:
        raise KeyboardInterrupt
    return (
        Comparison(
            name=" and ".join(dict.fromkeys([first.name, second.name])),
            system=" and ".join(dict.fromkeys([first.system.name, second.system.name])),
            effort=sampler.effort,
            runs=dict(zip((f"A: {labels[0]}", f"B: {labels[1]}"), pairing.runs, strict=True)),
            labels=labels,
            contrasts=[
                Contrast(each, pairing.level(0, at), pairing.level(1, at), pairing.difference(at))
                for at, each in enumerate(of_first)
            ],
            unpaired=unpaired_contrasts(pairing.runs, but=of_first),
            pairs=pairing.pairs,
            saving=pairing.saving,
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def unpaired_contrasts(runs: list[RunResult], but: list[Measure]) -> list[Contrast]:
    first, second = runs
    twins = {plain(name): found for name, found in second.measures.items()}
    return [
        Contrast(measure, a, b, difference_of(a, b))
        for (name, measure), a in zip(
            first.scenario.measures.items(), first.measures.values(), strict=True
        )
        if measure not in but and (b := twins.get(plain(name)))
    ]


def labels_of(first: Scenario, second: Scenario) -> tuple[str, str]:
    return (first.source, second.source) if first.name == second.name else (first.name, second.name)


def shared_measures(
    first: Scenario, second: Scenario, name: str | None
) -> tuple[list[Measure], list[Measure]]:
    """Matched by name, so that the order of a file's sides does not matter."""
    ours, theirs = (
        measures_of(each.sides) | task_measures(each.state, each.names) for each in (first, second)
    )
    twins = {ours[each]: theirs[twin] for each in ours if (twin := match(each, theirs))}
    if name is not None:
        judged = {judged_by(name, first): judged_by(name, second)}
    elif next(iter(twins)).quantity == "wins":
        judged = {}
    else:
        fix = f"name the sides alike ({', '.join(first.sides)}), or use --measure rounds"
        raise BadInputError(second.source, f"it has no side in common with {first.source}; {fix}")
    ordered = judged | twins
    return list(ordered), list(ordered.values())
