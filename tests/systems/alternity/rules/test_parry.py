"""Parrying and blocking. Ann always attacks first."""

import pytest

from events.alternity.actions import Tempo
from events.alternity.attacks import Attack, Parry
from events.alternity.notes import Move
from events.alternity.sheets import Character, Weapon
from events.alternity.terms import Cost, Phase
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import BOB, KNIFE, PISTOL, Arena, checks, ranked

QUICK = {"action_check": 20, "actions": 4, "resistance": {"str": 0}}
FENCER, BOXER = {**KNIFE, **QUICK}, {"skills": {"power martial arts": 2}, **QUICK}
STRIKE = (Move.ATTACK, Move.ATTACK)
BLADE_3 = ranked("combat knife", blade=3)
DEFENCES = {Move.PARRY, Move.BLOCK, Move.OFF_HAND_PARRY}


def duel(bob, first=Phase.AMAZING, ann=FENCER, **keys):
    return Arena(ann, {"resistance": {"str": 0}, **bob}, acts=(0, first), **keys)


def defences(arena, *declared, dice=(12, 1)):
    """Bob's ways to answer an Ordinary hit."""
    arena.questions = []
    with arena.script(dice, [*STRIKE, *declared]):
        answer = arena.answer
        arena.answer = lambda who, options: answer(who, options) if arena.answers else 0
        arena.steps()
        del arena.answer
    offers = [each for who, asked in arena.questions if who == BOB for each in asked]
    return {(each.move, Cost(each.amount)) for each in offers if each.move in DEFENCES}


@pytest.mark.parametrize(("control", "stopped"), [(3, True), (6, True), (7, False)])
@pytest.mark.parametrize(
    ("ann", "bob", "move"),
    [(FENCER, KNIFE, Move.PARRY), (BOXER, {"skills": {"defensive martial arts": 2}}, Move.BLOCK)],
)
def test_an_equal_or_better_degree_stops_a_good_hit(ann, bob, move, control, stopped):
    arena = duel(bob, ann=ann)
    happened = arena.play(*STRIKE, Move.WAIT, move, dice=[6, control, *[2] * (not stopped)])
    assert of_kind(Parry, happened)[0].stopped == stopped
    assert (arena.boxes() == (0, 0, 0)) == stopped


def test_a_parry_replaces_the_declared_action():
    arena = duel(KNIFE)
    happened = arena.play(*STRIKE, *STRIKE, Move.PARRY, dice=[12, 12])
    assert len(of_kind(Attack, happened)) == 1
    assert arena.row(Tempo, BOB).spent == 1


def test_by_option_a_declared_action_stands_and_a_reaction_pays_from_a_later_phase():
    rules = {"parry_replaces_declared": False}
    assert defences(duel(KNIFE, rules=rules), Move.KNEEL) == set()
    assert defences(duel(BLADE_3, rules=rules), Move.KNEEL) == set()
    arena = duel(BLADE_3, rules=rules | {"parry_takes_phase": False})
    happened = arena.play(*STRIKE, *STRIKE, Move.PARRY, dice=[12, 12, 19])
    assert len(of_kind(Attack, happened)) == 2
    assert arena.row(Tempo, BOB).spent == 2


@pytest.mark.parametrize(("takes_phase", "parries"), [(True, 1), (False, 2)])
def test_one_who_is_attacked_twice_in_a_phase_parries_once(takes_phase, parries):
    ann = {**ranked("combat knife", blade=6), **QUICK, "modifiers": {"attack": -1}}
    arena = duel(BLADE_3, Phase.ORDINARY, ann, rules={"parry_takes_phase": takes_phase})
    answers = (Move.ATTACK, Move.DOUBLE_STRIKE, *[Move.PARRY] * parries)
    happened = arena.play(*answers, dice=[12, 12, 1, 1 if takes_phase else 12])
    assert len(of_kind(Parry, happened)) == parries


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, set()),
        ({"off_hand": "combat knife"}, set()),
        ({"shield": "medium shield", "skills": {"blade": 3, "shield": 4}}, {Cost.FREE}),
    ],
)
def test_after_an_attack_with_one_weapon_only_the_free_parry_is_left(more, expected):
    arena = duel({**BLADE_3, "action_check": 21, **more})
    costs = {cost for _, cost in defences(arena, *STRIKE, dice=[19, 12, 1])}
    assert costs == expected


@pytest.mark.parametrize(("rank", "offered"), [(2, False), (3, True)])
def test_a_reaction_parry_may_be_made_with_the_shield(rank, offered):
    bob = {**ranked("combat knife", blade=rank, shield=2), "shield": "medium shield"}
    arena = duel(bob, Phase.GOOD)
    defences(arena)
    shield = arena.row(Character, BOB).shield
    offers = [each for who, asked in arena.questions if who == BOB for each in asked]
    assert any(each.move == Move.PARRY and each.option == shield for each in offers) == offered
    assert arena.row(Weapon, shield).parry.score == 12


def test_reaction_parries_spend_the_actions_to_come():
    arena = duel(ranked("combat knife", blade=3), Phase.ORDINARY)
    for _ in range(2):
        assert of_kind(Parry, arena.play(*STRIKE, Move.PARRY, dice=[12, 12]))
    for _ in range(2):
        arena.play(*STRIKE, dice=[12, 1])
        assert not arena.offered(BOB)


