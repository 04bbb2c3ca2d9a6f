"""Sheets copied in whole, and how `check` shows them."""

import pytest

from events.rollkeep.sheets import Fighter
from sim import BadInputError, load
from tests.support.talents import sheet
from tests.systems.rollkeep.ring import fight

BLADE = {"skill": "knife", "damage": "4k2"}


def test_skills_read_in_any_punctuation_and_by_a_tables_own_names():
    skills = {"Martial Arts: Striking": 1, "Guns": 2, "Sabacc": 3}
    own = {"Guns": ["ballistic", "beam"], "Sabacc": True}
    document = fight({"skills": skills, "weapons": ["pistol"]}, skills=own)
    shown = sheet(document, "a")
    assert shown["skills"] == "Striking 1, Ballistic Weapons 2, Beam Weapons 2, Sabacc 3"
    assert shown["attack, pistol"].startswith("Ballistic Weapons 4k2, damage 3k2")
    assert not any("custom" in remark for remark in load(document).remarks)


def test_a_near_miss_of_a_fighting_skill_gets_a_warning_unless_it_is_declared():
    sloppy = {"skills": {"Brawlng": 2, "Chemestry": 1}}
    (warning,) = load(fight(sloppy)).warnings
    assert 'did you mean "Brawling"' in warning
    assert not load(fight(sloppy, skills={"Brawlng": True})).warnings


def test_strength_is_shown_where_it_is_added_and_left_out_where_it_is_included():
    def damage(weapon):
        document = fight({"strength": 3, "weapons": ["blade"]}, weapons={"blade": weapon})
        return sheet(document, "a")["attack, blade"].split(", ")[1]

    assert damage(BLADE) == "damage 7k2 (with +3k0 for strength)"
    assert damage({**BLADE, "includes_strength": True}) == "damage 4k2"


def test_what_is_derived_follows_a_copys_own_draw():
    varied = load(fight({"agility": "2..4"}, rules={"metres_per_agility": 3}))
    speeds = [varied.drawn(0, number).state[Fighter][0].speed for number in range(3)]
    assert sorted(speeds) == [6, 9, 12]


def test_an_unknown_advantage_may_be_the_tables_own():
    fighters = {"ada": {"side": "a", "advantages": ["Sea Legs"]}, "bo": {"side": "b"}}
    document = {"system": "rollkeep", "combatants": fighters}
    with pytest.raises(BadInputError, match="if it is the table's own, add one with its `points`"):
        load(document)
    assert sheet(document | {"traits": {"Sea Legs": {"points": 1}}}, "ada")["traits"].endswith("+1")


@pytest.mark.parametrize(("skill", "warnings"), [("Diplomacy", 0), ("Balistic Weapons", 1)])
def test_only_a_near_miss_of_a_fighting_skill_gets_a_warning(skill, warnings):
    fighters = {"ada": {"side": "a", "skills": {skill: 1}}, "bo": {"side": "b"}}
    assert len(load({"system": "rollkeep", "combatants": fighters}).warnings) == warnings
