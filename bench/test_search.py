"""Search against greedy. Run with `pytest bench/test_search.py -o addopts=""`."""

import pytest

from sim import load, run
from sim.systems.registry import BUNDLED

BATTLES, CORES, MOST_SECONDS = 200, 2, 180


@pytest.mark.parametrize("system", BUNDLED)
def test_200_battles_of_search_against_greedy(benchmark, system):
    scenario = load(f"{system}/mirror", {"sides.red.tactics": "search"})
    run(scenario, 1, engine="compiled")
    result = benchmark.pedantic(
        run, (scenario, BATTLES), {"engine": "compiled", "jobs": CORES}, rounds=1
    )
    benchmark.extra_info["search wins"] = result.sides["red"].rate
    assert result.battles == BATTLES
    assert result.seconds < MOST_SECONDS
