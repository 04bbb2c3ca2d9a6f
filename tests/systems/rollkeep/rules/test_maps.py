import pytest
import shapely

from events.core.maps import (
    BattleMap,
    Door,
    DoorMoved,
    Footing,
    ShotReleased,
    Stepped,
    Terrain,
    Walked,
)
from events.core.notes import Choice, SharedMove
from events.folding import apply, thaw
from events.rollkeep.nerves import FearMet
from events.rollkeep.notes import AttackRolled, Move
from events.rollkeep.weapons import Attack
from sim import load, run
from sim.batch.single import play_battle
from sim.space.maps.answers import answer_for
from sim.systems.rollkeep.rules import distance
from sim.systems.rollkeep.rules.choices import offer_moves
from sim.worth.errands import errand_of
from tests.support.scripted import of_kind
from tests.systems.bundled import at_random
from tests.systems.rollkeep.ring import GUNMAN, A, B, C, Ring, fight

ROOMS = """
##########
#....#...#
#.%..+...#
#....#...#
#....=...#
##########
"""
HALL = """
################
#aa...#..#...bb#
#aa.%.+..+.%.bb#
#.....#..#.....#
#..%..=..=..%..#
#.....#..#.....#
#.~..........~.#
################
"""


def indoors(a, b, sheet=GUNMAN, other=GUNMAN, rules=None, **keys):
    scene = {"map": {"rows": ROOMS, **keys}, "rules": rules or {}}
    return Ring(sheet | {"position": a}, other | {"position": b}, **scene)


def test_there_is_no_attack_without_sight():
    assert Move.ATTACK not in indoors("E3", "G3").offered(A)
    assert Move.ATTACK in indoors("E3", "G3", open="F3").offered(A)


def test_there_is_no_first_aid_through_a_wall():
    patient = {"position": "G2", "wounds": 12}
    ring = Ring(
        {"position": "E2"}, {"position": "B5"}, patient, map={"rows": ROOMS}, rules={"reach": 4}
    )
    assert Move.TREAT not in ring.offered(A)


@pytest.mark.parametrize(
    ("a", "b", "rules", "needed"),
    [
        ("E3", "B3", {}, 20),
        ("B5", "B3", {}, 15),
        ("I5", "E5", {}, 25),
        ("I5", "B5", {}, 17),
        ("I5", "B5", {"light_cover": 4}, 19),
    ],
)
def test_cover_is_by_the_systems_numbers_and_can_be_flanked(a, b, rules, needed):
    assert indoors(a, b, rules=rules).threshold() == needed


def test_a_diagonal_costs_one_and_a_neighbour_is_always_in_reach():
    assert distance(indoors("B2", "E5"), A, B) == 6
    assert Move.GRAPPLE in indoors("B2", "C3", square=5).offered(A)


@pytest.mark.parametrize(("speed", "legal"), [(6, True), (5, False)])
def test_a_person_may_name_any_square_within_a_move(speed, legal):
    ring = indoors("B2", "I2", GUNMAN | {"speed": speed})
    offer_moves(ring, A)
    e5 = Choice(SharedMove.GO, option=44)
    assert (answer_for(ring, A, [], e5) is not None) == legal


def test_a_door_takes_the_move_and_leaves_the_action():
    ring = indoors("E3", "H3")
    happened = ring.turn(A, SharedMove.OPEN_DOOR, Move.ATTACK, Move.BODY_SHOT)
    assert of_kind(DoorMoved, happened)
    assert of_kind(Attack, happened)


def test_a_held_shot_is_taken_once_at_whoever_comes_into_sight():
    ring = indoors("E3", "H3")
    ring.turn(B, SharedMove.OVERWATCH)
    happened = ring.turn(A, SharedMove.OPEN_DOOR, Move.WAIT)
    assert [(each.who, each.target) for each in of_kind(AttackRolled, happened)] == [(B, A)]
    assert not ring.row(Footing, B).watching


def test_a_held_shot_lapses_at_the_next_turn():
    ring = indoors("E3", "H3")
    ring.turn(B, SharedMove.OVERWATCH)
    ring.turn(B, Move.WAIT)
    assert not of_kind(ShotReleased, ring.turn(A, SharedMove.OPEN_DOOR, Move.WAIT))


@pytest.mark.parametrize(
    ("sheet", "keys"),
    [({}, {}), (GUNMAN | {"disadvantages": "pacifism"}, {}), (GUNMAN, {"overwatch": False})],
)
def test_not_everyone_can_hold_a_shot(sheet, keys):
    assert SharedMove.OVERWATCH not in indoors("B2", "I2", sheet, **keys).offered(A)


