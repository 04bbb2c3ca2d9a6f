"""Sheets copied in whole, in their printed forms."""

import pytest

from events.alternity.sheets import Character
from sim import BadInputError, load
from tests.support.talents import sheet
from tests.systems.alternity.arena import scenario

SABRE = {"skill": "blade", "damage": "d4+3w/d4+4w/d4+5w"}
GUN = {"skill": "rifle", "damage": "d4w/d6w/d4m", "range": "10/20/40"}


def ann(keys, **top):
    return sheet(scenario(keys, **top), "ann")


def test_skills_that_no_fight_uses_are_kept_with_their_scores():
    skills = {
        "Computer Science\u2014hacking": 3,
        "Knowledge-language (Thuldan)": 2,
        "Vehicle Operation: land": 1,
        "Telepathy-mind blast": 1,
        "Sabacc": 4,
    }
    shown = ann({"int": 12, "skills": skills}, skills={"Sabacc": "per"})
    assert shown["for tasks"].split(", ") == [
        *("computer science 12", "hacking 15", "knowledge language thuldan 14"),
        *("sabacc 11", "vehicle operation 10", "land vehicle 11"),
    ]
    assert shown["psionic, no effect"] == "telepathy 7, mind blast 8"


def test_a_table_may_have_its_own_name_for_a_fighting_skill():
    assert "blade 13" in ann({"skills": {"Fencing": 3}}, skills={"Fencing": "blade"})["skills"]


def test_a_near_miss_is_a_typo_and_brawl_is_said_to_be_idle():
    with pytest.raises(BadInputError, match='did you mean "pistol"'):
        load(scenario({"skills": {"pistl": 2}}))
    (warning,) = load(scenario({"skills": {"Unarmed Attack-brawl": 2}})).warnings
    assert "no brawl" in warning


@pytest.mark.parametrize(
    "move",
    [
        "Move: sprint 24, run 16, walk 6",
        "24/16/6",
        "24 sprint, 16 run, 6 walk",
        "Sprint 24m; Run 16m; Walk 6m; Easy Swim 3; Swim 6; Glide -; Fly -",
        {"sprint": 24, "run": 16, "walk": 6},
    ],
)
def test_the_move_line_reads_as_printed(move):
    assert ann({"move": move})["move"] == "sprint 24, run 16, walk 6"


@pytest.mark.parametrize("modes", ["F/B/A", "FBA", "f, b, a"])
def test_fire_modes_read_as_printed(modes):
    shown = ann({"weapons": ["gun"]}, weapons={"gun": {**GUN, "modes": modes}})
    assert shown["attack, gun"].endswith("burst, autofire")


def test_a_blast_may_have_no_inner_radius():
    shown = ann({"weapons": ["gun"]}, weapons={"gun": {**GUN, "blast": "0/2/4"}})
    assert shown["attack, gun"].endswith("blast 0/2/4")


def test_strength_is_shown_where_it_is_added_and_left_out_where_it_is_included():
    odo = {"str": 13, "skills": {"blade": 2}, "weapons": ["sabre"]}
    added = ann(odo, weapons={"sabre": SABRE})["attack, sabre"]
    assert added == "blade 15/7/3, d4+5w/d4+6w/d4+7w (with +2 for STR), LI/O"
    included = ann(odo, weapons={"sabre": {**SABRE, "includes_strength": True}})["attack, sabre"]
    assert included == "blade 15/7/3, d4+3w/d4+4w/d4+5w, LI/O"


def test_what_is_derived_follows_a_copys_own_draw():
    fight = load(scenario({"con": "9..12"}))
    drawn = [fight.drawn(0, number).state[Character][0] for number in range(4)]
    assert sorted((each.stun, each.mortal) for each in drawn) == [(9, 5), (10, 5), (11, 6), (12, 6)]
