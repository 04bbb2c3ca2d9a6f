"""People and ships of our own, in the site's form and as printed."""

import json
import tomllib

import pytest

from tests.support.cli import battlefold
from tests.support.talents import sheet

SCORES = {"Brawn": 2, "Agility": 4, "Intellect": 2, "Cunning": 3, "Willpower": 3, "Presence": 2}
ACE = {
    "name": "Renée Voss",
    "type": "Nemesis",
    "characteristics": SCORES,
    "derived": {"soak": 3, "wounds": 14, "strain": 13, "defence": [0, 1]},
    "skills": {"Piloting: Space": 3, "Gunery": 2, "Knowledge: Warfare": 1},
    "talents": ["Adversary 2"],
    "abilities": [{"name": "Cold Eye", "description": "She never blinks."}],
    "weapons": ["Pistol"],
}
CADET = {"name": "Cadet", "type": "Minion", "characteristics": SCORES, "derived": {"wounds": 5}}
CADET["skills"] = ["Gunnery", "Piloting: Space", "Ranged: Light"]
KESTREL = {
    "name": "Kestrel",
    "characteristics": {"Silhouette": 4, "Speed": 3, "Handling": "+1"},
    "derived": {"armour": 3, "hull": 20, "system": 14},
    "info": {"sensors": "Short", "complement": "One pilot", "hyperdrive": {"primary": 2}},
    "weapons": [
        {"name": "Cannon", "arc": "Port and Starboard", "damage": 6, "critical": 3}
        | {"range": "Close", "qualities": ["Linked 1", "Concussive 1"]},
        {"name": "Beam", "arc": "Forward", "damage": None, "critical": None}
        | {"range": "Short", "qualities": ["Tractor 2"]},
    ],
}
KESTREL["derived"]["defence"] = {"fore": 2, "port": None, "starboard": None, "aft": 1}
PRINTED = """\
Kestrel
Silhouette Speed Handling Defense Armor HT Threshold SS Threshold
4 3 +1 2 - - 1 3 20 14
Hyperdrive: Primary: Class 2, Backup: Class 12
Sensor Range: Short
Ship's Complement: One pilot
Price/Rarity: 90,000 credits/5
Weapons: Cannon (Fire Arc Port and Starboard; Damage 6; Critical 3; Range [Close]; Linked 1,
Concussive 1). Beam (Fire Arc Forward; Damage \u2013; Critical \u2013; Range [Short]; Tractor 2).
Paint: red

Renée Voss [Nemesis]
Brawn 2, Agility 4, Intellect 2, Cunning 3, Willpower 3, Presence 2
Soak 3, Wound Threshold 14, Strain Threshold 13
Skills: Piloting (Space) 3, Gunery 2, Knowledge (Warfare) 1.
Talents: Adversary 2 (upgrade attacks on her twice).
Abilities: Cold Eye (she never blinks).
"""


def imported(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    result = battlefold("import", tmp_path / name)
    return tomllib.loads(result.stdout), result.stderr


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("site.json", json.dumps([ACE, KESTREL]), "utf-8"),
        ("site.json", json.dumps([KESTREL, ACE], ensure_ascii=False), "cp1252"),
        ("blocks.txt", PRINTED, "utf-8"),
        ("blocks.txt", PRINTED.replace(" Beam (", "\nBeam: ").replace("2).", "2."), "utf-8"),
    ],
    ids=["json", "cp1252", "text", "no brackets"],
)
def test_a_pilot_and_her_ship_are_played_as_written(tmp_path, name, text, encoding):
    document, remarks = imported(tmp_path, name, text, encoding)
    assert sheet(document, "red") == {
        "frame": "silhouette 4, speed 3, handling +1, sensors short",
        "defense": "fore 2, aft 1",
        "armor": "3",
        "thresholds": "hull 20, strain 14",
        "attack, Cannon": "damage 6, crit 3, close, port/starboard, linked 1",
        "attack, Beam": "damage 0, crit 0, short, fore, tractor 2",
    }
    pilot = sheet(document, "red pilot")
    assert document["combatants"]["red"]["like"] == "Renée Voss"
    assert pilot["station"] == "pilot, strain threshold 13"
    assert pilot["skills"].startswith("piloting 3y1g, gunnery 2y2g, astrogation 2g,")
    assert pilot["for tasks"] == "knowledge warfare 1y1g"
    assert (
        pilot["talents"] == "Adversary 2 (2 penalties on attacks against it), Cold Eye (no effect)"
    )
    assert 'guessed the skill Gunnery, from "Gunery"' in remarks
    assert 'dropped the quality "Concussive 1"' in remarks
    assert ('could not place "Paint: red"' in remarks) == name.endswith(".txt")


