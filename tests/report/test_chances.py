"""No chance that is not certain is shown as 0% or 100%."""

import sqlite3
from contextlib import closing

import pytest

from sim.batch.figures import percent
from sim.report.analysis import chance
from sim.store.database.schema import in_percent
from tests.support.cli import battlefold


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("10k10 --target 15", "over 99.99%"),
        ("10k1 --target 2 --set tries=20", "over 99.99%"),
        ("1k1 --target 60", "under 0.01%"),
        ("1k1 --target 500", "under 0.01%"),
        ("10k10 --target 10", "100.00%"),
    ],
)
def test_exact_odds_are_certain_only_if_no_roll_goes_the_other_way(words, shown):
    assert shown in battlefold("odds", "rollkeep", *words.split()).stdout


def test_a_share_is_never_rounded_to_a_certainty():
    shares = (0, 1e-9, 0.0005, 0.9994, 0.99951, 1)
    assert list(map(percent, shares)) == ["0.0%", "<0.1%", "0.1%", "99.9%", ">99.9%", "100.0%"]


def test_rollouts_that_all_agree_prove_nothing_before_the_end():
    assert [chance(0), chance(1), chance(1, is_over=True)] == ["<1%", ">99%", "100%"]


@pytest.mark.parametrize(("share", "shown"), [(0.9999, 99.99), (0.0001, 0.01), (0.5678, 56.8)])
def test_the_databases_views_keep_the_digits_that_matter(share, shown):
    with closing(sqlite3.connect(":memory:")) as db:
        assert db.execute(f"SELECT {in_percent(share)}").fetchone() == (pytest.approx(shown),)