MONK = {"skills": {"defensive martial arts": 4}}
REACTION, NORMAL = Cost.NEXT_ACTION, Cost.THIS_ACTION


@pytest.mark.parametrize(
    ("bob", "ann", "rules", "expected"),
    [
        (KNIFE, FENCER, {}, set()),
        (KNIFE, FENCER, {"reaction_parry_rank": 2}, {(Move.PARRY, REACTION)}),
        (ranked("combat knife", blade=3), BOXER, {}, {(Move.PARRY, REACTION)}),
        (ranked("stun baton", blade=4), FENCER, {}, set()),
        (
            {**ranked("combat knife", blade=3), "facing": [9, 0]},
            {**FENCER, "modifiers": {"attack": 2}},
            {},
            set(),
        ),
        ({**ranked("combat knife", blade=3), "conditions": {"grappled": True}}, FENCER, {}, set()),
        ({"skills": {"defensive martial arts": 3}}, BOXER, {}, set()),
        (MONK, BOXER, {}, {(Move.BLOCK, REACTION)}),
        (MONK, FENCER, {}, set()),
        ({"skills": {"power martial arts": 3}}, BOXER, {}, {(Move.PARRY, REACTION)}),
        ({"skills": {"power martial arts": 3}}, FENCER, {}, set()),
        (
            {"skills": {"power martial arts": 3}},
            FENCER,
            {"unarmed_parries_weapons": True},
            {(Move.PARRY, REACTION)},
        ),
    ],
)
def test_who_can_answer_before_their_first_phase(bob, ann, rules, expected):
    assert defences(duel(bob, Phase.GOOD, ann, rules=rules)) == expected


def test_a_shot_cannot_be_parried():
    assert (
        defences(duel(KNIFE, ann={**PISTOL, **QUICK, "modifiers": {"attack": 1}}), Move.WAIT)
        == set()
    )


@pytest.mark.parametrize(
    ("bob", "move", "rules", "debts"),
    [
        (MONK, Move.BLOCK, {}, 1),
        (MONK, Move.BLOCK, {"max_action_debt": 2}, 2),
        (ranked("combat knife", blade=3), Move.PARRY, {}, 0),
        (ranked("combat knife", blade=3), Move.PARRY, {"parry_borrows_next_round": True}, 1),
    ],
)
def test_actions_borrowed_from_the_next_round_are_repaid(bob, move, rules, debts):
    arena = duel({**bob, "actions": 3}, first=4, ann=BOXER, rules=rules)
    for _ in range(debts):
        arena.play(*STRIKE, move, dice=[12, 12])
    assert defences(arena) == set()
    for _ in range(3 - debts):
        arena.play(Move.WAIT)
    arena.steps()
    arena.play(dice=[19, 1])
    assert (arena.row(Tempo, BOB).spent, arena.row(Tempo, BOB).next_phase) == (debts, debts)


@pytest.mark.parametrize(("rank", "allowed", "free"), [(3, 1, 0), (4, 1, 1), (4, 2, 2)])
def test_shield_rank_4_parries_for_free_with_the_shield_skill(rank, allowed, free):
    bob = {"shield": "medium shield", "skills": {"shield": rank}, "modifiers": {"parry": -1}}
    arena = duel(bob, first=4, rules={"shield_free_parries": allowed})
    for _ in range(free):
        (check,) = checks(arena.play(*STRIKE, Move.PARRY, dice=[12, 12, 1]), BOB)
        assert (check.score, check.step) == (14, -1)
    assert defences(arena) == set()


PAIRED = {**ranked("combat knife", blade=3), "off_hand": "combat knife", "actions": 1}


def test_an_off_hand_parry_shares_an_action_with_the_declared_attack():
    happened = duel(PAIRED).play(*STRIKE, *STRIKE, Move.OFF_HAND_PARRY, dice=[12, 8, 1, 19, 1])
    assert [check.step for check in checks(happened, BOB)] == [4, 2]


def test_a_guarded_attack_pays_for_one_parry_after_it():
    arena = duel({**PAIRED, "action_check": 21})
    answers = (*STRIKE, Move.ATTACK, Move.GUARDED_ATTACK, Move.OFF_HAND_PARRY)
    happened = arena.play(*answers, dice=[19, 1, 12, 8, 1])
    assert [check.step for check in checks(happened, BOB)] == [2, 4]


def test_after_an_off_hand_reaction_the_attack_waits_for_its_own_phase():
    arena = duel(PAIRED, Phase.GOOD)
    assert len(of_kind(Attack, arena.play(*STRIKE, Move.OFF_HAND_PARRY, dice=[12, 8, 1]))) == 1
    assert checks(arena.play(Move.WAIT, Move.ATTACK, dice=[19, 1]), BOB)[0].step == 2
    assert arena.offered(BOB) == {Move.WAIT, Move.ATTACK}


def test_a_parry_declared_before_the_roll_is_spent_on_a_miss():
    arena = duel(KNIFE, rules={"defence_declared": "before_roll"})
    arena.play(*STRIKE, Move.WAIT, Move.PARRY, dice=[19])
    assert arena.row(Tempo, BOB).spent == 1
    arena.play(*STRIKE, Move.WAIT, Move.PARRY, dice=[12, 12])
    assert arena.boxes() == (0, 0, 0)
