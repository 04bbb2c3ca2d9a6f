"""Weapon qualities, criticals, and what symbols buy."""

import pytest

from events.core.notes import Chose
from events.core.roster import Status
from events.core.turns import Slot
from events.vehicles.crew import Post
from events.vehicles.damage import Wear
from events.vehicles.gunnery import Magazine
from events.vehicles.notes import CriticalRolled, Gathered, Move
from events.vehicles.sheets import Zone
from events.vehicles.timers import Timed
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.turn_state import timed
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import ACE, LASER, Bridge, gun, net, pick

BIG = {"hull": 50, "ss": 20, "weapons": "laser"}


def after_critical(roll, blue=None, **top):
    table = Bridge(gun(damage=3, crit=1), BIG | (blue or {}), **top)
    table.turn("red", Move.ATTACK, rolls=[net(1, 1), roll])
    return table


@pytest.mark.parametrize(
    ("keys", "roll", "trauma"),
    [
        ({"linked": 2}, net(1, 8), 12),
        ({}, net(1, 8), 4),
        ({"breach": 2}, net(1), 6),
        ({"linked": 1}, net(1, 0, 1), 8),
    ],
)
def test_qualities_change_damage(keys, roll, trauma):
    table = Bridge(ACE | gun(crit=0, **keys), BIG)
    table.turn("red", Move.ATTACK, rolls=[roll])
    assert table.hull("blue").trauma == trauma


def test_auto_fire_is_harder_and_has_no_limit():
    table = Bridge(ACE | gun(auto_fire=True, accurate=1, inaccurate=2), BIG)
    assert (
        table.pool("red", Move.ATTACK, pick(Move.WEAPON, amount=1), rolls=[net(1, 6)])
        == "3y3g1b3p3k"
    )
    assert table.hull("blue").trauma == 16


@pytest.mark.parametrize(("roll", "trauma"), [(net(1, 2), 4 + 2 * 3), (net(0, 3), 3 * 2)])
def test_blast_catches_the_group(roll, trauma):
    table = Bridge(gun(blast=5, crit=0), {"minions": 3})
    table.turn("red", Move.ATTACK, rolls=[roll])
    assert table.hull("blue").trauma == trauma


def test_a_guided_miss_attacks_again_without_ammunition():
    table = Bridge({"weapons": [{"weapon": "torpedo", "blast": 0}]}, BIG)
    table.turn("red", Move.ATTACK, rolls=[net(0, 3)])
    assert pool_text(of_kind(Gathered, table.next_round([net(0, 3)]))[0].pool) == "2g1p1k"
    table.next_round([net(1)])
    assert (table.hull("blue").trauma, table.row(Magazine, 0).shots) == (9, 1)


def test_a_tractor_holds_until_the_pilot_breaks_free():
    table = Bridge({"weapons": "beam"})
    table.turn("blue", Move.JUMP, rolls=[net(1)])
    table.turn("red", Move.ATTACK, rolls=[net(1)])
    table.next_round()
    flying = {Move.FLY, Move.EVADE, Move.STAY_ON_TARGET, Move.PURSUE}
    assert table.helm("blue").jumps_in < 0 and not flying & set(table.moves("blue"))
    assert table.pool("blue", Move.BREAK_TRACTOR, Move.FLY, rolls=[net(1)]) == "1y2g1b3p"


@pytest.mark.parametrize(("counts", "total"), [(True, 25), (False, 5)])
def test_vicious_adds_to_criticals(counts, total):
    table = Bridge(gun(vicious=2), BIG, {"vicious_on_ships": counts})
    assert (
        of_kind(CriticalRolled, table.turn("red", Move.ATTACK, rolls=[net(1, 3), 5]))[0].total
        == total
    )


@pytest.mark.parametrize("blue", [{"massive": 1}, {"armor": 7}])
def test_mass_and_armor_keep_criticals_off(blue):
    assert not of_kind(
        CriticalRolled, Bridge(gun(), blue).turn("red", Move.ATTACK, rolls=[net(1, 3)])
    )


@pytest.mark.parametrize(
    ("roll", "defense", "left", "strain"),
    [
        (9, "2/2", (2, 2), 1),
        (19, "2/2", (1, 2), 0),
        (27, 0, (0, 0), 1),
        (55, "2/2", (1, 1), 0),
        (63, 0, (0, 0), 2),
        (82, "3/2", (0, 1), 0),
        (90, 0, (0, 0), 4),
        (100, "2/2", (0, 0), 2),
    ],
)
def test_shield_criticals_strain_a_bare_ship(roll, defense, left, strain):
    table = after_critical(roll, {"defense": defense})
    assert (ships.defense_of(table, 1, Zone.FORE), ships.defense_of(table, 1, Zone.AFT)) == left
    assert table.hull("blue").strain == strain


def old(count):
    """So many criticals on record, to reach the high rows."""
    return {"criticals": ["stress"] * count}


