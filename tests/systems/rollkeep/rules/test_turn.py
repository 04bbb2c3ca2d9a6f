import pytest

from events.core.clock import BattleEnded, Ending
from events.core.notes import Choice, SharedMove
from events.core.roster import Status
from events.core.turns import InitiativeSet, Seated
from events.rollkeep.movement import Position
from events.rollkeep.nerves import Surprised
from events.rollkeep.notes import Move
from events.rollkeep.wounds import Body
from sim import load
from sim.systems.rollkeep.rules import distance
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import GUNMAN, MISS, A, B, C, Ring, fight

SNEAK = {"agility": 3, "skills": {"stealth": 2}}


def order(a, b, dice):
    ring = Ring(a, b, begun=False)
    with ring.script(dice) as happened:
        ring.steps(2)
    return [each.who for each in of_kind(Seated, happened)]


def test_initiative_is_perception_and_tactics_and_agility_breaks_ties():
    tactician = {"perception": 3, "skills": {"tactics": 2}}
    assert order(tactician, {"agility": 5}, [5, 4, 1, 1, 1, 8, 1]) == [A, B]
    assert order(tactician, {"agility": 3}, [5, 4, 1, 1, 1, 9, 1]) == [B, A]
    assert order(tactician, {"agility": 1}, [5, 4, 1, 1, 1, 9, 1]) == [A, B]


@pytest.mark.parametrize(("each_round", "rolls"), [(False, 2), (True, 6)])
def test_initiative_is_rolled_once_or_every_round(each_round, rolls):
    ring = Ring(distance=500, rules={"initiative_each_round": each_round})
    ring.play_through_round(3)
    assert len(of_kind(InitiativeSet, ring.log)) == rolls


def ambush(victim, dice, friend=None, **scene):
    ring = Ring(SNEAK, victim, friend, ambush="red", begun=False, **scene)
    with ring.script(dice):
        ring.steps()
    ring.steps()
    return ring


def test_whoever_loses_to_an_ambusher_skips_the_first_round():
    ring = ambush({}, [5, 4, 1, 1, 1, 8, 1])
    assert ring.offered(B) == set()
    ring.next_round()
    assert ring.offered(B)


def test_a_tie_surprises_nobody():
    assert ambush({}, [5, 4, 1, 1, 1, 9, 1]).offered(B)


def test_the_least_stealthy_ambusher_rolls_for_all():
    assert of_kind(Surprised, ambush({}, [9, 1, 8, 1], friend={}).log) == [Surprised(B)]


def test_danger_sense_is_never_surprised():
    assert ambush({"advantages": "danger sense"}, [9] * 5).offered(B)


def test_the_deaf_notice_nothing_that_they_cannot_see():
    deaf = {"disadvantages": "deafness"}
    assert ambush(deaf, [1] * 5 + [9, 9]).offered(B)
    assert not ambush(deaf, [1] * 5, light="dark").offered(B)
    assert not ambush(deaf | {"conditions": {"blinded": True}}, [1] * 5).offered(B)


@pytest.mark.parametrize(
    ("keys", "rules", "metres"),
    [({"agility": 3}, {}, 9), ({}, {"metres_per_agility": 5}, 10), ({"speed": 4}, {}, 4)],
)
def test_a_move_goes_by_agility_and_the_action_can_be_another(keys, rules, metres):
    ring = Ring(keys, distance=50, rules=rules)
    ring.turn(A, Move.APPROACH, Move.APPROACH)
    assert (distance(ring, A, B), len(ring.questions)) == (50 - 2 * metres, 2)


def test_the_move_may_come_before_or_after_the_one_action():
    ring = Ring(GUNMAN)
    ring.turn(A, Move.APPROACH, Choice(Move.ATTACK, B, 1), Move.BODY_SHOT, dice=MISS)
    assert distance(ring, A, B) == 2
    ring.turn(A, Choice(Move.ATTACK, B, 1), Move.BODY_SHOT, Move.RETREAT, dice=MISS)
    assert distance(ring, A, B) == 11
    assert {each.move for each in ring.questions[2]} == {Move.RETREAT, Move.WAIT}


def test_a_diagonal_costs_no_more_and_moving_leaves_cover():
    ring = Ring({"at": [0, 0], "cover": "heavy"}, {"position": [20, -5]})
    assert distance(ring, A, B) == 20
    ring.turn(A, Move.APPROACH, Move.WAIT)
    assert ring.row(Position, A) == Position(6, -3)


def test_three_sides_start_equally_far_apart():
    ring = Ring({}, {}, {"side": "green"}, distance=7)
    assert {distance(ring, *pair) for pair in ((A, B), (B, C), (A, C))} == {7}


def test_a_side_escapes_by_running_far_enough():
    ring = Ring({}, {"speed": 0}, sides={"red": {"goal": "escape"}}, escape_distance=24)
    ring.play_through_round(1)
    assert ring.status(A) == Status.STANDING
    ring.play_through_round(2)
    assert of_kind(BattleEnded, ring.log) == [BattleEnded(0, Ending.ESCAPE)]


def test_the_hurt_can_surrender_but_monsters_never_do():
    assert Move.SURRENDER not in Ring().offered(A)
    assert Move.SURRENDER not in Ring({"wounds": 11, "monster": True}).offered(A)
    ring = Ring({"wounds": 11})
    ring.turn(A, Move.SURRENDER)
    assert ring.status(A) == Status.SURRENDERED


def test_it_is_a_draw_after_a_hundred_rounds():
    assert load(fight()).keys.max_rounds == 100


def test_a_grapple_is_opposed_strength_and_wrestling_and_a_tie_changes_nothing():
    wrestler = {"strength": 3, "skills": {"wrestling": 2}}
    ring = Ring(wrestler, distance=1)
    ring.turn(A, Move.GRAPPLE, Move.WAIT, dice=[5, 4, 1, 1, 1, 9, 1])
    assert not ring.conditions(B)
    ring.turn(A, Move.GRAPPLE, Move.WAIT, dice=[5, 4, 1, 1, 1, 8, 1])
    assert ring.conditions(B) == {"grappled"}
    ring.turn(B, SharedMove.ESCAPE_GRAPPLE, Move.WAIT, dice=[6, 1, 1, 1, 1, 1])
    assert not ring.conditions(B)


def test_a_grappler_who_walks_off_lets_go():
    ring = Ring({}, {"conditions": {"grappled": "a"}}, distance=1)
    ring.turn(A, Move.RETREAT, Move.WAIT)
    assert not ring.conditions(B)


def test_a_throw_fells_and_deals_unarmed_damage():
    judoka = {"agility": 3, "strength": 3, "skills": {"thrown martial arts": 2}}
    ring = Ring(judoka, distance=1)
    ring.turn(A, Move.THROW, Move.WAIT, dice=[5, 4, 1, 1, 1, 9, 1])
    assert not ring.conditions(B)
    ring.turn(A, Move.THROW, Move.WAIT, dice=[5, 4, 1, 1, 1, 8, 1, 7, 2, 1])
    assert (ring.conditions(B), ring.row(Body, B).wounds) == ({"prone"}, 7)


def test_standing_up_costs_the_move():
    ring = Ring(GUNMAN | {"conditions": {"prone": True}})
    ring.turn(A, Choice(SharedMove.STAND), Move.ATTACK, Move.BODY_SHOT, dice=MISS)
    assert Move.APPROACH not in {each.move for each in ring.questions[0]}
    assert (ring.conditions(A), len(ring.questions)) == (set(), 3)
