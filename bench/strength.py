"""Practised players beside greedy, plain lists and search: the table of docs/verdict.md.

    uv run python bench/strength.py                      # every bundled fight
    uv run python bench/strength.py fate alternity/ambush --without lists --without search

Each figure is a side's win rate against greedy foes. Times are by the clock, on every core, and
leave out compiling; so use a quiet machine. It exits with 1 if a target is clearly missed.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from math import hypot
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from plain_lists import Trials, lines_on_offer
from search_gain import search_gain

from events.core.practice import Playbook
from sim import load, verdict
from sim.batch.engines import Observer, Worker, worker_maker
from sim.batch.practice import after_practice, with_playbook
from sim.batch.practice.coaching import Coach
from sim.batch.practice.drills import Array, Lineup
from sim.batch.statistics import Estimate, difference_of, rate
from sim.batch.workers import Chunk
from sim.experiments.verdicts.plays import PRACTISED, settings_for
from sim.scenario.finding import bundled
from sim.scenario.loading import Scenario

HEADINGS = (
    *("Fight", "Side", "Greedy", "Best list", "Search", "Practised", "All practised"),
    *("Fresh learner", "Speed", "Speed, all", "Learning", "Verdict"),
)
LIST_BATTLES, TIMED_BATTLES, TRIES = 4000, 300, 4
#: The targets: points behind search, speed beside greedy's, and seconds on two cores.
BEHIND_SEARCH, LEAST_SPEED, LONGEST_LEARNING, LONGEST_VERDICT = 0.03, 0.6, 30, 120


def speed_beside(fight: Scenario, greedy: Scenario) -> float:
    """In events a second. The two take turns, since the machine's speed drifts."""
    workers = [worker_maker(each, "compiled", False, Observer())() for each in (fight, greedy)]

    def events_a_second(worker: Worker) -> float:
        began = time.process_time()
        return worker.play(Chunk(0, 0, TIMED_BATTLES)).events / (time.process_time() - began)

    tries = [list(map(events_a_second, workers)) for _ in range(TRIES)]
    own, theirs = map(max, zip(*tries, strict=True))
    return own / theirs


def longest_learning(fight: Scenario, practised: Scenario) -> float:
    """In seconds, with one side practised or all. They share first terms, which count for each."""
    took: dict[tuple[int, str], float] = {}
    learn = Coach.learn_alone

    def timed(coach: Coach, side: int, term: str, lineup: Lineup, effort: int = 1) -> Array:
        began = time.perf_counter()
        weights = learn(coach, side, term, lineup, effort)
        took[side, term] = time.perf_counter() - began
        return weights

    with patch.object(Coach, "learn_alone", timed):
        began = time.perf_counter()
        after_practice(practised, 0)
        times = [time.perf_counter() - began]
    for number, side in enumerate(fight.sides):
        began = time.perf_counter()
        after_practice(load(fight, settings_for(fight, {side: PRACTISED})), 0)
        times.append(took.get((number, "alone"), 0) + time.perf_counter() - began)
    return max(times)


def best_list(fight: Scenario, side: str, lines: list[str]) -> Estimate:
    best = max(percent for _, percent in Trials(fight, side, 1).best(lines))
    return rate(round(best / 100 * LIST_BATTLES), LIST_BATTLES)


def searching(fight: Scenario, side: str, greedy: Estimate, battles: int) -> Estimate:
    gain = search_gain(fight, side, battles)
    value, margin = (
        greedy.value + gain.value,
        hypot(gain.high - gain.value, greedy.high - greedy.value),
    )
    return Estimate(value, value - margin, value + margin)


def shown(rate: Estimate | None, with_margin: bool) -> str:
    if not rate:
        return ""
    return f"{100 * rate.value:.0f}" + f" ±{100 * (rate.high - rate.value):.0f}" * with_margin


def rows_of(name: str, without: list[str], battles: int, misses: list[str]) -> Iterator[list[str]]:
    fight = load(name)
    practised = load(fight, settings_for(fight, dict.fromkeys(fight.sides, PRACTISED)))
    for each in (fight, with_playbook(practised, Playbook(len(fight.sides)))):
        worker_maker(each, "compiled", False, Observer())
    began = time.perf_counter()
    learning = longest_learning(fight, practised)
    found = verdict(fight, engine="compiled")
    whole = time.perf_counter() - began
    misses += [f"{name}: learning takes {learning:.0f} s"] * (learning > LONGEST_LEARNING)
    misses += [f"{name}: a verdict takes {whole:.0f} s"] * (whole > LONGEST_VERDICT)
    together = speed_beside(found.plays[-1].run.scenario, fight)
    lines = {} if "lists" in without else lines_on_offer(fight)
    gains = {each.side: f"{100 * each.gain.value:+.0f}" for each in found.challenges}
    for side, play in zip(fight.sides, found.plays[1:], strict=False):
        greedy = found.plays[0].run.measures[side]
        rivals = {
            "greedy": greedy,
            "a list": best_list(fight, side, lines[side]) if lines.get(side) else None,
            "search": None if "search" in without else searching(fight, side, greedy, battles),
        }
        own = play.run.measures[side]
        for rival, theirs in rivals.items():
            if theirs and difference_of(own, theirs).low > BEHIND_SEARCH * (rival == "search"):
                misses.append(
                    f"{name}: {rival} wins {theirs.value - own.value:.0%} more for {side}"
                )
        speed = speed_beside(play.run.scenario, fight)
        misses += [f"{name}: {side} plays at {speed:.2f}"] * (speed < LEAST_SPEED)
        rates = (*rivals.values(), own, found.plays[-1].run.measures[side])
        cells = [shown(each, each is rivals["search"]) for each in rates]
        first = [f"`{name}`", f"{together:.2f}", f"{learning:.0f} s", f"{whole:.0f} s"]
        label, *times = first if side == fight.sides[0] else [""] * len(first)
        yield [label, side, *cells, gains.get(side, ""), f"{speed:.2f}", *times]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("fights", nargs="*", help="bundled fights, systems or files")
    parser.add_argument("--without", action="append", default=[], choices=["lists", "search"])
    parser.add_argument("--searched", type=int, default=0, help="battles that search plays")
    given, misses = parser.parse_args(), list[str]()
    names = [
        name
        for each in given.fights
        for name in [one for one in bundled() if one.startswith(f"{each}/")] or [each]
    ]
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    with (
        TemporaryDirectory() as nothing_learned,
        patch("sim.batch.practice.storing.cache_folder", return_value=Path(nothing_learned)),
    ):
        for name in names or bundled():
            for row in rows_of(name, given.without, given.searched, misses):
                print(f"| {' | '.join(row)} |", flush=True)
    print(*(f"Missed: {each}" for each in misses), sep="\n")
    sys.exit(bool(misses))
