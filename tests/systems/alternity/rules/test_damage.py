"""Damage, armor, and what marked boxes lead to."""

import pytest

from events.alternity.actions import Poise
from events.alternity.injuries import Grit, Injuries
from events.alternity.notes import Move
from events.conditions.sheets import Condition
from events.core.notes import SharedMove
from events.core.roster import Presence, Status
from sim.conditions.queries import has
from tests.systems.alternity.arena import ANN, BOB, KNIFE, Arena, checks, ranked

STRIKE = (Move.ATTACK, Move.ATTACK)
PLATE = {"plate": {"li": "d12"}, "vest": {"li": "d4-2", "hi": 9}}
BYSTANDER = {"cy": {"position": [40, 0]}}


def arena_for(code, bob=None, ann=None, weapon=None, **keys):
    """Ann hits for exactly `code` on a control die of 12 or less."""
    club = {"skill": "bludgeon", "damage": "/".join([code] * 3), **(weapon or {})}
    ann = {**ranked("club", bludgeon=2), "actions": 4, **(ann or {})}
    bob = {"resistance": {"str": 0}, **(bob or {})}
    return Arena(ann, bob, weapons={"club": club}, armor=PLATE, others=BYSTANDER, **keys)


def status(arena, who=BOB):
    return arena.row(Presence, who).status


def trained(armor, rank):
    return {"armor": armor, "skills": {"operation": rank}}


@pytest.mark.parametrize(
    ("code", "bob", "armor_dice", "rules", "boxes"),
    [
        ("7w", {"armor": "plate"}, [4], {}, (3, 3, 0)),
        ("7w", {"armor": "plate"}, [9], {}, (3, 0, 0)),
        ("7w", trained("plate", 4), [9], {}, (1, 0, 0)),
        ("9s", trained("plate", 12), [1], {}, (2, 0, 0)),
        ("7w", {"skills": {"operation": 4}}, [], {}, (3, 7, 0)),
        ("7w", {"armor": "plate"}, [4], {"secondary_from": "post_armor"}, (1, 3, 0)),
        ("5m", {"armor": "body tank"}, [2, 3], {}, (2, 0, 0)),
        ("5s", {"armor": "body tank"}, [], {}, (0, 0, 0)),
        ("4m", {}, [], {}, (2, 2, 4)),
        ("7s", {"damage": {"stun": 8}}, [], {}, (10, 2, 0)),
        ("7w", {"damage": {"wound": 8}}, [], {}, (3, 10, 2)),
        ("4s", {"armor": "vest"}, [1], {}, (4, 0, 0)),
        ("9s", {"armor": ["plate", "vest"]}, [1, 4], {}, (7, 0, 0)),
        ("9s", {"armor": "plate", "shield": "medium shield"}, [3], {}, (4, 0, 0)),
        ("9s", {"shield": "medium shield"}, [], {"shield_adds_to_armor": False}, (9, 0, 0)),
    ],
)
def test_a_hit_marks_boxes_through_armor(code, bob, armor_dice, rules, boxes):
    arena = arena_for(code, bob, rules=rules)
    arena.play(*STRIKE, dice=[12, *armor_dice])
    assert arena.boxes() == boxes


def test_armor_rolls_against_the_weapons_form():
    arena = arena_for("10s", {"armor": "vest"}, weapon={"form": "HI"})
    arena.play(*STRIKE, dice=[12])
    assert arena.boxes() == (1, 0, 0)


@pytest.mark.parametrize(("upgrade", "boxes"), [(False, (4, 0, 0)), (True, (2, 4, 0))])
def test_firepower_above_toughness_upgrades_only_by_option(upgrade, boxes):
    arena = arena_for("4s", weapon={"firepower": "G"}, rules={"firepower_upgrade": upgrade})
    arena.play(*STRIKE, dice=[12])
    assert arena.boxes() == boxes


@pytest.mark.parametrize(("when", "stun"), [("per_hit", 2), ("per_phase", 4)])
def test_stun_is_shaken_off_for_each_hit_or_each_phase(when, stun):
    ann, rules = ranked("club", bludgeon=6), {"stun_shake_off": when}
    arena = arena_for("4s", trained("plate", 4), ann, rules=rules)
    arena.play(Move.ATTACK, Move.DOUBLE_STRIKE, dice=[12, 1, 1, 1, 1])
    assert arena.boxes() == (stun, 0, 0)


