"""Maneuvers, actions, their limits, and the options that change them."""

import pytest

from events.core.roster import Status
from events.vehicles.crew import Post
from events.vehicles.flight import Pair, Scanned
from events.vehicles.gunnery import Attack, Volley
from events.vehicles.notes import Gathered, Move
from events.vehicles.sheets import Station, Zone
from events.vehicles.timers import Timed
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.turn_state import timed
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import ACE, LASER, TORPEDO, Bridge, gun, net, pick

PUBLISHED = {"rules_profile": "published"}
CREWED = {"ship": "dray", "crew": 5, **ACE}


def test_a_turn_has_one_action_and_at_most_two_maneuvers():
    assert Move.ATTACK not in Bridge().moves("red", Move.BOOST_SHIELDS)
    assert Move.ANGLE_SHIELDS not in Bridge().moves("red", Move.AIM, Move.AIM, Move.SUFFER_STRAIN)


def test_a_second_maneuver_may_cost_the_action_or_advantage_in_place_of_strain():
    table = Bridge()
    assert not of_kind(Attack, table.turn("red", Move.AIM, Move.AIM, Move.GIVE_UP_ACTION))
    table.turn("blue", Move.AIM, Move.ATTACK, Move.FREE_MANEUVER, Move.AIM, rolls=[net(0, 2)])
    assert [table.row(Post, who).strain for who in (2, 3)] == [0, 0]


@pytest.mark.parametrize("keys", [{"silhouette": 5}, {"criticals": "power surge"}])
def test_a_large_or_surging_ship_has_one_pilot_maneuver(keys):
    assert Move.DECELERATE not in Bridge(keys).moves("red", Move.DECELERATE)
    assert Move.DECELERATE in Bridge().moves("red", Move.DECELERATE)


def test_a_group_pays_for_a_second_maneuver_with_its_action_alone():
    table = Bridge({"minions": 2})
    assert not table.moves("red", Move.ACCELERATE, Move.ACCELERATE) & {Move.PUNCH_IT}
    assert (table.helm("red").speed, table.hull("red").trauma, table.row(Post, 2).strain) == (
        5,
        0,
        0,
    )


def test_speed_one_takes_two_maneuvers_for_a_step():
    table = Bridge({"current_speed": 1}, {"position": 3})
    table.turn("red", Move.FLY)
    assert table.helm("red").position == 0
    table.next_round()
    table.turn("red", Move.FLY)
    assert table.helm("red").position == 1


def test_stances_need_speed_three():
    assert not Bridge({"current_speed": 2}).moves("red") & {Move.EVADE, Move.STAY_ON_TARGET}


def test_a_stance_lasts_through_the_pilots_next_turn():
    table = Bridge({"weapons": "laser", "defense": 0}, {"weapons": "laser", "defense": 0})
    table.turn("red", Move.STAY_ON_TARGET)
    assert table.pool("blue", Move.ATTACK) == "2y1g2p"
    table.next_round()
    assert table.pool("red", Move.ATTACK) == "2y1g2p"
    assert table.pool("blue", Move.ATTACK) == "1y2g2p"


@pytest.mark.parametrize(("needs", "pool"), [(False, "2y1g2p1k"), (True, "1y2g2p1k")])
def test_a_stance_may_lapse_with_speed(needs, pool):
    table = Bridge(rules={"stance_needs_speed": needs})
    assert table.pool("red", Move.STAY_ON_TARGET, Move.DECELERATE, Move.ATTACK, LASER) == pool


def test_the_defender_picks_its_best_zone_and_the_advantage_the_worst():
    table = Bridge()
    table.turn("blue", Move.ANGLE_SHIELDS)
    assert table.pool("red", Move.ATTACK, LASER) == "1y2g2p2k"
    table.next_round()
    table.turn("red", Move.GAIN_ADVANTAGE, rolls=[net(1)])
    table.next_round()
    assert table.pool("red", Move.ATTACK, LASER) == "1y2g2p"
    table.next_round()
    assert table.pool("red", Move.ATTACK, LASER) == "1y2g2p2k"


def test_a_large_ships_bearing_gives_its_arc_and_its_zone():
    table = Bridge({"ship": "palisade"}, {"position": 2, **gun()})
    assert Move.ATTACK not in table.moves("red gunner 1")
    table.turn("red", Move.FLY, pick(Move.MOVE, amount=0), pick(Move.BEARING, option=Zone.PORT))
    assert Move.ATTACK in table.moves("red gunner 1")
    assert Move.ATTACK not in table.moves("red gunner 2")
    assert table.pool("blue", Move.ATTACK) == "1y2g1p1k"


