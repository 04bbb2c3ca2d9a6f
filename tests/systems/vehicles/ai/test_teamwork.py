"""Greedy's order of turns, its targets, and how it shares out dice, shields and broadsides."""

import pytest

from events.core.notes import Choice, Chose
from events.vehicles.crew import Edge, EdgeGained
from events.vehicles.damage import Component, CrippledChanged
from events.vehicles.flight import BearingSet, JumpSet, VeeringChanged
from events.vehicles.notes import Move
from events.vehicles.sheets import Zone
from sim.systems.vehicles.rules import ships
from tests.support.scripted import of_kind
from tests.systems.vehicles.ai.test_choices import (
    CHASER,
    ESCAPING,
    FAR,
    FLIGHT,
    HANDS,
    RUNNER,
    SLOT,
    Greedy,
)
from tests.systems.vehicles.bridge import ACE, gun, net

CREW = {"pilot": {}, "hand": {"station": "engineer"}, "gunner": {"weapons": "turret 1"}}
TWIN = {"twin": {"side": "blue", "ship": "plover"}}


def member(table, name):
    """A ship's name stands for its pilot."""
    who = table.scenario.names["combatants"].index(name)
    return who if " " in name else table.helm(name).pilot


def ranked(table, move, *names):
    """Best first. A tie keeps the order given, so the tests give the reverse."""
    return sorted(names, key=lambda x: -table.rules.worth(table, 0, Choice(move, member(table, x))))


def worth_to(table, name, move, target=None):
    choice = Choice(move) if target is None else Choice(move, table.who(target))
    return table.rules.worth(table, member(table, name), choice)


def show(table, viewer, zone):
    large, viewer = table.who("red"), table.who(viewer)
    table.emit(BearingSet(large, viewer, ships.pair_of(table, large, viewer), zone))


def test_fighters_that_must_close_wait_for_the_engineer_and_the_farthest_goes_last():
    others = {
        name: {"side": "red", "ship": "gnat", "position": position}
        for name, position in (("near", 8), ("far", 0), ("there", 9))
    }
    table = Greedy({"ship": "dray", "crew": CREW}, FAR, others=others)
    order = ranked(table, SLOT, "far", "near", "red hand", "there")
    assert order == ["there", "red hand", "near", "far"]


def test_the_engineer_plots_a_jump_before_a_gunner_would_have_to():
    table = Greedy(RUNNER | {"crew": CREW}, CHASER, **ESCAPING)
    assert ranked(table, SLOT, "red gunner", "red hand")[0] == "red hand"
    table.emit(JumpSet(0, 3))
    assert ranked(table, SLOT, "red hand", "red gunner")[0] == "red gunner"


def test_whoever_can_take_a_runners_empty_helm_goes_before_a_shot():
    crew = HANDS["crew"] | {"pilot": {"conditions": {"unconscious": True}}}
    others = {"escort": {"side": "red", "ship": "plover", "position": 5}}
    scene = {"sides": {"red": {"goal": "escape red"}, "blue": {}}, "others": others}
    table = Greedy(RUNNER | {"crew": crew}, CHASER, **scene)
    table.emit(JumpSet(0, 3))
    assert ranked(table, SLOT, "escort", "red hand")[0] == "red hand"


@pytest.mark.parametrize(("position", "first"), [(5, "red hand"), (4, "red pilot")])
def test_a_worker_follows_the_shots_and_precedes_the_pilot_unless_still_on_the_way(position, first):
    task = {"place": "buoy", "skill": "astrogation", "successes": 5, "by": "red hand"}
    table = Greedy(
        RUNNER | HANDS | {"position": position, "noncombatant": "follow"},
        CHASER,
        others={"escort": {"side": "red", "ship": "plover", "position": 5}},
        places={"buoy": 5},
        tasks={"course": task},
        sides={"red": {"goal": "finish course"}, "blue": {}},
    )
    order = ranked(table, SLOT, "red pilot", "red hand", "escort")
    assert order[:2] == ["escort", first]


