import pytest
from hypothesis import given
from hypothesis import strategies as st

from events.rollkeep.notes import AmountRolled, AttackRolled, Chain, Dice, Kept, Move, Pool, Scored
from events.rollkeep.sheets import Check
from events.rollkeep.weapons import Attack
from sim.systems.rollkeep.loading.notation import show_pool
from sim.systems.rollkeep.rules.dice import roll_and_keep, take_up
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, MISS, A, Ring

TABLE = Ring()
LASER = {"agility": 3, "skills": {"beam": 3}, "weapons": ["x-ray laser"]}


def roll(rolled, kept, faces):
    TABLE.begin(0)
    with TABLE.script(faces) as happened:
        total = roll_and_keep(TABLE, A, Dice(rolled, kept))
    return total, happened


@pytest.mark.parametrize(
    ("rolled", "kept", "faces", "total"),
    [
        (1, 1, [10, 4], 14),
        (1, 1, [10, 10, 3], 23),
        (4, 2, [10, 10, 3, 9, 6, 2], 32),
        (2, 1, [10, 3, 9], 13),
        (3, 3, [10, 1, 10, 2, 10, 3], 36),
        (3, 2, [10, 1, 10, 10, 2, 10, 3], 35),
    ],
)
def test_a_chain_is_one_die_and_the_highest_are_kept(rolled, kept, faces, total):
    assert roll(rolled, kept, faces)[0] == total


@given(data=st.data())
def test_keeping_agrees_with_sorting(data):
    chains = data.draw(
        st.lists(st.tuples(st.integers(0, 2), st.integers(1, 9)), min_size=1, max_size=60)
    )
    kept = data.draw(st.integers(1, len(chains)))
    faces = [face for tens, last in chains for face in [10] * tens + [last]]
    values = sorted((10 * tens + last for tens, last in chains), reverse=True)
    assert roll(len(chains), kept, faces)[0] == sum(values[:kept])


def test_the_log_has_each_chain_and_which_were_kept():
    _, happened = roll(4, 2, [6, 10, 10, 3, 9, 2])
    chains = [(each.tens, each.value) for each in of_kind(Chain, happened)]
    assert chains == [(0, 6), (2, 23), (0, 9), (0, 2)]
    assert [each.value for each in of_kind(Kept, happened)] == [23, 9]


def test_meeting_the_threshold_succeeds_and_one_short_fails():
    assert of_kind(Attack, Ring(GUNMAN).shoot(A, HIT + FIVE))[0].hit
    assert not of_kind(Attack, Ring(GUNMAN).shoot(A, MISS))[0].hit


def test_a_test_rolls_ability_plus_rank_and_keeps_rank():
    engineer = {"intelligence": 4, "skills": {"engineering": 3}}
    ring = Ring(engineer, rules={"first_aid_check": "intelligence + engineer"})
    assert ring.dice_of(Check.FIRST_AID) == "7k3"


def test_an_applicable_specialization_adds_a_rank():
    ring = Ring(LASER | {"specializations": {"beam weapons": "X-ray laser"}})
    assert (ring.pool(), ring.threshold()) == ("7k4", 15)
    assert Ring(LASER | {"specializations": {"beam weapons": "blaster"}}).pool() == "6k3"


@pytest.mark.parametrize(
    ("scene", "pool"),
    [
        ({}, "6k3"),
        ({"light": "low"}, "7k4"),
        ({"circumstances": ["Jungle"]}, "7k4"),
        ({"light": "low", "circumstances": ["jungle"]}, "7k4"),
        (
            {"light": "low", "circumstances": "jungle", "rules": {"specializations_stack": True}},
            "8k5",
        ),
    ],
)
def test_circumstances_bring_specializations_into_play_once(scene, pool):
    scout = LASER | {"specializations": {"beam": ["low light", "jungle"]}}
    assert Ring(scout, **scene).pool() == pool


@pytest.mark.parametrize(
    ("agility", "rank", "known", "rules", "pool"),
    [
        (3, 4, [], {}, "5k2"),
        (3, 4, [], {"missing_specialization_keep": -3}, "5k1"),
        (3, 4, ["painting"], {}, "8k5"),
        (1, 1, [], {}, "1k1"),
        (3, 0, [], {}, "1k1"),
        (5, 5, ["painting"], {}, "11k6"),
    ],
)
def test_a_missing_specialization_costs_two_ranks(agility, rank, known, rules, pool):
    brush = {"skill": "art", "damage": "0k1", "requires": "painting"}
    painter = {"agility": agility, "skills": {"art": rank}, "specializations": {"art": known}}
    ring = Ring(painter | {"weapon": "brush"}, weapons={"brush": brush}, rules=rules)
    assert ring.pool() == pool


def test_the_untrained_keep_one_die():
    assert Ring({"agility": 3}).pool() == "3k1"


@pytest.mark.parametrize(("rank", "shift", "pool"), [(4, "-3k0", "2k2"), (3, "+2k1", "6k4")])
def test_modifiers_never_keep_more_than_they_roll(rank, shift, pool):
    brawler = {"agility": 1, "skills": {"brawling": rank}, "modifiers": {"attack": shift}}
    assert Ring(brawler).pool() == pool


def test_a_lost_die_is_a_rolled_one():
    assert Ring(LASER | {"modifiers": {"all": -1}}).pool() == "5k3"


def test_a_resistance_test_has_a_notional_rank():
    assert Ring({"endurance": 3}).dice_of(Check.TOUGHNESS) == "5k2"
    assert Ring({"endurance": 3}, rules={"resist_rank": 1}).dice_of(Check.TOUGHNESS) == "4k1"


def test_untrained_tens_explode_unless_the_table_says_not():
    novice = {"weapons": ["pistol"]}
    assert of_kind(AttackRolled, Ring(novice).shoot(A, [10, 2, 1]))[0].total == 12
    ring = Ring(novice, rules={"unskilled_explodes": False})
    assert of_kind(AttackRolled, ring.shoot(A, [10, 2]))[0].total == 10


@pytest.mark.parametrize(
    ("rolled", "kept", "thrown"),
    [
        (10, 4, "10k4"),
        (11, 4, "10k4"),
        (12, 4, "10k5"),
        (13, 4, "10k5"),
        (14, 4, "10k6"),
        (13, 9, "10k10+2"),
        (14, 12, "10k10+12"),
    ],
)
def test_the_ten_dice_rule(rolled, kept, thrown):
    assert show_pool(take_up(Pool(rolled, kept), True, True)) == thrown
    assert show_pool(take_up(Pool(rolled, kept), False, True)) == f"{rolled}k{kept}"


def test_the_ten_dice_rule_holds_in_every_kind_of_roll():
    hero = GUNMAN | {"modifiers": {"all": "+9k2", "damage": "+10k10"}}
    ring = Ring(hero, rules={"ten_dice_rule": True})
    assert of_kind(Scored, ring.log)[0].dice == Dice(10, 2)
    happened = ring.turn(A, Move.ATTACK, Move.BODY_SHOT, dice=[3] * 10 + [1] * 10)
    assert of_kind(AttackRolled, happened)[0].total == 18
    assert of_kind(AmountRolled, happened)[0].total == 10 + 10  # 13k12 is 10k10+10


@pytest.mark.parametrize("check", Check)
def test_a_standing_modifier_goes_to_the_test_that_it_names(check):
    plain, gifted = Ring(), Ring({"modifiers": {check.name.lower(): "+3k3"}})
    changed = [each for each in Check if plain.dice_of(each) != gifted.dice_of(each)]
    assert changed == [check]
