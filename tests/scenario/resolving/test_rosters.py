import datetime
import json

import pytest
from openpyxl import Workbook

from sim import BadInputError, load
from sim.scenario.finding import expand
from tests.support.duel import duel

PARTY = {"Ann": {"side": "red", "hit_points": 31}, "Zoë": {"side": "red", "to_hit": -2}}
TABLE = "name,side,hit_points,to_hit\nAnn,red,31,\nZoë,red,,-2\n"


def fight(folder, rosters, files, own=None):
    for name, content in files.items():
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    combatants = {**(own or {}), "ogre": {"side": "blue"}}
    document = {"system": "d20", "rosters": rosters, "combatants": combatants}
    (folder / "fight.json").write_text(json.dumps(document))
    return load(folder / "fight.json")


def written_out(party=PARTY):
    return load({"system": "d20", "combatants": {**party, "ogre": {"side": "blue"}}})


def assert_same(scenario, expected):
    assert (scenario.names, scenario.state) == (expected.names, expected.state)


def test_a_party_is_written_once(tmp_path):
    scenario = fight(tmp_path, "party.json", {"party.json": {"combatants": PARTY}})
    assert_same(scenario, written_out())
    assert_same(load(scenario.document), written_out())
    assert expand(str(tmp_path)) == [str(tmp_path / "fight.json")]


def test_a_scenario_picks_from_a_roster_gives_a_side_and_changes_an_entry(tmp_path):
    entry = {"file": "party.csv", "take": "ann", "side": "green"}
    scenario = fight(tmp_path, [entry], {"party.csv": TABLE}, {"ANN": {"to_hit": 9}})
    assert_same(scenario, written_out({"Ann": {"side": "green", "hit_points": 31, "to_hit": 9}}))


def test_those_without_a_side_are_only_there_to_build_on(tmp_path):
    beasts = {"beasts.csv": "name,hit_points\nwolf,11\nbear,40\nrat,1\n"}
    own = {"wolf": {"side": "red"}, "cub": {"like": "Bear", "side": "red", "to_hit": 1}}
    cub = {"side": "red", "hit_points": 40, "to_hit": 1}
    expected = written_out({"wolf": {"side": "red", "hit_points": 11}, "cub": cub})
    assert_same(fight(tmp_path, "beasts.csv", beasts, own), expected)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(",", ";"),
        "sep=;\r\n" + TABLE.replace(",", " ; ").replace("\n", "\r\n"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.encode("cp1252"),
        f"```csv\n{TABLE}```\n",
        "Our party, spring\n\n" + TABLE.replace("\n", ",,\n,,,,\n"),
        TABLE.replace("name,side,hit_points", "Name,SIDE,Hit Points").replace("-2", "\u22122"),
        TABLE.replace("31", '"31.0"').replace("to_hit", "to_hit,notes").replace("-2", "-2,late"),
    ],
)
def test_a_csv_roster_reads_however_it_was_saved(tmp_path, text):
    scenario = fight(tmp_path, "party.csv", {"party.csv": text})
    assert_same(scenario, written_out())
    assert not scenario.warnings


def workbook(folder, *rows):
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Party")
    for row in [["Our party"], [], [None, "Name", "Side", "Hit points", "To hit"], *rows]:
        sheet.append(row)
    book.save(folder / "party.xlsx")


def test_an_xlsx_roster_reads_like_a_csv(tmp_path):
    workbook(tmp_path, [None, "Ann", "red", 31.0], [], [None, " Zoë ", "red", None, "-2"])
    assert_same(fight(tmp_path, "party.xlsx", {}), written_out())


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (datetime.date(2020, 1, 2), "D4 has become a date"),
        ("=30+1", "D4 has a formula but no result"),
    ],
)
def test_a_cell_that_a_spreadsheet_has_spoilt_is_named(tmp_path, value, message):
    workbook(tmp_path, [None, "Ann", "red", value])
    with pytest.raises(BadInputError, match=message):
        fight(tmp_path, "party.xlsx", {})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", TABLE.replace("31", "lots"), r"Ann.hit_points: .*a.csv, line 2\)"),
        ("a.csv", TABLE.replace("31", '"1,000"'), 'not "1,000"'),
        ("a.csv", TABLE.replace("to_hit", "tohit"), 'line 1: unknown column "tohit"; did you mean'),
        ("a.csv", TABLE.replace("to_hit", "Side"), 'the column "Side" repeats another'),
        ("a.csv", TABLE + "ann,red\n", 'line 4: "ann" has two rows'),
        ("a.csv", TABLE + ",red\n", "line 4: this row has no name"),
        ("a.csv", TABLE + "Bo,red,1,2,3\n", 'line 4: "3" is under no heading'),
        ("a.csv", "who,side\nAnn,red\n", 'a column "name"'),
        ("a.csv", "name\n" + "x\n" * 3000, "the limit is 2,000"),
        ("a.xlsx", b"PK\x03\x04 cut short", "not a whole .xlsx file"),
        ("a.json", {"rosters": "fight.json"}, "leads back to itself"),
        ("a.json", {"system": "fate"}, 'it is "fate", and the fight is d20'),
        ("a.json", {"combatant": PARTY}, 'did you mean "combatants"'),
        ("a.json", {"rosters": "b.json"}, '"b.json": there is no such file'),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "other",
)
def test_a_mistake_in_a_roster_names_its_file_and_place(tmp_path, name, content, message):
    with pytest.raises(BadInputError, match=message) as refusal:
        fight(tmp_path, name, {name: content})
    assert name in str(refusal.value)


def test_like_takes_every_key_but_count_and_follows_set():
    document = duel({"count": 3, "hit_points": 9})
    document["combatants"]["boss"] = {"like": "red", "to_hit": 8}
    boss = load(document, {"combatants.red.hit_points": 12}).keys.combatants["boss"]
    assert (boss.side, boss.count, boss.hit_points, boss.to_hit) == ("red", 1, 12, 8)


@pytest.mark.parametrize(
    ("red", "blue", "message"),
    [("blue", "red", "red -> blue -> red never ends"), ("bleu", "red", 'did you mean "blue"')],
)
def test_a_like_that_leads_nowhere_is_refused(red, blue, message):
    with pytest.raises(BadInputError, match=message):
        load(duel({"like": red}, {"like": blue}))
