"""How many points search gains a side over greedy, from few of its slow battles.

    uv run python bench/search_gain.py fate/mirror red --battles 200

A player's gain over greedy is the sum of what each of its departures is worth, were greedy to play
on from there. So wherever search departs, both choices are played out again on fresh dice. That
leaves out most of a battle's luck, which counting wins would not.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, stdev
from unittest.mock import patch

from events.core.clock import Clock
from sim import load
from sim.batch.engines import Observer, worker_class, worker_maker
from sim.batch.pools import all_cores
from sim.batch.statistics import Estimate
from sim.batch.workers import Chunk
from sim.engine.combatants import side_of
from sim.engine.dice import mix
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.scenario.loading import Scenario
from sim.tactics import players
from sim.tactics.rollouts import roll_out
from sim.tactics.search import search

ROLLOUTS = 64
#: A departure is played out so many times, on dice that the search has not seen.
AUDITS = 32
#: Search's work goes by the square of a battle's events. It gets about this much, within bounds.
WORK, FEWEST_BATTLES, MOST_BATTLES = 20_000_000, 24, 400


@cold
def audited_search(table: Table, who: int, options: int, usual: int) -> int:
    """The wins gained add up in `advice`, which only a consulted table has a use for."""
    answer = search(table, who, options, usual)
    if answer != usual:
        for trial in range(ROLLOUTS, ROLLOUTS + AUDITS):
            key = mix(table.luck(who), trial)
            table.advice += wins_by(table, who, answer, key) - wins_by(table, who, usual, key)
    return answer


def wins_by(table: Table, who: int, answer: int, key: int) -> int:
    roll_out(table, who, answer, key)
    return int(table.rollout_table.row(Clock).winner == side_of(table, who))


def affordable(fight: Scenario) -> int:
    events = (
        worker_maker(fight, "compiled", False, Observer())().play(Chunk(0, 0, 100)).events // 100
    )
    return max(FEWEST_BATTLES, min(MOST_BATTLES, WORK // events**2))


def search_gain(fight: Scenario, side: str, battles: int = 0, jobs: int | None = None) -> Estimate:
    battles = max(2, battles or affordable(fight))
    searching = load(fight, {f"sides.{side}.tactics": "search", f"sides.{side}.rollouts": ROLLOUTS})
    with patch.object(players, "pick_by_search", audited_search):
        make = worker_class(searching, "compiled", Observer())

        def gain_in(battle: int) -> float:
            worker = make(searching.drawn(0, battle))
            worker.play(Chunk(0, battle, 1))
            return worker.table.get("advice") / AUDITS

        with ThreadPoolExecutor(jobs or all_cores()) as threads:
            gains = list(threads.map(gain_in, range(battles)))
    mean, margin = fmean(gains), 1.96 * stdev(gains) / battles**0.5
    return Estimate(mean, mean - margin, mean + margin)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("fight")
    parser.add_argument("side")
    parser.add_argument("--battles", type=int, default=0, help="else fewer where they are long")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    gain = search_gain(load(given.fight), given.side, given.battles, given.jobs)
    print(f"{100 * gain.value:+.1f} ±{100 * (gain.high - gain.value):.1f} points")
