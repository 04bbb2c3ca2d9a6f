"""Every row of a roster is used, refused, or reported as left out."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from sim import BadInputError, load
from tests.support.cli import battlefold

CASES = Path(__file__).with_name("cases")
RIFLE = {"Rifle, 11mm charge": {"like": "11mm charge rifle"}}


def fight(file, **keys):
    return load({"system": "alternity", "rosters": str(file), "weapons": RIFLE} | keys)


def written(folder, text):
    (folder / "party.csv").write_text(text)
    return folder / "party.csv"


@pytest.mark.parametrize("name", ["merged", "date-in-notes", "date-elsewhere", "empty-formula"])
def test_a_workbook_reads_as_it_looks(name):
    combatants = fight(CASES / f"{name}.xlsx").keys.combatants
    sides = {name: keys.side for name, keys in combatants.items()}
    assert sides == {"Odo": "crew", "Pell": "thugs", "Quin": "thugs"}


def test_a_merged_cell_fills_its_columns_too_but_a_heading_is_no_combatant(tmp_path):
    book = Workbook()
    for row in (["name", "side", "str", "dex"], ["Odo", "crew", 12], ["Foes"], ["Pell", "thugs"]):
        book.active.append(row)
    book.active.merge_cells("C2:D2")
    book.active.merge_cells("A3:D3")
    book.create_sheet("Loot").append(["gold"])
    book.save(tmp_path / "party.xlsx")
    loaded = fight(tmp_path / "party.xlsx")
    assert (loaded.sides, loaded.keys.combatants["Odo"].dexterity) == (("crew", "thugs"), 12)
    assert "left out the sheet Loot" in loaded.remarks[0] and "left out Foes" in loaded.warnings[0]


def test_a_row_past_the_last_that_is_read_is_refused(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["A9000"] = "name", "Quin"
    book.save(tmp_path / "party.xlsx")
    with pytest.raises(BadInputError, match="within 8,000 rows"):
        fight(tmp_path / "party.xlsx")


@pytest.mark.parametrize(
    ("name", "message"),
    [("open-quote", "line 3: a quote is opened"), ("ref", "cell A4 holds the error #REF!")],
)
def test_what_would_lose_a_row_is_named(name, message):
    with pytest.raises(BadInputError, match=f"{name}.csv: .*{message}"):
        fight(CASES / f"{name}.csv")


def test_an_open_quote_is_found_though_a_later_one_closes_it(tmp_path):
    start = 'name,side,notes\nOdo,crew,\nPell,thugs,"the boss\nQuin,thugs,'
    with pytest.raises(BadInputError, match="line 3: a quote is opened"):
        fight(written(tmp_path, start + '"tall"\n'))
    assert "runs on to line 4" in fight(written(tmp_path, start + "6'2\"\n")).warnings[0]


def test_a_cell_may_have_several_lines(tmp_path):
    loaded = fight(written(tmp_path, 'name,notes,side\nOdo,"a\n""b""" ,crew\nPell,#N/A,thugs'))
    assert loaded.names["combatants"] == ("Odo", "Pell") and not loaded.warnings


def test_all_that_is_left_out_is_reported(tmp_path):
    text = "Our party\nname,side,notes\nOdo,crew,\n# Bo,crew,\nPell,thugs,\nQuin,,\n"
    loaded = fight(written(tmp_path, text))
    assert [each.removeprefix("party.csv: left out ") for each in loaded.remarks[:3]] == [
        "what is above the header, which is on line 2",
        'the column "notes", as a comment',
        'line 4, "# Bo", as a comment',
    ]
    assert "left out Quin, for want of a side" in loaded.warnings[0]
    assert not fight(tmp_path / "party.csv", combatants={"Quin": {"side": "crew"}}).warnings


def test_a_numbered_row_is_no_comment(tmp_path):
    loaded = fight(written(tmp_path, "#,name,side\n#1,Odo,crew\n#2,Pell,thugs\n"))
    assert loaded.names["combatants"] == ("Odo", "Pell")


def test_a_comma_in_a_gear_name_does_not_part_it(tmp_path):
    assert fight(CASES / "comma.csv").keys.combatants["Odo"].weapons == ("Rifle, 11mm charge",)
    text = 'name,side,weapons\nOdo,crew,"combat knife, rifle,11mm Charge"\nPell,thugs,'
    weapons = fight(written(tmp_path, text)).keys.combatants["Odo"].weapons
    assert weapons == ("combat knife", "Rifle, 11mm charge")


def test_a_guessed_encoding_is_told_and_a_key_names_another():
    file = CASES / "mac-roman.csv"
    assert "mac-roman.csv was read as cp1252; if its names look wrong" in fight(file).remarks[0]
    entry = {"file": str(file), "encoding": "mac-roman"}
    for loaded in (fight(file, encoding="mac_roman"), fight(file, rosters=entry)):
        assert loaded.names["combatants"] == ("Renée", "Jörn")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("teams", ["team 1", "team 2", "team 3"]),
        ("spaces", ["Odo\u00a0Venn", "森\u3000花"]),
        ("joiners", ["گل\u200cناز", "🧑\u200d🚀"]),  # noqa: RUF001
    ],
)
def test_ordinary_names_are_printed_as_typed(name, typed):
    told = battlefold("fight", CASES / f"{name}.toml", "--set", "max_rounds=1").stdout
    assert all(each in told for each in typed) and "\ufffd" not in told