@pytest.mark.parametrize(
    ("roll", "move"),
    [
        (28, Move.AIM),
        (37, Move.AIM),
        (46, Move.ATTACK),
        (64, Move.JUMP),
        (73, Move.PUNCH_IT),
        (109, Move.ACCELERATE),
        (118, Move.ATTACK),
    ],
)
def test_criticals_rule_moves_out(roll, move):
    assert move not in after_critical(roll - 20, old(2)).moves("blue")


def test_a_veering_pilot_must_regain_control():
    table = after_critical(36)
    assert table.pool("blue") == "1y2g1b3p"
    table.next_round()
    table.turn("blue", Move.REGAIN_CONTROL, rolls=[net(1)])
    assert not table.helm("blue").veering


@pytest.mark.parametrize(("roll", "pool"), [(18, "1y2g2p2k"), (45, "1y2g2p3k")])
def test_shaken_and_spinning_crews_shoot_worse(roll, pool):
    assert after_critical(roll).pool("blue", Move.ATTACK) == pool


@pytest.mark.parametrize("roll", [91, 82])
def test_repair_undoes_a_critical(roll):
    table = after_critical(roll, {"current_speed": 5})
    assert (table.helm("blue").speed, ships.best_defense(table, 1)) != (5, 1)
    table.turn("blue", Move.REPAIR_CRITICAL, rolls=[net(1)])
    assert (ships.top_speed(table, 1), ships.best_defense(table, 1), table.row(Wear, 1)) == (
        5,
        1,
        Wear(),
    )


def test_burnout_costs_a_bare_ship_armor_for_good():
    table = after_critical(100, {"defense": 0})
    assert ships.armor_of(table, 1, 0) == 2 and Move.REPAIR_CRITICAL not in table.moves("blue")


@pytest.mark.parametrize(
    ("roll", "rounds", "status"), [(127, 4, Status.DOWN), (145, 2, Status.DEAD)]
)
def test_some_criticals_run_out(roll, rounds, status):
    table = after_critical(roll - 60, old(6))
    for _ in range(rounds):
        assert table.status("blue") == Status.STANDING
        table.next_round()
    assert table.status("blue") == status


def test_in_atmosphere_a_torn_hull_weakens_the_frame():
    table = after_critical(67, old(6) | {"damage": {"hull": 30}}, atmosphere=True)
    assert (ships.hull_threshold(table, 1), table.status("blue")) == (25, Status.DEAD)


def test_a_blaze_burns_the_crew_until_it_is_out():
    table = after_critical(79, old(6))
    for _ in range(3):
        table.next_round()
    assert (table.hull("blue").strain, table.row(Post, 3).strain) == (2, 2)


@pytest.mark.parametrize("hulks", [True, False])
def test_a_hulk_takes_a_critical_from_each_hit(hulks):
    hulk = {"important": True, "damage": {"hull": 11}, "count": 1}
    table = Bridge(gun(), hulk, {"hulk_criticals": hulks}, others={"x": {"side": "blue"}})
    table.turn("red", pick(Move.ATTACK, target=1), rolls=[net(1), *[5] * hulks])
    assert table.row(Wear, 1).criticals == hulks


@pytest.mark.parametrize(("revives", "status"), [(True, Status.STANDING), (False, Status.DOWN)])
def test_repair_may_revive_a_crippled_ship(revives, status):
    table = Bridge(
        {"player": True, "damage": {"hull": 11}, "count": 1},
        gun(damage=3),
        {"revive_on_repair": revives},
        others={"x": {"side": "red"}},
    )
    table.turn("red", Move.REPAIR_HULL, rolls=[net(2)])
    assert table.status("red") == status
    if not revives:
        table.next_round()
        assert Move.ATTACK not in table.moves("red", Move.JURY_RIG, rolls=[net(1)])
        assert (
            table.hull("red").trauma,
            ships.top_speed(table, 0),
            ships.handling_of(table, 0),
        ) == (9, 1, -3)
        happened = table.turn("blue", pick(Move.ATTACK, target=0), rolls=[net(1), 40])
        assert of_kind(CriticalRolled, happened)[0].total == 70


@pytest.mark.parametrize("repeats", [{}, {"repeat_jury_rig": True}])
def test_a_ship_is_jury_rigged_only_once_unless_the_scenario_allows_more(repeats):
    table = Bridge(
        {"player": True, "damage": {"hull": 11}, "count": 1},
        gun(damage=6),
        {"revive_on_repair": False, **repeats},
        others={"x": {"side": "red"}},
    )
    for successes in (0, 1):
        table.turn("red", Move.JURY_RIG, rolls=[net(successes)])
        table.next_round()
    assert table.status("red") == Status.STANDING
    table.turn("blue", pick(Move.ATTACK, target=0), rolls=[net(1), 25])
    assert table.status("red") == Status.DOWN
    assert (Move.JURY_RIG in table.moves("red")) == bool(repeats)