@pytest.mark.parametrize(
    ("ann", "dice", "boxes"),
    [
        ({"str": 13, "skills": {"melee combat": True}}, [12, 1, (4, 1)], (3, 0, 0)),
        ({"str": 6, "skills": {"melee combat": True}}, [5, 1, (4, 1)], (1, 0, 0)),
        ({"skills": {"power martial arts": 6}}, [12, (6, 1)], (1, 0, 0)),
        ({"skills": {"power martial arts": 7}}, [12, (6, 1)], (3, 0, 0)),
        ({"skills": {"defensive martial arts": 2}}, [6, (4, 1)], (2, 0, 0)),
        (ranked("claws", natural=3), [12], (1, 2, 0)),
        (ranked("claws", natural=8), [12], (2, 4, 0)),
    ],
)
def test_strength_and_rank_add_to_unarmed_damage(ann, dice, boxes):
    arena = Arena(ann, weapons={"claws": {"skill": "natural", "damage": "2w/2w/2w"}})
    arena.play(*STRIKE, dice=dice)
    assert arena.boxes() == boxes


@pytest.mark.parametrize(
    ("on", "control", "prone"),
    [("amazing", 3, True), ("amazing", 6, False), ("good", 6, True), ("never", 3, False)],
)
def test_defensive_martial_arts_knock_down(on, control, prone):
    arena = Arena({"skills": {"defensive martial arts": 2}}, rules={"knockdown_on": on})
    arena.play(*STRIKE, dice=[control, 1, *[1, 1] * (control == 3)])
    assert has(arena, BOB, Condition.PRONE) == prone


@pytest.mark.parametrize(
    ("damage", "dazed", "penalty"),
    [
        ({"stun": 5, "wound": 5}, True, 0),
        ({"stun": 6, "wound": 6}, True, 2),
        ({"stun": 6, "wound": 6}, False, 0),
        ({"mortal": 4, "fatigue": 1}, False, 5),
    ],
)
def test_damage_penalties_add_up(damage, dazed, penalty):
    arena = Arena({"damage": damage}, rules={"dazed": dazed})
    assert arena.row(Injuries, ANN).penalty == penalty


@pytest.mark.parametrize(
    ("damage", "fate", "dying"),
    [
        ({"stun": 10}, Status.DOWN, False),
        ({"wound": 10}, Status.DOWN, False),
        ({"fatigue": 5}, Status.DOWN, False),
        ({"mortal": 4}, Status.STANDING, True),
        ({"mortal": 5}, Status.DEAD, False),
    ],
)
def test_a_full_track_takes_one_out(damage, fate, dying):
    presence = arena_for("1s", {"damage": damage}).row(Presence, BOB)
    assert (presence.status, presence.dying) == (fate, dying)


@pytest.mark.parametrize(("control", "fate"), [(4, Status.STANDING), (5, Status.DOWN)])
def test_an_amazing_hit_forces_a_check_with_the_new_penalty(control, fate):
    arena = arena_for("1m")
    arena.play(*STRIKE, dice=[3, control, (6, 6)])
    assert status(arena) == fate


@pytest.mark.parametrize("needed", [True, False])
def test_an_amazing_hit_that_marks_nothing_forces_none(needed):
    arena = arena_for("1s", {"armor": "plate"}, rules={"knockout_needs_damage": needed})
    assert len(checks(arena.play(*STRIKE, dice=[3, 5, *[1, 1] * (not needed)]), BOB)) != needed


def test_power_martial_arts_make_the_knockout_check_harder():
    arena = Arena({"skills": {"power martial arts": 6}}, {"skills": {"endurance": 1}})
    assert checks(arena.play(*STRIKE, dice=[3, 1, 1, 1]), BOB)[0].step == 2


@pytest.mark.parametrize(
    ("code", "restores", "stun"), [("10s", 1, 9), ("10s", 3, 7), ("10w", 1, None)]
)
def test_a_knockout_lasts_this_round_and_the_next(code, restores, stun):
    bob, rules = {"skills": {"physical resolve": 12}}, {"wake_restores_stun": restores}
    arena = arena_for(code, bob, {"move": dict.fromkeys(("walk", "run", "sprint"), 0)}, rules=rules)
    arena.play(*STRIKE, dice=[12])
    arena.answer = lambda who, options: 0
    arena.play_through_round(2)
    assert not checks(arena.log, BOB)
    arena.play(dice=[19, *[1, 1, 19, 1] * bool(stun), 19])
    assert status(arena) == (Status.STANDING if stun else Status.DOWN)
    assert arena.boxes()[0] == (stun or 5)


