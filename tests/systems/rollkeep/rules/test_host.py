"""The conditions layer, in roll-and-keep's units."""

import pytest

from events.conditions.struggles import DyingShifted, Struggle
from events.core.notes import Choice, SharedMove, SharedPurpose
from events.core.roster import Status
from events.rollkeep import notes
from events.rollkeep.notes import Dice, Move
from events.rollkeep.sheets import Check
from events.rollkeep.wounds import Body
from sim.conditions.checks import chosen_check
from sim.conditions.host import Result, Skill
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.odds.totals import at_least
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, MISS, A, B, C, Ring


def having(keys=None, **conditions):
    return {**(keys or {}), "conditions": conditions}


def trial(ring, skill, dc, dice=None):
    with ring.script(dice or ()) as happened:
        ring.dice = ring.dice or None
        result = chosen_check(ring, A, SharedPurpose.AGONY, skill, dc)
    return result, of_kind(notes.Tested, happened)[0]


@pytest.mark.parametrize(
    ("dc", "conditions", "percent"),
    [(6, {}, 62.2), (6, {"grappled": "b"}, 47.0), (7, {}, 44.4), (8, {}, 31.3), (10, {}, 20.4)],
)
def test_the_calibration_table(dc, conditions, percent):
    ring = Ring(having({"skills": {"acrobatics": 2}}, **conditions), distance=1)
    _, roll = trial(ring, Skill.BALANCE, dc)
    assert 100 * at_least(roll.dice, roll.threshold) == pytest.approx(percent, abs=0.05)


@pytest.mark.parametrize(
    ("dice", "options", "result"),
    [
        ([3, 2, 1, 1], {}, Result.EXTREME_FAILURE),
        ([3, 3, 1, 1], {}, Result.FAILURE),
        ([3, 3, 1, 1], {"extreme_failure": 9}, Result.EXTREME_FAILURE),
        ([10, 5, 9, 1, 1], {}, Result.SUCCESS),
        ([10, 5, 9, 1, 1], {"extreme_success": 9}, Result.EXTREME_SUCCESS),
        ([10, 6, 9, 1, 1], {}, Result.EXTREME_SUCCESS),
    ],
)
def test_ten_over_or_under_is_extreme(dice, options, result):
    assert trial(Ring(rules=options), Skill.WILLPOWER, 6, dice)[0] == result


@pytest.mark.parametrize("check", ["toughness", "willpower", "first_aid", "balance", "unarmed"])
def test_each_skill_row_can_be_overridden(check):
    mystic = {"perception": 5, "skills": {"meditation": 3}}
    ring = Ring(mystic, rules={f"{check}_check": "Perception + Meditation"})
    assert ring.dice_of(Check.GRAPPLE if check == "unarmed" else Check[check.upper()]) == "8k3"


@pytest.mark.parametrize("better", ["endurance", "willpower"])
def test_agony_is_faced_with_the_better_ability(better):
    ring = Ring(having({better: 4}, agony=2))
    (roll,) = of_kind(notes.Tested, ring.turn(A, dice=[1] * 6))
    assert (roll.dice, roll.threshold, ring.questions) == (Dice(6, 2), 19, [])


def test_agony_may_cost_one_action_only():
    ring = Ring(having(GUNMAN, agony=True), rules={"agony_failure": "lose_action"})
    ring.turn(A, Move.WAIT, dice=[1, 1, 1, 1, 9, 9, 1, 1])
    assert Move.ATTACK not in {each.move for each in ring.questions[0]}


def test_a_dying_check_takes_lost_ranks_but_no_wound_penalty():
    ring = Ring({"endurance": 4, "wounds": 69}, {}, {})
    ring.turn(A, dice=[8, 8, 1, 1, 1, 1])
    (roll,) = of_kind(notes.Tested, ring.turn(A, dice=[2, 1, 1, 1]))
    assert (roll.dice, roll.threshold, ring.status(A)) == (Dice(4, 1), 17, Status.DEAD)


def test_a_hit_on_the_dying_forces_a_check():
    ring = Ring(GUNMAN, having(dying=True), rules={"dying_can_act": True})
    ring.shoot(A, [*HIT, 1, *FIVE, 9, 9, 1])
    assert ring.row(Struggle, B).dying_penalty == 1


