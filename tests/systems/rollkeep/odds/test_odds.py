from collections import Counter

import icepool
import pytest

from events.core.notes import Choice
from events.rollkeep.notes import Dice, Move
from events.rollkeep.weapons import Attack
from events.rollkeep.wounds import Band, Body
from sim import attack_odds, odds
from sim.engine.arrival import take_the_field
from sim.engine.dice import battle_key
from sim.systems.rollkeep.odds.choices import chance
from sim.systems.rollkeep.rules.attacks import attack
from sim.systems.rollkeep.rules.dice import roll_and_keep
from tests.support.cli import json_of
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import GUNMAN, A, B, Ring, fight, refused

DIE = icepool.d10.explode(depth=12)


def pool(rolled, kept, die=DIE):
    return die.pool(rolled).highest(kept).sum()


def exactly(value):
    return pytest.approx(float(value), abs=1e-9, rel=0)


def success(roll, **options):
    return odds("rollkeep", roll, **options).chances["success"]


def test_the_command_is_exact():
    expected = pool(7, 3)
    assert json_of("odds", "rollkeep", "7k3", "--target", 20) == {
        "success": exactly(expected.probability(">=", 20)),
        "mean": exactly(expected.mean()),
    }


@pytest.mark.parametrize(("rolled", "kept"), [(1, 1), (3, 1), (3, 3), (4, 2)])
def test_every_threshold_is_exact(rolled, kept):
    expected = pool(rolled, kept)
    for target in range(-1, 70, 3):
        found = success(f"{rolled}k{kept}", target=target)
        assert found == exactly(expected.probability(">=", target))


def test_the_largest_pools_are_exact():
    assert odds("rollkeep", "100k100").figures["mean"] == exactly(100 * 55 / 9)
    assert success("100k1", target=31) == exactly(1 - (1 - 0.001) ** 100)


@pytest.mark.parametrize(("roll", "percent"), [("6k3", 97), ("4k2", 62), ("3k1", 17)])
def test_with_no_target_the_threshold_is_the_usual_one(roll, percent):
    chances = odds("rollkeep", roll).chances
    assert round(100 * chances["success"]) == percent
    assert chances["usual_15"] == chances["success"] > chances["hard_20"]


@pytest.mark.parametrize("path", ["ten_dice_rule", "rules.ten_dice_rule"])
def test_set_reaches_the_ten_dice_rule(path):
    capped = json_of("odds", "rollkeep", "14k12", "--target", 70, "--set", f"{path}=true")
    assert capped["mean"] == exactly(10 * 55 / 9 + 12)
    assert capped["success"] == exactly(success("10k10", target=58))


@pytest.mark.parametrize(
    ("roll", "options", "same_as"),
    [
        (4, {"rank": 3}, "7k3"),
        (3, {"rank": 3, "specializations": 2}, "7k4"),
        (3, {"rank": 3, "specializations": 2, "specializations_stack": True}, "8k5"),
        (3, {"rank": 4, "missing_specialization": True}, "5k2"),
        (3, {"check": "resistance"}, "5k2"),
        (3, {"check": "resistance", "resist_rank": 3}, "6k3"),
        (3, {"check": "social", "rank": 2, "charisma": 3}, "8k2"),
        (3, {"check": "perception", "rank": 2, "acute_senses": 1}, "6k2"),
        ("5K4", {"modifier": "-3k0"}, "2k2"),
    ],
)
def test_a_pool_can_be_built_from_the_sheet(roll, options, same_as):
    assert odds("rollkeep", roll, **options) == odds("rollkeep", same_as)


def test_untrained_dice_that_do_not_explode():
    found = odds("rollkeep", 3, rank=0, unskilled_explodes=False, target=10)
    assert found.chances["success"] == exactly(1 - 0.9**3)
    assert found.figures["mean"] == exactly(pool(3, 1, icepool.d10).mean())


def test_retries_and_bonuses():
    assert success("1k1", target=6, tries=3) == exactly(7 / 8)
    assert success("1k1+4", target=10) == exactly(1 / 2)


def test_an_opposed_test():
    lead = pool(4, 2) - pool(3, 1)
    assert odds("rollkeep", "4k2", against="3k1").chances == {
        "success": exactly(lead.probability(">", 0)),
        "tie": exactly(lead.probability(0)),
        "failure": exactly(lead.probability("<", 0)),
    }