@pytest.mark.parametrize(
    ("aims", "pool"),
    [
        ([Move.AIM], "1y2g1b2p1k"),
        ([Move.AIM] * 2, "1y2g2b2p1k"),
        ([Move.CALL_SHOT], "1y2g2p3k"),
        ([Move.CALL_SHOT] * 2, "1y2g2p2k"),
    ],
)
def test_aim_serves_one_attack(aims, pool):
    table = Bridge()
    assert table.pool("red", *aims, Move.ATTACK, LASER) == pool
    table.next_round()
    assert table.pool("red", Move.ATTACK, LASER) == "1y2g2p1k"


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_called_shot_disables_a_component(rounds):
    table = Bridge({}, {"weapons": "laser"}, {"called_shot_rounds": rounds})
    table.turn("red", Move.CALL_SHOT, Move.ATTACK, LASER, rolls=[net(1)])
    assert Move.ATTACK not in table.moves("blue")
    table.next_round()
    table.turn("red")
    assert (Move.ATTACK in table.moves("blue")) == (rounds == 1)


def test_an_assist_boosts_the_next_action():
    table = Bridge({"ship": "mallet"})
    table.turn("red", Move.ASSIST)
    assert table.pool("red gunner", Move.ATTACK) == "1y2g1b2p1k"


@pytest.mark.parametrize(("rules", "dice"), [({}, ""), ({"assists_lapse": False}, "1b")])
def test_an_assist_that_goes_unused_is_lost_with_that_turn(rules, dice):
    table = Bridge({"ship": "mallet"}, rules=rules)
    table.turn("red", Move.ASSIST)
    table.turn("red gunner")
    table.next_round()
    assert table.pool("red gunner", Move.ATTACK) == f"1y2g{dice}2p1k"


def test_an_assist_to_one_who_has_had_their_turn_waits_for_the_next():
    table = Bridge({"ship": "mallet"})
    table.turn("red gunner")
    table.turn("red", Move.ASSIST)
    table.next_round()
    assert table.pool("red gunner", Move.ATTACK) == "1y2g1b2p1k"


@pytest.mark.parametrize(("rules", "most"), [({}, 3), ({"most_assists": 5}, 5)])
def test_only_so_many_assists_wait_for_one_crew_member(rules, most):
    hands = [f"hand {letter}" for letter in "abcdef"]
    crew = {"pilot": {}} | {name: {"station": "engineer"} for name in hands}
    table = Bridge({"crew": crew}, rules=rules)
    to_the_pilot = pick(Move.ASSIST, target=table.helm("red").pilot)
    for hand in hands[:most]:
        table.turn(f"red {hand}", to_the_pilot)
    assert Move.ASSIST in table.moves("red hand f")
    assert not any(map(to_the_pilot, table.offered[-1]))
    assert table.pool("red", Move.ATTACK, LASER) == f"1y2g{most}b2p1k"


@pytest.mark.parametrize("cost", [1, 2])
def test_another_takes_the_helm_from_a_fallen_pilot(cost):
    crew = {"pilot": {"conditions": {"unconscious": True}}, "engineer": {}}
    table = Bridge({"crew": crew}, rules={"station_change_cost": cost})
    table.turn("red engineer", pick(Move.CHANGE_STATION, option=Station.PILOT))
    assert (table.helm("red").pilot == table.who("red engineer")) == (cost == 1)


def test_failing_in_terrain_loses_the_move_and_a_point_of_speed():
    table = Bridge(terrain=2)
    assert table.pool("red", Move.NAVIGATE_TERRAIN).endswith("2k")
    assert (table.helm("red").position, table.helm("red").speed) == (0, 2)


@pytest.mark.parametrize(("removes", "dice"), [(False, "3p2k"), (True, "2p2k")])
def test_a_course_and_a_copilot_help_the_next_piloting_check(removes, dice):
    table = Bridge(CREWED, rules={"copilot_removes_dice": removes}, terrain=3)
    table.turn("red engineer", Move.PLOT_COURSE, rolls=[net(2)])
    table.turn("red copilot", Move.COPILOT, rolls=[net(3)])
    assert table.pool("red", Move.NAVIGATE_TERRAIN, rolls=[net(1)]) == "3y3g" + dice
    table.next_round()
    assert table.pool("red", Move.NAVIGATE_TERRAIN) == "3y3g2r1p4k"


