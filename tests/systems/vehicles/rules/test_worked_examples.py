"""The nineteen worked examples of the rules, and mistakes that other tools have made."""

import pytest

from events.core.roster import Combatant, Presence, Status
from events.core.turns import Slot
from events.vehicles.crew import Post
from events.vehicles.damage import Fault, Wear
from events.vehicles.notes import CriticalRolled, Move
from events.vehicles.timers import Timed
from sim.api.odds import odds
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.odds.checks import parse_pool
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.criticals import collide, fault_for
from sim.systems.vehicles.rules.dice import Terms, build_pool, roll_pool
from sim.systems.vehicles.rules.turn_state import timed
from tests.support.scripted import ScriptedTable, of_kind
from tests.systems.vehicles.bridge import LASER, Bridge, gun, net, pick

GNAT = {"ship": "gnat"}


def rolled(pool, faces):
    table = ScriptedTable("vehicles/duel")
    with table.script(faces):
        return roll_pool(table, 0, parse_pool(pool))


def test_1_the_lower_of_characteristic_and_rank_upgrades_the_higher():
    assert pool_text(build_pool(3, 2, Terms())) == "2y1g"
    assert pool_text(build_pool(2, 4, Terms())) == "2y2g"
    assert pool_text(build_pool(2, 2, Terms(upgrades=3))) == "3y1g"


def test_2_downgrades_follow_upgrades_and_remove_nothing():
    assert pool_text(build_pool(0, 0, Terms(2, dangers=3, downgrades=1))) == "1r2p"
    assert pool_text(build_pool(0, 0, Terms(2, downgrades=2))) == "2p"


def test_3_triumph_and_despair_never_cancel():
    result = rolled("ygrp", [12, 7, 12, 8])
    assert (result.successes, result.advantage, result.threat) == (0, 0, 0)
    assert (result.triumph, result.despair) == (1, 1)


@pytest.mark.parametrize(
    ("own", "other", "dice"), [(3, 5, 1), (4, 3, 2), (5, 3, 3), (6, 3, 4), (8, 3, 5)]
)
def test_4_difficulty_goes_by_silhouette(own, other, dice):
    table = Bridge({"silhouette": own}, {"silhouette": other, "defense": 0})
    assert table.pool("red", Move.ATTACK, LASER) == f"1y2g{dice}p"


def test_5_the_advantage_ignores_evasion():
    table = Bridge({}, GNAT)
    table.turn("blue", Move.EVADE, pick(Move.UPGRADES, amount=4))
    assert table.pool("red", Move.STAY_ON_TARGET, Move.ATTACK, LASER) == "2y1g3r"
    table = Bridge({}, GNAT)
    table.turn("red", Move.GAIN_ADVANTAGE, rolls=[net(1)])
    table.next_round()
    table.turn("blue", Move.EVADE, pick(Move.UPGRADES, amount=4))
    assert table.pool("red", Move.STAY_ON_TARGET, Move.ATTACK, LASER) == "2y1g2p"


@pytest.mark.parametrize(
    ("player", "rolls", "trauma", "status"),
    [
        (False, [net(2, 2)], 10, Status.STANDING),
        (False, [net(3, 2)], 12, Status.DEAD),
        (True, [net(3, 2), 70], 12, Status.DOWN),
    ],
)
def test_6_a_ship_is_lost_only_above_its_threshold(player, rolls, trauma, status):
    table = Bridge(GNAT, {"player": player})
    table.turn("red", Move.ATTACK, rolls=rolls)
    assert (table.hull("blue").trauma, table.status("blue")) == (trauma, status)
    assert table.row(Wear, 1).criticals == player


def test_7_a_torpedo_breaches_armor_and_fires_every_other_round():
    table = Bridge({"weapons": "torpedo"}, {"ship": "palisade"})
    table.turn("red", Move.ATTACK, rolls=[net(1)])
    assert table.hull("blue").trauma == 9
    table.next_round()
    assert Move.ATTACK not in table.moves("red")
    table.next_round()
    assert Move.ATTACK in table.moves("red")


def test_8_ion_damage_is_system_strain():
    table = Bridge({"weapons": "ion_gun"}, {"ship": "dray"})
    table.turn("red", Move.ATTACK, rolls=[net(2)])
    assert (table.hull("blue").strain, table.hull("blue").trauma) == (4, 0)


def test_9_old_criticals_and_extra_purchases_add_ten_each():
    table = Bridge(gun(crit=1), {"criticals": ["stress", "shaken"]})
    (roll,) = of_kind(CriticalRolled, table.turn("red", Move.ATTACK, rolls=[net(1, 2), 70]))
    assert (roll.total, fault_for(roll.total)) == (100, Fault.SHIELD_BURNOUT)


def test_10_a_second_pilot_maneuver_strains_ship_and_pilot():
    table = Bridge({"current_speed": 2})
    table.turn("red", Move.PUNCH_IT, Move.EVADE, Move.SUFFER_STRAIN, Move.ATTACK)
    assert (table.helm("red").speed, table.hull("red").strain) == (5, 5)
    assert table.row(Post, table.who("red pilot")).strain == 2


