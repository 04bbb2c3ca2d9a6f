"""The arguments that runs and experiments share, checked alike from Python and the command line."""

import re
from typing import Any, get_args

from attrs import frozen

from sim.batch.engines import Engine
from sim.batch.statistics import Estimate
from sim.engine.dice import LARGEST_SEED
from sim.errors import BadInputError
from sim.keys.problems import Place
from sim.keys.spelling import as_text, quote, suggest
from sim.limits import MOST_BATTLES, MOST_JOBS
from sim.scenario.loading import Scenario
from sim.scenario.measures import Measure

FINEST_MARGIN = 0.00001


@frozen
class Margin:
    """Half the width of an interval. For `rounds`, a percentage is of the mean."""

    size: float
    percent: bool

    def is_met(self, found: Estimate, measure: Measure) -> bool:
        scale = found.value if self.percent and not measure.is_rate else 1
        return found.margin <= self.size * scale


def parse_margin(margin: str | float) -> Margin:
    text = f"{margin:.9f}" if isinstance(margin, float) else as_text(margin)
    if found := re.fullmatch(r"±?(\d*\.?\d+) ?(%?)", text):
        size = float(found[1]) / (100 if found[2] else 1)
        if FINEST_MARGIN <= size <= 0.5:
            return Margin(size, bool(found[2]))
    raise BadInputError("--margin", f'write a margin from "0.001%" to "50%", not {quote(margin)}')


def check_whole(flag: str, value: Any, low: int, high: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        fix = f"write a whole number from {low} to {high:,}, not {quote(value)}"
        raise BadInputError(flag, fix)


def check_arguments(
    engine: str, jobs: int | None, cluster: str | None = None, n: int | None = None, seed: int = 0
) -> None:
    check_whole("--seed", seed, 0, LARGEST_SEED)
    if n is not None:
        check_whole("-n", n, 1, MOST_BATTLES)
    if jobs is not None:
        check_whole("--jobs", jobs, 1, MOST_JOBS)
    if engine not in get_args(Engine):
        raise BadInputError("--engine", f"no {quote(engine)}; {suggest(engine, get_args(Engine))}")
    if cluster is not None and jobs is not None:
        raise BadInputError("--jobs", "a cluster's workers decide that; leave it out")


def judged_by(name: str | None, scenario: Scenario, flag: str = "--measure") -> Measure:
    """The measure of this name; by default, the first side's win rate."""
    measures, wanted = scenario.measures, scenario.sides[0] if name is None else name
    return measures[Place(flag).require(wanted, measures, "measure", scenario.source)]
