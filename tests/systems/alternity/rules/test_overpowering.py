"""Starting a grapple."""

import pytest

from events.alternity.notes import Move
from events.alternity.terms import Pace
from events.conditions.sheets import Condition
from events.core.notes import SharedMove
from sim.conditions.queries import has
from tests.systems.alternity.arena import BOB, Arena, checks, using

WRESTLER = {"skills": {"defensive martial arts": 3}, "dex": 12, "actions": 4}
GRAPPLING = {"grappling": True}
OVERPOWER = (Move.ATTACK, Move.OVERPOWER)


@pytest.mark.parametrize(("control", "held"), [(14, True), (15, False)])
def test_overpowering_is_an_unarmed_attack_a_step_harder_that_only_grapples(control, held):
    arena = Arena(WRESTLER, rules=GRAPPLING)
    (check,) = checks(arena.play(*OVERPOWER, dice=[control, 1]))
    assert (check.score, check.step) == (15, 1)
    assert (has(arena, BOB, Condition.GRAPPLED), arena.boxes()) == (held, (0, 0, 0))


@pytest.mark.parametrize(
    ("ann", "bob", "rules"),
    [
        (WRESTLER, {}, {}),
        (WRESTLER, {"immune": ["grappled"]}, GRAPPLING),
        ({"skills": {"power martial arts": 5}, "hands_bound": True}, {}, GRAPPLING),
    ],
)
def test_overpowering_needs_the_option_free_hands_and_one_who_can_be_held(ann, bob, rules):
    arena = Arena(ann, bob, rules=rules)
    arena.play(Move.ATTACK, Move.ATTACK)
    assert Move.OVERPOWER not in arena.offered()


def test_one_who_is_seized_does_not_get_away_in_that_phase():
    arena = Arena(WRESTLER, rules=GRAPPLING, acts=(0, 0))
    arena.play(*OVERPOWER, Move.RETREAT, using(Move.MOVE, Pace.RUN), Move.DECLINE, dice=[14, 1])
    assert arena.place(BOB) == (2, 0, 0)


def test_a_holder_who_moves_lets_go():
    arena = Arena(WRESTLER, rules=GRAPPLING)
    arena.play(*OVERPOWER, dice=[14, 1])
    arena.play(Move.RETREAT, using(Move.MOVE, Pace.WALK), Move.DECLINE)
    assert not has(arena, BOB, Condition.GRAPPLED)


@pytest.mark.parametrize(("weapons", "held"), [(["11mm charge rifle"], True), ([], False)])
def test_greedy_seizes_a_rifleman_and_strikes_a_boxer(weapons, held):
    arena = Arena(WRESTLER, {"weapons": weapons}, rules=GRAPPLING)
    arena.play(dice=[14, 1])
    assert has(arena, BOB, Condition.GRAPPLED) == held


def test_a_martial_artist_keeps_a_hold_with_the_art():
    arena = Arena(WRESTLER, rules=GRAPPLING, acts=(0, 1))
    arena.play(*OVERPOWER, dice=[14, 1])
    assert checks(arena.play(Move.WAIT, SharedMove.ESCAPE_GRAPPLE))[0].score == 15
