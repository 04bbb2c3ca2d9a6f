import math
import subprocess
import sys

import pytest

from events.core.maps import BattleMap, Door, MapCover, Terrain
from sim import BadInputError, load
from sim.space.maps.sight import cover_against, sees
from sim.space.maps.walking import may_walk_to
from tests.support.maps import MapTable, export, exported_fight, fight_on

SPLIT = {"walls": [[(2, 0), (2, 1)], [(2, 2), (2, 3)]], "doors": [[(2, 1), (2, 2)]]}
REACH = {"sides": {"red": {"goal": "reach v"}, "blue": {}}}


def refusal(document):
    with pytest.raises(BadInputError) as raised:
        load(document)
    (problem,) = raised.value.problems
    return problem


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (fight_on("a..b\n...\n...."), "map.rows: row 2 stops before column 4"),
        (fight_on("a..b\n..X."), 'row 2, column 3 (C2): "X" is no square'),
        (fight_on("a#.\n..b", {"position": "b1"}), "red.position: B1 is inside a wall"),
        (fight_on("a+b", {"position": "B1"}), "B1 is inside a closed door"),
        (fight_on("a.b", {"position": "D9"}), "D9 is off the map, which is A1:C1"),
        (fight_on("a.b", {"position": "z"}), 'there is no square or place "z"'),
        (fight_on("a.b", {"position": None}), "red.position: add this key"),
        (fight_on("a.b", {"count": 3}), "only 2 of 3 find room around A1"),
        (fight_on("a#b"), "blue at C1 cannot be reached or seen by red at A1"),
        (fight_on("ab#v", **REACH), '"reach v": D1 cannot be reached by red at A1'),
        (fight_on("ab#", places={"v": "C1"}), "places.v: C1 is inside a wall"),
        (fight_on("ab.", places={"v": [1, 2]}), 'places.v: on a map, write a square such as "H7"'),
        (fight_on("a.b", keys={"windows": "B1"}), "map.windows: there is no door at B1"),
        (fight_on("a+b", keys={"locked": {"B1": "bolt"}}), 'no [tasks] entry "bolt"'),
        (fight_on("a+b", keys={"open": "B1", "closed": "B1"}), "a door is in two of"),
        (fight_on("a.b", keys={"crop": "A1:D1"}), "A1:D1 is not all on the map"),
        (fight_on("ab" + "." * 9999), "the limit is 10,000. Keep the part where the fight is"),
        (fight_on("ab" + "+" * 65), "it has 65 doors; the limit is 64"),
        (fight_on("a.b") | {"map": {}}, "give either `rows` or `file`"),
    ],
)
def test_a_mistake_gets_one_message_that_says_where(document, words):
    assert words in refusal(document)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"resolution": {\n"map_', "line 2, column 1: the JSON is broken"),
        (b"\x89PNG\r\n\xff", "no Universal VTT file"),
        (b"{}", "`resolution.map_size` in the file must be a point"),
        (
            b'{"resolution": {"map_size": {"x": 2, "y": 2}}, "line_of_sight": [[{"x": NaN}]]}',
            "`line_of_sight[0][0]` in the file must be a point",
        ),
    ],
)
def test_a_broken_file_gets_one_message(tmp_path, content, words):
    (tmp_path / "a.uvtt").write_bytes(content)
    assert words in refusal(exported_fight(tmp_path / "a.uvtt"))


def test_a_group_fills_its_own_room_from_the_nearest_square():
    table = MapTable(fight_on("...a+.b", {"count": 5}))
    assert [table.where(f"red {copy}") for copy in range(1, 6)] == ["D1", "C1", "B1", "A1", "F1"]


def test_a_crop_keeps_the_addresses_and_lifts_the_limits(tmp_path):
    doors = [[(x, 150), (x, 151)] for x in range(1, 100)] + [[(12, 10), (12, 11)]]
    path = export(tmp_path, (200, 200), doors=doors)
    assert "200 by 200 is 40,000 squares" in refusal(exported_fight(path))
    table = MapTable(exported_fight(path, "L11", "M11", crop="K11:N12"))
    assert table.where("red") == "L11" and table.count(Door) == 1 and not sees(table, 0, 1)


