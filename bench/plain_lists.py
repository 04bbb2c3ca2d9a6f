"""How much a side gains over its default play from a `targets` setting, or one or two plain lines.

    uv run python bench/plain_lists.py fate alternity/ambush my-fight.toml

Every plan plays the same few battles, and the better ones play more. The best are then measured
on fresh seeds, so that luck in the choosing does not count. A large gain shows a fault of greedy.
"""

import argparse
import random
import time
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from events.core.roster import Targets
from sim import BadInputError, Option, Question, load, run
from sim.batch.engines import Observer, worker_maker
from sim.batch.statistics import estimate
from sim.batch.workers import Chunk
from sim.scenario.finding import bundled
from sim.scenario.loading import Scenario

PREFERENCES = ("weakest", "nearest", "strongest")
#: Battles that are watched to see what is on offer, and the share of their answers that is random.
WATCHED, WANDERING = 4, 0.15
#: Battles for every plan, for those on the short list, and for the finalists.
SCREENING, SIFTING, CONFIRMING = 250, 1000, 4000
PAIRED, SHORT_LIST, FINALISTS = 4, 6, 2


class Plan(NamedTuple):
    lines: tuple[str, ...] = ()
    targets: str = ""

    def __str__(self) -> str:
        return f'targets = "{self.targets}"' if self.targets else str(list(self.lines))


def lines_on_offer(fight: Scenario) -> dict[str, list[str]]:
    """For each side, each move that it is offered: plain, forbidden, and by whom it prefers."""
    lines: dict[str, set[str]] = {side: set() for side in fight.sides}
    luck = random.Random(0)

    def watch(question: Question) -> Option | None:
        for move in {option.move for option in question.options}:
            lines[question.side].update((move, f"never {move}"))
            if len({each.target for each in question.options if each.move == move}) > 1:
                lines[question.side].update(f"{move} {whom}" for whom in PREFERENCES)
        return luck.choice(question.options) if luck.random() < WANDERING else None

    run(fight, WATCHED, players=dict.fromkeys(fight.sides, watch))
    return {side: sorted(each) for side, each in lines.items()}


def move_in(line: str) -> str:
    return line.removeprefix("never ").split()[0]


class Trials:
    """One side's plans. Their lines go before those that the side already has."""

    def __init__(self, fight: Scenario, side: str, effort: float) -> None:
        self.fight, self.side, self.effort = fight, side, effort
        self.wins = fight.measures[side]
        self.variants = {Plan(): fight}
        self.screened: dict[Plan, float] = {}
        self.digests: set[str] = set()

    def settings(self, plan: Plan) -> dict[str, object]:
        if plan.targets:
            return {f"sides.{self.side}.targets": plan.targets}
        keys = self.fight.keys.sides.get(self.side)
        own = keys.tactics if keys and isinstance(keys.tactics, tuple) else ()
        return {f"sides.{self.side}.tactics": [*plan.lines, *own]}

    def play(self, plan: Plan, battles: int, seed: int) -> tuple[float, str]:
        """The side's win rate in percent, and the battles' digest."""
        if plan not in self.variants:
            self.variants[plan] = load(self.fight, self.settings(plan))
        worker = worker_maker(self.variants[plan], "compiled", False, Observer())()
        tally = worker.play(Chunk(seed, 0, round(battles * self.effort)))
        return 100 * estimate(tally, self.wins).value, tally.digest

    def screen(self, plans: list[Plan]) -> list[Plan]:
        """All so far, best first, without those that play just as an earlier one does."""
        for plan in plans:
            try:
                rate, digest = self.play(plan, SCREENING, seed=1)
            except BadInputError:  # such as "nearest", in a system with no distances
                continue
            if digest not in self.digests and plan != Plan():
                self.screened[plan] = rate
            self.digests.add(digest)
        return sorted(self.screened, key=lambda plan: -self.screened[plan])

    def best(self, lines: list[str]) -> Iterator[tuple[Plan, float]]:
        """The default and then the finalists, with their win rates on fresh seeds."""
        leanings = [Plan(targets=each.name.lower()) for each in Targets]
        singles = self.screen([Plan(), *leanings, *(Plan((line,)) for line in lines)])
        best_of_move = {move_in(each.lines[0]): each for each in singles[::-1] if each.lines}
        better = sorted(best_of_move.values(), key=singles.index)[:PAIRED]
        ranked = self.screen([Plan(a.lines + b.lines) for a, b in permutations(better, 2)])
        sifted = sorted(ranked[:SHORT_LIST], key=lambda plan: -self.play(plan, SIFTING, seed=2)[0])
        for plan in (Plan(), *sifted[:FINALISTS]):
            yield plan, self.play(plan, CONFIRMING, seed=3)[0]


def report(name: str, only: str | None, effort: float) -> None:
    fight = load(name)
    worker_maker(fight, "compiled", False, Observer())  # compiling is not timed
    began, gains = time.process_time(), [0.0]
    print(name)
    for side, lines in lines_on_offer(fight).items():
        if lines and only in (None, side):
            (_, default), *finalists = Trials(fight, side, effort).best(lines)
            print(f"  {side} wins {default:.1f}%")
            for plan, rate in finalists:
                print(f"    {rate - default:+5.1f}  {plan}")
                gains.append(rate - default)
    margin = 196 * (0.5 / (CONFIRMING * effort)) ** 0.5
    seconds = time.process_time() - began
    print(f"  largest gain {max(gains):.1f} ±{margin:.1f} points, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("fights", nargs="+", help="bundled fights, systems or files")
    parser.add_argument("--side", help="only this side")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the battles played")
    arguments = parser.parse_args()
    for given in arguments.fights:
        for name in [each for each in bundled() if each.startswith(f"{given}/")] or [given]:
            report(name, arguments.side, arguments.effort)
