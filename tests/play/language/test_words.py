"""People's words mean the same at a prompt and in notes, and none of them is lost."""

import pytest

from events.core.notes import Chose
from events.folding import thaw
from sim import BadInputError, load
from sim.interface.scene import Scene
from sim.play.terminal.keyboard import completions
from sim.tactics.details import details_of
from tests.play.duels import FATE, ROLLKEEP, VEHICLES
from tests.support.duel import DUEL_FILE
from tests.support.scripted import of_kind
from tests.support.table import echoes, play, read, saved

ABLE = dict.fromkeys(("str", "dex", "con", "int", "wil", "per"), 10) | {"last_resorts": 0}
YARD = {
    "system": "alternity",
    "combatants": {
        "Kit O'Neil": ABLE | {"side": "crew", "weapons": ["9mm SMG", "zip gun", "plasma grenade"]},
        "guard": ABLE | {"side": "guards", "count": 2, "position": [14, 0]},
        "sniper": ABLE | {"side": "guards", "position": [34, 0]},
    },
    "weapons": {
        "zip gun": {"skill": "pistol", "form": "HI", "damage": "d4w/d4w/d4m", "range": "5/10/30"}
    },
}
BRIDGE = {
    "system": "vehicles",
    "combatants": {
        "plover": {
            "side": "rebels",
            "ship": "plover",
            "current_speed": 4,
            "crew": {"Jek Tono": {"station": "pilot"}},
        },
        "ace": {"side": "patrol", "ship": "gnat", "position": 1},
    },
}


@pytest.fixture
def typed(tmp_path):
    def typed(scenario, *lines, manual=True):
        source = saved(scenario, tmp_path) if isinstance(scenario, dict) else scenario
        flags = ["--force", *["--dice", "manual"] * manual]
        return play(source, *lines, log=tmp_path / "log", flags=flags)

    return typed


def in_the_yard(typed, *lines):
    return typed(YARD, "amazing", "marginal", "marginal", "marginal", *lines)


def chosen(log):
    scene = Scene(thaw(log.start), log.names, log.system.vocabulary)
    return [
        f"{scene.vocabulary.move(each.choice.move)} "
        f"{details_of(log.system, scene, each.who, each.choice)}".strip()
        for each in of_kind(Chose, log.events)
    ]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("burst guard 1", "burst guard 1 9mm SMG"),
        ("Kit O\u2019Neil fires a burst at guard 2 with her SMG", "burst guard 2 9mm SMG"),
        ("kit: shoots gua 2; burst", "burst guard 2 9mm SMG"),
        ("oneil opens autofire on the sniper", "autofire sniper 9mm SMG"),
        ("throws at guard 1", "attack guard 1 plasma grenade"),
        ("goes prone", "lie_down"),
        ("takes aim at sniper", "aim sniper"),
    ],
)
def test_a_deed_in_peoples_words_is_echoed_as_understood(typed, line, meant):
    told = in_the_yard(typed, line)
    assert f"Kit O'Neil: {meant}" in echoes(told) and "No:" not in told


def test_a_manner_typed_with_the_move_at_the_next_prompt_is_not_dropped(typed):
    told = in_the_yard(typed, "attack guard 1", "attack guard 1 burst")
    assert echoes(told)[-1] == "Kit O'Neil: burst guard 1 9mm SMG"


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["shoots sniper with zip gun"], "the zip gun"),
        (["throws grenade at guard 1 burst"], '"burst"'),
        (["attack guard 1 brust"], 'did you mean "burst"'),
        (["attack guard"], "say which"),
        (["attack guard 3"], '"guard 3"'),
        (["attack kit"], "no enemy"),
        (["stabs guard 1 with smg"], "nothing to strike with"),
        (["attack guard 1", "attack guard 1 zip gun"], "already chosen"),
        (["attack guard 1", "attack guard 2"], "already chosen"),
        (["kneel and shoot guard 1"], "cannot follow"),
        (["2 3"], "no roll is due"),
    ],
)
def test_a_line_that_cannot_be_used_whole_is_refused_with_its_reason(typed, lines, why):
    told = in_the_yard(typed, *lines)
    assert why in " ".join(told.rpartition("No:")[2].split())
    assert len(echoes(told)) == len(lines) - 1


def test_a_refusal_gives_the_distance_and_the_reach():
    lines = "with distance=90\ninitiative marshal\ndraw pistol; total 30\nmarshal shoots smuggler"
    with pytest.raises(BadInputError, match="out of range: 90 m, the pistol reaches 80"):
        read(ROLLKEEP, lines)


def test_a_refusal_says_that_a_weapon_is_not_drawn():
    with pytest.raises(BadInputError, match="the pistol is not drawn"):
        read(ROLLKEEP, "initiative marshal\nmarshal shoots smuggler")


@pytest.mark.parametrize("step", ["+1", "-1"])
def test_a_signed_number_is_a_distance_and_no_number_of_the_menu(typed, step):
    told = typed(VEHICLES, "initiative rebels", "fly", step)
    assert echoes(told)[-1] == f"plover pilot: move {step}"


def test_a_crew_member_goes_by_a_first_name_and_a_move_by_its_last_step(tmp_path):
    log = read(
        saved(BRIDGE, tmp_path), "initiative rebels\nJek gains the advantage on ace; success"
    )
    assert chosen(log)[1:3] == ["pursue", "gain_advantage"]


def test_one_sentence_holds_two_choices_and_their_results():
    notes = "initiative marshal\nmarshal draws pistol, rolls total 30\n"
    log = read(ROLLKEEP, notes + "marshal hits smuggler in the head for 17 damage")
    assert chosen(log)[:3] == ["draw pistol", "attack pistol", "head_shot"]
    assert log.to_json()["state"]["body"][1]["wounds"] == 17 - 3


def test_a_weapon_named_in_a_fate_declaration_is_kept_for_the_turn(typed):
    armed = load(FATE, {"combatants.isolde.weapon": ["sword", "knife"]}).document
    told = typed(armed, "attack brannock sun", "stabs brannock with knife", "auto", manual=False)
    assert 'no use for "sun"' in told and "isolde: attack brannock knife" in echoes(told)


@pytest.mark.parametrize(("said", "taken"), [("damage 5", 5), ("5 damage", 5), ("d8=5", 8)])
def test_damage_is_what_the_roll_came_to(said, taken):
    log = read(DUEL_FILE, f"first attacks second; 15; {said}")
    assert log.to_json()["state"]["wounds"][1]["taken"] == taken


def test_tab_completes_the_longest_end_that_begins_a_phrase():
    phrases = ["take_cover sandbags", "sandy", "state"]
    assert list(completions("take c", phrases)) == [("take_cover sandbags", 6)]
    assert list(completions("shoots san", phrases)) == [("sandy", 3)]
