"""Greedy heeds which guns are loaded and bear: in its moves, its slots and its help."""

import pytest

from events.core.notes import Choice, Chose
from events.vehicles.damage import CrippledChanged
from events.vehicles.gunnery import Attack
from events.vehicles.notes import Move
from events.vehicles.sheets import Ship, Zone
from sim.systems.vehicles.rules.components import FIRST_GUN
from tests.support.scripted import of_kind
from tests.systems.vehicles.ai.test_choices import CHASER, ESCAPING, FLIGHT, RUNNER, SLOT, Greedy
from tests.systems.vehicles.ai.test_teamwork import CREW, member, ranked, show
from tests.systems.vehicles.bridge import net

CORVETTE = {
    "ship": "palisade",
    "crew": {
        "helm": {"station": "pilot"},
        "hand": {"station": "engineer"},
        "port": {"weapons": "port battery"},
        "starboard": {"weapons": "starboard battery"},
        "dorsal": {"weapons": "turret 1"},
    },
}
TORPEDO, PORT_BATTERY, STARBOARD_BATTERY, TURRET = 1, 0, 1, 2


def unload(table, name, index):
    """As a miss in this round would, of a gun that is slow to reload."""
    gun = table.row(Ship, table.who(name)).guns[index]
    table.emit(Attack(member(table, name), table.who("blue"), gun, Zone.FORE, 0, 1, 3))


def test_a_fighter_one_move_from_torpedo_range_makes_only_that_move():
    table = Greedy({"current_speed": 4}, {"position": 2})
    chosen = table.chosen("red")
    assert Move.AIM in chosen[: chosen.index(Move.ATTACK)] and table.hull("red").strain == 0


@pytest.mark.parametrize(("foe", "position"), [("palisade", 1), ("picket", 2)])
def test_a_bomber_fires_from_beyond_a_large_ships_turrets(foe, position):
    table = Greedy({"ship": "mallet"}, {"ship": foe, "position": 2})
    assert Move.ATTACK in table.chosen("red")
    assert table.helm("red").position == position


def test_a_fighter_that_turns_from_a_broadside_also_leaves_the_turrets_behind():
    table = Greedy(CORVETTE | {"position": 3}, {"position": 3})
    show(table, "blue", Zone.PORT)
    assert Move.ATTACK in table.chosen("blue")
    assert abs(table.helm("blue").position - 3) == 1


def test_a_pilot_with_a_shot_does_not_strain_the_ship_to_reach_the_quarry():
    table = Greedy(
        {"current_speed": 5, "damage": {"strain": 2}},
        {"position": 3},
        others={"prize": {"side": "blue", "ship": "dray", "position": 4}},
        sides={"red": {"goal": "defeat prize"}, "blue": {}},
    )
    chosen = table.chosen("red")
    assert Move.ATTACK in chosen and chosen.count(Move.FLY) == 1


@pytest.mark.parametrize(("position", "moves"), [(3, 1), (6, 2)])
def test_minions_keep_their_action_if_next_turns_move_will_do(position, moves):
    table = Greedy(FLIGHT | {"current_speed": 5}, RUNNER | {"position": position, "weapons": []})
    assert table.chosen("red").count(Move.FLY) == moves


@pytest.mark.parametrize("loaded", [True, False])
def test_a_ship_leaves_its_post_only_for_a_gun_that_is_loaded(loaded):
    table = Greedy(
        {"position": 3},
        {"ship": "gnat", "position": 5},
        others={"friend": {"side": "red", "ship": "plover", "position": 3}},
        places={"post": 3},
        sides={"red": {"goal": "hold post 2"}, "blue": {}},
    )
    if not loaded:
        unload(table, "red", TORPEDO)
    assert (Move.FLY in table.chosen("red")) == loaded


@pytest.mark.parametrize(
    ("empty", "shown"), [(PORT_BATTERY, Zone.STARBOARD), (STARBOARD_BATTERY, Zone.PORT)]
)
def test_a_large_ship_shows_the_broadside_that_is_loaded(empty, shown):
    table = Greedy(CORVETTE)
    unload(table, "red", empty)
    choices = (each.choice for each in of_kind(Chose, table.turn("red")))
    assert [each.option for each in choices if each.move == Move.BEARING] == [shown]


@pytest.mark.parametrize(("wing", "position"), [(2, 6), (0, 4)])
def test_a_large_ship_backs_away_from_torpedoes_to_come_or_else_closes_for_its_turret(
    wing, position
):
    others = {"wing": {"side": "blue", "ship": "plover", "count": 3, "position": wing}}
    corvette = CORVETTE | {"position": 5}
    table = Greedy(corvette, {"position": 4}, others=others)
    table.turn("blue", Move.END_TURN)
    table.chosen("red")
    assert table.helm("red").position == position


