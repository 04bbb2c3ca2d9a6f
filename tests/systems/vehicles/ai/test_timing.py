"""Greedy heeds who has the next slot, and what is yet to come in the round."""

import pytest

from events.core.notes import Choice
from events.core.turns import TurnStarted
from events.vehicles.crew import Edge, EdgeGained
from events.vehicles.damage import Component, PartWrecked
from events.vehicles.flight import JumpSet, TractorChanged
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Ship, Zone
from sim.systems.vehicles.ai.slots import brings_guns_to_bear
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.components import FIRST_GUN
from tests.systems.vehicles.ai.test_choices import (
    CHASER,
    ESCAPING,
    FLIGHT,
    HANDS,
    RUNNER,
    SLOT,
    Greedy,
)
from tests.systems.vehicles.ai.test_guns import CORVETTE, TORPEDO, unload
from tests.systems.vehicles.ai.test_teamwork import CREW, member, ranked, show, worth_to
from tests.systems.vehicles.bridge import ACE, gun, net

FREIGHTER = RUNNER | {"crew": CREW}
FRIEND = {"friend": {"side": "red", "ship": "plover"}}


def slots(in_a_row, red):
    """Initiative rolls that give red so many of its slots before blue's one."""
    return [*[net(2)] * in_a_row, *[net(0)] * (red - in_a_row), net(1)]


@pytest.mark.parametrize(
    ("in_a_row", "position", "first"), [(1, 6, "red pilot"), (2, 6, "red hand"), (1, 5, "red hand")]
)
def test_a_runner_moves_before_all_else_if_it_is_the_last_chance_to_escape_a_shot(
    in_a_row, position, first
):
    flight = FLIGHT | {"position": position, "current_speed": 5}
    table = Greedy(FREIGHTER, flight, initiative=slots(in_a_row, 3), **ESCAPING)
    assert ranked(table, SLOT, "red gunner", "red hand", "red pilot")[0] == first


@pytest.mark.parametrize(("damage", "first"), [(2, "red pilot"), (12, "red gunner")])
def test_a_ship_that_plays_for_time_runs_before_the_shot_unless_its_own_is_better(damage, first):
    flight = FLIGHT | {"position": 6, "current_speed": 5}
    sides = {"red": {"goal": "survive 5"}, "blue": {}}
    long_guns = {"weapons": [{"weapon": "turret", "count": 2, "range": "short", "damage": damage}]}
    table = Greedy(FREIGHTER | long_guns, flight, initiative=slots(1, 3), size=12, sides=sides)
    assert ranked(table, SLOT, "red gunner", "red pilot")[0] == first


@pytest.mark.parametrize("hindrance", ["dead drive", "tractor"])
def test_a_runner_that_cannot_move_does_not_take_the_slot_to_run(hindrance):
    flight = FLIGHT | {"position": 6, "current_speed": 5}
    table = Greedy(FREIGHTER, flight, initiative=slots(1, 3), **ESCAPING)
    assert ranked(table, SLOT, "red hand", "red pilot")[0] == "red pilot"
    drive = table.row(Ship, 0).first_part + Component.DRIVE
    table.emit(TractorChanged(0, 1, 3) if hindrance == "tractor" else PartWrecked(0, drive, 1))
    assert ranked(table, SLOT, "red pilot", "red hand")[0] == "red hand"


@pytest.mark.parametrize(("foes_in_a_row", "first"), [(1, "red hand"), (2, "red pilot")])
def test_a_runner_waits_while_a_gunboat_has_too_few_slots_to_close_and_fire(foes_in_a_row, first):
    red = [net(4), net(2), net(2)]
    blue = [*[net(3)] * foes_in_a_row, *[net(1)] * (4 - foes_in_a_row)]
    gunboat = {"ship": "picket", "position": 7}
    table = Greedy(FREIGHTER, gunboat, initiative=red + blue, **ESCAPING)
    assert ranked(table, SLOT, "red pilot", "red hand")[0] == first


def test_a_runner_in_no_hurry_moves_after_all_its_crew():
    table = Greedy(FREIGHTER, {"position": 12}, initiative=slots(1, 3), **ESCAPING)
    assert ranked(table, SLOT, "red pilot", "red gunner")[0] == "red gunner"