STOIC = {"skills": {"resist pain": 4}}


@pytest.mark.parametrize(("dazed", "step"), [(True, 4), (False, 2)])
def test_resist_pain_takes_the_damage_penalty(dazed, step):
    arena = arena_for("2m", {**STOIC, "damage": {"stun": 5, "wound": 5}}, rules={"dazed": dazed})
    assert checks(arena.play(*STRIKE, dice=[12, 19, 1]), BOB)[0].step == step


def test_resisted_pain_covers_later_damage_but_not_fatigue_and_is_checked_once():
    arena = arena_for("6w", {**STOIC, "durability": "10/20/5/5", "damage": {"fatigue": 1}})
    assert not checks(arena.play(*STRIKE, dice=[12]), BOB)
    arena.play(*STRIKE, dice=[12, 1, (8, 6)])
    assert (arena.row(Grit, BOB).pain_ignored, arena.row(Injuries, BOB).penalty) == (2, 1)
    assert not checks(arena.play(*STRIKE, dice=[12]), BOB)


def test_pain_ignored_is_never_a_bonus():
    arena = arena_for("6s", STOIC)
    arena.play(*STRIKE, dice=[12, 6, 1])
    assert (arena.row(Grit, BOB).pain_ignored, arena.row(Injuries, BOB).penalty) == (2, 0)


def test_a_fumbled_resist_pain_costs_2d4_phases():
    arena = arena_for("6s", {**STOIC, "actions": 4}, acts=(0, 1))
    arena.play(*STRIKE, dice=[12, 20, 1, (4, 1), (4, 1)])
    assert arena.row(Poise, BOB).reels_until == 6
    assert [bool(arena.play(Move.WAIT) and arena.offered(BOB)) for _ in range(3)] == [0, 0, 1]


def last_blow(ann, **keys):
    weapons = {"combat knife": {"damage": "20w/20w/20w"}}
    ann = {**KNIFE, "skills": {"blade": 2, "endurance": 2, "first aid": 2}, **ann}
    return Arena(ann, weapons=weapons, **keys)


@pytest.mark.parametrize(("control", "mortal"), [(11, 1), (12, 2), (20, 3)])
def test_the_dying_check_as_the_fight_ends(control, mortal):
    arena = last_blow({"damage": {"mortal": 1}})
    arena.play(*STRIKE, dice=[11, 1, control, (4, 1)])
    assert arena.boxes(ANN)[2] == mortal


def test_the_dying_check_hourly_until_surgery_and_can_die():
    arena = last_blow({"damage": {"mortal": 1}}, hours_to_surgery=9)
    arena.play(*STRIKE, dice=[11, 1, 20, 1, 2, 1, 20, 1])
    assert (status(arena, ANN), arena.row(Presence, ANN).dying) == (Status.DEAD, False)


def test_first_aid_makes_the_checks_daily():
    arena = last_blow({"damage": {"mortal": 1}}, hours_to_surgery=30)
    arena.play(SharedMove.FIRST_AID, dice=[11, 1])
    assert len(checks(arena.play(*STRIKE, dice=[11, 1, 2, 1, 2, 1]))) == 3


@pytest.mark.parametrize("rules", ["host", "layer"])
def test_a_knockout_with_mortal_damage_follows_one_dying_procedure(rules):
    arena = arena_for("1m", rules={"dying_rules": rules})
    arena.play(*STRIKE, dice=[3, 19, 1])
    assert (status(arena), arena.row(Presence, BOB).dying) == (Status.DOWN, True)
    assert has(arena, BOB, Condition.DYING) == (rules == "layer")


@pytest.mark.parametrize("allowed", [False, True])
def test_one_who_is_down_spends_last_resorts_only_by_option(allowed):
    bob = {"last_resorts": 1, "damage": {"stun": 10}}
    arena = Arena(
        {"weapons": ["9mm charge pistol"], "scores": {"pistol": 30}},
        bob,
        rules={"last_resorts_when_down": allowed},
        others={"cy": {"position": [9, 9]}},
    )
    arena.play(lambda choice: choice.move == Move.ATTACK and choice.target == BOB, Move.ATTACK)
    assert (Move.LAST_RESORT in arena.offered(BOB)) == allowed
