import json

from tests.support.cli import battlefold, json_of
from tests.support.maps import export, fight_on

ROWS = "######\n#a%.=#\n#+#~b#\n#....#\n######"


def saved(tmp_path, document):
    (tmp_path / "fight.json").write_text(json.dumps(document))
    return tmp_path / "fight.json"


def test_json_has_sight_with_doors_as_they_start_and_walks_with_all_open(tmp_path):
    found = json_of("map", saved(tmp_path, fight_on(ROWS)), "--from", "b2")
    assert (found["columns"], found["rows"], len(found["squares"])) == (6, 5, 11)
    assert found["squares"]["B2"] == {"seen": True, "cover": "none", "metres": 0.0}
    assert found["squares"]["D2"] == {"seen": True, "cover": "medium", "metres": 4.0}
    assert found["squares"]["E2"]["seen"] and found["squares"]["E2"]["metres"] is None
    assert found["squares"]["B4"] == {"seen": False, "cover": "none", "metres": 4.0}


def test_the_drawing_has_addresses_people_and_shade(tmp_path):
    text = battlefold("map", saved(tmp_path, fight_on(ROWS)), "--from", "red").stdout
    assert "  A B C D E F\n1 # # # # # #\n2 # @ % . = #\n3 # + # ░ B #\n4 # ░ ░ ░ ░ #" in text
    assert "B  blue (blue) at E3: not seen, 10 m to walk" in text


def test_a_map_is_drawn_before_anyone_is_placed_and_despite_a_mistake(tmp_path):
    export(tmp_path, (3, 2), [[(1, 0), (1, 1)]], [[(1, 1), (1, 2)]])
    bare = {"system": "d20", "map": {"file": "map.dd2vtt"}}
    assert "1 .|. .\n\n2 .+. ." in battlefold("map", saved(tmp_path, bare)).stdout
    result = battlefold("map", saved(tmp_path, fight_on("a#b")), status=2)
    assert "A # B" in result.stdout and "cannot be reached" in result.stderr


def test_what_has_no_map_or_no_such_square_is_refused(tmp_path):
    assert "not played on a battle map" in battlefold("map", "fate/duel", status=2).stderr
    path = saved(tmp_path, fight_on(ROWS))
    assert "A1 is inside a wall" in battlefold("map", path, "--from", "A1", status=2).stderr
    assert "which is A1:F5" in battlefold("map", path, "--from", "G1", status=2).stderr


def test_an_export_alone_is_drawn_and_is_not_taken_for_a_fight(tmp_path):
    path = export(tmp_path, (3, 2), [[(1, 0), (1, 1)]], [[(1, 1), (1, 2)]])
    assert "1 .|. .\n\n2 .+. ." in battlefold("map", path).stdout
    assert 'write map.file = "map.dd2vtt"' in battlefold("run", path, status=2).stderr
