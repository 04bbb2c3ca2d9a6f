"""Jumps in a fight. Ann has the broad skill alone: score 10, and a d4 on the d20."""

import pytest

from events.alternity.notes import Jumped, Move
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, Arena

ATHLETE = {"skills": {"athletics": True}}
AMAZING, GOOD, ORDINARY, MARGINAL, CRITICAL = ([control, 1] for control in (1, 4, 9, 19, 20))


def ledges(width, ann=ATHLETE, height=2, **keys):
    """Bob stands 2 m back from the far edge."""
    return Arena({**ann, "elevation": height}, {"elevation": height}, gap=width + 2, **keys)


@pytest.mark.parametrize(
    ("dice", "metres", "stun", "height"),
    [
        (AMAZING, 6, 0, 2),
        (GOOD, 4, 0, 2),
        (ORDINARY, 2, 0, 0),
        ([*MARGINAL, (4, 3)], 2, 3, 0),
        ([*CRITICAL, (6, 5)], 0, 5, 2),
    ],
)
def test_a_running_jump_clears_a_gap_or_falls_short(dice, metres, stun, height):
    arena = ledges(4)
    (jump,) = of_kind(Jumped, arena.play(Move.JUMP, dice=dice))
    assert (jump.centimetres, arena.boxes(ANN)[0]) == (100 * metres, stun)
    assert arena.place() == (4.1 if metres >= 4 else metres, 0, height)


@pytest.mark.parametrize(
    ("ann", "field", "widest"),
    [
        (ATHLETE, {}, 6),
        (ATHLETE, {"run_up": False}, 3),
        (ATHLETE, {"gravity": "light"}, 12),
        ({"skills": {"jump": 6}}, {}, 8),
    ],
)
def test_a_jump_is_offered_as_far_as_the_best_result_goes(ann, field, widest):
    for width in (widest, widest + 1):
        arena = ledges(width, ann, **field)
        arena.play(Move.WAIT)
        assert (Move.JUMP in arena.offered()) == (width == widest)


@pytest.mark.parametrize(("dice", "height"), [(GOOD, 1.5), (ORDINARY, 0)])
def test_a_vertical_jump_gains_the_ledge_or_nothing(dice, height):
    arena = Arena(ATHLETE, {"elevation": 1.5})
    arena.play(Move.JUMP, dice=dice)
    assert arena.place()[2] == height


def test_operation_shakes_off_the_stun_of_a_bad_landing():
    arena = ledges(2, {"skills": {"athletics": True, "operation": 4}, "armor": "battle jacket"})
    arena.play(Move.JUMP, dice=[*MARGINAL, (4, 3)])
    assert arena.boxes(ANN) == (1, 0, 0)


def test_an_ordinary_exertion_check_halves_a_jump():
    ann = {"skills": {"athletics": True, "operation": 1}, "armor": "battle jacket"}
    arena = ledges(4, ann, rules={"armor_exertion_check": True})
    assert of_kind(Jumped, arena.play(Move.JUMP, dice=[11, *GOOD]))[0].centimetres == 200


@pytest.mark.parametrize(("width", "jumps"), [(2, True), (4, False)])
def test_greedy_jumps_a_deep_gap_only_when_an_ordinary_result_clears_it(width, jumps):
    assert bool(of_kind(Jumped, ledges(width, height=9).play())) == jumps


def test_a_foe_a_step_away_is_on_the_same_ledge():
    arena = ledges(1)
    arena.play(Move.JUMP, dice=[])
    assert arena.place() == (1.1, 0, 2)
