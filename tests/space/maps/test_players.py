import attrs
import pytest

from events.core.goals import TaskTried
from events.core.maps import DoorMoved, Motive, WatchChanged
from events.core.notes import Choice, Chose, SharedMove
from events.core.roster import Presence, Status
from sim import BadInputError, fight, load, replay, run
from sim.batch.workers import Chunk
from sim.scenario.loading import build
from sim.store.logs.steps import first_difference
from sim.systems.registry import system_named
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.maps import BOW, MapTable, export, exported_fight, fight_on
from tests.support.scripted import of_kind

MIRROR = """
###############
#a...#...#...b#
#.%..+.~.+..%.#
#....#...#....#
#..#.=.%.=.#..#
#....../......#
###############
"""
PICKER = {"skills": {"lore": 9}}
LOCK = {"lock": {"skill": "lore", "successes": 2}}


def choices(log, who=0):
    return [each.choice for each in of_kind(Chose, log.events) if each.who == who]


def test_a_mirrored_map_is_an_even_fight():
    squad = {"count": 3, "initiative": 0, **BOW}
    result = run(fight_on(MIRROR, squad, squad), 20_000, engine="compiled", jobs=1)
    assert result.draws == 0
    assert result.sides["red"].low < 0.5 < result.sides["red"].high


def test_the_engines_agree_with_a_lock_a_search_and_held_shots():
    sides = {"red": {"tactics": "search", "rollouts": 2}, "blue": {}}
    keys = {"locked": {"F3": "lock"}}
    document = fight_on(MIRROR, BOW | PICKER, BOW, keys=keys, tasks=LOCK, sides=sides)
    assert_engines_agree(load(document), Chunk(0, 0, 3))


def test_a_shooter_stops_at_the_first_square_with_a_shot():
    table = MapTable(fight_on("a......\n####.##\n####.##\n####b##", BOW))
    with table.script(answers=[lambda choice: choice.amount == Motive.SHOT]):
        table.steps(3)
    assert table.where("red") == "E1"


def test_one_under_fire_takes_cover_that_faces_the_fire():
    foes = BOW | {"count": 2, "speed": 0}
    table = MapTable(fight_on("..........\n.%a..%...b\n..........", BOW | {"to_hit": -3}, foes))
    table.steps(3)
    assert table.where("red") == "E2"


def test_two_cautious_sides_do_not_wait_out_the_clock():
    log = fight(fight_on("a.#.b\n..#..\n..+..", BOW | {"speed": 1}, BOW | {"speed": 1}))
    assert of_kind(WatchChanged, log.events) and log.winner


def test_overwatch_can_be_switched_off():
    slow = BOW | {"speed": 1}
    log = fight(fight_on("a.#.b\n..#..\n..+..", slow, slow, keys={"overwatch": False}))
    assert not of_kind(WatchChanged, log.events)


def test_nobody_queues_in_a_line_of_fire():
    rows = "#a#####\n#.#####\n#..ccb."
    others = {"pal": {"side": "red", "position": "c", "count": 2, "hit_points": 999}}
    table = MapTable(fight_on(rows, blue=BOW | {"hit_points": 999}, others=others))
    table.play_through_round(3)
    assert table.where("red") in ("B1", "B2")


def test_one_who_has_only_to_survive_shuts_the_door():
    sides = {"red": {"goal": "survive 3"}, "blue": {}}
    log = fight(fight_on("a/.........b", blue=BOW, sides=sides))
    assert of_kind(DoorMoved, log.events)[0] == DoorMoved(0, 0, False)


def test_a_foe_behind_a_window_is_shot_from_wherever_it_can_be():
    assert fight(fight_on("a.........=b", {"range": 3}, {"hit_points": 1})).winner == "red"


def test_a_locked_door_is_picked_by_whoever_it_holds_up_and_then_used():
    log = fight(fight_on("a...+.b", PICKER, keys={"locked": {"E1": "lock"}}, tasks=LOCK))
    deeds = of_kind((TaskTried, DoorMoved), log.events)
    assert deeds[-2].work.successes == 2 and deeds[-1].open and log.winner