@pytest.mark.parametrize(("acted", "other"), [("blue", "twin"), ("twin", "blue")])
def test_a_target_that_has_yet_to_act_is_the_better(acted, other):
    table = Greedy(others=TWIN)
    table.turn(acted, Move.END_TURN)
    assert worth_to(table, "red", Move.ATTACK, other) > worth_to(table, "red", Move.ATTACK, acted)


def test_a_jury_rigged_ship_is_left_for_last():
    table = Greedy({}, {"damage": {"hull": 9}}, others=TWIN)
    table.emit(CrippledChanged(1, False, True))
    assert worth_to(table, "red", Move.ATTACK, "twin") > worth_to(table, "red", Move.ATTACK, "blue")


@pytest.mark.parametrize("ion", [True, False])
def test_a_gun_goes_for_the_ship_whose_damage_it_adds_to(ion):
    others = {"twin": TWIN["twin"] | {"damage": {"hull": 5}}}
    table = Greedy(gun(ion=ion), {"damage": {"strain": 5}}, others=others)
    strained, torn = (worth_to(table, "red", Move.ATTACK, name) for name in ("blue", "twin"))
    assert (strained > torn) == ion


@pytest.mark.parametrize(("jumps_in", "disables"), [(2, True), (3, False)])
def test_advantage_disables_a_jump_drive_if_it_will_be_off_for_the_jump(jumps_in, disables):
    table = Greedy(ACE | gun(), {"ship": "dray"})
    table.emit(JumpSet(1, jumps_in))
    table.chosen("red", [net(1, 3)] + [1] * (not disables))
    assert ships.works(table, 1, Component.JUMP_DRIVE) != disables


@pytest.mark.parametrize(("foe", "buys"), [({"position": 4}, True), ({"position": 1}, False)])
def test_advantage_clears_a_path_for_one_with_far_to_go(foe, buys):
    table = Greedy({"ship": "gnat"} | ACE, {"ship": "gnat", "current_speed": 0} | foe, terrain=1)
    assert (Move.IGNORE_TERRAIN in table.chosen("red", [net(1, 3)])) == buys


def test_a_die_goes_to_one_with_a_foe_in_reach():
    table = Greedy(FAR, others={"near": {"side": "red", "ship": "gnat"}})
    assert ranked(table, Move.ALLY, "red", "near")[0] == "near"


@pytest.mark.parametrize(("strain", "bought"), [(0, Move.HINDER_ACTION), (6, Move.STRAIN_SHIP)])
def test_threat_hinders_a_fresh_ship_and_strains_a_worn_one(strain, bought):
    chosen = Greedy({"current_speed": 4, "damage": {"strain": strain}}).chosen("red", [net(0, -2)])
    assert {Move.HINDER_ACTION, Move.STRAIN_SHIP} & set(chosen) == {bought}


def test_threat_leaves_a_large_ship_its_speed():
    table = Greedy({"ship": "palisade"})
    assert worth_to(table, "blue", Move.LOSE_SPEED, "red") < 0


@pytest.mark.parametrize(
    ("dice", "lapse", "kept"),
    [("boost", True, True), ("action_boost", False, True), ("action_boost", True, False)],
)
def test_a_gunner_keeps_waiting_dice_for_the_shot_unless_they_will_lapse(dice, lapse, kept):
    table = Greedy({"ship": "dray", "crew": CREW} | ACE, FAR, {"assists_lapse": lapse})
    table.turn("red gunner", Move.END_TURN)
    assert worth_to(table, "red gunner", Move.FIRE_DISCIPLINE) > 0
    table.emit(EdgeGained(member(table, "red gunner"), Edge(**{dice: 4})))
    assert (worth_to(table, "red gunner", Move.FIRE_DISCIPLINE) < 0) == kept


def test_slicing_one_foe_of_many_is_worth_less():
    def slicing(foes):
        table = Greedy({"ship": "dray", "crew": CREW} | ACE, {"count": foes, "position": 1})
        table.turn("red hand", Move.END_TURN)
        return worth_to(table, "red hand", Move.USE_SENSORS)

    assert slicing(1) > 2 * slicing(4)