def test_a_locked_door_is_worked_on_and_then_passed():
    walls = {"rows": ROOMS.replace("=", "#"), "locked": {"F3": "bolt"}}
    bolt = {"bolt": {"skill": "mechanic", "threshold": 1, "by": "a"}}
    ring = Ring(GUNMAN | {"position": "D3"}, {"position": "I2"}, map=walls, tasks=bolt)
    assert ring.greedy(A) == [SharedMove.GO_TO, SharedMove.WORK]
    assert not ring.row(Door, 0).open
    assert Move.ATTACK in ring.greedy(A)


@pytest.mark.parametrize(("deadline", "breaks_in"), [(1, True), (9, False)])
def test_the_door_before_a_quarry_is_tried_once_time_runs_short(deadline, breaks_in):
    walls = {"rows": ROOMS.replace("=", "#"), "locked": {"F3": "bolt"}}
    bolt = {"bolt": {"skill": "mechanic", "by": "a"}}
    sides = {"red": {"goal": "defeat b", "fails_if": f"round {deadline}"}}
    cast = ({"position": "E3"}, {"position": "I2"}, {"side": "blue", "position": "B5"})
    assert (errand_of(Ring(*cast, map=walls, tasks=bolt, sides=sides), A).task == 0) == breaks_in


def test_a_phobia_is_met_only_in_sight():
    timid = {"disadvantages": "phobia", "fears": "b"}
    assert not of_kind(FearMet, indoors("B2", "I2", timid).log)
    assert of_kind(FearMet, indoors("B2", "E2", timid).log)


def test_the_terrified_run_and_the_berserk_close_in():
    ring = indoors("C3", "B3", {"conditions": {"terrified": {"source": "b"}}})
    assert set(ring.greedy(A)) == {SharedMove.GO}
    assert distance(ring, A, B) > 2
    ring = indoors("B2", "E5", {"conditions": {"berserk": True}})
    assert ring.greedy(A)[:2] == [SharedMove.GO, Move.ATTACK]


def test_a_medic_goes_round_the_wall():
    medic = {"position": "E2", "intelligence": 4, "skills": {"first aid": 4}, "speed": 12}
    ring = Ring(medic, {"position": "B5"}, {"position": "G2", "wounds": 35}, map={"rows": ROOMS})
    assert ring.greedy(A) == [SharedMove.GO, SharedMove.FIRST_AID]
    assert distance(ring, A, C) == 2


def test_the_keys_of_open_ground_are_said_to_do_nothing():
    placed = fight({"position": "B2", "cover": "half"}, {"position": "I2"}, map={"rows": ROOMS})
    warnings = "\n".join(load(placed | {"size": 9, "distance": 3, "escape_distance": 9}).warnings)
    assert warnings.count("leave out map") == 4


def walls_of(ground):
    solid = (
        divmod(at, ground.columns) for at, each in enumerate(ground.terrain) if each == Terrain.WALL
    )
    return shapely.union_all([shapely.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5) for y, x in solid])


def test_no_step_crosses_a_wall_and_no_attack_lacks_sight():
    written = load("rollkeep/warehouse")
    ground, steps, attacks = written.state[BattleMap][0], 0, 0
    walls = walls_of(ground)

    def is_clear(*ends):
        return not walls.intersects(
            shapely.LineString([divmod(each, ground.columns)[::-1] for each in ends])
        )

    for scenario, number in [(each, n) for each in (written, at_random(written)) for n in range(3)]:
        rows = thaw(scenario.state)
        trail = [each.square for each in rows[Footing]]
        for event in play_battle(scenario, 0, number).log:
            apply(rows, event)
            if isinstance(event, Stepped):
                assert is_clear(trail[event.who], event.square)
                assert ground.terrain[event.square] < Terrain.WINDOW
                trail[event.who], steps = event.square, steps + 1
            elif isinstance(event, Walked):
                trail[event.who] = event.square
            elif isinstance(event, Attack):
                assert is_clear(trail[event.who], trail[event.target])
                attacks += 1
    assert steps > 300
    assert attacks > 50


def test_a_mirrored_map_is_an_even_fight_that_is_fought_out():
    squad = GUNMAN | {"count": 4}
    mirror = fight(
        squad | {"position": "a"}, squad | {"position": "b"}, map={"rows": HALL}, max_rounds=40
    )
    sides = run(mirror, 4000, engine="compiled", jobs=1).sides
    assert sides["red"].rate == pytest.approx(0.5, abs=0.028)
    assert sides["red"].rate + sides["blue"].rate > 0.995
