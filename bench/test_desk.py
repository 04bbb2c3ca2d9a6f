"""A brief over 10,000 settings, and one character's builds, once compiled."""

import pytest

from sim import builds, run, tune

TWO_CORES = {"engine": "compiled", "jobs": 2}
KEYS = {
    "combatants.blue.count": "1..5",
    "combatants.blue.wounds": "0..19",
    "combatants.red.endurance": "1..5",
    "distance": "2..40:2",
}
#: The first can be met. The second cannot, which takes the longest search.
BRIEFS = {
    "met": {"red": "65%..80%", "red.any_dead": "..60%", "rounds": "3..5"},
    "out of reach": {"red": "20%..30%", "red.any_dead": "..5%", "rounds": "3..5"},
}


@pytest.mark.parametrize("verdict", BRIEFS)
def test_ten_thousand_settings_take_under_a_minute_on_two_cores(benchmark, figures, verdict):
    run("rollkeep/mirror", 1, engine="compiled")
    found = benchmark.pedantic(tune, ("rollkeep/mirror", KEYS, BRIEFS[verdict]), TWO_CORES)
    figures |= {"played": len(found.points), "seconds": benchmark.stats["median"]}
    assert (found.space, found.verdict) == (10_000, verdict)
    assert benchmark.stats["median"] < 60


@pytest.mark.parametrize(
    ("fight", "name"),
    [("alternity/duel", "ilse"), ("fate/duel", "isolde"), ("rollkeep/duel", "marshal")],
)
def test_a_characters_builds_take_under_three_minutes_on_two_cores(benchmark, figures, fight, name):
    run(fight, 1, engine="compiled")
    found = benchmark.pedantic(builds, (fight, name), TWO_CORES)
    figures |= {"tried": found.tried, "seconds": benchmark.stats["median"]}
    assert found.builds[0].estimate.low > found.written.estimate.high
    assert benchmark.stats["median"] < 180