def test_a_way_round_is_taken_before_a_lock_is_picked():
    log = fight(fight_on("a+b\n.#.\n...", PICKER, keys={"locked": {"B1": "lock"}}, tasks=LOCK))
    assert log.winner and not of_kind((TaskTried, DoorMoved), log.events)


@pytest.mark.parametrize("place", ["v", "vault"])
def test_a_letter_or_a_rectangle_is_a_place_to_reach(place):
    sides = {"red": {"goal": f"reach {place}"}, "blue": {}}
    top = {"sides": sides, "places": {"vault": "E1:E2"}}
    log = fight(fight_on("a.#.v#\n..+..#\n.####b\n......", blue={"speed": 0}, **top))
    assert (log.winner, log.rounds) == ("red", 1)


def test_a_list_names_squares_by_why_they_are_offered():
    sides = {"red": {"tactics": ["go out of sight", "wait"]}, "blue": {}}
    log = fight(fight_on("a....b\n.#####\n.#####", BOW, BOW, sides=sides, max_rounds=1))
    assert choices(log)[0].amount == Motive.HIDING


@pytest.mark.parametrize(
    ("line", "fix"), [("approach", '"go closer"'), ("go B1", r"put it in \[places\]")]
)
def test_a_line_that_could_never_fire_on_a_map_is_refused(line, fix):
    with pytest.raises(BadInputError, match=fix):
        load(fight_on("a..b", sides={"red": {"tactics": [line]}, "blue": {}}))


def test_a_log_opens_verifies_and_is_built_again_without_its_map_file(tmp_path):
    path = export(tmp_path, (6, 2), [[(3, 0), (3, 1)]], [[(3, 1), (3, 2)]])
    fight(exported_fight(path, "A1", "F1")).save(tmp_path / "a.bflog")
    path.unlink()
    log = replay(tmp_path / "a.bflog")
    assert "opens the door between C2 and D2" in log.story()
    assert first_difference(log) is None and log.scenario().state == log.start


def test_a_run_counts_where_people_fall_and_attack_from():
    document = fight_on("a..b", BOW | {"to_hit": 20}, {"hit_points": 1})
    squares = run(document, 5, engine="python", jobs=1).to_json()["map"]
    assert squares["falls"] == {"red": {}, "blue": {"D1": 1}}
    assert squares["attacks"] == {"red": {"A1": 1}, "blue": {}}


def transcribed(tmp_path, line):
    rows = ["a....#...b", "..........", "........~."]
    (tmp_path / "f.toml").write_text(
        f'system = "d20"\nmap.rows = {rows}\n'
        'combatants.red = { side = "red", position = "a", initiative = 9 }\n'
        'combatants.blue = { side = "blue", position = "b" }\n'
    )
    (tmp_path / "notes.txt").write_text(f"scenario f.toml\n{line}\n")
    return replay(tmp_path / "notes.txt")


@pytest.mark.parametrize("words", ["go B3", "goes to b3", "moves to B3"])
def test_a_person_may_name_any_legal_square_and_the_log_keeps_it(tmp_path, words):
    log = transcribed(tmp_path, f"red {words}")
    assert choices(log) == [Choice(SharedMove.GO, option=21)]
    assert "red moves to B3" in log.story() and first_difference(log) is None


@pytest.mark.parametrize(
    ("square", "why"),
    [("F1", "inside a wall"), ("J1", "taken by blue"), ("J3", "beyond the 12 m"), ("Z9", "A1:J3")],
)
def test_an_illegal_square_is_refused_with_its_reason(tmp_path, square, why):
    with pytest.raises(BadInputError, match=why):
        transcribed(tmp_path, f"red: go to {square}")


def test_one_who_is_out_to_escape_leaves_by_an_exit():

    system = attrs.evolve(system_named("d20"), can_escape=True)
    sides = {"red": {"goal": "escape"}, "blue": {}}
    document = fight_on("#####\n#xa.#\n#..b#\n#####", sides=sides)
    with pytest.raises(BadInputError, match="the edge of the map cannot be reached by red at C2"):
        build(document, "f", system=system)
    log = fight(build(document, "f", {"map.exits": "x"}, system))
    assert log.state[Presence][0].status == Status.ESCAPED
