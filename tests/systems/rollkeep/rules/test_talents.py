"""A bonus is +1k0."""

import icepool
import pytest

from events.core.notes import Choice
from events.rollkeep.notes import Move, Purpose
from events.rollkeep.sheets import Check
from events.rollkeep.wounds import Body
from sim import attack_odds
from sim.systems.rollkeep.odds.choices import chance
from sim.systems.rollkeep.rules.checks import passes, score
from tests.support.talents import assert_all_four_are_played
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, MISS, A, B, Ring, fight

GIFTED = {**GUNMAN, "talents": ["knack"]}
FLAT = {"unskilled_explodes": False}


def knack(**keys):
    return {"talents": {"knack": keys}}


@pytest.mark.parametrize(
    ("named", "pool"),
    [("Ballistic", "6k2"), ("agility", "6k2"), ("ranged attack", "6k2"), ("knife", "5k2")],
)
def test_a_bonus_goes_to_a_skill_or_an_ability(named, pool):
    assert Ring(GIFTED, **knack(bonus=1, checks=named)).pool() == pool


def test_a_talent_may_name_a_test_of_the_fight_or_hinder_attackers():
    ring = Ring(GIFTED, **knack(bonus=2, checks="initiative"))
    assert (ring.dice_of(Check.INITIATIVE), ring.pool()) == ("4k1", "5k2")
    assert Ring(GUNMAN, {"talents": ["knack 2"]}, **knack(against=1)).pool() == "3k2"


def test_a_miss_is_rolled_again_and_soak_comes_off_the_wounds():
    talents = {"knack": {"reroll": True, "checks": "attack"}, "hide": {"soak": 2}}
    ring = Ring(GIFTED, {"talents": ["hide"], "armor": 1}, talents=talents)
    ring.shoot(A, MISS + HIT + FIVE)
    assert ring.row(Body, B).wounds == 5 - 1 - 2


def test_a_failed_test_and_a_poor_score_are_rolled_again():
    ring = Ring(GIFTED, **knack(reroll=True))
    with ring.script([1, 1, 1, 9, 1, 1, 1, 1, 1, 8, 1, 1, 9, 9, 9]):
        assert passes(ring, A, Purpose.STEALTH, Check.STEALTH, 9)
        assert [score(ring, A, Purpose.STEALTH, Check.STEALTH) for _ in range(2)] == [8, 9]


def test_exact_odds_count_a_reroll_and_soak():
    untrained = {"agility": 3, "weapons": ["pistol"], "talents": ["knack"]}
    keys = {"rules": {**FLAT, "attack_threshold": 8}, **knack(reroll=True)}
    once = float((icepool.d10.highest(3) >= 8).probability(True))
    hit = attack_odds(fight(untrained, **keys), "a:b").chances["hit"]
    assert hit == pytest.approx(1 - (1 - once) ** 2)
    ring = Ring(untrained, **keys)
    assert chance(ring, A, Choice(Move.ATTACK, B, ring.weapon(A))) == pytest.approx(hit)
    soaked = attack_odds(fight(GUNMAN, {"talents": ["knack"]}, **knack(soak=4)), "a:b")
    assert soaked.figures == attack_odds(fight(GUNMAN, {"armor": 4}), "a:b").figures


def test_greedy_plays_them_on_both_engines():
    assert_all_four_are_played("rollkeep/mirror", "red", "blue")