@pytest.mark.parametrize(("foe", "position"), [("palisade", 4), ("dray", 5)])
def test_a_large_ship_closes_for_next_rounds_turrets_unless_it_is_out_of_reach(foe, position):
    table = Greedy(CORVETTE | {"position": 5}, {"ship": foe, "position": 3})
    table.turn("blue", Move.END_TURN)
    table.turn("red dorsal", Move.END_TURN)
    assert Move.FLY in table.chosen("red")
    assert table.helm("red").position == position


def test_a_gunner_whose_battery_bears_on_nobody_waits_for_the_helm_to_turn():
    table = Greedy(CORVETTE)
    show(table, "blue", Zone.PORT)
    order = ["red port", "red hand", "red helm", "red starboard"]
    assert ranked(table, SLOT, *order[::-1]) == order


@pytest.mark.parametrize(("goal", "first"), [("defeat", "red hand"), ("escape", "red pilot")])
def test_a_pilot_who_only_steers_goes_late_unless_there_is_a_runner_to_catch(goal, first):
    crew = CREW | {"other": {"weapons": "turret 2"}}
    sides = {"red": {}, "blue": {"goal": goal}}
    table = Greedy({"ship": "dray", "crew": crew}, {"position": 3}, sides=sides)
    assert ranked(table, SLOT, "red pilot", "red hand")[0] == first


def test_a_runner_with_slots_to_spare_plots_its_jump_and_fires_before_it_moves():
    rolls = [net(3), net(3), net(3), net(1)]
    table = Greedy(RUNNER | {"crew": CREW}, CHASER, initiative=rolls, **ESCAPING)
    order = ["red hand", "red gunner", "red pilot"]
    assert ranked(table, SLOT, *order[::-1]) == order


def test_a_jury_rigged_ship_leaves_the_early_slots_to_those_who_can_fire():
    table = Greedy(others={"friend": {"side": "red", "ship": "plover"}})
    table.emit(CrippledChanged(0, False, True))
    assert ranked(table, SLOT, "red", "friend")[0] == "friend"


def test_a_thinned_group_has_less_to_lose_by_waiting():
    def claim(hull):
        table = Greedy(FLIGHT | {"damage": {"hull": hull}})
        return table.rules.worth(table, 0, Choice(SLOT, member(table, "red")))

    assert claim(23) < claim(13)


@pytest.mark.parametrize("move", [Move.ASSIST, Move.ALLY])
@pytest.mark.parametrize(
    ("empty", "helped"), [(PORT_BATTERY, "red starboard"), (STARBOARD_BATTERY, "red port")]
)
def test_help_goes_to_a_gun_that_is_loaded(move, empty, helped):
    table = Greedy(CORVETTE)
    unload(table, "red", empty)
    table.turn("red hand", Move.END_TURN)
    worths = {
        name: table.rules.worth(table, member(table, "red hand"), Choice(move, table.who(name)))
        for name in ("red port", "red starboard")
    }
    assert worths.pop(helped) > max(worths.values())


def test_a_component_hit_takes_the_gun_that_does_most_harm_in_a_round():
    table = Greedy(CORVETTE)
    turret, battery = (
        table.rules.worth(table, 1, Choice(Move.COMPONENT, 0, FIRST_GUN + each))
        for each in (TURRET, PORT_BATTERY)
    )
    assert turret > battery


@pytest.mark.parametrize(("position", "first"), [(7, "red pilot"), (10, "fighter")])
def test_a_gunboat_closes_on_a_runner_before_a_fighter_fires_if_that_brings_a_shot(position, first):
    table = Greedy(
        {"ship": "picket", "position": position},
        RUNNER,
        others={"fighter": CHASER | {"side": "red"}},
        sides={"red": {}, "blue": {"goal": "escape"}},
    )
    assert ranked(table, SLOT, "fighter", "red pilot")[0] == first


def test_a_large_ship_wastes_no_broadside_on_a_hulk():
    others = {"hulk": {"side": "blue", "ship": "plover", "damage": {"strain": 12}}}
    table = Greedy(CORVETTE, others=others)
    live, dead = (
        table.rules.worth(table, member(table, "red"), Choice(Move.BEARING, target, Zone.PORT))
        for target in (table.who("blue"), table.who("hulk"))
    )
    assert live > 0 == dead