def test_strain_disables_a_ship_which_then_drifts_to_a_stop():
    table = Bridge({"weapons": "ion_gun"}, {"damage": {"strain": 9}})
    table.turn("red", Move.ATTACK, rolls=[net(1)])
    assert (table.status("blue"), ships.best_defense(table, 1), table.helm("blue").speed) == (
        Status.DOWN,
        0,
        3,
    )
    table.next_round()
    assert table.helm("blue").speed == 0


def test_greedy_spends_in_the_order_of_the_list():
    table = Bridge(ACE | gun(linked=1), BIG)
    happened = table.turn("red", Move.ATTACK, rolls=[net(1, 7), 5])
    bought = [
        each.choice.move for each in of_kind(Chose, happened) if each.choice.move >= Move.EXTRA_HIT
    ]
    assert bought == [Move.EXTRA_HIT, Move.CRITICAL, Move.BOOST_NEXT_ALLY]


def test_the_opponent_spends_threat_and_despair():
    table = Bridge({"weapons": "laser"})
    happened = table.turn("red", Move.EVADE, Move.ATTACK, rolls=[net(0, -2, 0, 1)])
    assert {
        each.who for each in of_kind(Chose, happened) if each.choice.move >= Move.STRAIN_SHIP
    } == {1}
    table.next_round()
    assert (table.hull("red").strain, table.helm("red").speed) == (1, 2)
    assert Move.ATTACK not in table.moves("red")


@pytest.mark.parametrize(
    ("move", "roll", "next_up", "pool"),
    [
        (Move.BOOST_NEXT_ALLY, net(0, 1), "red", "1y2g1b2p1k"),
        (Move.BOOST_ALLY, net(0, 2), "red", "1y2g1b2p1k"),
        (Move.UPGRADE_ALLY, net(0, 0, 1), "red", "2y1g2p1k"),
        (Move.HINDER_TARGET, net(0, 2), "blue", "1y2g2p2k"),
        (Move.ENDANGER_TARGET, net(0, 0, 1), "blue", "1y2g1r1p1k"),
        (Move.BOOST_TARGET, net(0, -2), "blue", "1y2g1b2p1k"),
        (Move.HINDER_ACTION, net(0, -2), "red", "1y2g2p2k"),
        (Move.ENDANGER_CHECK, net(0, 0, 0, 1), "red", "1y2g1r1p1k"),
    ],
)
def test_symbols_buy_dice_for_one_later_check(move, roll, next_up, pool):
    table = Bridge(terrain=0)
    first = Move.NAVIGATE_TERRAIN if roll[3] else Move.JAM
    table.turn("red", first, move, rolls=[roll])
    for expected in (pool, "1y2g2p1k"):
        table.next_round()
        assert table.pool(next_up, Move.ATTACK, LASER) == expected


def test_symbols_buy_maneuvers_and_spoil_them():
    table = Bridge({"ship": "picket"}, {"ship": "picket"}, terrain=1)
    table.turn(
        "red gunner 1", Move.JAM, Move.FREE_PILOT_MANEUVER, Move.STAY_ON_TARGET, rolls=[net(0, 3)]
    )
    assert timed(table, 0, Timed.ON_TARGET)
    table.turn("blue gunner 1", Move.JAM, Move.BREAK_AIM, rolls=[net(0, 3)])
    assert not timed(table, 0, Timed.ON_TARGET)
    table.turn("red gunner 2", Move.JAM, Move.OPPONENT_MANEUVER, Move.EVADE, rolls=[net(0, -2)])
    assert timed(table, 1, Timed.EVASIVE)
    table.turn("blue", Move.JAM, Move.LOSE_BENEFIT, Move.LOSE_SPEED, rolls=[net(0, -2)])
    assert (timed(table, 1, Timed.EVASIVE), table.helm("blue").speed) == (0, 2)
    table.turn("red", Move.JAM, Move.IGNORE_TERRAIN, Move.FLY, rolls=[net(0, 3)])


def test_three_threat_move_the_slot_last():
    table = Bridge(initiative=[net(3), net(1)])
    table.turn("red", Move.JAM, Move.SLOT_LAST, rolls=[net(0, -3)])
    table.play_through_round(1)
    table.steps()
    assert table.row(Slot, 1).owner == table.who("red pilot")


@pytest.mark.parametrize(
    ("move", "roll"), [(Move.DISABLE_COMPONENT, net(1, 3)), (Move.DESTROY_COMPONENT, net(1, 0, 2))]
)
def test_a_component_is_hit_in_place_of_the_hull(move, roll):
    table = Bridge(ACE, BIG)
    table.turn("red", Move.ATTACK, move, rolls=[roll])
    assert table.hull("blue").trauma == 0 and Move.ATTACK not in table.moves("blue")
    table.next_round()
    table.next_round()
    assert (Move.ATTACK in table.moves("blue")) == (move == Move.DISABLE_COMPONENT)


def test_despair_in_terrain_is_a_collision():
    happened = Bridge(terrain=0).turn("red", Move.NAVIGATE_TERRAIN, rolls=[net(0, 0, 0, 1), 10])
    assert of_kind(CriticalRolled, happened)[0].total == 5