@pytest.mark.parametrize(("silhouette", "speed", "dice"), [(3, 5, "2r3p"), (4, 3, "2r1p")])
def test_11_terrain_goes_by_speed_and_size(silhouette, speed, dice):
    table = Bridge({"silhouette": silhouette, "current_speed": speed, "handling": 0}, terrain=0)
    assert table.pool("red", Move.NAVIGATE_TERRAIN) == "1y2g" + dice


def test_12_each_counter_is_harder():
    table = Bridge({"current_speed": 4}, {"current_speed": 5})
    assert table.pool("red", Move.GAIN_ADVANTAGE, rolls=[net(1)]) == "1y2g1b3p"
    assert table.pool("blue", Move.GAIN_ADVANTAGE, rolls=[net(1)]) == "1y2g1b2p"
    assert ships.holds_advantage(table, 1, 0) and not ships.holds_advantage(table, 0, 1)
    table.next_round()
    assert table.pool("red", Move.GAIN_ADVANTAGE) == "1y2g1b5p"


@pytest.mark.parametrize(("trauma", "dice"), [(4, 1), (5, 2), (10, 2), (11, 3)])
def test_13_damage_control_goes_by_the_damage(trauma, dice):
    table = Bridge({"damage": {"hull": trauma}, "player": True, "count": 2})
    assert table.pool("red 1", Move.REPAIR_HULL) == f"1y2g{dice}p"


@pytest.mark.parametrize(
    ("pairs", "successes", "mended"),
    [("additional", 1, 1), ("additional", 2, 1), ("additional", 3, 2), ("total", 2, 2)],
)
def test_13_manual_repair_mends_one_and_one_for_each_pair(pairs, successes, mended):
    table = Bridge({"damage": {"hull": 5}}, rules={"success_pairs": pairs})
    table.turn("red", Move.MANUAL_REPAIR, rolls=[net(successes)])
    assert table.hull("red").trauma == 5 - mended


def test_14_minions_share_a_total_and_a_critical_removes_one():
    table = Bridge({**GNAT, "minions": 4, "damage": {"hull": 6}}, gun(damage=2))
    assert table.pool("red", Move.ATTACK) == "3y2p1k"
    table.turn("blue", Move.ATTACK, rolls=[net(1)])
    table.next_round()
    assert (table.hull("red").trauma, table.pool("red", Move.ATTACK)) == (7, "2y1g2p1k")
    collide(table, 0, major=True)
    assert (table.hull("red").trauma, table.row(Presence, 0).heads) == (13, 2)


@pytest.mark.parametrize(("major", "criticals"), [(False, 0), (True, 1)])
def test_15_defense_cushions_a_collision(major, criticals):
    table = Bridge({"defense": 2})
    table.rolls.append(20)
    collide(table, 0, major)
    assert table.row(Wear, 0).criticals == timed(table, 0, Timed.SHAKEN) == criticals


def test_16_a_fast_ship_covers_two_bands_and_then_one():
    table = Bridge({"current_speed": 5, "weapons": "laser"}, {"position": 3})
    table.turn("red", Move.FLY, pick(Move.MOVE, amount=2), Move.FLY)
    assert (table.helm("red").position, table.hull("red").strain) == (3, 2)
    assert {
        each.amount for asked in table.offered[-3:] for each in asked if each.move == Move.MOVE
    } == {-1, 1}


def test_17_slots_go_by_successes_then_advantage_then_players_first():
    rolls = [net(3), net(2, 1), net(2, 1), net(2, 3)]
    table = Bridge({"count": 2}, {"count": 2, "player": True}, initiative=rolls)
    assert [table.row(Combatant, table.row(Slot, slot).owner).side for slot in range(4)] == [
        0,
        1,
        1,
        0,
    ]


@pytest.mark.parametrize(("pool", "chance"), [("2g2p", 891 / 2048), ("1y1r", 25 / 72)])
def test_18_exact_odds(pool, chance):
    assert odds("vehicles", pool).chances["success"] == pytest.approx(chance, abs=1e-12)


def test_19_a_jump_counts_the_current_round():
    table = Bridge({"silhouette": 4}, sides={"red": {"goal": "escape"}})
    table.next_round()
    table.turn("red", Move.JUMP, rolls=[net(2)])
    table.next_round()
    assert table.status("red") == Status.STANDING
    table.next_round()
    assert table.status("red") == table.status("red pilot") == Status.ESCAPED


def test_a_triumph_is_also_a_success():
    assert (rolled("y", [12]).successes, rolled("y", [12]).triumph) == (1, 1)


@pytest.mark.parametrize(("trauma", "left"), [(12, 2), (13, 1)])
def test_a_minion_falls_only_above_each_multiple(trauma, left):
    assert Bridge({**GNAT, "minions": 3, "damage": {"hull": trauma}}).row(Presence, 0).heads == left


def test_a_group_has_at_most_five_ranks():
    assert Bridge({**GNAT, "minions": 10}, GNAT).pool("red", Move.ATTACK) == "3y2g2p"


def test_negative_handling_adds_setback_dice():
    assert Bridge({"handling": -2}).pool("red", Move.GAIN_ADVANTAGE) == "1y2g2p2k"


def test_the_top_of_the_critical_table_is_open():
    assert list(map(fault_for, (153, 154, 250))) == [Fault.COMING_APART, *[Fault.OBLITERATED] * 2]