@pytest.mark.parametrize(("ship", "farthest"), [("picket", 3), ("palisade", 3)])
def test_guns_are_brought_to_bear_only_by_the_moves_that_a_ship_has(ship, farthest):
    """A gunboat has short range and two moves, and a corvette medium range and one."""
    table = Greedy({"ship": ship})
    assert brings_guns_to_bear(table, 0, farthest)
    assert not brings_guns_to_bear(table, 0, farthest + 1)


def test_the_sturdiest_ship_is_the_first_to_close():
    others = {"tough": {"side": "red", "ship": "plover", "hull_trauma": 14}}
    table = Greedy(blue={"position": 2}, others=others)
    assert ranked(table, SLOT, "red", "tough")[0] == "tough"


@pytest.mark.parametrize(("slot", "is_sent_last"), [(0, True), (4, False)])
def test_threat_sends_only_an_early_slot_last(slot, is_sent_last):
    table = Greedy(CORVETTE)
    table.emit(TurnStarted(member(table, "red"), slot, 1))
    usual = worth_to(table, "blue", Move.HINDER_ACTION)
    assert (worth_to(table, "blue", Move.SLOT_LAST) > usual) == is_sent_last


def test_a_runner_that_will_be_caught_anyway_fires_first():
    table = Greedy(FREIGHTER, CHASER, initiative=slots(1, 3), **ESCAPING)
    table.emit(JumpSet(0, 3))
    order = ["red gunner", "red hand", "red pilot"]
    assert ranked(table, SLOT, *order[::-1]) == order


@pytest.mark.parametrize(("in_a_row", "first"), [(3, "red hand"), (2, "red gunner")])
def test_help_comes_before_the_shots_if_they_all_still_precede_the_foe(in_a_row, first):
    table = Greedy(FREIGHTER, CHASER, initiative=slots(in_a_row, 3))
    assert ranked(table, SLOT, "red hand", "red gunner")[0] == first


@pytest.mark.parametrize(("in_a_row", "first"), [(2, "red pilot"), (1, "red gunner 1")])
def test_a_gunboat_takes_the_shot_that_it_has_if_the_runner_moves_next(in_a_row, first):
    sides = {"red": {}, "blue": {"goal": "escape"}}
    gunboat = {"ship": "picket", "position": 6}
    table = Greedy(gunboat, RUNNER, initiative=slots(in_a_row, 4), sides=sides)
    assert ranked(table, SLOT, "red pilot", "red gunner 1")[0] == first


def test_a_fighter_that_must_close_while_its_torpedo_reloads_goes_late():
    table = Greedy(HANDS, {"position": 1}, initiative=slots(1, 2))
    assert ranked(table, SLOT, "red hand", "red")[0] == "red"
    unload(table, "red", TORPEDO)
    assert ranked(table, SLOT, "red", "red hand")[0] == "red hand"


@pytest.mark.parametrize(
    ("position", "in_a_row", "first"),
    [(2, 2, "red helm"), (3, 2, "red dorsal"), (2, 1, "red dorsal")],
)
def test_a_large_ship_keeps_its_move_until_it_can_fire_at_once(position, in_a_row, first):
    table = Greedy(CORVETTE, {"position": position}, initiative=slots(in_a_row, 5))
    assert ranked(table, SLOT, "red dorsal", "red helm")[0] == first


def test_of_two_idle_broadsides_one_helps_and_the_other_waits_for_the_helm():
    table = Greedy(CORVETTE, {"position": 2}, initiative=slots(2, 5))
    assert ranked(table, SLOT, "red helm", "red port")[0] == "red port"
    table.turn("red port", Move.END_TURN)
    order = ["red dorsal", "red starboard"]
    assert ranked(table, SLOT, *order[::-1]) == order
    assert ranked(table, SLOT, "red starboard", "red helm")[0] == "red helm"


@pytest.mark.parametrize(("in_a_row", "is_bought"), [(2, True), (1, False)])
def test_advantage_turns_a_broadside_that_can_fire_in_the_next_slot(in_a_row, is_bought):
    table = Greedy(CORVETTE, initiative=slots(in_a_row, 5))
    assert (Move.FREE_PILOT_MANEUVER in table.chosen("red dorsal", [net(0, 3)])) == is_bought


@pytest.mark.parametrize(("in_a_row", "first"), [(2, "red pilot"), (1, "red engineer")])
def test_a_gunboat_lets_a_runner_move_first_if_no_gunner_could_fire_in_between(in_a_row, first):
    sides = {"red": {}, "blue": {"goal": "escape"}}
    gunboat = {"ship": "picket", "position": 7}
    table = Greedy(gunboat, RUNNER, initiative=slots(in_a_row, 4), sides=sides)
    assert ranked(table, SLOT, "red pilot", "red engineer")[0] == first


