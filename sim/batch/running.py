"""Play many battles of one scenario."""

from collections.abc import Iterator
from time import perf_counter

from sim.batch.arguments import Margin, check_arguments, measure_named, parse_margin
from sim.batch.engines import Engine, Observer
from sim.batch.pools import LocalPool
from sim.batch.results import RunResult
from sim.batch.statistics import estimate
from sim.batch.tally import Tally
from sim.keys.limits import MOST_BATTLES
from sim.keys.problems import BadInputError
from sim.scenario.loading import ScenarioLike, load
from sim.scenario.measures import Measure, measures_of
from sim.scenario.settings import Settings

USUAL_BATTLES = 10_000
FIRST_LOOK = 500


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` is of its first battles, just as a shorter run would give."""

    def __init__(self, result: RunResult) -> None:
        self.result = result


def run(
    scenario: ScenarioLike,
    n: int | None = None,
    *,
    margin: str | float | None = None,
    seed: int = 0,
    set: Settings | None = None,
    measure: str | None = None,
    engine: Engine = "auto",
    jobs: int | None = None,
    observer: Observer | None = None,
) -> RunResult:
    """Play `n` battles, or as many as bring the measure's 95% interval within `margin`."""
    check_arguments(n=n, seed=seed, engine=engine, jobs=jobs)
    if n is not None and margin is not None:
        raise BadInputError("--margin", "it decides the number of battles; leave out -n")
    loaded, observer = load(scenario, set), observer or Observer()
    judged = measure_named(measure, loaded) if measure else None
    watched = [judged] if judged else list(measures_of(loaded.sides).values())[: len(loaded.sides)]
    goal = None if margin is None else parse_margin(margin)
    battles = battles_for(goal) if goal else n or USUAL_BATTLES
    tally = Tally()
    with LocalPool(
        loaded, engine=engine, jobs=jobs, expected_battles=battles, observer=observer
    ) as pool:
        began = perf_counter()
        try:
            for stop in looks() if goal else [battles]:
                for chunk in pool.play(seed, tally.battles, stop - tally.battles):
                    tally += chunk
                    observer.played(tally.battles, None if goal else battles)
                if goal and is_close_enough(tally, watched, goal):
                    break
        except KeyboardInterrupt:
            if not tally.battles:
                raise
            seconds = perf_counter() - began
            so_far = RunResult(loaded, seed, tally, pool.engine, seconds, judged, interrupted=True)
            raise Interrupted(so_far) from None
        return RunResult(loaded, seed, tally, pool.engine, perf_counter() - began, judged)


def battles_for(margin: Margin) -> int:
    """About as many as an even fight needs."""
    return max(FIRST_LOOK, int(1 / margin.size**2))


def looks() -> Iterator[int]:
    """The battle counts at which a margin is judged. They are fixed, so any machine stops alike."""
    battles = FIRST_LOOK
    while battles < MOST_BATTLES:
        yield battles
        battles += max(FIRST_LOOK, battles // 5 // FIRST_LOOK * FIRST_LOOK)


def is_close_enough(tally: Tally, measures: list[Measure], margin: Margin) -> bool:
    return all(margin.is_met(estimate(tally, measure), measure) for measure in measures)