def test_the_dying_check_once_more_when_the_fight_is_over():
    ring = Ring(having(dying=True), {}, {})
    with ring.script([8, 8, 1, 1]) as happened:
        ring.rules.aftermath(ring)
    assert of_kind(DyingShifted, happened) == [DyingShifted(A, 1, 1)]


def test_harm_from_conditions_passes_armor():
    tough = {"endurance": 3, "armor": "battlesuit"}
    ring = Ring(
        having(tough, bleeding=3), having(tough, asphyxiating=True), having({"tier": 3}, emp=2)
    )
    ring.turn(A, Move.WAIT)
    ring.turn(B, Move.WAIT, dice=[1] * 5)
    assert [ring.row(Body, who).wounds for who in (A, B, C)] == [6, 6, 4]


@pytest.mark.parametrize(
    ("options", "becomes"), [({}, "frightened"), ({"cool_under_fire": "strength"}, "demoralized")]
)
def test_a_penalty_above_willpower_frightens_the_demoralized(options, becomes):
    ring = Ring(GUNMAN, having({"willpower": 1, "wounds": 11}, demoralized=3), rules=options)
    ring.shoot(A, HIT + FIVE)
    assert ring.conditions(B) == {becomes}


def test_a_demoralized_miss_counts_as_the_first_roll():
    ring = Ring(having(GUNMAN, demoralized=3))
    ring.shoot(A, MISS[:4])
    assert ring.row(Struggle, A).faltered_in == 1


@pytest.mark.parametrize(
    ("keys", "conditions", "moves"),
    [
        ({}, {"stunned": 1}, set()),
        ({}, {"terrified": 1}, {Move.FLEE}),
        ({}, {"terrified": 1, "prone": True}, {SharedMove.STAND}),
        ({}, {"terrified": 1, "immobilized": True}, set()),
        (GUNMAN, {"berserk": 1}, {Move.ATTACK}),
        ({}, {"berserk": 1}, {Move.APPROACH}),
        ({"tier": 1}, {"emp": 1}, {SharedMove.RESTART}),
        (GUNMAN, {"immobilized": True}, {Move.ATTACK, Move.AIM, Move.WAIT}),
        ({}, {"frightened": 1}, {Move.AIM, Move.DODGE, Move.RETREAT, Move.WAIT}),
    ],
)
def test_conditions_leave_only_what_they_allow(keys, conditions, moves):
    assert Ring(having(keys, **conditions)).offered(A) == moves


def test_the_frightened_do_not_get_nearer_by_approaching_someone_else():
    ring = Ring(having(frightened="b"), {}, {"side": "blue", "at": 8})
    assert Move.APPROACH not in ring.offered(A)


def test_the_terrified_run_off_the_field():
    ring = Ring(having(terrified=True), {}, {}, escape_distance=12)
    ring.turn(A)
    assert ring.status(A) == Status.FLED


def test_the_berserk_strike_friends():
    ring = Ring(having(berserk=1), {}, {})
    ring.turn(A)
    assert ring.questions[0] == [Choice(Move.ATTACK, C, 0)]


@pytest.mark.parametrize(("weapon", "usable"), [("pistol", True), ("rifle", False)])
def test_the_grappled_use_only_light_weapons(weapon, usable):
    ring = Ring(having({"weapon": weapon}, grappled="b"), distance=1)
    ring.turn(A)
    assert (Choice(Move.ATTACK, B, 1) in ring.questions[0]) == usable


def test_the_slowed_move_or_act():
    ring = Ring(having(GUNMAN, slowed=2))
    ring.turn(A, Move.APPROACH)
    assert len(ring.questions) == 1


def test_the_floating_move_a_fifth_as_far_and_only_on_a_check():
    ring = Ring(having({"agility": 5}, floating=True))
    ring.turn(A, Move.APPROACH, Move.APPROACH, dice=[1] * 5 + [10, 5, 1, 1, 1, 1])
    assert rules.distance(ring, A, B) == 7


@pytest.mark.parametrize(
    ("keys", "wakes"), [({}, True), ({"wounds": 27}, False), ({"fatigue": 3}, False)]
)
def test_nobody_wakes_who_could_not_stand(keys, wakes):
    assert (
        SharedMove.FIRST_AID in Ring({}, {}, having(keys, unconscious=True)).offered(A)
    ) == wakes
