"""What greedy buys with a hit's advantage, and where a large ship's spare dice go."""

import pytest

from events.core.notes import Chose
from events.vehicles.crew import Edge, EdgeGained
from events.vehicles.damage import Component
from events.vehicles.flight import JumpSet
from events.vehicles.notes import Move
from events.vehicles.sheets import Zone
from sim.systems.vehicles.rules import ships
from tests.support.scripted import of_kind
from tests.systems.vehicles.ai.test_choices import FLIGHT, Greedy
from tests.systems.vehicles.ai.test_guns import CORVETTE
from tests.systems.vehicles.ai.test_teamwork import member, worth_to
from tests.systems.vehicles.bridge import ACE, gun, net


@pytest.mark.parametrize(("hull", "bought"), [(15, Move.EXTRA_HIT), (0, Move.DISABLE_COMPONENT)])
def test_a_hit_that_finishes_a_ship_is_better_than_stopping_its_jump(hull, bought):
    """Each hit does 6 + 2 - 3, and the hull bears 23."""
    table = Greedy(ACE | gun(linked=1, crit=0), {"ship": "dray", "damage": {"hull": hull}})
    table.emit(JumpSet(1, 1))
    chosen = table.chosen("red", [net(2, 3), 1][: 1 + (bought == Move.EXTRA_HIT)])
    assert {Move.EXTRA_HIT, Move.DISABLE_COMPONENT} & set(chosen) == {bought}


@pytest.mark.parametrize(("damage", "bought"), [(8, Move.EXTRA_HIT), (3, Move.CRITICAL)])
def test_a_heavy_hit_takes_a_minion_for_less_than_a_critical(damage, bought):
    chosen = Greedy(ACE | gun(damage=damage, linked=1), FLIGHT).chosen("red", [net(1, 3)])
    assert {Move.EXTRA_HIT, Move.CRITICAL} & set(chosen) == {bought}


@pytest.mark.parametrize(("damage", "is_pinned"), [(6, True), (14, False)])
def test_a_glancing_hit_takes_the_drive_of_a_ship_that_must_turn_to_fire(damage, is_pinned):
    table = Greedy(ACE | gun(damage=damage, linked=1, crit=0), CORVETTE)
    table.chosen("red", [net(1, 3)])
    assert ships.works(table, 1, Component.DRIVE) != is_pinned


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize(("target", "damage", "crit"), [(CORVETTE, 9, 0), (FLIGHT, 8, 3)])
def test_what_a_hit_buys_is_not_led_by_armor_that_is_hidden(target, damage, crit, hidden):
    def bought(armor):
        shooter = ACE | gun(damage=damage, linked=1, crit=crit)
        table = Greedy(shooter, target | {"armor": armor}, {"hidden_stats": hidden})
        return Move.EXTRA_HIT in table.chosen("red", [net(1, 3)])

    assert (bought(2) == bought(7)) == hidden


@pytest.mark.parametrize(("hull", "bought"), [(20, Move.DISABLE_COMPONENT), (0, Move.EXTRA_HIT)])
def test_ions_take_a_component_of_a_ship_whose_hull_will_go_first(hull, bought):
    target = {"ship": "picket", "damage": {"hull": hull}}
    chosen = Greedy(ACE | gun(ion=True, linked=1, crit=0), target).chosen("red", [net(1, 3)])
    assert {Move.EXTRA_HIT, Move.DISABLE_COMPONENT} & set(chosen) == {bought}


@pytest.mark.parametrize("side", [Zone.PORT, Zone.STARBOARD])
def test_a_large_ship_shows_the_broadside_whose_gunner_has_dice_waiting(side):
    table = Greedy(CORVETTE)
    table.emit(EdgeGained(member(table, f"red {side.name.lower()}"), Edge(action_boost=3)))
    choices = (each.choice for each in of_kind(Chose, table.turn("red")))
    assert [each.option for each in choices if each.move == Move.BEARING] == [side]


@pytest.mark.parametrize(("strain", "overloads"), [(0, False), (8, True)])
def test_a_slicer_would_rather_pass_on_a_die_than_strain_a_fresh_ship(strain, overloads):
    table = Greedy(blue={"ship": "dray", "damage": {"strain": strain}})
    die = worth_to(table, "red", Move.BOOST_ALLY)
    assert (worth_to(table, "red", Move.OVERLOAD, "blue") > die) == overloads


def test_assists_pile_up_on_the_heaviest_gun():
    table = Greedy(CORVETTE)
    table.emit(EdgeGained(member(table, "red port"), Edge(action_boost=2)))
    table.turn("red hand", Move.END_TURN)
    port, dorsal = (
        worth_to(table, "red hand", Move.ASSIST, f"red {x}") for x in ("port", "dorsal")
    )
    assert port > dorsal
