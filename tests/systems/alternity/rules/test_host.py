"""The conditions layer in Alternity's terms."""

import pytest

from events.alternity.attacks import Attack
from events.alternity.notes import Move
from events.conditions.sheets import Condition
from events.core.notes import SharedMove
from sim.conditions.checks import roll_trial
from sim.conditions.host import Result, Skill
from sim.conditions.queries import has
from sim.systems.alternity.rules.chances import degree_chances
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, BOB, KNIFE, PISTOL, Arena, checks, on, ranked

HARDY = {"skills": {"endurance": 2}}


def trial(arena, skill, dc=6, penalties=0, dice=None):
    with arena.script(dice or ()) as happened:
        arena.dice = arena.dice if dice else None
        result = roll_trial(arena, ANN, skill, dc, penalties, forced=True)
    return result, checks(happened)[0]


@pytest.mark.parametrize(
    ("dc", "penalties", "percent"),
    [(6, 0, 60.0), (6, 1, 47.5), (7, 0, 47.5), (8, 0, 42.5), (10, 0, 27.9)],
)
def test_the_calibration_column(dc, penalties, percent):
    """At DC 10, a control die of 1 adds one result in 240 to the 27.5% that roll under."""
    _, check = trial(Arena({**HARDY, "damage": {"wound": 6}}), Skill.TOUGHNESS, dc, penalties)
    assert 100 * sum(degree_chances(check.score, check.step)[2:]) == pytest.approx(
        percent, abs=0.05
    )


@pytest.mark.parametrize(
    ("skill", "option", "score"),
    [
        (Skill.TOUGHNESS, "toughness_skill", 11),
        (Skill.WILLPOWER, "willpower_skill", 12),
        (Skill.BEST_OF_BOTH, "willpower_skill", 12),
        (Skill.FIRST_AID, "first_aid_skill", 13),
        (Skill.BALANCE, "balance_skill", 10),
    ],
)
def test_each_check_has_a_skill_that_an_option_can_change(skill, option, score):
    ann = {"skills": {"endurance": 1, "mental": 2, "first aid": 3, "acrobatics": 1, "climb": 9}}
    assert trial(Arena(ann), skill)[1].score == score
    assert trial(Arena(ann, rules={option: "climb"}), skill)[1].score == 19


@pytest.mark.parametrize(
    ("control", "rules", "result"),
    [
        (3, {}, Result.EXTREME_SUCCESS),
        (6, {}, Result.SUCCESS),
        (6, {"extreme_success": "good"}, Result.EXTREME_SUCCESS),
        (19, {}, Result.FAILURE),
        (19, {"extreme_failure": "failure"}, Result.EXTREME_FAILURE),
        (20, {}, Result.EXTREME_FAILURE),
    ],
)
def test_degrees_become_results(control, rules, result):
    assert trial(Arena(HARDY, rules=rules), Skill.TOUGHNESS, dice=[control])[0] == result


def test_a_swimmer_holds_breath_better():
    ann = {"skills": {"endurance": 2, "swim": 4}, "conditions": {"asphyxiating": True}}
    assert trial(Arena(ann), Skill.TOUGHNESS)[1].step == -2


@pytest.mark.parametrize(("rules", "score"), [({}, 10), ({"unarmed_skill": "blade"}, 12)])
def test_escaping_a_grapple_takes_the_better_degree(rules, score):
    arena = Arena({**KNIFE, "conditions": {"grappled": "bob"}}, rules=rules)
    happened = arena.play(SharedMove.ESCAPE_GRAPPLE, dice=[1, 1, 19, 1])
    assert checks(happened)[0].score == score
    assert not has(arena, ANN, Condition.GRAPPLED)


@pytest.mark.parametrize(("nerve", "afraid"), [("50%", False), ("20%", True)])
def test_stun_above_a_share_of_will_turns_doubt_to_fear(nerve, afraid):
    arena = Arena(KNIFE, {"conditions": {"demoralized": 3}}, rules={"nerve": nerve})
    arena.play(Move.ATTACK, Move.ATTACK, dice=[6, 4])
    assert has(arena, BOB, Condition.FRIGHTENED) == afraid


def test_a_hit_brings_its_conditions_when_the_phase_ends():
    gear = {"laser pistol": {"on_hit": {"blinded": True, "bleeding": 2}}}
    ann = {**ranked("laser pistol", pistol=4), "action_check": 20}
    arena = Arena(ann, PISTOL, acts=(0, 0), weapons=gear)
    happened = arena.play(*[Move.ATTACK] * 4, dice=[12, 1, 1, 20, 1])
    assert checks(happened, BOB)[0].step == -1
    assert has(arena, BOB, Condition.BLINDED)
    arena.answer = lambda who, options: 0
    arena.play_through_round(1)
    assert arena.boxes() == (1 + 2, 2, 0)


def test_the_slowed_have_one_action():
    arena = Arena({**KNIFE, "conditions": {"slowed": 2}})
    assert [bool(of_kind(Attack, arena.play())) for _ in range(2)] == [True, False]


def test_the_berserk_strike_the_nearest_even_a_friend():
    others = {"friend": {"side": "red", "position": [0, 1]}}
    arena = Arena({**PISTOL, "conditions": {"berserk": 2}}, gap=9, others=others)
    assert of_kind(Attack, arena.play())[0].target == 2


def test_the_terrified_can_only_run_and_the_frightened_come_no_closer():
    arena = Arena({**PISTOL, "conditions": {"terrified": "bob"}})
    arena.play()
    assert arena.offered() == {Move.RETREAT, Move.MOVE, Move.ALL_OUT}
    arena = Arena({**KNIFE, "conditions": {"frightened": "bob"}}, gap=9)
    arena.play(Move.WAIT)
    assert not arena.offered() & {Move.APPROACH, Move.CHARGE}


@pytest.mark.parametrize(("control", "metres"), [(1, 4), (19, 0)])
def test_the_floating_move_a_fifth_as_far_if_they_pass_a_check(control, metres):
    arena = Arena({"conditions": {"floating": True}}, gap=30)
    arena.play(Move.APPROACH, Move.MOVE, dice=[control, 1])
    assert arena.place()[0] == metres / 5


def test_the_fallen_are_easy_to_hit():
    bob, others = {"dex": 15, "conditions": {"unconscious": True}}, {"cy": {"position": [9, 9]}}
    happened = Arena(PISTOL, bob, others=others).play(on(Move.ATTACK, BOB), Move.ATTACK)
    assert checks(happened)[0].step == -1 - 1 + 2, "short range, helpless, prone"