def test_a_thinned_group_expects_less_of_its_skills():
    def discipline(hull):
        group = FLIGHT | {"group_skills": ["leadership"], "agility": 6, "damage": {"hull": hull}}
        table = Greedy(group | {"presence": 5} | gun(damage=12, range="close"), FAR)
        table.turn("red", Move.END_TURN)
        return worth_to(table, "red", Move.FIRE_DISCIPLINE)

    assert discipline(0) > discipline(19)


@pytest.mark.parametrize("taken", [Zone.PORT, Zone.STARBOARD])
def test_a_large_ship_turns_its_idle_broadside_to_an_armed_foe(taken):
    others = TWIN | {"hulk": {"side": "blue", "ship": "plover"}}
    table = Greedy({"ship": "palisade"}, others=others)
    show(table, "twin", taken)
    table.emit(CrippledChanged(table.who("hulk"), False, True))
    choices = (each.choice for each in of_kind(Chose, table.turn("red")))
    (turn,) = (each for each in choices if each.move == Move.BEARING)
    assert turn.target == table.who("blue")
    assert {turn.option, taken} == {Zone.PORT, Zone.STARBOARD}


@pytest.mark.parametrize(("friend_at", "sallies"), [(3, True), (0, False)])
def test_a_ship_leaves_its_post_for_a_shot_only_if_a_friend_stays(friend_at, sallies):
    table = Greedy(
        {"position": 3},
        {"ship": "gnat", "position": 5},
        others={"friend": {"side": "red", "ship": "plover", "position": friend_at}},
        places={"post": 3},
        sides={"red": {"goal": "hold post 2"}, "blue": {}},
    )
    assert (Move.ATTACK in table.chosen("red")) == sallies


def test_a_gunboat_with_a_round_to_spare_stops_short_of_the_ships_that_hold_a_place():
    table = Greedy(
        {"ship": "picket", "position": 6},
        {"position": 3},
        others={"scout": {"side": "blue", "ship": "plover", "position": 4}},
        places={"post": 3},
        sides={"red": {}, "blue": {"goal": "hold post 2"}},
    )
    table.chosen("red")
    assert table.helm("red").position == 5


def test_a_ship_one_short_of_fast_speeds_up_in_place_of_two_short_moves():
    table = Greedy({"ship": "gnat", "current_speed": 4}, {"position": 2})
    assert Move.ATTACK in table.chosen("red")
    assert table.helm("red").speed == 5


def test_a_runner_mends_its_jump_drive_before_its_hull():
    damaged = {"criticals": ["navigation out"], "damage": {"hull": 8}}
    chosen = Greedy(RUNNER | HANDS | damaged, CHASER, **ESCAPING).chosen("red hand")
    assert Move.REPAIR_CRITICAL in chosen


def test_a_ship_that_is_only_just_fast_risks_no_threat_on_the_way_in():
    def discipline(speed):
        group = FLIGHT | {"group_skills": ["leadership"], "agility": 6, "current_speed": speed}
        table = Greedy(group | {"presence": 5} | gun(damage=12, range="close"), FAR)
        table.turn("red", Move.END_TURN)
        return worth_to(table, "red", Move.FIRE_DISCIPLINE)

    assert discipline(4) > 0 > discipline(5)


@pytest.mark.parametrize(("scene", "mends"), [(ESCAPING, True), ({}, False)])
def test_a_runner_mends_a_power_surge_before_its_hull(scene, mends):
    damaged = {"crew": CREW, "criticals": ["power surge"], "damage": {"hull": 10}}
    table = Greedy(RUNNER | damaged, CHASER, **scene)
    table.emit(JumpSet(0, 3))
    assert (Move.REPAIR_CRITICAL in table.chosen("red hand")) == mends


@pytest.mark.parametrize(
    ("fault", "size", "matters_more"),
    [("veer", 5, True), ("shield fade", 4, False), ("power surge", 5, False)],
)
def test_a_fault_matters_more_to_a_runner_if_it_costs_a_move(fault, size, matters_more):
    def mending(scene):
        damaged = {"crew": CREW, "criticals": [fault], "silhouette": size}
        table = Greedy(RUNNER | damaged, CHASER, **scene)
        table.emit(VeeringChanged(0, fault == "veer"))
        return worth_to(table, "red hand", Move.REPAIR_CRITICAL)

    assert (mending(ESCAPING) > mending({})) == matters_more
