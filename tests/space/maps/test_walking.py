import math
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest
import shapely
from scipy.sparse.csgraph import dijkstra

from events.core.goals import TaskTried, Work
from events.core.maps import (
    NO_DOOR,
    BattleMap,
    Diagonals,
    Door,
    DoorMoved,
    ShotReleased,
    Stepped,
    Walked,
)
from events.core.notes import Choice, SharedMove
from events.core.roster import Status
from events.records import evolve
from sim import load
from sim.engine.combatants import set_status
from sim.plugin import maps
from sim.space.maps.doors import may_move_door
from sim.space.maps.fire import walk_to_a_shot
from sim.space.maps.layout import END, FIELD, NO_WAY
from sim.space.maps.routes import as_cost, compare_steps, next_step
from sim.space.maps.sight import closed_door_between, passes_door
from sim.space.maps.squares import is_held, mark_occupants
from sim.space.maps.tables.routes import routes_of
from sim.space.maps.tables.steps import steps_of, walks_from
from sim.space.maps.walking import may_walk_to
from tests.support.maps import BOW, MapTable, fight_on
from tests.support.scripted import of_kind

FRIEND = {"pal": {"side": "red", "position": "c"}}


def go(table, square, metres, who=0):
    with table.script() as happened:
        maps.perform(table, who, Choice(SharedMove.GO, option=table.square(square)), 100 * metres)
    return happened


def random_rows(seed, columns, rows, characters):
    random = Random(seed)
    return ["".join(random.choices(characters, k=columns)) for _ in range(rows)]


def test_the_table_of_routes_is_dijkstras_from_every_square():
    rows = ["ab" + "." * 21, *random_rows(0, 23, 21, ".....##~")]
    (ground,) = load(fight_on("\n".join(rows))).state[BattleMap]
    steps, squares = steps_of(ground), len(ground.terrain)
    graph = steps.graph(squares, np.rint(steps.lengths * 70) * steps.efforts)
    routes = routes_of(ground, graph)[: squares * squares].reshape(squares, squares)
    assert (dijkstra(graph).clip(max=NO_WAY) == routes.T).all()


def test_a_diagonal_costs_what_the_system_says():
    (ground,) = load(fight_on("a.\n.b")).state[BattleMap]
    assert walks_from(ground, [0])[3] == 1
    assert walks_from(evolve(ground, diagonals=Diagonals.LONG), [0])[3] == math.sqrt(2)


@pytest.mark.parametrize(
    ("rows", "keys", "end"),
    [
        ("a......b", {}, "E1"),
        ("a~.....b", {}, "D1"),
        ("a~.....b", {"rough_cost": 3}, "C1"),
        ("a%.....b", {}, "E1"),
        ("a+.....b", {}, "D1"),
        ("a+.....b", {"door_cost": 0}, "E1"),
        ("a......b", {"square": 4}, "C1"),
        ("a~.....b", {"square": 20}, "B1"),
    ],
)
def test_how_far_eight_metres_go(rows, keys, end):
    table = MapTable(fight_on(rows, keys=keys))
    go(table, "G1", 8)
    assert table.where("red") == end


def test_a_walk_goes_round_a_wall_and_opens_the_door_on_its_way():
    table = MapTable(fight_on("a#.b\n.+.."))
    happened = go(table, "C1", 20)
    assert [each.square for each in of_kind(Stepped, happened)] == [4, 5, 6, 2]
    assert of_kind(DoorMoved, happened) == [DoorMoved(0, 0, True)]


def test_a_foe_holds_a_doorway_until_it_falls():
    table = MapTable(fight_on("..#..\na./b.\n..#.."))
    assert not may_walk_to(table, 0, table.square("E2"), 4000)
    go(table, "E2", 40)
    assert table.where("red") == "C2"
    set_status(table, 1, Status.DOWN)
    assert may_walk_to(table, 0, table.square("E2"), 4000)


