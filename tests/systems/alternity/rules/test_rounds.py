"""The action check, the phases, dodging, and last resort points."""

import pytest

from events.alternity.actions import LastResorts, Tempo
from events.alternity.attacks import Attack
from events.alternity.notes import Move
from events.alternity.terms import Phase
from events.core.clock import Clock, Ending
from events.core.roster import Presence, Status
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, BOB, KNIFE, PISTOL, A, Arena, F, G, O, checks

BUSY = {**KNIFE, "actions": 3, "durability": "99/99/50/50"}


def opened(ann, bob=None, dice=None, **keys):
    arena = Arena(ann, bob, acts=None, **keys)
    arena.steps()
    return arena, arena.play(dice=dice)


@pytest.mark.parametrize(
    ("control", "phases"), [(2, [0, 1, 2]), (5, [1, 2, 3]), (10, [2, 3]), (11, [3]), (20, [3])]
)
def test_the_action_check_gives_the_first_phase_and_each_holds_one_action(control, phases):
    arena, _ = opened(BUSY, {"hands_bound": True, "durability": "99/99/50/50"}, dice=[control, 20])
    attacked = [[each.who for each in of_kind(Attack, arena.play())] for _ in Phase]
    assert [phase for phase in Phase if ANN in attacked[phase]] == phases


def test_an_action_can_wait_for_a_later_phase():
    arena = Arena({**KNIFE, "actions": 1})
    assert not of_kind(Attack, arena.play(Move.WAIT))
    assert of_kind(Attack, arena.play(Move.ATTACK))
    assert not of_kind(Attack, arena.play())


@pytest.mark.parametrize(
    ("ann", "bob", "dice", "first"),
    [
        ({"action_check": 11}, {"action_check": 14}, [12, 19], BOB),
        ({"action_check": 11}, {"action_check": 14}, [19, 20], ANN),
        ({"action_check": 11}, {"action_check": 11, "dex": 11}, [19, 19], BOB),
        ({"action_check": 11, "dex": 11}, {"action_check": 11}, [19, 19], ANN),
    ],
)
def test_the_higher_score_resolves_first_and_a_fumble_last(ann, bob, dice, first):
    arena, _ = opened({**PISTOL, **ann}, {**PISTOL, **bob}, dice=dice)
    arena.steps(3)
    assert of_kind(Attack, arena.play())[0].who == first


def test_two_fighters_can_kill_each_other_in_one_phase():
    frail = {**PISTOL, "durability": "9/9/2/2"}
    arena = Arena({**frail, "action_check": 12}, frail, acts=(0, 0))
    happened = arena.play(*[Move.ATTACK] * 4, dice=[2, 1, 4, 2, 1, 4])
    assert checks(happened, BOB)[0].step == -1, "his penalty is that of the phase's start"
    assert [arena.row(Presence, who).status for who in (ANN, BOB)] == [Status.DEAD] * 2
    assert arena.row(Clock).ending == Ending.MUTUAL


@pytest.mark.parametrize(
    ("keys", "rules", "step"),
    [
        ({"armor": "attack armor", "shield": "medium shield"}, {}, 4),
        ({"damage": {"wound": 6, "fatigue": 2}}, {}, 3),
        ({"damage": {"wound": 6}}, {"damage_penalty_on_action_check": False}, 0),
        ({"modifiers": {"action check": -2}}, {}, -2),
        ({"modifiers": {"action check": 12}}, {}, 7),
        ({"modifiers": {"action check": 12}}, {"step_cap": 9}, 9),
    ],
)
def test_steps_on_the_action_check(keys, rules, step):
    assert checks(opened(keys, rules=rules)[1])[0].step == step


def test_the_surprised_neither_act_nor_resist_in_the_surprise_phase():
    arena = Arena(KNIFE, {**KNIFE, "str": 14, "surprised": True}, acts=None)
    arena.steps()
    happened = arena.play(Move.ATTACK, Move.ATTACK, dice=[12, 1])
    assert arena.row(Clock).round == 0
    assert checks(happened)[0].step == 0
    assert not arena.offered(BOB)


@pytest.mark.parametrize(("control", "acts"), [(12, True), (13, False)])
def test_intuition_can_avert_surprise(control, acts):
    arena = Arena({}, {"surprised": "check", "skills": {"intuition": 2}}, acts=None)
    arena.play(dice=[control])
    arena.play()
    assert bool(arena.offered(BOB)) == acts


DODGER = {"skills": {"dodge": 2}, "action_check": 5}


@pytest.mark.parametrize(("control", "change"), [(20, -2), (13, 0), (12, 1), (6, 2), (3, 3)])
def test_a_dodge_resolves_first_and_lasts_the_round(control, change):
    arena = Arena(KNIFE, {**DODGER, "actions": 1}, acts=(0, 0))
    situation = [1] * bool(change)
    first = arena.play(Move.ATTACK, Move.ATTACK, Move.DODGE, dice=[control, 20, *situation])
    second = arena.play(Move.ATTACK, Move.ATTACK, dice=[20, *situation])
    assert [checks(each)[0].step for each in (first, second)] == [change, change]


def test_a_dodge_is_for_the_first_phase_and_costs_later_actions_a_step():
    arena = Arena({**KNIFE, "skills": {"blade": 2, "dodge": 2}})
    arena.play(Move.DODGE, dice=[10])
    assert checks(arena.play(Move.ATTACK, Move.ATTACK))[0].step == 1
    late = Arena(DODGER)
    late.play(Move.WAIT)
    late.play(Move.WAIT)
    assert Move.DODGE not in late.offered()


def test_rank_3_dodges_and_acts_at_two_steps():
    arena = Arena({**KNIFE, "skills": {"blade": 2, "dodge": 3}})
    happened = arena.play(Move.DODGE, Move.ATTACK, Move.ATTACK, dice=[10, 20, 1])
    assert [check.step for check in checks(happened)] == [0, 2]
    assert arena.row(Tempo, ANN).spent == 1


def test_rank_7_dodges_early_and_loses_the_round():
    arena = Arena({"skills": {"dodge": 7}}, acts=(Phase.ORDINARY,))
    arena.play(Move.DODGE, dice=[10])
    assert arena.row(Tempo, ANN).dodge == 1
    assert not any(arena.play() and arena.offered() for _ in range(3))
    lesser = Arena({"skills": {"dodge": 6}}, acts=(Phase.ORDINARY,))
    lesser.play()
    assert not lesser.offered()


def test_a_last_resort_point_raises_one_check_by_one_degree():
    arena = Arena({**KNIFE, "last_resorts": 3})
    happened = arena.play(Move.ATTACK, Move.ATTACK, Move.LAST_RESORT, dice=[13, 1])
    assert (checks(happened)[0].degree, of_kind(Attack, happened)[0].degree) == (F, O)
    assert len(arena.questions) == 3
    assert arena.row(LastResorts, ANN).left == 2


def test_a_free_agent_can_spend_two():
    arena = Arena({**KNIFE, "last_resorts": 3, "profession": "free agent"})
    happened = arena.play(Move.ATTACK, Move.ATTACK, *[Move.LAST_RESORT] * 2, dice=[13, 1])
    assert of_kind(Attack, happened)[0].degree == G


def test_a_last_resort_point_lowers_an_incoming_hit():
    arena = Arena(KNIFE, {"last_resorts": 1})
    happened = arena.play(Move.ATTACK, Move.ATTACK, Move.LAST_RESORT, dice=[3, 2])
    assert of_kind(Attack, happened)[0].degree == A
    assert arena.boxes() == (2, 4, 0), "Good damage, and no knockout check"
