"""A bonus is a boost die, and a talent against attackers upgrades their difficulty."""

import pytest

from events.core.notes import SharedMove
from events.vehicles.notes import Move
from sim import attack_odds, fight
from tests.support.talents import assert_all_four_are_played
from tests.systems.vehicles.bridge import Bridge, net, scenario

GIFTED = {"talents": ["knack"], "weapons": "laser"}


def knack(**keys):
    return {"talents": {"knack": keys}}


def test_adversary_upgrades_attacks_on_the_ship_that_its_owner_flies():
    assert Bridge().pool("red", Move.ATTACK) == "1y2g2p1k"
    assert Bridge({}, {"talents": ["Adversary 2"]}).pool("red", Move.ATTACK) == "1y2g2r1k"
    crew = {"pilot": {}, "engineer": {"talents": ["Adversary 2"]}}
    assert Bridge({}, {"crew": crew}).pool("red", Move.ATTACK) == "1y2g2p1k"
    told = fight(scenario({}, {"talents": "Adversary 2"}), seed=1).story()
    assert "target's Adversary 2 difficulty upgrades" in " ".join(told.split())


@pytest.mark.parametrize(
    ("keys", "pool"),
    [
        ({"bonus": 1, "checks": "Gunnery"}, "1y2g1b2p1k"),
        ({"bonus": -1, "checks": "agility"}, "1y2g2p2k"),
        ({"bonus": 1, "checks": "Piloting: Space"}, "1y2g2p1k"),
    ],
)
def test_a_bonus_goes_to_a_skill_or_a_characteristic(keys, pool):
    assert Bridge(GIFTED, **knack(**keys)).pool("red", Move.ATTACK) == pool


def test_a_miss_is_rolled_again_and_soak_comes_off_the_hit():
    talents = {"knack": {"reroll": True, "checks": "attack", "uses": 1}, "hide": {"soak": 2}}
    bridge = Bridge(GIFTED, {"talents": ["hide"]}, talents=talents)
    bridge.turn("red", Move.ATTACK, SharedMove.TALENT, rolls=[net(0), net(2)])
    assert bridge.hull("blue").trauma == 6 + 2 - 3 - 2


def test_exact_odds_count_a_reroll_and_soak():
    def odds(red, blue, **top):
        return attack_odds(scenario(red, blue, **top), "red:blue")

    laser = {"weapons": "laser"}
    once = odds(laser, {}).chances["hit"]
    assert odds(GIFTED, {}, **knack(reroll=True)).chances["hit"] == pytest.approx(once * (2 - once))
    assert odds(laser, GIFTED, **knack(soak=2)).figures == odds(laser, {"armor": 5}).figures


def test_greedy_plays_them_on_both_engines():
    assert_all_four_are_played("vehicles/mirror", "red", "blue")