def test_of_two_alike_the_one_with_dice_waiting_goes_first():
    table = Greedy(others=FRIEND)
    table.emit(EdgeGained(member(table, "friend"), Edge(boost=2)))
    assert ranked(table, SLOT, "red", "friend")[0] == "friend"


def test_missiles_are_spoofed_whoever_is_nearest_but_only_while_they_are_loaded():
    table = Greedy(
        {"position": 1},
        CORVETTE | {"position": 2},
        others={"flight": FLIGHT | {"side": "red", "position": 2}},
    )
    table.turn("blue hand", Move.END_TURN)
    assert worth_to(table, "blue hand", Move.SPOOF_MISSILES) > 0
    unload(table, "red", TORPEDO)
    assert worth_to(table, "blue hand", Move.SPOOF_MISSILES) < 0


def test_an_assist_goes_to_one_who_fires_in_this_round():
    crew = {"pilot": {}, "long": {"weapons": "cannon"}, "short": {"weapons": "ion gun"}}
    weapons = [{"weapon": "cannon", "damage": 5}, {"weapon": "ion_gun", "damage": 7}]
    table = Greedy({"ship": "picket", "crew": crew, "weapons": weapons}, {"position": 1})
    table.turn("red", Move.END_TURN)
    far, near = (worth_to(table, "red", Move.ASSIST, f"red {name}") for name in ("short", "long"))
    assert near > far


@pytest.mark.parametrize(("lapse", "flown"), [(True, True), (True, False), (False, True)])
def test_an_assist_is_not_wasted_on_a_gunner_whose_turn_will_pass_out_of_range(lapse, flown):
    crew = {"pilot": {}, "late": {"weapons": "turret 1"}, "early": {"weapons": "turret 2"}}
    crew["hand"] = {"station": "engineer"}
    table = Greedy({"ship": "dray", "crew": crew}, {"position": 2}, {"assists_lapse": lapse})
    for name in ["red early", *["red"] * flown, "red hand"]:
        table.turn(name, Move.END_TURN)
    early, late = (worth_to(table, "red hand", Move.ASSIST, f"red {x}") for x in ("early", "late"))
    assert early > late if lapse and flown else early == late


def test_an_assist_goes_to_one_who_has_yet_to_plot_the_jump():
    table = Greedy(FREIGHTER, CHASER | {"position": 9}, **ESCAPING)
    table.turn("red", Move.END_TURN)

    def helps_the_hand():
        hand, gunner = (worth_to(table, "red", Move.ASSIST, f"red {x}") for x in ("hand", "gunner"))
        return hand > gunner

    assert helps_the_hand()
    table.emit(JumpSet(0, 3))
    assert not helps_the_hand()


@pytest.mark.parametrize(("crew", "bought"), [(HANDS, Move.BOOST_ALLY), ({}, Move.BOOST_NEXT_ALLY)])
def test_a_crew_names_who_gets_its_die_as_a_helper_may_roll_next(crew, bought):
    chosen = Greedy(crew | gun(), {"ship": "dray"}).chosen("red", [net(0, 2)])
    assert {Move.BOOST_ALLY, Move.BOOST_NEXT_ALLY} & set(chosen) == {bought}


@pytest.mark.parametrize(("foe", "strands"), [("picket", True), ("plover", False)])
def test_advantage_strands_a_sturdy_ship_that_has_a_place_to_reach(foe, strands):
    table = Greedy(
        ACE | gun(),
        {"ship": foe, "position": 2},
        places={"post": 0},
        sides={"red": {}, "blue": {"goal": "hold post 2"}},
    )
    table.chosen("red", [net(1, 3)] + [1] * (not strands))
    assert ships.works(table, 1, Component.DRIVE) != strands


def test_a_hit_that_finishes_a_ship_is_not_given_up_to_strand_it():
    sides = {"red": {}, "blue": {"goal": "hold post 2"}}
    foe = {"ship": "picket", "position": 2, "damage": {"hull": 12}}
    table = Greedy(ACE | gun(damage=20), foe, places={"post": 0}, sides=sides)
    assert Move.DISABLE_COMPONENT not in table.chosen("red", [net(1, 3), 1])