def test_a_walk_takes_the_long_way_round_a_foe():
    table = MapTable(fight_on("ab.\n.#.\n..."))
    assert may_walk_to(table, 0, table.square("C1"), 1200)
    assert not may_walk_to(table, 0, table.square("C1"), 1100)


def test_a_friend_is_passed_but_never_stood_on():
    table = MapTable(fight_on("a.c..b", others=FRIEND))
    assert [may_walk_to(table, 0, square, 600) for square in range(1, 5)] == [1, 0, 1, 0]
    go(table, "E1", 4)
    assert table.where("red") == "B1"


def test_a_latecomer_whose_square_is_taken_steps_aside():
    table = MapTable(fight_on("a.c..b", others={"pal": FRIEND["pal"] | {"arrives": 2}}))
    go(table, "C1", 8)
    maps.make_room(table, 2)
    assert table.where("pal") in ("B1", "D1")


def test_a_door_is_moved_from_beside_it_and_never_closed_on_anyone():
    table = MapTable(fight_on("a./b"))
    assert [may_move_door(table, who, 0) for who in (0, 1)] == [False, True]
    go(table, "C1", 4)
    assert not may_move_door(table, 1, 0)
    go(table, "B1", 2)
    maps.perform(table, 1, Choice(SharedMove.CLOSE_DOOR), 0)
    assert not table.row(Door).open


@pytest.mark.parametrize(("hit_points", "end"), [(20, "E1"), (1, "C1")])
def test_a_held_shot_is_taken_at_the_first_step_in_sight(hit_points, end):
    table = MapTable(fight_on("a....\n##.##\n##b##", {"hit_points": hit_points}, BOW))
    maps.perform(table, 1, Choice(SharedMove.OVERWATCH), 0)
    with table.script(dice=[19, 1]) as happened:
        maps.perform(table, 0, Choice(SharedMove.GO, option=4), 800)
    first, shot = of_kind((Walked, ShotReleased), happened)[:2]
    assert (first.square, shot) == (table.square("C1"), ShotReleased(1, 0))
    assert table.where("red") == end


def test_opening_a_door_draws_a_held_shot_but_a_foe_already_in_sight_does_not():
    table = MapTable(fight_on(".a+.b", blue=BOW))
    maps.perform(table, 1, Choice(SharedMove.OVERWATCH), 0)
    with table.script(dice=[1]):
        maps.perform(table, 0, Choice(SharedMove.OPEN_DOOR), 0)
    maps.perform(table, 1, Choice(SharedMove.OVERWATCH), 0)
    assert not of_kind(ShotReleased, go(table, "A1", 2))


