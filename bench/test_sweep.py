"""A sweep of 20 points, once compiled."""

from sim import run, sweep

MIRROR, MOST_SECONDS = "alternity/mirror", 10


def test_twenty_points_to_one_percent_take_under_ten_seconds_on_two_cores(benchmark, figures):
    run(MIRROR, 1, engine="compiled")
    # Every point is an even fight, which is the kind that needs the most battles.
    arguments = {"vary": "max_rounds=21..40", "margin": "1%", "engine": "compiled", "jobs": 2}
    found = benchmark.pedantic(sweep, (MIRROR,), arguments, rounds=3)
    figures |= {"battles": found.effort.battles, "seconds": benchmark.stats["median"]}
    assert len(found.points) == 20
    assert all(point.estimate.margin <= 0.01 for point in found.points)
    assert benchmark.stats["median"] < MOST_SECONDS
