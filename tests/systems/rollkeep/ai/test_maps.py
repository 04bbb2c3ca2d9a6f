import pytest

from events.core.clock import RoundStarted
from events.core.notes import Chose, SharedMove
from events.rollkeep.notes import Move
from sim.plugin import goals, maps
from sim.systems.rollkeep.ai.danger import danger_at
from sim.systems.rollkeep.rules.surveying import survey
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import GUNMAN, A, B, C, Ring

#: A corridor that turns a corner. A move is four squares.
CORNER = """
###############
#.............#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
#############.#
###############
"""
YARD = """
###############
#.............#
#.............#
#....%........#
###############
"""
OFFICE = """
##########
#......#.#
#......+.#
#......#.#
##########
"""
PORCH = """
#############
#...+.......#
#.###########
#.###########
#.###########
#.###########
#############
"""
GO, WATCH = SharedMove.GO, SharedMove.OVERWATCH
PROFESSIONAL = GUNMAN | {"skills": {"ballistic": 3}}
KNIFER = {"agility": 3, "skills": {"knife": 3}, "weapons": ["knife"]}
DERRINGER = {"derringer": {"skill": "ballistic", "damage": "3k2", "range": 4}}
SHORT_RANGED = GUNMAN | {"weapons": ["derringer"]}
DEADLINE = {"fails_if": "round 10"}


def corridor(a, b, sheet=GUNMAN, foe=GUNMAN, **sides):
    cast = (sheet | {"position": a}, foe | {"position": b})
    return Ring(*cast, map={"rows": CORNER}, sides=sides, weapons=DERRINGER)


def test_a_gun_makes_a_second_move_while_it_is_safe():
    assert corridor("B2", "N13").greedy(A) == [GO, GO]


def test_a_gun_makes_no_second_move_into_the_foes_shots():
    ring = corridor("F2", "N10", foe=GUNMAN | {"count": 3})
    assert ring.greedy(A) == [GO, Move.AIM]


def test_a_gun_makes_no_second_move_to_where_one_move_gives_the_foe_a_shot():
    ring = corridor("B2", "N6", foe=GUNMAN | {"count": 3})
    assert ring.greedy(A) == [GO, WATCH]


def test_of_two_shots_a_gun_goes_to_the_one_from_cover():
    ring = Ring(GUNMAN | {"position": "B2"}, GUNMAN | {"position": "N4"}, map={"rows": YARD})
    assert ring.greedy(A)[:2] == [GO, Move.ATTACK]
    assert maps.cover_against(ring, B, A) == maps.MapCover.MEDIUM


def test_a_shot_is_held_twice_for_a_foe_who_is_one_move_from_sight():
    ring = corridor("F2", "N5")
    assert [ring.greedy(A)[0] for _ in range(3)] == [WATCH, WATCH, GO]


def test_a_side_with_a_deadline_does_not_lie_in_wait():
    assert corridor("F2", "N5", red=DEADLINE).greedy(A)[0] == GO


def test_a_side_whose_foes_have_a_deadline_never_tires_of_waiting():
    ring = corridor("F2", "N5", blue=DEADLINE)
    assert [ring.greedy(A)[0] for _ in range(4)] == [WATCH] * 4


def test_one_who_can_wait_takes_up_an_ambush_and_goes_no_farther():
    ring = corridor("B2", "N8", foe=KNIFER, blue=DEADLINE)
    assert [ring.greedy(A) for _ in range(2)] == [[GO, WATCH], [WATCH]]


def test_one_who_can_wait_keeps_more_than_a_move_from_a_foes_shot():
    assert GO not in corridor("B2", "N8", blue=DEADLINE).greedy(A)


def test_one_who_can_wait_takes_a_long_shot_before_moving():
    assert corridor("B2", "N2", PROFESSIONAL, blue=DEADLINE).greedy(A)[0] == Move.ATTACK


def test_no_shot_is_held_for_a_rifle_that_need_not_come_nearer():
    rifleman = GUNMAN | {"weapons": ["rifle"]}
    ring = corridor("B2", "H2", SHORT_RANGED | {"speed": 2}, rifleman)
    assert WATCH not in ring.greedy(A)


def test_a_shot_is_held_for_one_who_is_at_the_lock():
    scene = {"map": {"rows": OFFICE, "locked": {"H3": "bolt"}}}
    scene["tasks"] = {"bolt": {"skill": "mechanic", "by": "blue"}}
    assert Ring(GUNMAN | {"position": "I2"}, {"position": "G3"}, **scene).greedy(A) == [WATCH]


@pytest.mark.parametrize("rounds", [10, 2])
def test_a_second_move_gives_no_foe_the_first_shot_however_short_the_time(rounds):
    ring = corridor("F2", "N10", red={"fails_if": f"round {rounds}"})
    assert ring.greedy(A) == [GO, Move.AIM]
    ring.next_round()
    assert ring.greedy(A)[:2] == [GO, Move.ATTACK]


def test_a_spare_move_gives_no_foe_the_first_shot():
    ring = corridor("K2", "N10", foe=GUNMAN | {"wounds": 20})
    assert of_kind(Chose, ring.turn(A, Move.AIM))[-1].choice.move == Move.WAIT


def test_a_side_with_a_deadline_aims_where_another_would_hold_a_shot():
    ring = corridor("F2", "N6", red=DEADLINE)
    assert ring.greedy(A) == [GO, Move.AIM]