@pytest.mark.parametrize("rounds", [1, 2])
def test_jamming_spreads_by_advantage(rounds):
    table = Bridge(ACE, {"count": 2}, {"jam_rounds": rounds})
    table.turn("red", Move.JAM, rolls=[net(3, 1)])
    assert [timed(table, ship, Timed.JAMMED) for ship in (1, 2)] == [3, 3]
    table.next_round()
    table.turn("red")
    assert timed(table, 1, Timed.JAMMED) == 3 * (rounds - 1)


def test_boosted_shields_last_a_round_for_each_success():
    table = Bridge()
    table.turn("red", Move.BOOST_SHIELDS, rolls=[net(2)])
    for defense in (2, 1):
        table.next_round()
        table.turn("red")
        assert ships.best_defense(table, 0) == defense


def test_fire_discipline_boosts_attacks_and_banks_advantage():
    table = Bridge({**ACE, "weapons": "laser"}, {"hull": 50})
    table.turn("red", Move.FIRE_DISCIPLINE, rolls=[net(3, 2)])
    table.next_round()
    assert table.pool("red", Move.ATTACK, rolls=[net(1)]) == "3y3g1b2p1k"
    assert (table.hull("blue").trauma, table.row(Volley, 0)) == (8, Volley(1))


def test_published_fire_discipline_adds_strain_to_hits():
    table = Bridge(CREWED, rules=PUBLISHED)
    table.turn("red copilot", Move.FIRE_DISCIPLINE, rolls=[net(1, 3)])
    table.turn("red gunner 1", Move.ATTACK, rolls=[net(1)])
    assert table.hull("blue").strain == 1


def test_a_scan_reveals_and_a_slice_weakens():
    table = Bridge(CREWED, {"defense": "2/0", "weapons": "laser"})
    table.turn("red", Move.SCAN, rolls=[net(1, 2)])
    table.turn("red copilot", Move.SLICE, pick(Move.OVERLOAD, amount=2), rolls=[net(1, 2, 1)])
    assert table.row(Pair, 1).scanned == Scanned.DAMAGE
    assert (ships.best_defense(table, 1), table.hull("blue").strain) == (1, 1)
    assert Move.ATTACK not in table.moves("blue")


@pytest.mark.parametrize(
    ("red", "rules", "seen"),
    [({}, {}, True), ({}, {"sensor_range": "short"}, False), ({"sensors": "none"}, {}, False)],
)
def test_sensors_have_a_range(red, rules, seen):
    assert (Move.USE_SENSORS in Bridge(red, {"position": 2}, rules).moves("red")) == seen


def test_spoofing_hinders_guided_attacks_alone():
    table = Bridge(ACE, {"count": 2})
    table.turn("red", Move.SPOOF_MISSILES, rolls=[net(1, 2)])
    assert table.pool("blue 1", Move.ATTACK, TORPEDO) == "1y2g2r1k"
    assert table.pool("blue 2", Move.ATTACK, LASER) == "1y2g2p1k"


@pytest.mark.parametrize("move", [Move.REPAIR_HULL, Move.MANUAL_REPAIR])
@pytest.mark.parametrize(
    ("successes", "rules", "again"),
    [(0, {}, True), (1, {}, False), (0, {"hull_repair_limit": "one_attempt_per_ship"}, False)],
)
def test_only_a_successful_repair_of_the_hull_is_its_last(move, successes, rules, again):
    table = Bridge({"damage": {"hull": 5, "strain": 3}}, rules=rules)
    table.turn("red", move, rolls=[net(successes)])
    table.next_round()
    moves = table.moves("red")
    assert Move.REPAIR_STRAIN in moves
    assert (Move.REPAIR_HULL in moves, Move.MANUAL_REPAIR in moves) == (again, again)


@pytest.mark.parametrize(
    ("rules", "amounts"),
    [
        ({}, [1, 2, 2, 3]),
        (PUBLISHED, [1, 1, 2, 2]),
        ({"success_pairs": "additional"}, [1, 1, 2, 2]),
        (PUBLISHED | {"success_pairs": "total"}, [1, 2, 2, 3]),
    ],
)
def test_per_two_successes_counts_the_first_by_the_cheat_sheet(rules, amounts):
    for successes, amount in enumerate(amounts, 1):
        table = Bridge(CREWED | {"damage": {"hull": 9}}, rules=rules)
        table.turn("red", Move.MANUAL_REPAIR, rolls=[net(successes)])
        table.turn("red copilot", Move.FIRE_DISCIPLINE, rolls=[net(successes)])
        table.turn("red engineer", Move.JAM, rolls=[net(successes)])
        assert table.hull("red").trauma == 9 - amount
        assert table.row(Volley, 0).attacks == amount
        assert timed(table, 1, Timed.JAMMED) == 1 + amount


