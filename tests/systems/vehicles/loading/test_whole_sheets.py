"""Sheets copied in whole, and how `check` shows them."""

import pytest

from events.core.notes import SharedMove
from events.vehicles.sheets import Crew
from sim import load
from tests.support.cli import battlefold
from tests.support.talents import sheet
from tests.systems.vehicles.bridge import Bridge, scenario

SKILLS = {"Piloting: Space": 3, "Piloting (Planetary)": 1, "Knowledge: Warfare": 2, "Sabacc": 4}
ACE = {"agility": 4, "cunning": 2, "ranks": 0, "skills": SKILLS}
OWN = {"skills": {"Sabacc": "cunning"}}


def test_every_skill_is_kept_and_the_vehicle_picks_the_kind_of_piloting():
    shown = sheet(scenario(ACE, **OWN), "red pilot")
    assert shown["skills"].startswith("piloting 3y1g, gunnery 4g,")
    assert shown["for tasks"] == "knowledge warfare 2y1g, sabacc 2y2g"
    speeder = sheet(scenario({**ACE, "planetary": True}, **OWN), "red pilot")
    assert speeder["skills"].startswith("piloting 1y3g,")


def test_a_task_rolls_a_skill_that_no_fight_does():
    work = {
        "tasks": {"game": {"skill": "sabacc", "successes": 3}},
        "sides": {"red": {"goal": "finish game"}},
    }
    assert Bridge(ACE, **OWN, **work).pool("red", SharedMove.WORK) == "2y2g2p"


@pytest.mark.parametrize("key", ["skills", "group_skills"])
def test_minions_list_their_skills_without_ranks(key):
    shown = sheet(scenario({"minions": 3, key: ["Piloting: Space", "Stealth"]}), "red pilot")
    assert shown["skills"].startswith("piloting 2y1g, gunnery 3g,")
    assert shown["for tasks"] == "stealth 2y1g"


@pytest.mark.parametrize(
    ("arc", "shown"),
    [
        ("Port and Starboard", "port/starboard"),
        ("Forward or Rear", "fore/aft"),
        ("Forward, Starboard, and Aft", "fore/starboard/aft"),
        ("Down", "all arcs"),
        ("Forward and Dorsal", "fore"),
    ],
)
def test_a_ship_reads_as_printed(arc, shown):
    gun = {"name": "gun", "damage": 5, "critical": None, "arc": arc, "qualities": ["Linked 1"]}
    defense = {"fore": 1, "port": None, "starboard": None, "aft": 0}
    ship = sheet(scenario({"weapons": [gun], "defence": defense, "hyperdrive": 2}), "red")
    assert ship["attack, gun"] == f"damage 5, crit 0, close, {shown}, linked 1"
    assert ship["defense"] == "fore 1, aft 0"
    assert "no hyperdrive" not in ship["frame"]


def test_a_crew_follows_its_copys_own_draw():
    varied = load(scenario({"skills": {"gunnery": "1..3"}}))
    drawn = [varied.drawn(0, number).state[Crew][2].skills[1].rank for number in range(3)]
    assert sorted(drawn) == [1, 2, 3]


def test_a_roster_shares_skills_and_talents_and_a_cell_may_list_them(tmp_path):
    (tmp_path / "table.toml").write_text('skills.Sabacc = "cunning"\ntalents.Sharp.bonus = 1')
    (tmp_path / "ships.csv").write_text(
        "name,side,skills,talents\n"
        'red,red,"Piloting: Space 3, Sabacc: 2","Sharp 2, Calm (wind, rain)"\nblue,blue,,\n'
    )
    (tmp_path / "a.toml").write_text('system = "vehicles"\nrosters = ["table.toml", "ships.csv"]')
    shown = sheet(tmp_path / "a.toml", "red pilot")
    assert (shown["skills"][:12], shown["for tasks"]) == ("piloting 3y,", "sabacc 2y1g")
    assert shown["talents"] == "Sharp 2 (2 bonuses on every check), Calm (wind, rain) (no effect)"


def test_check_shows_a_sheet_like_an_earlier_one_by_name():
    shown = battlefold("check", "vehicles/mirror").stdout
    assert "blue pilot: the same as red pilot" in shown
