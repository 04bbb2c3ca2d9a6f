import pytest

from events.conditions.afflictions import ConditionSet
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Check
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, MISS, A, B, Ring, refused

HOSTILE = {Move.ATTACK, Move.GRAPPLE, Move.THROW}


def test_acute_senses_helps_perception_but_not_initiative():
    ring = Ring({"advantages": ["Acute Senses 2"]})
    assert (ring.dice_of(Check.AWARENESS), ring.dice_of(Check.INITIATIVE)) == ("4k1", "2k1")


def test_blindness_is_blinded_for_good():
    ring = Ring(GUNMAN | {"disadvantages": "blindness"}, {"speed": 0}, distance=500)
    ring.play_through_round(3)
    assert (ring.conditions(A), ring.pool()) == ({"blinded"}, "3k2")


def test_one_eye_spoils_ranged_attacks_alone():
    ring = Ring(GUNMAN | {"disadvantages": {"one_eye": True}})
    assert (ring.pool(), ring.pool(slot=0)) == ("4k2", "3k1")


def test_one_arm_spoils_grappling_and_one_hand_does_not():
    assert Ring({"disadvantages": "one arm"}).dice_of(Check.GRAPPLE) == "1k1"
    assert Ring({"disadvantages": "one hand"}).dice_of(Check.GRAPPLE) == "2k1"


@pytest.mark.parametrize("trait", ["one arm", "one hand"])
def test_one_hand_holds_one_light_weapon(trait):
    with refused("takes two hands"):
        Ring({"disadvantages": trait, "weapon": "rifle"})
    with refused("only one hand"):
        Ring({"disadvantages": trait, "weapons": ["pistol", "knife"], "off_hand": "knife"})


@pytest.mark.parametrize(("armor", "bleeds"), [(4, True), (5, False)])
def test_a_hemophiliac_bleeds_from_any_wound(armor, bleeds):
    ring = Ring(GUNMAN, {"disadvantages": "hemophilia", "armor": armor})
    ring.shoot(A, HIT + FIVE)
    assert ring.conditions(B) == ({"bleeding"} if bleeds else set())
    assert not of_kind(ConditionSet, ring.turn(B, Move.WAIT)), "bleeding does not feed itself"


def test_combat_paralysis_costs_turns_until_a_willpower_test_is_passed():
    ring = Ring({"disadvantages": "combat paralysis"})
    ring.turn(A, dice=[7, 7, 1, 1])
    assert not ring.questions
    ring.turn(A, Move.WAIT, dice=[8, 7, 1, 1])
    ring.turn(A, Move.WAIT, dice=[])
    easier = Ring({"disadvantages": "combat paralysis"}, rules={"paralysis_threshold": 14})
    easier.turn(A, Move.WAIT, dice=[7, 7, 1, 1])


def test_a_pacifist_attacks_only_after_being_attacked():
    ring = Ring(GUNMAN | {"disadvantages": "pacifism"}, GUNMAN, distance=2)
    assert not ring.offered(A) & HOSTILE
    ring.turn(
        B, lambda each: each.move == Move.ATTACK and each.option == 3, Move.BODY_SHOT, dice=MISS
    )
    assert ring.offered(A) >= HOSTILE


@pytest.mark.parametrize(
    ("rules", "rounds"),
    [({}, [3]), ({"phobia_rounds": 5}, [5]), ({"phobia_threshold": 18}, [])],
)
def test_a_phobia_is_tested_once_when_its_trigger_arrives(rules, rounds):
    spider = {"side": "blue", "arrives": 2}
    ring = Ring({"disadvantages": "phobia", "fears": "c"}, {}, spider, distance=500, rules=rules)
    ring.play_through_round(1)
    with ring.script([1, 1, 9, 9, 1, 1]) as happened:
        ring.steps()
    fears = [each.affliction for each in of_kind(ConditionSet, happened)]
    assert [(each.rounds, each.source) for each in fears] == [(each, 2) for each in rounds]
    with ring.script([]):
        ring.next_round()


def test_a_phobia_can_be_of_a_circumstance():
    timid = {"disadvantages": "phobia", "fears": "darkness"}
    assert Ring(timid, light="dark", rules={"phobia_threshold": 200}).conditions(A) == {
        "frightened"
    }


def test_without_their_effects_traits_are_labels():
    keys = GUNMAN | {"disadvantages": ["blindness", "one eye", "pacifism", "combat paralysis"]}
    ring = Ring(keys, rules={"advantage_effects": False})
    assert ring.pool() == "5k2"
    ring.shoot(A, MISS)