@pytest.mark.parametrize(("foe", "angles"), [("palisade", True), ("picket", False)])
def test_a_runner_angles_its_shields_against_a_foe_too_large_to_chase_it(foe, angles):
    table = Greedy(FREIGHTER, {"ship": foe, "position": 5}, **ESCAPING)
    assert (Move.ANGLE_SHIELDS in table.chosen("red hand")) == angles


@pytest.mark.parametrize(
    ("foe", "defense", "angles"),
    [
        ("plover", "2/1/1/2", False),
        ("plover", "2/0/2/2", True),
        ("palisade", "2/1/1/2", True),
        ("palisade", "1/2/1/2", False),
    ],
)
def test_a_large_ship_shields_a_thin_side_unless_a_small_foe_would_find_another_as_thin(
    foe, defense, angles
):
    table = Greedy(CORVETTE | {"defense": defense}, {"ship": foe})
    show(table, "blue", Zone.PORT)
    before = table.row(Shields, 0).defense.port
    table.chosen("red hand")
    assert (table.row(Shields, 0).defense.port > before) == angles


@pytest.mark.parametrize("other", [{"damage": {"hull": 8}}, {"position": 7}])
def test_a_broadside_goes_to_the_strongest_foe_in_range(other):
    others = {"strong": {"side": "blue", "ship": "plover", "position": 2}}
    table = Greedy(CORVETTE, other, others=others)
    table.turn("red hand", Move.END_TURN)
    strong, weak = (
        table.rules.worth(table, member(table, "red hand"), Choice(Move.BEARING, ship, Zone.PORT))
        for ship in (table.who("strong"), table.who("blue"))
    )
    assert strong > weak


@pytest.mark.parametrize("hidden", [True, False])
def test_a_broadside_is_not_led_by_damage_that_is_hidden(hidden):
    def turning_to(hull):
        table = Greedy(CORVETTE, {"damage": {"hull": hull}}, {"hidden_stats": hidden})
        choice = Choice(Move.BEARING, table.who("blue"), Zone.PORT)
        return table.rules.worth(table, member(table, "red helm"), choice)

    assert (turning_to(0) == turning_to(8)) == hidden


@pytest.mark.parametrize("hidden", [True, False])
def test_a_ship_whose_damage_is_hidden_is_stranded_as_if_it_were_whole(hidden):
    sides = {"red": {}, "blue": {"goal": "hold post 2"}}
    foe = {"ship": "picket", "position": 2, "damage": {"hull": 15}}
    table = Greedy(ACE | gun(), foe, {"hidden_stats": hidden}, places={"post": 0}, sides=sides)
    drive, cannon = (
        table.rules.worth(table, member(table, "red"), Choice(Move.COMPONENT, 1, part))
        for part in (Component.DRIVE, FIRST_GUN)
    )
    assert (drive > cannon) == hidden


@pytest.mark.parametrize("hidden", [True, False])
def test_a_foe_whose_strain_is_hidden_is_taken_to_be_fresh(hidden):
    def straining(strain):
        table = Greedy(ACE, {"damage": {"strain": strain}}, {"hidden_stats": hidden})
        return table.rules.worth(table, member(table, "red"), Choice(Move.STRAIN_SHIP, 1, 0, 1))

    assert (straining(0) == straining(5)) == hidden


def test_only_the_pilots_threat_can_slow_a_ship():
    table = Greedy(FREIGHTER | ACE | {"speed": 5, "current_speed": 5}, {"position": 12})
    for name in ("red", "red hand"):
        table.turn(name, Move.END_TURN)
    pilot, hand = (worth_to(table, name, Move.FIRE_DISCIPLINE) for name in ("red", "red hand"))
    assert pilot < 0 < hand


@pytest.mark.parametrize(("have_acted", "position"), [(["blue"], 6), (["blue", "bomber"], 4)])
def test_a_large_ship_backs_away_from_an_aces_torpedo_sooner_than_close_for_its_turrets(
    have_acted, position
):
    crew = CORVETTE["crew"] | {"ventral": {"weapons": "turret 2"}}
    others = {"bomber": {"side": "blue", "ship": "mallet", "position": 2, "gunnery": 4}}
    table = Greedy({**CORVETTE, "crew": crew, "position": 5}, {"position": 4}, others=others)
    for name in have_acted:
        table.turn(name, Move.END_TURN)
    table.chosen("red helm")
    assert table.helm("red").position == position
