import pytest

from events.core.goals import SteppedIn
from events.core.notes import SharedMove
from events.core.roster import Goal, Status
from events.rollkeep.movement import Position
from events.rollkeep.notes import Move
from events.rollkeep.weapons import Attack
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.tracking import track_progress
from sim.systems.rollkeep.rules.movement import destination, stride
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import GUNMAN, MISS, A, B, C, Ring, refused

FIELD = {"size": [30, 20]}
RESCUE = {"sides": {"red": {"goal": "escape c"}}}
HUNT = {"sides": {"red": {"fails_if": "c down"}, "blue": {"goal": "defeat c"}}}


def at(ring, who):
    return ring.row(Position, who).x, ring.row(Position, who).y


def test_sides_start_about_the_middle_of_bounded_ground():
    ring = Ring(**FIELD)
    assert (at(ring, A), at(ring, B)) == ((10, 10), (20, 10))


def test_a_start_or_a_place_off_the_ground_is_refused():
    with refused("combatants.a.position", "[31, 0]", "raise `size`"):
        Ring({"position": 31}, **FIELD)
    with refused("size", "lower `distance`"):
        Ring(distance=40, **FIELD)
    with refused("places.gate", "off the ground"):
        Ring(places={"gate": [40, 0]}, **FIELD)


@pytest.mark.parametrize(("start", "end"), [([9, 10], (3, 10)), ([0, 17], (0, 11))])
def test_a_retreat_keeps_to_the_ground(start, end):
    ring = Ring({"position": start}, {"position": [start[0] + 2, start[1]]}, **FIELD)
    ring.turn(A, Move.RETREAT, Move.WAIT)
    assert at(ring, A) == end


def test_the_cornered_cannot_retreat():
    assert Move.RETREAT not in Ring({"position": [0, 0]}, {"position": [4, 4]}, **FIELD).offered(A)


def test_whoever_runs_off_the_edge_is_away():
    ring = Ring(sides={"red": {"goal": "escape"}}, **FIELD)
    ring.turn(A, Move.FLEE, Move.WAIT)
    assert ring.status(A) == Status.STANDING
    ring.turn(A, Move.FLEE)
    assert (ring.status(A), at(ring, A)) == (Status.ESCAPED, (0, 10))


@pytest.mark.parametrize(("foe", "is_away"), [([20, 3], True), ([15, 1], False)])
def test_a_runner_takes_an_edge_to_one_side_but_not_one_beyond_the_foe(foe, is_away):
    sides = {"red": {"goal": "escape"}}
    ring = Ring({"position": [15, 3]}, {"position": foe}, sides=sides, size=[30, 30])
    ring.turn(A, Move.FLEE, *[Move.WAIT] * (not is_away))
    assert (ring.status(A) == Status.ESCAPED) == is_away


def test_the_terrified_run_straight_past_an_edge():
    ring = Ring({"position": [15, 3]}, {"position": [20, 3]}, size=[30, 30])
    assert destination(ring, A, Move.FLEE, B).y == 3


def test_a_runner_spends_both_moves_and_stops_in_the_place():
    ring = Ring(GUNMAN, places={"gate": [-14, 0, 2]}, sides={"red": {"goal": "reach gate"}})
    assert ring.greedy(A) == [SharedMove.GO_TO] * 2
    assert at(ring, A) == (-12, 0)


def test_a_noncombatant_neither_attacks_nor_is_attacked():
    ring = Ring({}, GUNMAN | {"ruthless": True}, GUNMAN | {"noncombatant": True, "position": 9})
    assert ring.greedy(C) == [SharedMove.COWER]
    assert not {each.move for each in ring.questions[0]} & {Move.ATTACK, Move.AIM, Move.RETREAT}
    ring.turn(B)
    assert C not in {each.target for question in ring.questions for each in question}


def test_the_ruthless_leave_a_fallen_noncombatant_alone():
    ring = Ring({}, GUNMAN | {"ruthless": True}, {"noncombatant": True, "wounds": 27})
    ring.turn(B)
    assert C not in {each.target for each in ring.questions[0]}


def test_a_noncombatant_can_follow_or_flee():
    ring = Ring({}, {}, {"noncombatant": "follow"}, places={"far": [40, 0]})
    track_progress(ring)
    ring.turn(A, Move.RETREAT, Move.WAIT)
    assert ring.greedy(C)[0] == SharedMove.FOLLOW
    assert Ring({}, {}, {"noncombatant": "flee"}).greedy(C) == [Move.FLEE] * 2


@pytest.mark.parametrize(("rules", "metres"), [({}, 4), ({"carrying_speed": "100%"}, 9)])
def test_a_carrier_is_slowed_takes_the_load_along_and_cannot_attack(rules, metres):
    ring = Ring(GUNMAN, {}, {"wounds": 27}, rules=rules, **RESCUE)
    assert ring.greedy(A) == [SharedMove.CARRY, Move.FLEE]
    track_progress(ring)
    assert stride(ring, A) == metres
    assert at(ring, A) == at(ring, C) == (-metres, 0)
    assert Move.ATTACK not in ring.offered(A)


def test_only_a_monster_lifts_a_monster():
    load = {"wounds": 27, "monster": True}
    assert SharedMove.CARRY not in Ring({}, {}, load, **RESCUE).offered(A)
    assert SharedMove.CARRY in Ring({"monster": True}, {}, load, **RESCUE).offered(A)


@pytest.mark.parametrize(("guard", "hit"), [({}, A), ({"conditions": {"prone": True}}, C)])
def test_a_bodyguard_on_their_feet_takes_the_attack(guard, hit):
    ring = Ring(guard, GUNMAN, {"noncombatant": True}, **HUNT)
    if not guard:
        ring.turn(A, SharedMove.SHIELD, Move.WAIT)
    happened = ring.turn(B, dice=MISS)
    assert [each.target for each in of_kind(Attack, happened)] == [hit]
    assert len(of_kind(SteppedIn, happened)) == (hit == A)


def test_a_group_that_must_escape_waits_for_its_work_and_its_fallen():
    sides = {"red": {"goal": ["escape red", "finish lock"]}}
    tasks = {"lock": {"skill": "electronics", "by": "c"}}
    assert goal_of(Ring({}, {}, {}, sides=sides, tasks=tasks), A) == Goal.DEFEAT
    sides = {"red": {"goal": "escape red"}}
    assert goal_of(Ring({}, {}, {"count": 2}, sides=sides), A) == Goal.ESCAPE
    assert SharedMove.CARRY in Ring({}, {}, {"wounds": 27}, sides=sides).greedy(A)


@pytest.mark.parametrize(("wounds", "goal"), [(0, Goal.SURVIVE), (20, Goal.DEFEAT)])
def test_one_who_must_not_fall_holds_back_only_while_another_does_not(wounds, goal):
    ring = Ring({"wounds": 20}, {}, {"wounds": wounds}, sides={"red": {"fails_if": "red down"}})
    assert goal_of(ring, A) == goal


def test_an_escape_that_would_fail_the_side_is_refused():
    with refused("whoever leaves fails the side"):
        Ring(sides={"red": {"goal": "escape", "fails_if": "a left"}})
