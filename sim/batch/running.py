"""Play many battles of one scenario."""

import os
from array import array
from collections.abc import Iterator, Mapping
from time import perf_counter

from sim.batch.arguments import Margin, check_arguments, judged_by, parse_margin
from sim.batch.engines import Engine, Observer
from sim.batch.pools import open_pool
from sim.batch.practice import after_practice
from sim.batch.results import RunResult
from sim.batch.statistics import estimate
from sim.batch.tally import Tally
from sim.errors import BadInputError
from sim.limits import MOST_BATTLES
from sim.scenario.loading import ScenarioLike, load, with_players
from sim.scenario.measures import Measure, measures_of
from sim.scenario.settings import Settings
from sim.tactics.callables import Player

USUAL_BATTLES = 10_000
FIRST_STOP = 500
#: Their rows are written in one transaction, for which other writers wait.
MOST_KEPT_BATTLES = 2_000_000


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
    players: Mapping[str, Player] | None = None,
    engine: Engine = "auto",
    jobs: int | None = None,
    cluster: str | None = None,
    db: str | os.PathLike[str] | None = None,
    keep_battles: bool = False,
    observer: Observer | None = None,
) -> RunResult:
    """Play `n` battles, or as many as bring the measure's 95% interval within `margin`.

    `players` lets functions choose for sides or combatants.
    `db` keeps the run in SQLite, and resumes it from there. `keep_battles` adds a row for each.
    """
    check_arguments(engine, jobs, cluster, n, seed)
    goal, battles = length_of_run(n, margin, db, keep_battles)
    loaded, observer = with_players(load(scenario, set), players), observer or Observer()
    judged = judged_by(measure, loaded) if measure else None
    watched = [judged] if judged else list(measures_of(loaded.sides).values())[: len(loaded.sides)]
    loaded = after_practice(loaded, seed, jobs, observer)
    tally, summaries, interrupted = Tally(), array("q"), False
    with open_pool(
        loaded,
        engine=engine,
        jobs=jobs,
        cluster=cluster,
        db=db,
        expected_battles=battles,
        summaries=keep_battles,
        observer=observer,
    ) as pool:
        began = perf_counter()
        try:
            for stop in stopping_points() if goal else [battles]:
                for chunk in pool.play(seed, tally.battles, stop - tally.battles):
                    summaries.extend(chunk.summary_words)
                    tally += chunk
                    observer.played(tally.battles, None if goal else battles)
                if goal and is_close_enough(tally, watched, goal):
                    break
        except KeyboardInterrupt:
            if not tally.battles:
                raise
            interrupted = True
        seconds = perf_counter() - began
    result = RunResult(loaded, seed, tally, pool.engine, seconds, judged, interrupted)
    if db is not None:
        from sim.batch.recording import record

        result = record(db, result, set or {}, summaries, pool.resumed)
    if interrupted:
        raise Interrupted(result)
    return result


def length_of_run(
    n: int | None, margin: str | float | None, db: object, keep_battles: bool
) -> tuple[Margin | None, int]:
    """The margin to reach, if any, and about how many battles there will be."""
    if n is not None and margin is not None:
        raise BadInputError("--margin", "it decides the number of battles; leave out -n")
    goal = None if margin is None else parse_margin(margin)
    battles = battles_for(goal) if goal else n or USUAL_BATTLES
    if keep_battles and db is None:
        raise BadInputError("--keep-battles", "say where to keep them, with --db FILE")
    if keep_battles and battles > MOST_KEPT_BATTLES:
        fix = "play fewer, or leave it out: any battle replays without its row"
        raise BadInputError("--keep-battles", f"the limit is {MOST_KEPT_BATTLES:,} battles; {fix}")
    return goal, battles


def battles_for(margin: Margin) -> int:
    """About as many as an even fight needs."""
    return max(FIRST_STOP, int(1 / margin.size**2))


def stopping_points() -> Iterator[int]:
    """The battle counts at which a margin is judged. They are fixed, so any machine stops alike."""
    battles = FIRST_STOP
    while battles < MOST_BATTLES:
        yield battles
        battles += max(FIRST_STOP, battles // 5 // FIRST_STOP * FIRST_STOP)


def is_close_enough(tally: Tally, measures: list[Measure], margin: Margin) -> bool:
    return all(margin.is_met(estimate(tally, measure), measure) for measure in measures)
