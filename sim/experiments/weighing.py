"""`weights`: what one point of each stat, or each item, is worth."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from attrs import frozen

from sim.batch.arguments import judged_by
from sim.batch.figures import Grid, change_cells, change_in_words, level_in_words
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, estimate
from sim.errors import BadInputError
from sim.experiments.outcomes import Outcome, Row, spoken
from sim.experiments.pairing import Baseline, Pairing, Variant, verdict_on
from sim.experiments.sampler import Sampler, Shared
from sim.experiments.tweaks import Tweak, independent, tweaks_asked_for, tweaks_of_side
from sim.scenario.loading import ScenarioLike, load
from sim.scenario.measures import Measure
from sim.scenario.settings import Settings

USUAL_MARGIN = "0.5%"


class Weight(NamedTuple):
    tweak: Tweak
    worth: Estimate
    pairs: int
    #: Every battle went exactly as in the baseline.
    idle: bool

    def to_json(self) -> Row:
        return {
            "path": self.tweak.path,
            "change": self.tweak.what,
            **self.worth._asdict(),
            "verdict": verdict_on(self.worth),
            "battles": self.pairs,
        }


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Weights(Outcome):
    KIND = "weights"
    measure: Measure
    baseline: Estimate
    #: The largest effect first, whichever way it goes.
    weights: list[Weight]
    #: The first of those, measured again on fresh battles.
    largest: Weight | None
    fresh_seed: int

    @property
    def telling(self) -> list[Weight]:
        return [weight for weight in self.weights if not weight.idle]

    def tables(self) -> list[Grid]:
        is_rate = self.measure.is_rate
        rows = [(each.tweak.label, *change_cells(each.worth, is_rate)) for each in self.telling]
        caption = (
            f"As written, {spoken(self.measure)}: {level_in_words(self.baseline, is_rate)}. "
            f"Worth is in {'percentage points' if is_rate else 'rounds'}."
        )
        return [Grid(("Stat or item", "Worth", "95% interval"), rows, caption=caption)]

    def findings(self) -> list[str]:
        found = []
        if self.largest:
            tweak, worth, *_ = self.largest
            fresh = f"{change_in_words(worth, self.measure.is_rate)} on fresh battles"
            if worth.covers(0):
                found.append(f"No clear difference: the largest, {tweak.label}, is worth {fresh}.")
            else:
                found.append(f"The largest is {tweak.label}, worth {fresh}.")
        if unclear := [each.tweak.label for each in self.telling if each.worth.covers(0)]:
            found.append(f"No clear difference from: {', '.join(unclear)}.")
        if idle := [weight.tweak.label for weight in self.weights if weight.idle]:
            found.append(f"These changed no battle: {', '.join(idle)}.")
        return found

    def rows(self) -> list[Row]:
        samples = (("all", self.weights), ("fresh", [self.largest] if self.largest else []))
        return [
            {"measure": self.measure.name, **weight.to_json(), "sample": sample}
            for sample, weights in samples
            for weight in weights
        ]

    def figures(self) -> Row:
        return {
            "measure": self.measure.name,
            "baseline": self.baseline._asdict(),
            "weights": [weight.to_json() for weight in self.weights],
            "largest": self.largest and self.largest.to_json() | {"seed": self.fresh_seed},
        }


def weights(
    scenario: ScenarioLike,
    vary: str | Iterable[str] = (),
    *,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Weights:
    """By default, of everyone on the measure's side. `vary` takes "PATH" and "PATH=VALUES"."""
    sampler, base = Sampler(USUAL_MARGIN, **shared), independent(load(scenario, set))
    sampler.practice.learn_once(base)  # learning again would move a rate more than a point does
    judged, asked = judged_by(measure, base), [vary] if isinstance(vary, str) else list(vary)
    tweaks = [tweak for text in asked for tweak in tweaks_asked_for(base, text)]
    tweaks = tweaks or tweaks_of_side(base, base.sides[judged.side])
    if not tweaks:
        raise BadInputError(base.source, "there is no stat to weigh; name one with --vary PATH")
    sampler.figures = len(tweaks) + 1
    baseline = Baseline(base, [judged], sampler.seed)
    found: list[Weight] = []
    longest = largest = None
    with sampler.until_interrupted():
        for tweak in tweaks:
            weight, run = weigh(sampler, baseline, tweak)
            found += [weight] * (not (weight.idle and tweak.is_new))
            longest = run if longest is None or run.battles > longest.battles else longest
        if telling := [weight for weight in found if not weight.idle]:
            tweak = max(telling, key=size_of).tweak
            largest, _ = weigh(sampler, Variant(base, [judged], sampler.fresh_seed), tweak)
    if longest is None:
        raise KeyboardInterrupt
    return (
        Weights(
            name=base.name,
            system=base.system.name,
            effort=sampler.effort,
            runs={"As written": longest},
            measure=judged,
            baseline=estimate(longest.tally, judged),
            weights=sorted(found, key=size_of, reverse=True),
            largest=largest,
            fresh_seed=sampler.fresh_seed,
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def size_of(weight: Weight) -> float:
    return abs(weight.worth.value)


def weigh(sampler: Sampler, baseline: Variant, tweak: Tweak) -> tuple[Weight, RunResult]:
    """Also returns the baseline's run."""
    changed = tweak.applied_to(baseline.scenario)
    variant = Variant(changed, [judged_by(baseline.measures[0].name, changed)], baseline.seed)
    pairing = Pairing(sampler, *((variant, baseline) if tweak.removes else (baseline, variant)))
    pairing.play()
    runs = pairing.runs
    idle = runs[0].digest == runs[1].digest
    return Weight(tweak, pairing.difference(), pairing.pairs, idle), runs[tweak.removes]