def test_a_cropped_export_lines_up_and_counts_what_is_left_out(tmp_path):
    walls = [[(12, 20), (12, 21)], [(0, 0), (5, 0), (5, 5)], [(11, 21)], [(11, 21), (11, 21)]]
    path = export(tmp_path, (4, 2), walls, [[(1, 1), (2, 1)]], (10, 20), lights=[{}])
    table = MapTable(exported_fight(path, "B1", "C1"))
    assert not sees(table, 0, 1)
    assert table.scenario.remarks == (
        "map: left out walls of one point or of no length: 2",
        "map: left out wall segments outside the map: 2",
        "map: left out doors outside the map: 1",
        "map: left out the file's lights; the scenario sets the light",
    )


def test_an_export_without_walls_loads_with_a_notice_and_its_picture_stays_behind(tmp_path):
    scenario = load(exported_fight(export(tmp_path, (3, 3), image="A" * 3_000_000)))
    assert "no walls" in scenario.remarks[0] and len(str(scenario.document)) < 1000


def test_a_cave_of_thousands_of_segments_loads(tmp_path):
    turns = [2 * math.pi * step / 2000 for step in range(2001)]
    rock = [(4 + 1.2 * math.cos(turn), 4 + 1.2 * math.sin(turn)) for turn in turns]
    assert not sees(MapTable(exported_fight(export(tmp_path, (8, 8), [rock]), "A4", "H4")), 0, 1)


def test_nobody_stands_in_a_wall_through_a_centre_and_the_squares_beside_it_work(tmp_path):
    path = export(tmp_path, (5, 3), [[(2.5, 0), (2.5, 1.7)]])
    assert "C1 is inside a wall" in refusal(exported_fight(path, "C1"))
    table = MapTable(exported_fight(path, "B1", "E1"))
    assert [may_walk_to(table, 0, table.square(name), 800) for name in ("C2", "D1")] == [0, 1]


def test_nothing_is_seen_through_the_crack_beside_a_short_door(tmp_path):
    path = export(tmp_path, (4, 3), [[(2, 0), (2, 1)], [(2, 2), (2, 3)]], [[(2, 1.1), (2, 1.45)]])
    assert sees(MapTable(exported_fight(path, "A2", "D2")), 0, 1)  # a real gap
    path = export(tmp_path, (4, 3), [[(2, 0), (2, 1.45)]], [[(2, 1.55), (2, 3)]])
    assert not sees(MapTable(exported_fight(path, "A2", "D2")), 0, 1)


def test_keys_say_which_portals_are_open_or_windows(tmp_path):
    path = export(tmp_path, (4, 3), **SPLIT)
    assert not sees(MapTable(exported_fight(path, "A2", "C2")), 0, 1)
    assert sees(MapTable(exported_fight(path, "A2", "C2", open="B2")), 0, 1)
    table = MapTable(exported_fight(path, "A2", "C2", windows="B2:C2"))
    assert sees(table, 0, 1) and cover_against(table, 0, 1) == MapCover.HEAVY
    assert not may_walk_to(table, 0, table.square("C1"), 2000)


def test_keys_add_cover_and_rough_ground_and_close_doors(tmp_path):
    path = export(tmp_path, (3, 1))
    (ground,) = load(exported_fight(path, cover="B1", rough=["C1"])).state[BattleMap]
    assert ground.terrain == (Terrain.FLOOR, Terrain.LOW_COVER, Terrain.ROUGH)
    assert load(fight_on("a/b", keys={"closed": "B1"})).state[Door] == (Door(False),)


def test_variants_of_a_scenario_share_their_tables():
    scenario = load(fight_on("a.%.b"))
    variant = load(scenario, {"combatants.red.count": 2})
    assert scenario.table().routes.obj is variant.table().routes.obj


def test_a_fight_without_a_map_imports_neither_scipy_nor_shapely():
    script = (
        "import sim, sys; sim.fight('rollkeep/duel'); print({'scipy', 'shapely'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("system", ["fate", "vehicles"])
def test_a_system_without_maps_says_so(system):
    document = load(f"{system}/mirror").document | {"map": {"rows": "a.b"}}
    assert f"map: {system} has no battle maps" in refusal(document)
