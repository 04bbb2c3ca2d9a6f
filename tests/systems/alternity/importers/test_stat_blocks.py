"""Stat blocks of our own, laid out as the books and forums have them."""

import tomllib

import pytest

from sim.systems.alternity.importers.characters import import_characters
from tests.support.cli import battlefold
from tests.support.talents import sheet

VARGA = """\
Ilse Varga
Level 6 Human Combat Spec
STR 13 [+2]   INT 9 [0]
DEX 11 [+1]   WIL 10 [0]
CON 12        PER 7
Durability: 12/12/6/6   Action check: 14+/13/6/3
Move: sprint 24, run 16, walk 6   #Actions: 2
Reaction score: Ordinary/2   Last resorts: 1
Perks: Danger Sense

Attacks
Sabre 15/7/3 d4+3w/d4+4w/d4+5w LI/O
Hunting rifle 15/7/3 d6+1w/d6+3w/d6+1m HI/O 80/160/400 F/B/A

Defenses
+2 resistance modifier vs. melee attacks
Armor: battle jacket d6-1 (LI), d4+1 (HI), d4-1 (En)

Skills
Armor Operation [13]\u2013combat [14]; Melee Weapons [13]\u2013blade [15];
Modern Ranged Weapons [11]\u2013rifle [15]; Tactics [9]\u2013infantry [12]; Basket weaving [9].
Equipment: a lucky coin
"""
THUG = """
Dock thug
STR 11 DEX 9 CON 10 INT 8 WIL 8 PER 8
Attacks:
Club 12/6/3 d4+2s/d4+1w/d4+2w LI/O
"""


def imported(tmp_path, text, encoding="utf-8"):
    (tmp_path / "block.txt").write_bytes(text.encode(encoding))
    return import_characters(tmp_path / "block.txt")


def test_a_block_is_played_with_the_numbers_that_it_prints(tmp_path):
    document = tomllib.loads(imported(tmp_path, VARGA + THUG).toml)
    red, blue = sheet(document, "red"), sheet(document, "blue")
    assert red["abilities"] == "STR 13, DEX 11, CON 12, INT 9, WIL 10, PER 7"
    assert red["action check"] == "13/6/3, actions 2, last resorts 1"
    assert (red["durability"], red["move"]) == ("12/12/6/6", "sprint 24, run 16, walk 6")
    assert red["armor"] == "d6-1 LI, d4+1 HI, d4-1 En"
    assert red["attack, Sabre"] == "blade 15/7/3, d4+3w/d4+4w/d4+5w, LI/O"
    assert red["attack, Hunting rifle"].endswith("HI/O, range 80/160/400, burst, autofire")
    assert "infantry tactics 12" in red["for tasks"]
    assert red["talents"] == "Danger Sense (no effect)"
    assert blue["attack, Club"] == "bludgeon 12/6/3, d4+2s/d4+1w/d4+2w, LI/O"


def test_all_that_is_not_placed_is_reported(tmp_path):
    assert imported(tmp_path, VARGA).remarks == (
        'Ilse Varga: could not place the skill "Basket weaving 9"',
        'Ilse Varga: could not place "Equipment: a lucky coin"',
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (VARGA.replace("\n", "\r\n"), "cp1252"),
        (VARGA.replace(" ", "\u00a0"), "utf-16"),
        ("## " + VARGA.replace("Durability:", "**Durability:**"), "utf-8-sig"),
        (VARGA.replace("STR 13", "\x1b[1mSTR\x1b[0m 13"), "utf-8"),
        (f"```\n{VARGA}```\n", "utf-8"),
    ],
)
def test_a_block_as_people_save_it_reads_like_a_clean_one(tmp_path, text, encoding):
    assert imported(tmp_path, text, encoding) == imported(tmp_path, VARGA)


def test_a_number_without_a_name_changes_no_skill(tmp_path):
    stray = imported(tmp_path, VARGA.replace("Basket weaving [9]", "20"))
    assert stray.remarks[0] == 'Ilse Varga: could not place the skill "20"'


def test_the_command_takes_a_pasted_block():
    assert '[templates."Dock thug"]' in battlefold("import", "-", input=THUG).stdout


def test_a_sheet_of_labelled_lines_keeps_its_particulars_from_the_block_above(tmp_path):
    lines = (
        *("Name: Vex", "Species: T'sa  Profession: Free Agent", "Strength: 7", "Dexterity: 15"),
        *("Constitution: 9", "Move: 22/14/4", "3 actions", "Weapons: laser pistol, zapper"),
    )
    found = imported(tmp_path, VARGA + "\n" + "\n".join(lines))
    vex = tomllib.loads(found.toml)["templates"]["Vex"]
    assert (vex["species"], vex["profession"], vex["dex"]) == ("t'sa", "free agent", 15)
    assert (vex["move"], vex["actions"], vex["weapons"]) == ("22/14/4", 3, ["laser pistol"])
    assert 'Vex: dropped the weapon "zapper": it has no damage, and is not bundled' in found.remarks


def test_text_without_a_stat_block_is_refused_as_that(tmp_path):
    (tmp_path / "notes.txt").write_text("Ilse is strong.")
    assert "no stat block" in battlefold("import", tmp_path / "notes.txt", status=2).stderr


def test_what_a_line_leaves_out_is_told_and_its_damage_is_as_printed(tmp_path):
    lines = "Nail grenade 11/5/2 d4w/d4+2w/d6+2w HI/O\nOld SMG 9/4/2 d4w/d4+2w/d4m HI/O 10/20/80\n"
    result = imported(tmp_path, THUG + lines)
    grenade = sheet(tomllib.loads(result.toml), "red")["attack, Nail grenade"]
    assert "d4w/d4+2w/d6+2w, HI/O" in grenade
    remarks = " ".join(result.remarks)
    assert "Nail grenade: guessed that it hits one target" in remarks
    assert "Old SMG: guessed single shots only" in remarks


def test_a_broad_skill_may_have_a_comma_and_overrules_an_untrained_score(tmp_path):
    lines = "Zip pistol 4/2/1 d4w/d4+2w/d4m HI/O 4/8/20\nSkills: Ranged Weapons, Modern [9]\n"
    result = imported(tmp_path, THUG + lines)
    assert "modern ranged 9" in sheet(tomllib.loads(result.toml), "red")["skills"]
    assert "Dock thug: Zip pistol: dropped its score 4: modern_ranged has 9" in result.remarks
    assert not any("could not place" in each for each in result.remarks)
