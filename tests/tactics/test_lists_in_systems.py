"""Lines that span the questions of each system's compound choices."""

import pytest

from events.core.notes import Chose
from events.core.roster import NOBODY
from sim import load, run
from sim.batch.single import play_battle
from sim.interface.scene import Scene
from sim.systems.registry import BUNDLED
from sim.tactics.details import details_of
from tests.support.scripted import of_kind

IDLE = {"alternity": "wait", "fate": "full_defense", "rollkeep": "wait", "vehicles": "random"}


def first_choices(system, lines, red=(), rounds=1, who=0):
    """What one of red chooses, in words, while blue leaves it in peace."""
    changes = {f"combatants.red.{key}": value for key, value in ({"count": 1} | dict(red)).items()}
    changes |= {
        "sides.red.tactics": lines,
        "sides.blue.tactics": IDLE[system],
        "max_rounds": rounds,
    }
    scenario = load(f"{system}/mirror", changes)
    scene = Scene(scenario.state, scenario.names, scenario.system.vocabulary)
    choices = [each.choice for each in of_kind(Chose, play_battle(scenario).log) if each.who == who]
    words = [
        (
            scene.vocabulary.move(each.move),
            "" if each.target == NOBODY else scene.name(each.target),
            details_of(scenario.system, scene, who, each),
        )
        for each in choices
    ]
    return [" ".join(filter(None, each)) for each in words]


@pytest.mark.parametrize("system", BUNDLED)
def test_the_usual_list_loads_and_attacks(system):
    lines = ["first_aid ally if ally.bleeding >= 2", "first_aid ally", "attack weakest"]
    settings = {"sides.red.tactics": lines, "max_rounds": 2}
    result = run(f"{system}/mirror", 2, set=settings, engine="python", jobs=1)
    assert result.tactics[2].fired > 0


@pytest.mark.parametrize("line", ["head_shot blue 3", "attack blue 3 with head shot"])
def test_rollkeep_chooses_the_attack_that_leads_to_a_called_shot(line):
    assert first_choices("rollkeep", [line])[:2] == ["attack blue 3 pistol", "head_shot blue 3"]


def test_rollkeep_reads_a_weapon_among_many_rows():
    red = {"weapons": ["pistol", "rifle"], "count": 40, "skills": {}}
    chosen = first_choices("rollkeep", ["attack weakest with rifle", "draw rifle"], red, 2, who=39)
    assert chosen[0] == "draw rifle"
    assert any(each.startswith("attack") and each.endswith("rifle") for each in chosen)


def test_fate_declares_a_target_and_then_takes_the_weapon():
    chosen = first_choices("fate", ["attack blue 2 with knife"], {"weapon": ["sword", "knife"]})
    assert [each for each in chosen if "attack" in each] == ["attack blue 2", "attack blue 2 knife"]


def test_fate_finds_its_way_through_three_questions():
    chosen = first_choices("fate", ["protect red 2"], {"count": 2})
    steps = [each for each in chosen if each.startswith(("other_action", "block", "protect"))]
    assert steps == ["other_action", "block", "protect red 2 from blows"]


@pytest.mark.parametrize(("conditions", "declared"), [({}, "attack"), ({"bleeding": 1}, "other")])
def test_fate_gives_up_its_attack_for_first_aid_only_when_someone_needs_it(conditions, declared):
    chosen = first_choices("fate", ["first_aid ally"], {"conditions": conditions, "count": 2})
    assert chosen[0].startswith(declared)


def test_alternity_chooses_the_attack_that_leads_to_a_burst():
    gunner = {"weapons": ["9mm charge pistol", "11mm charge rifle"], "skills": {"rifle": 2}}
    chosen = first_choices("alternity", ["burst blue 4 with rifle"], gunner)
    assert "attack blue 4 11mm charge rifle, burst blue 4 11mm charge rifle" in ", ".join(chosen)


def test_alternity_leaves_the_manner_of_an_attack_to_the_lines_below():
    chosen = first_choices("alternity", ["attack blue 4", "called_shot"])
    assert [each.split()[0] for each in chosen if "blue 4" in each][:2] == ["attack", "called_shot"]


def test_alternity_asks_where_to_go_and_then_how_fast():
    chosen = first_choices("alternity", ["approach blue 2 with walk"], {"position": [0, 0]})
    assert chosen[:3] == ["approach", "approach blue 2", "move walk"]


def test_vehicles_crew_follow_their_own_list_their_ships_or_their_sides():
    crew = {"pilot": {}, "gunner": {"station": "gunner"}}
    crew["pilot"]["tactics"] = ["accelerate if speed < 5 and health = 100", "end_turn"]
    settings = {
        "max_rounds": 1,
        "sides.red.tactics": ["attack weakest with laser"],
        "sides.blue.tactics": "end_turn",
        "combatants.red": {"side": "red", "ship": "gnat", "speed": 5, "crew": crew},
    }
    fired = run("vehicles/mirror", 1, set=settings, engine="python").tactics
    assert {each.owner for each in fired} == {"red", "red pilot", "blue"}
    assert all(each.fired for each in fired if each.owner == "red pilot")
