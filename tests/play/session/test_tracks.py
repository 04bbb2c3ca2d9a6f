"""What follows from a `set` ruling."""

import json

import pytest

from events.alternity.injuries import Injuries
from events.core.notes import Rolled
from events.core.roster import Presence, Status
from events.fate.stress import Stress
from events.rollkeep.wounds import Band, Body
from sim import BadInputError, replay
from sim.report.html.frames import frames_of
from sim.store.logs.steps import first_difference
from tests.support.duel import duel
from tests.support.scripted import of_kind

ONE_OF_EACH = {
    "alternity": {"str": 10, "dex": 10, "con": 10, "int": 10, "wil": 10, "per": 10},
    "rollkeep": {},
    "fate": {},
    "vehicles": {"ship": "plover", "player": True},
}


def fight_of(system, rules=None, **red):
    keys = ONE_OF_EACH[system]
    combatants = {"red": keys | {"side": "reds"} | red, "blue": keys | {"side": "blues"}}
    return {"system": system, "combatants": combatants, "rules": rules or {}}


@pytest.fixture
def ruled(tmp_path):
    def ruled(scenario, *rulings):
        (tmp_path / "fight.json").write_text(json.dumps(scenario))
        (tmp_path / "notes.txt").write_text("\n".join(["scenario fight.json", *rulings]))
        battle = replay(tmp_path / "notes.txt")
        assert first_difference(battle) is None and not of_kind(Rolled, battle.events)
        return battle

    return ruled


def red_of(battle):
    return battle.state[Presence][0]


def standing_of_red(battle):
    return " ".join(battle.story().rpartition("red:")[2].partition("blues")[0].split())


def test_a_plug_ins_combatant_falls_when_its_health_is_gone(ruled):
    assert red_of(ruled(duel(), "set red damage 19")).status == Status.STANDING
    assert ruled(duel(), "set red damage 20").winner == "blue"


@pytest.mark.parametrize(
    ("ruling", "status", "penalty"),
    [
        ("stun 5", Status.STANDING, 0),
        ("stun 6", Status.STANDING, 1),
        ("stun 10", Status.DOWN, 1),
        ("mortal 2", Status.STANDING, 2),
        ("mortal 5", Status.DEAD, 0),
    ],
)
def test_alternitys_boxes_daze_knock_out_and_kill(ruled, ruling, status, penalty):
    battle = ruled(fight_of("alternity", {"dazed": True}), f"set red {ruling}")
    assert (red_of(battle).status, battle.state[Injuries][0].penalty) == (status, penalty)


def test_a_number_beyond_a_track_of_boxes_fills_it(ruled):
    assert ruled(fight_of("alternity"), "set red wound 40").state[Injuries][0].wound == 10


def test_a_lower_number_lifts_the_penalty_and_ends_the_dying(ruled):
    battle = ruled(fight_of("alternity"), "set red mortal 2", "set red mortal 0")
    assert battle.state[Injuries][0] == Injuries() and not red_of(battle).dying


def test_roll_and_keep_wounds_have_their_band_and_fatigue_exhausts(ruled):
    fight = fight_of("rollkeep")
    dying = ruled(fight, "set red wounds 500")
    assert dying.state[Body][0].band == Band.DYING and dying.winner == "blues"
    assert ruled(fight, "set red wounds 20").state[Body][0].band > Band.UNHURT
    assert ruled(fight, "set red wounds 20", "set red wounds 0").state[Body][0] == Body()
    assert "unconscious" in standing_of_red(ruled(fight, "set red fatigue 20"))


@pytest.mark.parametrize("mode", ["graded", "cumulative", "sotc"])
def test_a_fate_track_fills_through_its_consequences_to_the_fall(ruled, mode):
    """Five boxes. The last four are the consequences and the fall, but for `sotc`."""
    fight, mild = fight_of("fate", {"stress_mode": mode}), 6 if mode == "sotc" else 2
    hurt = ruled(fight, f"set red health {mild}")
    assert f"health {min(mild, 5)}/5" in standing_of_red(hurt) and not hurt.over
    assert "mild injury" in standing_of_red(hurt) and "moderate" not in standing_of_red(hurt)
    healed = ruled(fight, f"set red health {mild}", "set red health 0")
    assert healed.state[Stress][0] == Stress() and "injury" not in standing_of_red(healed)
    assert not ruled(fight, f"set red health {mild + 2}").over
    assert red_of(ruled(fight, f"set red health {mild + 3}")).status == Status.DOWN
    assert red_of(ruled(fight, "set red social 99")).status == Status.FLED


def test_lost_minions_thin_their_group_and_do_not_come_back(ruled):
    fight = fight_of("fate", minions=4, quality=1)
    assert red_of(ruled(fight, "set red minions lost 3")).heads == 1
    assert ruled(fight, "set red minions lost 9").winner == "blues"
    with pytest.raises(BadInputError, match="write 3 or more"):
        ruled(fight, "set red minions lost 3", "set red minions lost 1")


@pytest.mark.parametrize("track", ["hull trauma", "system strain"])
def test_a_ship_is_disabled_past_a_threshold_and_under_way_below_it(ruled, track):
    fight = fight_of("vehicles")
    fight["combatants"]["escort"] = fight["combatants"]["red"]
    assert standing_of_red(ruled(fight, f"set red {track} 99")).startswith("disabled")
    mended = ruled(fight, f"set red {track} 99", f"set red {track} 1")
    assert red_of(mended).status == Status.STANDING


def test_a_ship_whose_crew_is_strained_out_is_disabled(ruled):
    assert ruled(fight_of("vehicles"), "set red pilot strain 99").winner == "blues"


def test_a_ship_is_destroyed_where_its_crew_is_dead(ruled):
    battle = ruled(fight_of("vehicles"), "remove red destroyed")
    assert standing_of_red(battle).startswith("destroyed") and "red pilot: dead" in battle.story()
    shown = [frame.figures[0] for frame in frames_of(battle, {}) if 0 in frame.figures]
    assert shown[-1]["status_word"] == "destroyed"
