"""The targets of `tune`, as they are written and as they are judged."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from sim.batch.arguments import judged_by
from sim.batch.figures import level
from sim.batch.statistics import Estimate
from sim.errors import BadInputError
from sim.experiments.outcomes import Measures, spoken
from sim.keys.spelling import as_text, quote
from sim.scenario.loading import Scenario
from sim.scenario.measures import Expectation, Measure, parse_band

#: In a brief, one figure stands for a band this far to each side; for rounds, as a share.
RATE_SLACK, ROUNDS_SLACK = 0.025, 0.05
MOST_TARGETS = 12

#: "MEASURE=BAND" or "MEASURE=FIGURE", several of those, or a dict from each measure to its band.
TargetsGiven = str | float | Iterable[str] | Mapping[str, str | float]
#: One figure has its `low` and `high` alike.
Target = Expectation
Standing = Literal["inside", "undecided", "outside"]


def read_targets(given: TargetsGiven | None, measure: str | None, base: Scenario) -> list[Target]:
    """Where none is given, the scenario's `[expect]`."""
    if isinstance(given, Mapping):
        given = [f"{name}={band}" for name, band in given.items()]
    texts = [given] if isinstance(given, str | int | float) else list(given or ())
    targets = [read_target(text, measure, base) for text in texts] or list(base.expectations)
    if not targets:
        fix = f"give one, such as --target {base.sides[0]}=60%..80%, or add an [expect] to the file"
        raise BadInputError("--target", fix)
    if len(targets) > MOST_TARGETS:
        raise BadInputError("--target", f"the limit is {MOST_TARGETS} targets, not {len(targets)}")
    if measure is not None and not texts:
        raise BadInputError("--measure", "[expect] names the measures; leave this out")
    return targets


def read_target(target: str | float, name: str | None, base: Scenario) -> Target:
    named, _, figure = (part.strip() for part in str(target).rpartition("="))
    measure = judged_by(named or name, base, "--target" if named else "--measure")
    if name is not None and judged_by(name, base) != measure:
        raise BadInputError("--measure", f"--target already names {measure.name}; leave this out")
    if found := re.fullmatch(r"(\d{1,9}(?:\.\d*)?|\.\d+) ?(%?)", as_text(figure)):
        value = float(found[1]) / (100 if found[2] else 1)
        if value <= 1 if measure.is_rate else not found[2]:
            return Target(measure, value, value, figure)
    try:
        return Target(measure, *parse_band(figure, measure), figure)
    except ValueError:
        one, band = ("60%", "60%..80% or ..10%") if measure.is_rate else ("4", "3..5")
        fix = f"write one figure, such as {measure.name}={one}, or a band, such as {band}"
        raise BadInputError("--target", f"{fix}; not {quote(target)}") from None


def as_band(target: Target) -> Target:
    if target.low != target.high:
        return target
    is_rate = target.measure.is_rate
    slack = RATE_SLACK if is_rate else ROUNDS_SLACK * target.low
    low, high = max(0.0, target.low - slack), target.high + slack
    high = min(1.0, high) if is_rate else high
    return Target(target.measure, low, high, f"{level(low, is_rate)}..{level(high, is_rate)}")


def in_words(target: Target) -> str:
    name, band = spoken(target.measure), target.band
    # An open end would run into the sentence's full stop.
    return f"{name} at least {band.rstrip('. ')}" if band.endswith("..") else f"{name} in {band}"


def miss(target: Target, measures: Measures) -> float:
    """How far the figure lies outside the band."""
    value = measures[target.measure.name].value
    return max(0.0, target.low - value, value - target.high)


def total_miss(targets: Sequence[Target], measures: Measures) -> float:
    """A miss in rounds counts as a share of the length that is wanted."""
    return sum(miss(each, measures) / scale_of(each) for each in targets)


def scale_of(target: Target) -> float:
    return 1.0 if target.measure.is_rate else max(1.0, target.low or target.high)


def standing(targets: Sequence[Target], measures: Measures, width: float = 1) -> Standing:
    """By each interval, made `width` times as wide."""
    found = [(each, widened(measures[each.measure.name], each.measure, width)) for each in targets]
    if any(high < each.low or low > each.high for each, (low, high) in found):
        return "outside"
    inside = all(each.low <= low and high <= each.high for each, (low, high) in found)
    return "inside" if inside else "undecided"


def widened(found: Estimate, measure: Measure, width: float) -> tuple[float, float]:
    low, high = (found.value + width * (end - found.value) for end in (found.low, found.high))
    return max(0.0, low), min(1.0, high) if measure.is_rate else high
