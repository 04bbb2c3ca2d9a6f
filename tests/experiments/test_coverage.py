"""Over many seeds, 95% intervals hold the exact answer about 95% of the time.

`python -m tests.experiments.test_coverage 500` prints the figures for that many seeds.
"""

import math
import sys

from scipy.stats import binom

from sim import compare, run, run_day, sweep, tournament, tune
from sim.batch.statistics import rate
from sim.batch.workers import sharing_programs
from tests.support.d20_odds import mean_rounds, red_wins, red_wins_with
from tests.support.duel import FIRST_WINS, duel
from tests.support.experiments import BLUE_POINTS, FAST, roster

SEEDS = 50
TOUGHER = {"hit_points": 22}
STRANGERS = {
    "system": "d20",
    "combatants": {"ann": {"side": "red", "initiative": 1}, "bo": {"side": "blue"}},
}


def run_to_a_margin(seed):
    found = run(duel(), margin="3%", seed=seed, **FAST)
    return rate(found.sides["red"].wins, found.battles).covers(FIRST_WINS)


def compare_until_settled(seed):
    found = compare(duel(), duel(blue=TOUGHER), seed=seed, **FAST)
    return found.difference.covers(GAP)


def compare_rounds_until_settled(seed):
    found = compare(duel(), duel(blue=TOUGHER), measure="rounds", seed=seed, **FAST)
    return found.difference.covers(LONGER)


def compare_equals_on_other_dice(seed):
    return compare(duel(), STRANGERS, margin="4%", seed=seed, **FAST).difference.covers(0)


def highest_of_a_flat_sweep(seed):
    """Each name has dice of its own, so the highest is only the luckiest."""
    vary = {
        "combatants": [
            {f"r{n}": {"side": "red", "initiative": 1}, f"b{n}": {"side": "blue"}} for n in range(4)
        ]
    }
    found = sweep(duel(), vary, n=125, seed=seed, **FAST)
    return found.extremes.highest.estimate.covers(FIRST_WINS)


def tuned_value(seed):
    found = tune(duel(), f"{BLUE_POINTS}=22,23", "red=50%", margin="4%", seed=seed, **FAST)
    return found.confirmed.estimate.covers(TUNED[found.value])


def tournament_rating(seed):
    found = tournament(roster(quick={"initiative": 1}, slow={}), n=60, seed=seed, **FAST)
    rating = next(each.rating for each in found.standings if each.entrant == "quick")
    return rating.covers(1500 + 200 * math.log10(FIRST_WINS / (1 - FIRST_WINS)))


def day_of_two_fights(seed):
    return run_day([duel(), duel()], "red", margin="4%", seed=seed, **FAST).through.covers(THROUGH)


GAP = red_wins(blue=TOUGHER) - FIRST_WINS
LONGER = mean_rounds(blue=TOUGHER) - mean_rounds()
TUNED = {points: red_wins(blue={"hit_points": points}) for points in (22, 23)}
THROUGH = sum(chance * red_wins(taken=taken) for taken, chance in red_wins_with().items())
CASES = [
    run_to_a_margin,
    compare_until_settled,
    compare_rounds_until_settled,
    compare_equals_on_other_dice,
    highest_of_a_flat_sweep,
    tuned_value,
    tournament_rating,
    day_of_two_fights,
]


def test_intervals_cover_the_truth_95_times_in_100():
    covered = {case.__name__: sum(map(case, range(SEEDS))) for case in CASES}
    assert min(covered.values()) >= binom.ppf(0.002, SEEDS, 0.95), covered
    fewest, most = binom.interval(0.995, SEEDS * len(CASES), 0.95)
    assert fewest <= sum(covered.values()) <= most, covered


if __name__ == "__main__":
    seeds = int(sys.argv[1])
    with sharing_programs({}):
        for case in CASES:
            print(f"{case.__name__}: {sum(map(case, range(seeds))) / seeds:.1%}", flush=True)