def test_a_minion_becomes_a_group_and_what_is_no_stat_block_is_reported(tmp_path):
    document, remarks = imported(tmp_path, "site.json", json.dumps([CADET, {"name": "odd"}]))
    assert sheet(document, "red")["minions"] == "3"
    assert sheet(document, "red pilot")["skills"].startswith("piloting 2y2g, gunnery 2y2g,")
    assert "the group's Piloting: Space serves for any vehicle" in remarks
    assert "dropped entry 2 of site.json" in remarks


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("site.json", json.dumps([KESTREL | {"info": {"type": "Landspeeder"}}])),
        ("Kestrel.xml", "<Vehicle><Name>Kestrel</Name><Type>Walker</Type></Vehicle>"),
    ],
    ids=["site", "generator"],
)
def test_a_speeder_or_a_walker_is_planetary(tmp_path, name, text):
    assert imported(tmp_path, name, text)[0]["ships"]["Kestrel"]["planetary"]


def armed(tmp_path, **weapon):
    ship = KESTREL | {"weapons": [{"damage": 6, "critical": 3, "range": "Close", **weapon}]}
    document, remarks = imported(tmp_path, "site.json", json.dumps([ship]))
    return document["ships"]["Kestrel"]["weapons"], remarks


FLANKS = "Forward and Port, or Forward and Starboard"


@pytest.mark.parametrize(
    ("name", "arc", "batteries"),
    [
        ("Four port and starboard guns", "Port or Starboard", ["4 port", "4 starboard"]),
        ("Three forward and one rear-mounted tube", "Forward or Rear", ["3 fore", "1 aft"]),
        ("Two guns", FLANKS, ["1 fore port", "1 fore starboard"]),
        ("Two starboard and three port guns", FLANKS, ["2 fore starboard", "3 fore port"]),
        ("Port and starboard guns", "Forward", ["2 fore"]),
        ("Two guns", "Port and Starboard", ["2 port starboard"]),
        ("Swivel", "Forward or Rear", ["1 fore aft"]),
    ],
)
def test_a_line_of_several_guns_gives_each_its_own_arcs(tmp_path, name, arc, batteries):
    mounts, remarks = armed(tmp_path, name=name, arc=arc)
    assert [" ".join([str(each.get("count", 1)), *each["arcs"]]) for each in mounts] == batteries
    assert ("fires into every arc" in remarks) == (name == "Swivel")


def test_a_quality_without_its_rating_is_kept(tmp_path):
    (mount,), remarks = armed(tmp_path, name="Gun", arc="All", qualities=["Accurate", "Ion"])
    assert (mount["accurate"], mount["ion"]) == (1, True)
    assert "guessed accurate 1" in remarks


IN_ROWS = """\
Heron
Silhouette Speed Handling
5 3 -1
Def: Fore/Port/Starboard/Aft Armor
2 1 1 2 5
Ship's Complement: Forty, depending on the
length of the voyage.
"""


def test_rows_of_numbers_and_a_wrapped_line_read_as_printed(tmp_path):
    document, remarks = imported(tmp_path, "block.txt", IN_ROWS)
    ship = document["ships"]["Heron"]
    assert (ship["defense"], ship["armor"]) == ("2/1/1/2", 5)
    assert "could not place" not in remarks


def test_no_label_takes_a_number_from_a_row_that_is_not_understood(tmp_path):
    remarks = imported(tmp_path, "block.txt", IN_ROWS.replace("Def:", "Screens:"))[1]
    assert 'could not place "2 1 1 2 5"' in remarks and "guessed armor 0" in remarks


@pytest.mark.parametrize(
    ("complement", "crew"),
    [
        ("One pilot, one co-pilot/engineer", 2),
        ("One pilot, one co-pilot, and two gunners.", 4),
        ("Twenty crew", 8),
        ("Two hundred officers and two cooks", 8),
        ("Two officers and enlisted crew", 8),
        ("2,000 crew", 8),
    ],
)
def test_a_crew_is_no_larger_than_its_text_counts(tmp_path, complement, crew):
    guns = KESTREL["weapons"][0] | {"name": "Six cannons"}
    ship = KESTREL | {"info": {"complement": complement}, "weapons": [guns]}
    assert imported(tmp_path, "site.json", json.dumps(ship))[0]["ships"]["Kestrel"]["crew"] == crew