@pytest.mark.parametrize("seed", range(4))
def test_no_move_crosses_a_wall_or_ends_on_anyone(seed):
    rows = [f".{row}." for row in random_rows(seed, 10, 6, "......##+=~%")]
    rows = ["a" + "." * 11, *rows, "." * 11 + "b"]
    sides = {"red": {"tactics": "random"}, "blue": {}}
    crowd = {"count": 3, "hit_points": 8}
    table = MapTable(fight_on("\n".join(rows), crowd | BOW, crowd, sides=sides))
    squares = "".join(rows)
    walls = [divmod(at, 12)[::-1] for at, each in enumerate(squares) if each in "#="]
    walls = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in walls])
    trails = [[table.square(table.where(name))] for name in table.scenario.names["combatants"]]
    table.play_through_round(8)
    gone = set()
    for event in table.log:
        if type(event) is Stepped:
            trails[event.who].append(event.square)
        elif type(event) is Walked:
            others = set(range(len(trails))) - gone - {event.who}
            assert event.square not in {trails[who][-1] for who in others}
        elif getattr(event, "fell", False):
            gone.add(event.who)
    steps = [(one, other) for trail in trails for one, other in pairwise(trail)]
    lines = shapely.linestrings(
        [[(at % 12 + 0.5, at // 12 + 0.5) for at in ends] for ends in steps]
    )
    assert len(steps) > 20 and shapely.length(lines).max() < 1.5
    assert not shapely.intersects(lines, walls).any()


@pytest.mark.parametrize("slots", [4, 1 << 15])
def test_what_is_remembered_is_what_would_be_worked_out(monkeypatch, slots):
    monkeypatch.setattr("sim.space.maps.memos.MEMO_SLOTS", slots)
    table = MapTable(fight_on("a.+.+..\n.#.#./.\n.+..b+."))
    doors = range(table.count(Door))
    for opened in doors:
        table.emit(DoorMoved(0, opened, True))
        mark_occupants(table, 0)
        closed = [door for door in doors if not table.row(Door, door).open]
        for pair in product(range(21), repeat=2):
            first = next((door for door in closed if passes_door(table, *pair, door)), NO_DOOR)
            assert closed_door_between(table, *pair) == first
            step = compare_steps(table, *pair)
            assert next_step(table, *pair)[0] == (pair[1] if step == END else step & FIELD)


@pytest.mark.parametrize("slots", [4, 1 << 15])
def test_a_shot_on_the_way_is_remembered_only_while_nothing_in_it_changes(monkeypatch, slots):
    monkeypatch.setattr("sim.space.maps.memos.MEMO_SLOTS", slots)
    keys, tasks = {"locked": {"E3": "lock"}}, {"lock": {"skill": "lore", "successes": 2}}
    table = MapTable(fight_on("a..%+..\n.#.##.#\n....+b.", keys=keys, tasks=tasks))

    def answers(reach, centimetres):
        pairs, budget = list(product(range(21), repeat=2)), as_cost(table, centimetres)
        found = [maps.shot_on_the_way(table, *pair, reach, centimetres) for pair in pairs]
        assert found == [walk_to_a_shot(table, *pair, reach, budget) for pair in pairs]
        return tuple(found)

    seen = [answers(400, 300), answers(400, 900), answers(3000, 900)]
    for event in TaskTried(0, 0, 0, 2, False, Work(successes=2)), DoorMoved(0, 0, True):
        table.emit(event)
        seen.append(answers(3000, 900))
    assert len(set(seen)) == len(seen)
    for table.key in range(4):  # the luck that settles a tie between two steps
        seen.append(answers(3000, 900))
    assert len(set(seen[-4:])) > 1


def test_a_shot_on_the_way_forgets_the_doors_of_the_last_battle():
    table, shots = MapTable(fight_on("a.+.b")), []
    for is_open in True, False:
        table.start_battle(key=1, number=0)
        table.begin(0)
        table.emit(DoorMoved(0, 0, is_open))
        shots.append(maps.shot_on_the_way(table, table.square("A1"), table.square("E1"), 3000, 200))
    assert shots == [100, 0]


def test_a_shot_on_the_way_leaves_everyone_in_the_way_whether_it_is_remembered_or_not():
    table = MapTable(fight_on("a.b.."))
    mark_occupants(table, 0)
    for _ in range(2):
        assert maps.shot_on_the_way(table, table.square("A1"), table.square("E1"), 200, 600) == 100
        assert is_held(table, table.square("C1"))


@pytest.mark.parametrize("choosy", [False, True])
def test_a_journey_is_on_offer_only_if_it_gets_somewhere(choosy):
    def may_travel(rows, metres, **others):
        table = MapTable(
            fight_on(rows, others=others, sides={"red": {"goal": "reach v"}, "blue": {}})
        )
        return maps.may_travel(table, 0, Choice(SharedMove.GO_TO, option=0), 100 * metres, choosy)

    assert may_travel("a..vb", 2)
    assert not may_travel("a..vb", 0)
    assert not may_travel("ab.v", 8)
    assert not may_travel("ac.vb", 2, **FRIEND)
    assert may_travel("ac.vb", 4, **FRIEND)
