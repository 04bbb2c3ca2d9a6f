"""The odds curve of a 4 v 4 takes under 10 s on two cores, once compiled."""

import pytest

from sim import fight, run
from sim.report.analysis import analyse
from sim.scenario.finding import bundled

LIMIT_SECONDS = 10


@pytest.mark.parametrize("name", [name for name in bundled() if name.endswith("/mirror")])
def test_the_odds_curve_of_a_mirror(benchmark, figures, name):
    typical = run(name, 1000, engine="compiled").examples["typical"]
    battle = fight(name, typical)
    found = benchmark.pedantic(lambda: analyse(battle, jobs=2).to_json(), rounds=3)
    figures |= {"points": len(found["points"]), "seconds": benchmark.stats["median"]}
    assert found["rollouts"] >= 2000
    assert benchmark.stats["median"] < LIMIT_SECONDS