def test_a_night_heals_twice_endurance_and_an_hour_one_fatigue():
    assert odds("rollkeep", 3, check="rest", wounds=13, fatigue=2).figures == {
        "wounds_healed_in_a_night": 6,
        "nights_to_heal": 3,
        "hours_to_recover": 2,
    }


@pytest.mark.parametrize(
    ("roll", "options", "message"),
    [
        ("7d10", {}, "write a pool such as 7k3"),
        ("101k3", {}, "up to 100 dice"),
        ("7", {}, "give this ability a --rank"),
        ("7k3", {"step": 1}, "step: unknown key"),
        ("7k3", {"rank": 1}, "rank: this has no use"),
        ("3", {"rank": 1, "charisma": 1}, "charisma: this has no use"),
        ("3", {"check": "socal"}, 'did you mean "social"'),
        ("7k3", {"against": "3k1", "target": 5}, "has no threshold"),
    ],
)
def test_what_has_no_use_is_refused(roll, options, message):
    with refused(message):
        odds("rollkeep", roll, **options)


def assert_sampled(count, trials, exact):
    assert abs(count / trials - exact) <= 4 * (exact * (1 - exact) / trials) ** 0.5


def test_rolled_dice_agree_with_the_odds():
    ring, trials, totals = Ring(), 4000, []
    ring.noting = False
    for step in range(trials):
        ring.begin(step)
        totals.append(roll_and_keep(ring, A, Dice(7, 3)))
    for target in (20, 30, 40):
        assert_sampled(
            sum(each >= target for each in totals), trials, success("7k3", target=target)
        )


def test_one_attack_through_armor_is_exact():
    def wounds(total):
        return 0 if total < 15 else (pool(3 + (total - 15) // 5, 2, short) - 3).clip(0, None)

    short = icepool.d10.explode(depth=5)
    expected = pool(5, 2, short).clip(None, 70).map(wounds)
    found = attack_odds(fight(GUNMAN, {"armor": "light"}), "a:b")
    assert found.figures["mean_wounds"] == pytest.approx(float(expected.mean()), abs=1e-3)
    assert found.chances["falls"] == pytest.approx(float(expected.probability(">", 26)), abs=1e-5)
    assert found.chances["hit"] == exactly(pool(5, 2).probability(">=", 15))


def test_sampled_attacks_agree_with_their_odds():
    a = GUNMAN | {"skills": {"ballistic": 4}, "wounds": 11, "conditions": {"frightened": 3}}
    b = {"armor": "combat", "cover": "half", "wounds": 12}
    ring, trials, hits, bands = Ring(a, b, begun=False), 1500, 0, Counter()
    for number in range(trials):
        ring.start_battle(battle_key(0, number), number)
        ring.begin(0)
        take_the_field(ring)
        ring.log.clear()
        ring.answers.append(Move.BODY_SHOT)
        attack(ring, A, B, 1)
        hits += of_kind(Attack, ring.log)[0].hit
        bands[ring.row(Body, B).band] += 1
    exact = attack_odds(fight(a, b), "a:b").chances
    assert_sampled(hits, trials, exact["hit"])
    for band, name in ((Band.GRAZED, "penalty_1"), (Band.DOWN, "down"), (Band.DYING, "dying")):
        assert_sampled(bands[band], trials, exact[name])


def test_an_attack_out_of_reach_is_given_as_if_within_it():
    found = attack_odds(fight({"weapon": "knife", "drawn": False, "arrives": 2}), "a:b")
    assert "(knife, 2 m): 2k1 against 15" in found.title


def test_an_offered_choice_has_its_chance():
    ring = Ring(GUNMAN)
    assert chance(ring, A, Choice(Move.HEAD_SHOT, B, 1)) == exactly(
        pool(5, 2).probability(">=", 25)
    )
    assert chance(ring, A, Choice(Move.RELOAD, option=1)) == exactly(1 - 0.94**3)
    assert chance(ring, A, Choice(Move.THROW, B)) == exactly(
        (pool(3, 1) > pool(2, 1)).probability(True)
    )
    assert chance(ring, A, Choice(Move.AIM)) is None