@pytest.mark.parametrize(("option", "left"), [("per_success", 2), ("one", 4)])
def test_strain_repair(option, left):
    table = Bridge({"damage": {"strain": 5}}, rules={"strain_repair": option})
    table.turn("red", Move.REPAIR_STRAIN, rolls=[net(3)])
    assert table.hull("red").strain == left


@pytest.mark.parametrize(
    ("red", "rules", "move", "pool"),
    [
        ({"damage": {"hull": 5}}, {"half_threshold_difficulty": 1}, Move.REPAIR_HULL, "1y2g1p"),
        ({"damage": {"hull": 9}}, PUBLISHED, Move.REPAIR_HULL, "1y2g1p"),
        ({}, PUBLISHED, Move.BOOST_SHIELDS, "1y2g3p"),
        ({"cunning": 2}, PUBLISHED, Move.SCAN, "1y1g3p"),
        ({"cunning": 2}, {}, Move.SCAN, "1y2g3p"),
        ({}, {"jump_difficulty": 4}, Move.JUMP, "1y2g4p"),
        ({"criticals": "drive dead"}, {}, Move.REPAIR_CRITICAL, "1y2g3p"),
        ({"modifiers": {"Astrogation": -2}, "astrogation": 4}, {}, Move.JUMP, "3y1g1p2k"),
    ],
)
def test_keys_and_options_shape_a_pool(red, rules, move, pool):
    assert Bridge(red, rules=rules).pool("red", move) == pool


@pytest.mark.parametrize(
    ("red", "rules", "move"),
    [
        ({"hyperdrive": False}, {}, Move.JUMP),
        ({"criticals": "navigation out"}, {}, Move.JUMP),
        ({"repair_kit": False}, {}, Move.MANUAL_REPAIR),
        ({"ammo": {"torpedo": 0}, "position": 1}, {}, Move.ATTACK),
        ({}, PUBLISHED, Move.PURSUE),
        ({"defense": 0}, PUBLISHED, Move.BOOST_SHIELDS),
    ],
)
def test_keys_and_options_rule_a_move_out(red, rules, move):
    hurt = {"damage": {"hull": 1}}
    assert move in Bridge({**hurt, "position": 1}).moves("red")
    assert move not in Bridge(hurt | red, rules=rules).moves("red")


def test_published_evasion_is_one_upgrade_and_terrain_takes_the_action():
    table = Bridge(rules=PUBLISHED, terrain=0)
    assert Move.ATTACK not in table.moves("red", Move.EVADE, Move.NAVIGATE_TERRAIN)
    assert timed(table, 0, Timed.EVASIVE) == 1


@pytest.mark.parametrize(("rules", "strain"), [({}, 1), (PUBLISHED, 0)])
def test_a_failed_boost_strains_by_the_cheat_sheet_alone(rules, strain):
    table = Bridge(rules=rules)
    table.turn("red", Move.BOOST_SHIELDS)
    assert table.hull("red").strain == strain


def test_a_jump_takes_its_least_time():
    table = Bridge(rules={"jump_min_rounds": 3})
    table.turn("red", Move.JUMP, rolls=[net(3)])
    assert table.helm("red").jumps_in == 3


@pytest.mark.parametrize(("far", "status"), [(5, Status.ESCAPED), (6, Status.STANDING)])
def test_a_runner_escapes_by_distance(far, status):
    table = Bridge(
        {"position": 5}, rules={"escape_distance": far}, sides={"red": {"goal": "escape"}}
    )
    table.next_round()
    assert table.status("red") == status


def test_the_surprised_roll_vigilance():
    table = Bridge({"surprised": True, "vigilance": 3}, {"vigilance": 3})
    assert [pool_text(each.pool) for each in of_kind(Gathered, table.log)] == ["3y", "1y2g"]


def test_greedy_slices_the_zone_that_a_large_ship_shows_it():
    table = Bridge({}, {"silhouette": 5, "defense": "1/3/3/3"})
    table.turn("red", Move.SLICE, rolls=[net(1)])
    assert ships.defense_of(table, 1, Zone.FORE) == 0
