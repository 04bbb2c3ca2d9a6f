"""In each mirror, greedy beats random, and budget does not hurt. A full search is in `bench`."""

from itertools import pairwise
from typing import NamedTuple

import pytest

from sim import run
from sim.keys.common import USUAL_ROLLOUTS
from sim.systems.registry import BUNDLED

every_system = pytest.mark.parametrize("system", BUNDLED)


class Score(NamedTuple):
    wins: int
    decided: int

    @property
    def rate(self):
        return self.wins / self.decided

    @property
    def variance(self):
        return 0.25 / self.decided


def score(system, battles, settings):
    result = run(f"{system}/mirror", battles, set=settings, engine="compiled")
    red, blue = (result.sides[side].wins for side in ("red", "blue"))
    return Score(red, red + blue)


@every_system
def test_greedy_takes_70_percent_against_random(system):
    assert score(system, 2000, {"sides.blue.tactics": "random"}).rate >= 0.70


@every_system
def test_more_budget_is_never_clearly_worse(system):
    scores = [
        score(system, battles, {"sides.red.tactics": "search", "sides.red.rollouts": rollouts})
        for rollouts, battles in ((1, 2000), (USUAL_ROLLOUTS // 32, 200))
    ]
    for less, more in pairwise(scores):
        assert more.rate >= less.rate - 2 * (less.variance + more.variance) ** 0.5
