"""Experiments on the bundled systems, whose keys and gear are richer than the duel's."""

import pytest

from events.core.roster import Combatant, Force, Presence, Status
from sim import load, run_day, sweep, tournament, weights
from sim.batch.day import seed_of
from sim.batch.single import play_battle
from sim.experiments.tweaks import tweaks_asked_for, tweaks_of_side
from sim.scenario.finding import bundled
from sim.systems.registry import BUNDLED
from tests.support.experiments import FAST

FALLEN = (Status.DOWN, Status.DEAD)


@pytest.mark.parametrize("name", bundled())
def test_a_day_is_the_same_on_both_engines(name):
    side = load(name).sides[0]
    one, other = (
        run_day([name, name], side, n=3, engine=engine, jobs=1) for engine in ("python", "compiled")
    )
    assert one.effort.digest == other.effort.digest


@pytest.mark.parametrize("system", BUNDLED)
def test_a_side_starts_each_fight_as_it_ended_the_last(system):
    day = run_day([f"{system}/mirror"] * 2, "red", n=1, **FAST).day
    reds = [who for who, each in enumerate(day.state[Combatant]) if each.side == day.seats[0]]
    for number in range(4):
        ended, start = play_battle(day.opener, 0, number).state, day.start_of(1, 0, number)
        later = play_battle(start, seed_of(1, 0), number).state
        for who in reds:
            for record, row, field in day.system.carried(ended, day.names, who).values():
                assert getattr(start.state[record][row], field) == getattr(
                    ended[record][row], field
                )
            if ended[Presence][who].status in FALLEN:
                assert later[Presence][who].status in FALLEN
            if ended[Presence][who].status == Status.DEAD:
                assert later[Presence][who].status == Status.DEAD
        standing = [
            each for who in reds if (each := later[Presence][who]).status == Status.STANDING
        ]
        assert later[Force][day.seats[0]].standing == sum(each.heads for each in standing)


@pytest.mark.parametrize("system", BUNDLED)
def test_a_second_fight_without_rest_is_harder(system):
    first, second = run_day([f"{system}/mirror"] * 2, "red", n=500, **FAST).fights
    assert second.sides["red"].high < first.sides["red"].low / 2


@pytest.mark.parametrize("system", BUNDLED)
def test_weights_finds_stats_in_every_system(system):
    mirror = load(f"{system}/mirror")
    paths = [tweak.path for tweak in tweaks_of_side(mirror, "red")]
    assert "combatants.red.count" in paths
    assert len(paths) > 4


@pytest.mark.parametrize("system", BUNDLED)
def test_tactics_and_builds_can_meet_in_every_system(system):
    assert tournament(f"{system}/mirror", "random,greedy", n=100, **FAST).dominant == "greedy"
    fewer = {"combatants.red.count": 2}
    assert tournament(f"{system}/mirror", builds=True, set=fewer, n=100, **FAST).dominant == "blue"


def test_an_item_is_worth_what_is_lost_without_it():
    vary = ["combatants.red.weapons", "combatants.red.armor"]
    found = weights("rollkeep/mirror", vary, n=1000, **FAST).weights
    assert [each.tweak.label for each in found] == ["red.weapons: pistol", "red.armor: light"]
    assert all(each.worth.low > 0 for each in found)


def test_a_path_reaches_bundled_gear():
    """More armor for both sides makes a longer fight."""
    (weight,) = weights("rollkeep/mirror", "armor.light", measure="rounds", n=1000, **FAST).telling
    assert weight.worth.low > 0


def test_a_path_reaches_a_rule_option_left_at_its_default():
    bleeding = {"combatants.red.conditions.bleeding": 1}
    points = sweep("rollkeep/mirror", "rules.damage_unit=1,20", set=bleeding, n=500, **FAST).points
    assert points[1].estimate.high < points[0].estimate.low


def fight_of(system, keys, **top):
    return load(
        {
            "system": system,
            "combatants": {"a": {"side": "a", **keys}, "b": {"side": "b", **keys}},
            **top,
        }
    )


def test_a_rating_on_the_ladder_is_a_number():
    tweaks = tweaks_asked_for(fight_of("fate", {"skills": {"melee": 4}}), "combatants.a.skills")
    assert [each.value for each in tweaks if each.path == "combatants.a.skills.melee"] == [5]


def test_a_number_that_the_rules_derive_is_found():
    """A Health track has 5 boxes, and one for each point of Endurance."""
    fight = fight_of("fate", {"skills": {"endurance": 3}})
    (tweak,) = tweaks_asked_for(fight, "combatants.a.health_track")
    assert tweak.value == 9


def test_a_number_that_comes_with_a_ship_is_found():
    fight = fight_of("vehicles", {"ship": "plover"}, ships={"plover": {"hull_trauma": 17}})
    values = {tweak.path: tweak.value for tweak in tweaks_of_side(fight, "a")}
    assert values["combatants.a.hull_trauma"] == 18
