"""Battles and events a second, by system, engine, cores and size."""

import pytest

from sim import load, run
from sim.systems.registry import BUNDLED

every_system = pytest.mark.parametrize("system", BUNDLED)
TRIES = 3


def best(scenario, battles, engine="compiled", jobs=1):
    tries = [run(scenario, battles, engine=engine, jobs=jobs) for _ in range(TRIES)]
    return min(tries, key=lambda result: result.seconds)


def mirror(system, each):
    return load(f"{system}/mirror", {f"combatants.{side}.count": each for side in ("red", "blue")})


@every_system
def test_mirror(benchmark, figures, system):
    scenario = mirror(system, 4)
    fast = benchmark.pedantic(best, (scenario, 50_000))
    slow, both = best(scenario, 100, "python"), best(scenario, 100_000, jobs=2)
    figures["battles/s"] = rate = fast.battles / fast.seconds
    figures["events/s"] = fast.events / fast.seconds
    figures["interpreted battles/s"] = slow.battles / slow.seconds
    figures["times interpreted"] = rate * slow.seconds / slow.battles
    figures["two cores over one"] = both.battles / both.seconds / rate


@every_system
def test_the_cost_of_an_event_in_a_crowd(benchmark, figures, system):
    """The sizes take turns, so that a slow spell of the machine falls on both."""
    sizes = [(mirror(system, 4), 10_000), (mirror(system, 40), 200)]
    tries = benchmark.pedantic(lambda: [[best(*size) for size in sizes] for _ in range(TRIES)])
    small, large = (
        min(each, key=lambda result: result.seconds) for each in zip(*tries, strict=True)
    )
    huge = best(mirror(system, 200), 5)
    figures["40 v 40 over 4 v 4"] = large.seconds / large.events / (small.seconds / small.events)
    figures["200 v 200 battles/s"] = huge.battles / huge.seconds