def test_a_door_is_opened_on_a_foe_who_is_not_the_nearest():
    cast = (
        GUNMAN | {"position": "D2", "speed": 2},
        {"position": "B6"},
        {"side": "blue", "position": "L2"},
    )
    assert Ring(*cast, map={"rows": PORCH}).greedy(A)[:2] == [SharedMove.OPEN_DOOR, Move.ATTACK]


def danger_of(ring):
    ring.put(0, survey(ring, A))
    return danger_at(ring, A, ring.row(maps.Footing, A).square)


def test_a_long_shot_is_some_danger():
    dangers = [
        danger_of(corridor(post, "N2", foe=SHORT_RANGED | {"speed": 0}))
        for post in ("L2", "J2", "H2")
    ]
    assert dangers[0] > dangers[1] > dangers[2] == 0


def test_a_foe_who_needs_more_than_a_move_for_its_shot_is_less_of_a_danger():
    near, far = (
        danger_of(corridor("B2", post, SHORT_RANGED, SHORT_RANGED, blue=DEADLINE))
        for post in ("H2", "J2")
    )
    assert near > far > 0


@pytest.mark.parametrize(("sides", "second"), [({}, Move.AIM), ({"red": DEADLINE}, GO)])
def test_a_side_with_a_deadline_does_not_expect_its_foes_to_come_out(sides, second):
    ring = corridor("D2", "N6", SHORT_RANGED, SHORT_RANGED, **sides)
    assert ring.greedy(A) == [GO, second]


def test_a_spare_move_goes_toward_the_foe():
    assert of_kind(Chose, corridor("B2", "N13").turn(A, Move.AIM))[-1].choice.move == GO


def test_a_blade_that_can_wait_does_not_arrive_with_no_blow_to_strike():
    ring = corridor("N2", "N10", KNIFER, {}, blue=DEADLINE)
    assert ring.greedy(A) == [GO, Move.AIM]


@pytest.mark.parametrize(("holds", "charges"), [(False, True), (True, False)])
def test_a_blade_that_can_wait_does_not_charge_a_held_shot(holds, charges):
    ring = corridor("L2", "N4", KNIFER, GUNMAN | {"count": 2}, blue=DEADLINE)
    for watcher in (B, C) * holds:
        ring.turn(watcher, WATCH)
    assert (Move.ATTACK in ring.greedy(A)) == charges


@pytest.mark.parametrize(("sides", "leaves"), [({}, True), ({"blue": DEADLINE}, False)])
def test_one_who_can_wait_does_not_step_out_before_several_guns(sides, leaves):
    ring = corridor("K2", "N10", foe=GUNMAN | {"count": 3}, **sides)
    assert (Move.ATTACK in ring.greedy(A)) == leaves


@pytest.mark.parametrize(("sides", "comes"), [({}, True), ({"blue": DEADLINE}, False)])
def test_a_blade_that_can_wait_does_not_run_at_guns(sides, comes):
    ring = corridor("J2", "N10", KNIFER, GUNMAN | {"count": 3}, **sides)
    assert (GO in ring.greedy(A)) == comes


@pytest.mark.parametrize(("rounds", "waits"), [(10, True), (1, False)])
def test_nobody_walks_into_held_shots_until_time_runs_short(rounds, waits):
    ring = corridor("K2", "N10", foe=GUNMAN | {"count": 2}, red={"fails_if": f"round {rounds}"})
    for watcher in (B, C):
        ring.turn(watcher, WATCH)
    assert (GO not in ring.greedy(A)) == waits


@pytest.mark.parametrize(("round", "waits"), [(6, True), (7, False)])
def test_a_distant_deadline_does_not_prolong_the_wait(round, waits):
    ring = corridor("K2", "N10", foe=GUNMAN | {"count": 2}, red={"fails_if": "round 90"})
    ring.emit(RoundStarted(round))
    for watcher in (B, C):
        ring.turn(watcher, WATCH)
    assert (GO not in ring.greedy(A)) == waits


def test_a_gun_ducks_back_after_its_shot():
    ring = corridor("N2", "N10", foe=GUNMAN | {"endurance": 5})
    assert ring.greedy(A) == [Move.ATTACK, Move.BODY_SHOT, GO]
    assert not maps.sees(ring, A, B)


@pytest.mark.parametrize(
    ("post", "goal", "waits"),
    [("J2", "defeat c", True), ("N13", "defeat c", False), ("J2", "reach end", False)],
)
def test_only_one_whom_the_foes_must_pass_can_wait(post, goal, waits):
    cast = ({"position": post}, {"position": "K2"}, {"position": "B2"})
    scene = {"map": {"rows": CORNER}, "places": {"end": "N13"}}
    ring = Ring(*cast, sides={"blue": DEADLINE | {"goal": goal}}, **scene)
    assert goals.can_wait(ring, A) == waits


@pytest.mark.parametrize("sheet", [GUNMAN, KNIFER])
def test_a_poor_hand_leaves_the_square_at_a_lock_to_the_best(sheet):
    expert = {"position": "B3", "intelligence": 4, "skills": {"mechanic": 4}}
    scene = {"map": {"rows": OFFICE, "locked": {"H3": "bolt"}}}
    scene["tasks"] = {"bolt": {"skill": "mechanic", "by": "red", "successes": 9}}
    ring = Ring(sheet | {"position": "E3"}, {"position": "I3"}, expert, **scene)
    ring.turn(A)
    ring.turn(C)
    assert SharedMove.WORK in ring.greedy(C)
