"""Each interval's coverage, summed exactly over every possible sample."""

import pytest
from scipy.stats import binom, binomtest, multinomial

from sim.batch.statistics import Moments, average, paired, rate


def coin(hits, tosses):
    return Moments(tosses, hits, hits)


@pytest.mark.parametrize("hits", [0, 1, 250, 500])
def test_a_rate_has_wilsons_interval(hits):
    reference = binomtest(hits, 500).proportion_ci(method="wilson")
    assert rate(hits, 500)[1:] == pytest.approx(tuple(reference))


@pytest.mark.parametrize(("up", "down"), [(0.002, 0), (0.03, 0), (0.01, 0.02), (0.1, 0.05)])
def test_a_paired_difference_covers_even_when_few_pairs_differ(up, down):
    pairs = 500
    covering = [
        (ups, downs, pairs - ups - downs)
        for ups in range(100)
        for downs in range(60 if down else 1)
        if paired(Moments(pairs, ups - downs, ups + downs), True).covers(up - down)
    ]
    assert multinomial.pmf(covering, pairs, [up, down, 1 - up - down]).sum() > 0.94


@pytest.mark.parametrize(("first", "second"), [(0.5, 0.5), (0.9, 0.15), (0.97, 0.99)])
def test_an_average_of_two_seats_covers_95_times_in_100_however_unlike_they_are(first, second):
    firsts, seconds = (binom.pmf(range(201), 200, chance) for chance in (first, second))
    covered = sum(
        firsts[a] * seconds[b]
        for a in range(201)
        for b in range(201)
        if firsts[a] * seconds[b] > 1e-9
        and average([coin(a, 200), coin(b, 200)], True).covers((first + second) / 2)
    )
    assert covered == pytest.approx(0.95, abs=0.015)
