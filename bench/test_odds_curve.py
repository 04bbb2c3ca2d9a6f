"""On two cores, once compiled: a 4 v 4 has its odds in 10 s, and a 50 v 50 its page in 30."""

import pytest

from sim import fight, run
from sim.report.analysis import analyse
from sim.report.html.battle import battle_page
from sim.scenario.finding import bundled

LIMIT_SECONDS, PAGE_LIMIT_SECONDS = 10, 30


@pytest.mark.parametrize("name", [name for name in bundled() if name.endswith("/mirror")])
def test_the_odds_curve_of_a_mirror(benchmark, figures, name):
    typical = run(name, 1000, engine="compiled").examples["typical"]
    battle = fight(name, typical)
    found = benchmark.pedantic(lambda: analyse(battle, jobs=2).to_json(), rounds=3)
    figures |= {"points": len(found["points"]), "seconds": benchmark.stats["median"]}
    assert found["rollouts"] >= 2000
    assert benchmark.stats["median"] < LIMIT_SECONDS


@pytest.mark.parametrize("system", ["alternity", "rollkeep"])
def test_the_page_of_a_hundred_combatants(benchmark, figures, system):
    run(f"{system}/mirror", 1, engine="compiled")
    battle = fight(
        f"{system}/mirror", set={f"combatants.{side}.count": 50 for side in ("red", "blue")}
    )
    benchmark.pedantic(lambda: battle_page(battle, analyse(battle, jobs=2)), rounds=1)
    figures |= {"seconds": benchmark.stats["median"]}
    assert benchmark.stats["median"] < PAGE_LIMIT_SECONDS
