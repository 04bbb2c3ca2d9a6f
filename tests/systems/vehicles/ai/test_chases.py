"""Greedy in a chase: the range that a gunboat keeps, and what a runner does with its room."""

import pytest

from events.vehicles.damage import PartWrecked
from events.vehicles.flight import VeeringChanged
from events.vehicles.notes import Move
from events.vehicles.sheets import Gun, Ship
from tests.systems.vehicles.ai.test_choices import ESCAPING, RUNNER, Greedy
from tests.systems.vehicles.ai.test_teamwork import worth_to
from tests.systems.vehicles.bridge import ACE

GUNBOAT = {"ship": "picket"}


@pytest.mark.parametrize(("trouble", "gap"), [("none", 1), ("unarmed foe", 0), ("no cannon", 0)])
def test_a_gunboat_stays_beyond_a_freighters_turrets_while_its_cannon_reaches(trouble, gap):
    freighter = RUNNER | ({"weapons": []} if trouble == "unarmed foe" else {})
    table = Greedy(freighter, GUNBOAT | {"position": 7}, **ESCAPING)
    if trouble == "no cannon":
        table.emit(PartWrecked(1, table.row(Gun, table.row(Ship, 1).guns[0]).part, 1))
    table.chosen("blue")
    assert table.helm("blue").position - table.helm("red").position == gap


def test_a_runner_that_is_cornered_and_outranged_closes():
    table = Greedy(RUNNER | {"position": 0}, GUNBOAT | {"position": 1}, **ESCAPING)
    table.chosen("red")
    assert table.helm("red").position > 0


@pytest.mark.parametrize(("position", "moves"), [(2, 1), (10, 2)])
def test_a_runner_that_is_out_of_range_keeps_the_last_of_its_room(position, moves):
    gunboat = GUNBOAT | {"position": position + 1}
    table = Greedy(RUNNER | {"position": position}, gunboat, **ESCAPING)
    table.turn("blue", Move.END_TURN)
    assert table.chosen("red").count(Move.FLY) == moves


@pytest.mark.parametrize(("goal", "rolls"), [("defeat", True), ("escape", False)])
def test_a_slow_pilot_in_pursuit_risks_no_threat_on_a_support_roll(goal, rolls):
    sides = {"red": {}, "blue": {"goal": goal}}
    table = Greedy(GUNBOAT | ACE, RUNNER | {"position": 2}, sides=sides)
    table.turn("red", Move.END_TURN)
    assert (worth_to(table, "red", Move.FIRE_DISCIPLINE) > 0) == rolls


@pytest.mark.parametrize("fault", ["veer", "drive dead"])
def test_an_idle_hand_mends_what_stops_the_ship(fault):
    ship = GUNBOAT | {"criticals": [fault], "damage": {"strain": 4}, "intellect": 4}
    table = Greedy(ship, {"position": 2})
    table.emit(VeeringChanged(0, fault == "veer"))
    assert Move.REPAIR_CRITICAL in table.chosen("red engineer")
