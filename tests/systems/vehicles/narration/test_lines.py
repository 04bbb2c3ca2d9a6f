"""How a fight is told."""

from events.vehicles.notes import Move
from sim import load
from sim.report.story import layout, story
from tests.support.cli import battlefold
from tests.systems.vehicles.bridge import Bridge, net, scenario


def told(table, red):
    loaded = load(scenario(red))
    return [
        layout(line, 200) for line in story(loaded.system, loaded.state, loaded.names, table.log)
    ]


def test_a_fight_shows_pools_faces_net_symbols_and_purchases():
    text = battlefold("fight", "vehicles/dogfight").stdout
    assert all(
        words in text
        for words in ("rolls Gunnery for attack: ", "Faces: yellow [", "Net: ", " spends ")
    )


def test_what_happens_as_a_round_ends_is_not_told_as_part_of_the_last_turn():
    red = {"criticals": ["hull torn"], "air_left": 1}
    table = Bridge(red)
    table.next_round()
    lines = told(table, red)
    assert "    On red's record: hull torn; its air runs out as round 1 ends." in lines
    assert lines[lines.index("    red has lost its air.") - 1] == "  End of round 1"


def test_an_assist_and_a_repair_say_who_helps_and_what_is_mended():
    red = {"criticals": ["stress"], "crew": 2}
    table = Bridge(red)
    table.turn("red", Move.ASSIST, Move.REPAIR_CRITICAL, rolls=[net(1)])
    lines = told(table, red)
    assert "    red pilot assists red gunner." in lines
    assert "    red pilot works on a critical: stress." in lines


def test_assists_that_lapse_are_told():
    table = Bridge(red := {"crew": 2})
    table.turn("red", Move.ASSIST)
    table.turn("red gunner")
    assert "    red gunner loses the unused dice from assists." in told(table, red)


def test_armor_that_a_critical_takes_is_told():
    red = {"ship": "gnat", "criticals": ["shield burnout"]}
    assert any(line.endswith("it loses 1 armor.") for line in told(Bridge(red), red))
