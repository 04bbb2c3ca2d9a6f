from itertools import product
from random import Random

import pytest
import shapely

from events.core.maps import SIDE, BattleMap, DoorMoved, MapCover, Terrain
from events.core.space import Point
from sim.space.maps.blasts import blast_reaches, scatter_stops
from sim.space.maps.sight import cover_against, is_seen_from, is_within, sees
from sim.space.maps.squares import centre_of
from sim.space.maps.walking import may_walk_to
from tests.support.maps import MapTable, export, exported_fight, fight_on


def assert_sight_is_geometry(table, obstacles):
    ground, blocking = table.row(BattleMap), shapely.STRtree(obstacles)
    floor = [at for at, terrain in enumerate(ground.terrain) if terrain < Terrain.WALL]
    centres = {at: (at % ground.columns + 0.5, at // ground.columns + 0.5) for at in floor}
    pairs = [(one, other) for one, other in product(floor, floor) if one != other]
    lines = shapely.linestrings([(centres[one], centres[other]) for one, other in pairs])
    blocked = set(blocking.query(lines, "intersects")[0].tolist())
    seen = {pair: bool(is_seen_from(table, *pair)) for pair in pairs}
    assert 0 < len(blocked) < len(pairs)
    assert seen == {pair: at not in blocked for at, pair in enumerate(pairs)}
    assert all(seen[one, other] == seen[other, one] for one, other in pairs)


@pytest.mark.parametrize("seed", range(3))
def test_sight_on_typed_maps_is_that_of_plain_geometry_and_symmetric(seed):
    random = Random(seed)
    rows = ["ab" + "." * 9, *("".join(random.choices("........##+/=%", k=11)) for _ in range(7))]
    obstacles = [
        shapely.box(x, y, x + 1, y + 1)
        for y, row in enumerate(rows)
        for x, character in enumerate(row)
        if character in "#+"
    ]
    assert_sight_is_geometry(MapTable(fight_on("\n".join(rows))), obstacles)


@pytest.mark.parametrize("grain", [1, 2, 64])
def test_sight_among_thin_walls_is_that_of_plain_geometry_and_symmetric(tmp_path, grain):
    """Coarse ends make many lines that only just touch."""
    random = Random(grain)

    def point():
        return random.randint(0, 9 * grain) / grain, random.randint(grain, 8 * grain) / grain

    walls = [ends for ends in ((point(), point()) for _ in range(9)) if ends[0] != ends[1]]
    table = MapTable(exported_fight(export(tmp_path, (9, 8), walls[2:], walls[:2])))
    leaves = [leaf for doorway in table.row(BattleMap).doorways for leaf in doorway.leaves]
    doors = [[(x.x1 / SIDE, x.y1 / SIDE), (x.x2 / SIDE, x.y2 / SIDE)] for x in leaves]
    assert_sight_is_geometry(table, shapely.linestrings([*walls[2:], *doors]))


def test_a_door_blocks_sight_only_while_it_is_closed():
    table = MapTable(fight_on("a+.+b"))
    for door, seen in ((0, False), (1, True)):
        table.emit(DoorMoved(0, door, True))
        assert sees(table, 0, 1) == seen


def cover_of_blue(rows, **keys):
    table = MapTable(fight_on(rows.replace(" ", "\n"), keys=keys))
    assert sees(table, 0, 1)
    return cover_against(table, 0, 1)


@pytest.mark.parametrize(
    ("rows", "cover"),
    [
        ("a...%b", MapCover.MEDIUM),
        ("a...=b", MapCover.HEAVY),
        ("a..%..b", MapCover.LIGHT),
        ("a.... ..... ..... ..... ..#b.", MapCover.MEDIUM),
        ("a...b%", MapCover.NONE),
        ("a%...b", MapCover.NONE),
        ("a...b#", MapCover.NONE),
        ("###### a...b. ######", MapCover.NONE),
        ("....#. a...b. ....#.", MapCover.NONE),
        ("a... .... ...% ..%b", MapCover.NONE),
    ],
)
def test_cover_comes_from_what_lies_between_whichever_way_the_map_is_turned(rows, cover):
    lines = rows.split()
    for _ in range(4):
        lines = ["".join(column) for column in zip(*lines[::-1], strict=True)]
        assert cover_of_blue(" ".join(lines)) == cover_of_blue(" ".join(lines[::-1])) == cover


def test_the_same_shot_has_the_same_cover_in_all_eight_directions():
    for east, south in set(product((-1, 0, 1), repeat=2)) - {(0, 0)}:
        grid = [["."] * 7 for _ in range(7)]
        for distance, character in ((0, "b"), (1, "%"), (3, "a")):
            grid[3 + distance * south][3 + distance * east] = character
        assert cover_of_blue(" ".join(map("".join, grid))) == MapCover.MEDIUM


@pytest.mark.parametrize(
    ("key", "rows"),
    [
        ("low_cover", "a..%b"),
        ("window_cover", "a..=b"),
        ("distant_cover", "a..%..b"),
        ("corner_cover", "a.... ..... ..... ..... ..#b."),
    ],
)
def test_a_scenario_sets_each_grade_of_cover(key, rows):
    assert cover_of_blue(rows, **{key: "none"}) == MapCover.NONE != cover_of_blue(rows)


def test_walls_that_meet_at_a_corner_let_no_sight_blow_or_step_through():
    table = MapTable(fight_on("....\n.a#.\n.#b.\n...."))
    assert not sees(table, 0, 1) and not is_within(table, 0, 1, 1000)
    table = MapTable(fight_on("....\n.a#.\n.#..\n...b"))
    assert not may_walk_to(table, 0, table.square("C3"), 400)


def test_a_blast_stops_at_a_wall_and_passes_an_open_door():
    table = MapTable(fight_on("a.#b\n../."))
    assert not blast_reaches(table, centre_of(table, table.square("B1")), 1)
    assert blast_reaches(table, centre_of(table, table.square("D2")), 1)


@pytest.mark.parametrize(("barrier", "rest"), [("#", "C1"), ("+", "C1"), ("=", "C1"), ("/", "F1")])
def test_a_stray_throw_stops_short_of_a_wall_and_of_the_edge(barrier, rest):
    table = MapTable(fight_on(f"ab.{barrier}.."))
    aim = centre_of(table, 0)
    assert scatter_stops(table, aim, Point(5000, aim.y)) == centre_of(table, table.square(rest))
    assert scatter_stops(table, aim, Point(350, aim.y)) == Point(350, aim.y)
