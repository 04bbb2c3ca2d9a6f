import pytest

from events.core.clock import RoundStarted
from events.core.maps import WatchChanged
from events.core.notes import Choice, Chose, SharedMove
from events.rollkeep.notes import Move
from sim.plugin import goals, maps
from sim.systems.rollkeep.ai.danger import exposure_of
from sim.systems.rollkeep.ai.maps import shot_worth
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
#: From F5, only the square of the upper passage that is across the window is seen.
SLIT = """
#############
#...........#
#####=#####.#
#####.#####.#
#####.......#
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
    ring = corridor("I2", "N5", GUNMAN | {"speed": 2})
    assert [WATCH in ring.greedy(A) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("sides", [{"red": DEADLINE}, {"blue": {"goal": "survive 10"}}])
def test_a_side_with_a_deadline_does_not_lie_in_wait(sides):
    assert WATCH in corridor("F2", "N5").greedy(A)
    assert WATCH not in corridor("F2", "N5", **sides).greedy(A)


def test_a_side_whose_foes_have_a_deadline_never_tires_of_waiting():
    ring = corridor("F2", "N5", blue=DEADLINE)
    assert [ring.greedy(A)[0] for _ in range(4)] == [WATCH] * 4


@pytest.mark.parametrize(("sides", "stays"), [({}, False), ({"blue": DEADLINE}, True)])
def test_one_who_can_wait_lets_the_foe_come(sides, stays):
    assert (GO not in corridor("B2", "N13", **sides).greedy(A)) == stays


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
    return exposure_of(ring, A).danger


def test_a_long_shot_is_some_danger():
    dangers = [
        danger_of(corridor(post, "N2", foe=SHORT_RANGED | {"speed": 0}))
        for post in ("L2", "J2", "H2")
    ]
    assert dangers[0] > dangers[1] > dangers[2] == 0


def test_a_side_with_a_deadline_does_not_expect_its_foes_to_come_out():
    unhurried, pressed = (
        danger_of(corridor("H2", "N2", foe=SHORT_RANGED, **sides))
        for sides in ({}, {"red": DEADLINE})
    )
    assert unhurried > pressed > 0


def test_a_foe_who_holds_a_shot_is_not_expected_to_come_out():
    ring = corridor("H2", "N2", foe=SHORT_RANGED)
    before = danger_of(ring)
    ring.emit(WatchChanged(B, True))  # within the step, so what was kept has to be renewed
    assert before > danger_of(ring) > 0


@pytest.mark.parametrize(("post", "left"), [("L2", True), ("H2", False)])
def test_a_foe_who_has_a_shot_at_an_ally_adds_less_danger(post, left):
    cast = (GUNMAN | {"position": post}, SHORT_RANGED | {"position": "N2"})
    alone, helped = (
        danger_of(Ring(*cast, {"position": ally}, map={"rows": CORNER}, weapons=DERRINGER))
        for ally in ("N13", "N4")
    )
    assert alone > helped
    assert (helped > 0) == left


def test_the_hurt_take_more_care():
    fit, hurt = (danger_of(corridor("H2", "N2", GUNMAN | {"wounds": each})) for each in (0, 20))
    assert hurt > fit


def test_a_blade_is_a_danger_only_within_its_charge():
    near, far = (danger_of(corridor(post, "N2", foe=KNIFER)) for post in ("J2", "F2"))
    assert near > far == 0


@pytest.mark.parametrize(("ally", "goes"), [("B2", False), ("N3", True)])
def test_nobody_runs_ahead_of_the_rest(ally, goes):
    cast = (GUNMAN | {"position": "F2"}, {"position": "N13"}, {"position": ally})
    assert (GO in Ring(*cast, map={"rows": CORNER}).greedy(A)) == goes


def test_of_two_who_stand_together_one_goes_first_by_a_move():
    cast = (GUNMAN | {"position": "C2"}, {"position": "N13"}, GUNMAN | {"position": "B2"})
    assert Ring(*cast, map={"rows": CORNER}).greedy(A).count(GO) == 1


@pytest.mark.parametrize("ally", [{"speed": 0}, {"noncombatant": True}])
def test_nobody_waits_for_an_ally_who_will_not_come(ally):
    cast = (GUNMAN | {"position": "F2"}, {"position": "N13"}, ally | {"position": "B2"})
    assert GO in Ring(*cast, map={"rows": CORNER}).greedy(A)


@pytest.mark.parametrize(("round", "goes"), [(1, False), (20, True)])
def test_the_urge_to_advance_grows_with_the_rounds(round, goes):
    cast = (GUNMAN | {"position": "F2"}, {"position": "N13"}, {"position": "B2"})
    ring = Ring(*cast, map={"rows": CORNER})
    ring.emit(RoundStarted(round))
    assert (GO in ring.greedy(A)) == goes


def test_a_blade_closes_where_a_gun_would_wait_for_the_rest():
    cast = (KNIFER | {"position": "F2"}, {"position": "N13"}, {"position": "B2"})
    assert GO in Ring(*cast, map={"rows": CORNER}).greedy(A)


@pytest.mark.parametrize(("aimed", "steps_out"), [(False, False), (True, True)])
def test_a_gun_aims_out_of_sight_before_it_steps_out_among_several(aimed, steps_out):
    ring = corridor("K2", "N10", foe=GUNMAN | {"count": 6})
    if aimed:
        ring.turn(A, Move.AIM, Move.WAIT)
        ring.next_round()
    assert (Move.ATTACK in ring.greedy(A)) == steps_out


@pytest.mark.parametrize(("sides", "crosses"), [({}, False), ({"red": DEADLINE}, True)])
def test_with_a_deadline_a_spare_move_crosses_a_held_shot(sides, crosses):
    cast = (SHORT_RANGED | {"position": "D2"}, GUNMAN | {"position": "F5"})
    ring = Ring(*cast, map={"rows": SLIT}, sides=sides, weapons=DERRINGER)
    ring.turn(B, WATCH)
    assert (of_kind(Chose, ring.turn(A, Move.DODGE))[-1].choice.move == GO) == crosses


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


@pytest.mark.parametrize(("round", "waits"), [(1, True), (12, False)])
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


def test_a_walk_to_a_shot_is_worth_more_for_a_foe_whom_the_goal_names():
    def worth(**sides):
        ring = corridor("K2", "N10", **sides)
        ring.put(0, survey(ring, A))
        corner = ring.row(maps.Footing, A).square + 3
        return shot_worth(ring, A, Choice(GO, B, corner, maps.Motive.SHOT))

    assert worth(red={"goal": "defeat b"}) > worth() > 0


def test_one_whom_the_foes_must_defeat_takes_more_care():
    plain, wanted = (
        danger_of(corridor("H2", "N2", **sides)) for sides in ({}, {"blue": {"goal": "defeat a"}})
    )
    assert wanted > plain


@pytest.mark.parametrize(("post", "matters"), [("I3", True), ("G4", False)])
def test_the_best_at_a_lock_is_the_first_target_of_those_behind_it(post, matters):
    expert = {"position": "B3", "intelligence": 4, "skills": {"mechanic": 4}}
    scene = {"map": {"rows": OFFICE, "locked": {"H3": "bolt"}}}
    scene["tasks"] = {"bolt": {"skill": "mechanic", "by": "red"}}
    scene["sides"] = {"red": {"goal": "defeat b"}}
    ring = Ring({"position": "C3"}, {"position": post}, expert, **scene)
    assert (goals.importance(ring, B, C) > goals.importance(ring, B, A)) == matters


def test_a_deadline_presses_more_than_company():
    cast = (GUNMAN | {"position": "F2"}, {"position": "N13"}, {"position": "B2"})
    assert GO in Ring(*cast, map={"rows": CORNER}, sides={"red": DEADLINE}).greedy(A)


@pytest.mark.parametrize(("round", "goes"), [(1, False), (9, True)])
def test_a_side_with_a_deadline_takes_more_risks_as_it_nears(round, goes):
    ring = corridor("F2", "N10", SHORT_RANGED, GUNMAN | {"count": 3}, red=DEADLINE)
    ring.emit(RoundStarted(round))
    assert (ring.greedy(A) == [GO, GO]) == goes


def test_two_squads_do_not_stand_aiming_behind_their_doors():
    rooms = "\n".join(
        (
            "####################",
            "#aa....#....#....bb#",
            "#aa....+....+....bb#",
            "#......#....#......#",
            "####################",
        )
    )
    squads = (PROFESSIONAL | {"count": 4, "position": each} for each in "ab")
    ring = Ring(*squads, map={"rows": rooms})
    moves = []
    for _ in range(4):
        moves += (move for who in range(8) for move in ring.greedy(who))
        ring.next_round()
    assert Move.ATTACK in moves


def test_a_walk_with_no_shot_never_comes_before_an_errand():
    cast = (GUNMAN | {"position": "H2"}, {"position": "N13"}, {"position": "B2"})
    scene = {"map": {"rows": CORNER}, "places": {"post": "B2:C2"}}
    ring = Ring(*cast, sides={"red": {"goal": "hold post for 30 rounds"}}, **scene)
    ring.emit(RoundStarted(20))
    assert ring.greedy(A)[0] == SharedMove.GO_TO
