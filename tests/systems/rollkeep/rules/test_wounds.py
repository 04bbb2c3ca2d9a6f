import pytest

from events.core.roster import Status
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Check
from events.rollkeep.wounds import Body
from sim import load
from tests.systems.rollkeep.ring import GUNMAN, HIT, MISS, A, B, C, Ring, fight

ACE = {"agility": 5, "skills": {"ballistic": 3}, "weapons": ["pistol"]}
MEDIC = {"intelligence": 3, "skills": {"first aid": 2}}


@pytest.mark.parametrize(
    ("wounds", "pool"),
    [(10, "8k3"), (11, "7k3"), (14, "7k3"), (15, "6k3"), (18, "6k3"), (19, "5k3"), (26, "4k3")],
)
def test_each_band_costs_a_rolled_die(wounds, pool):
    assert Ring(ACE | {"wounds": wounds}).pool() == pool


@pytest.mark.parametrize(
    ("wounds", "status", "conditions"),
    [
        (26, Status.STANDING, set()),
        (27, Status.DOWN, {"prone"}),
        (30, Status.DOWN, {"prone"}),
        (31, Status.DOWN, {"prone", "unconscious"}),
        (34, Status.DOWN, {"prone", "unconscious"}),
        (35, Status.DOWN, {"prone", "dying"}),
    ],
)
def test_down_out_and_dying_whether_shot_or_carried_in(wounds, status, conditions):
    shot = Ring(GUNMAN, {"wounds": wounds - 17})
    shot.turn(A, Move.ATTACK, Move.BODY_SHOT, dice=[*HIT, 9, 8, 1])
    for ring in (shot, Ring({}, {"wounds": wounds}, {"side": "blue"})):
        assert (ring.status(B), ring.conditions(B)) == (status, conditions)
        assert bool(ring.offered(B)) == (status == Status.STANDING)


def test_by_its_own_rules_the_last_band_is_death():
    ring = Ring({"wounds": 35}, {}, {}, rules={"dying_rules": "host"})
    assert ring.status(A) == Status.DEAD


def test_a_latecomer_feels_its_wounds_on_arriving():
    ring = Ring({}, {}, {"wounds": 27, "arrives": 2}, distance=500)
    ring.play_through_round(2)
    assert ring.status(C) == Status.DOWN


@pytest.mark.parametrize(
    ("keys", "rules", "pool"),
    [
        ({"endurance": 3}, {}, "8k3"),
        ({}, {"wound_base": 7}, "7k3"),
        ({}, {"wound_step": 1}, "5k3"),
        ({}, {"wound_penalty": "rank"}, "6k1"),
        ({"advantages": "high pain threshold"}, {}, "7k3"),
        ({"disadvantages": "low pain threshold"}, {}, "5k3"),
        ({"disadvantages": "low pain threshold", "wounds": 10}, {}, "8k3"),
        ({"fatigue": 2}, {}, "4k3"),
    ],
)
def test_what_changes_the_penalty_of_fifteen_wounds(keys, rules, pool):
    assert Ring(ACE | {"wounds": 15} | keys, rules=rules).pool() == pool


def test_the_penalty_is_on_every_test():
    assert Ring({"perception": 4, "wounds": 15}).dice_of(Check.INITIATIVE) == "2k1"


def test_more_fatigue_than_endurance_knocks_out():
    ring = Ring({"fatigue": 1, "tires_every": 2}, {"speed": 0}, distance=500)
    ring.play_through_round(3)
    assert (ring.row(Body, A).fatigue, ring.status(A)) == (2, Status.STANDING)
    ring.play_through_round(4)
    assert "unconscious" in ring.conditions(A)
    assert "unconscious" in Ring({"fatigue": 3}, {}, {}).conditions(A)


def test_first_aid_works_once_for_each_patient_and_can_be_tried_until_it_does():
    ring = Ring(MEDIC, {}, {"wounds": 20})
    ring.turn(A, Move.TREAT, Move.WAIT, dice=MISS)
    ring.turn(A, Move.TREAT, Move.WAIT, dice=[*HIT, 10, 2])
    assert ring.row(Body, C).wounds == 8
    assert Move.TREAT not in ring.offered(A)


def test_first_aid_puts_the_fallen_back_in_the_fight_still_prone():
    rules = {"first_aid_threshold": 14, "first_aid_heals": "2k2"}
    ring = Ring(MEDIC, {}, {"wounds": 30}, rules=rules)
    ring.turn(A, Move.TREAT, Move.WAIT, dice=[*MISS, 2, 2])
    assert (ring.status(C), ring.conditions(C)) == (Status.STANDING, {"prone"})


def test_first_aid_needs_reach_and_removes_no_more_than_there_is():
    assert Move.TREAT not in Ring(MEDIC, {}, {"wounds": 20, "at": -3}).offered(A)
    ring = Ring(MEDIC | {"wounds": 2})
    ring.turn(A, Move.TREAT, Move.WAIT, dice=[*HIT, 9])
    assert ring.row(Body, A).wounds == 0


def test_wounds_fatigue_and_ammunition_are_carried():
    worn = GUNMAN | {"wounds": 7, "fatigue": 1, "ammo": {"pistol": 3}, "reloads": {"pistol": 2}}
    scenario = load(fight({}, worn))
    cells = scenario.system.carried(scenario.state, scenario.names, B)
    values = {
        label: getattr(scenario.state[cell.record][cell.row], cell.field)
        for label, cell in cells.items()
    }
    assert values == {"wounds": 7, "fatigue": 1, "pistol shots": 3, "pistol reloads": 2}
