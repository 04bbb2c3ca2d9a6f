"""Sheets of other Fate games, a table's own skills, and how `check` shows them."""

import pytest

from events.fate.sheets import Character, Track
from sim import BadInputError, fight, load, task_odds
from tests.support.talents import sheet
from tests.systems.fate.stage import scene

DRESDEN = """
    Alertness Athletics Burglary Contacts Conviction Craftsmanship Deceit Discipline Driving Empathy
    Endurance Fists Guns Intimidation Investigation Lore Might Performance Presence Rapport
    Resources Scholarship Stealth Survival Weapons
"""
CORE = """
    Athletics Burglary Contacts Crafts Deceive Drive Empathy Fight Investigate Lore Notice Physique
    Provoke Rapport Resources Shoot Stealth Will
"""


@pytest.mark.parametrize("names", [DRESDEN, CORE], ids=["Dresden", "Core"])
def test_every_skill_of_another_fate_game_loads(names):
    shown = sheet(scene({"skills": dict.fromkeys(names.split(), 2)}), "red")
    assert (shown["boxes"], shown["defense"]) == ("health 7, social 7", "+2")
    assert shown["attack, knife"] == "melee combat +2"
    assert "lore +2" in shown["skills"]


def test_check_says_how_each_was_read_and_the_higher_of_two_counts():
    shown = sheet(scene({"skills": {"Fists": 3, "Weapons": 1, "Athletics": 2}}), "red")
    assert shown["skills"] == "melee combat +3, defense +2, athletics +2"
    assert shown["read as"] == (
        "Fists as melee combat, Weapons as melee combat, Athletics as defense too"
    )
    assert sheet(scene({"skills": {"melee": 3, "athletics": 2}}), "red")["defense"] == "+0"


def test_a_table_maps_another_list_and_may_change_ours():
    mapped = {"Forceful": ["melee", "might"], "Lore": "humanities", "Presence": "resolve"}
    shown = sheet(
        scene({"skills": {"Forceful": 3, "Lore": 2, "Presence": 1}}, skills=mapped), "red"
    )
    assert shown["skills"] == "melee combat +3, might +3, humanities +2, resolve +1"


def test_a_tables_own_skill_serves_a_task_and_an_aspect():
    mage = {"skills": {"Sorcery": 4}, "aspects": {"Adept": ["Sorcery"]}}
    document = scene(
        mage,
        skills={"Sorcery": True},
        tasks={"rite": {"skill": "sorcery", "successes": 1, "difficulty": 4}},
        sides={"red": {"goal": "finish rite"}},
    )
    assert task_odds(document, "rite", 1).chances["finished"] == pytest.approx(50 / 81)
    assert "Sorcery 4" in fight(document, seed=1).story()


def test_a_near_miss_is_a_typo():
    with pytest.raises(BadInputError, match='did you mean "defense"'):
        load(scene({"skills": {"defnse": 2}}))


def test_a_stunt_may_add_boxes_or_have_no_effect():
    red = {"stunts": ["Tough", "Iron Will", "Lip Reading"]}
    shown = sheet(scene(red, talents={"Iron Will": {"social_boxes": 2}}), "red")
    assert shown["boxes"] == "health 6, social 7"
    assert shown["talents"] == (
        "tough (+1 to the Health track), Iron Will (+2 to the Social track), "
        "Lip Reading (no effect)"
    )


def test_the_tracks_follow_a_copys_own_draw():
    varied = load(scene({"skills": {"Physique": "1..3"}}))
    drawn = [varied.drawn(0, number).state[Character][0] for number in range(3)]
    assert sorted(each.tracks[Track.HEALTH] for each in drawn) == [6, 7, 8]
