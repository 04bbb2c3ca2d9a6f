"""Search against greedy: how long it takes, and how often it wins."""

from time import perf_counter

import pytest

from sim import fight, load, run
from sim.batch.consulting import Consulting
from sim.systems.registry import BUNDLED

BATTLES, CORES, MOST_SECONDS = 200, 2, 180


def share_of_decided(result):
    return 100 * result.sides["red"].wins / (result.battles - result.draws)


@pytest.mark.parametrize("system", BUNDLED)
def test_200_battles_of_search_against_greedy(benchmark, figures, system):
    scenario = load(f"{system}/mirror", {"sides.red.tactics": "search"})
    run(scenario, 1, engine="compiled")
    result = benchmark.pedantic(
        run, (scenario, BATTLES), {"engine": "compiled", "jobs": CORES}, rounds=1
    )
    figures["seconds"] = result.seconds
    figures["% at 1,024"] = share_of_decided(result)
    for rollouts, battles in ((32, 2000), (256, 400)):
        fewer = run(scenario, battles, set={"sides.red.rollouts": rollouts}, engine="compiled")
        figures[f"% at {rollouts}"] = share_of_decided(fewer)
    easy = run(f"{system}/mirror", 5000, set={"sides.blue.tactics": "random"}, engine="compiled")
    figures["greedy's % against random"] = share_of_decided(easy)
    assert result.battles == BATTLES
    assert result.seconds < MOST_SECONDS
    assert share_of_decided(result) >= 55


@pytest.mark.parametrize(
    "name", ["alternity/ambush", "fate/rooftops", "rollkeep/customs-raid", "vehicles/dogfight"]
)
def test_one_choice_in_a_fight(benchmark, figures, name, monkeypatch):
    """At the default budget, once compiled."""
    scenario = load(name, {f"sides.{load(name).sides[0]}.tactics": "search"})
    run(name, 1, engine="compiled")
    seconds, consult = [], Consulting.consult

    def timed(*arguments):
        began, answer = perf_counter(), consult(*arguments)
        seconds.append(perf_counter() - began)
        return answer

    monkeypatch.setattr(Consulting, "consult", timed)
    benchmark.pedantic(fight, (scenario,))
    figures["mean, s"], figures["slowest, s"] = sum(seconds) / len(seconds), max(seconds)
