"""Where one move is plainly best, greedy takes it; and it leaves the pointless ones."""

import pytest

from events.core.notes import Choice, Chose, SharedMove
from events.vehicles.flight import JumpSet
from events.vehicles.notes import Move
from sim.systems.vehicles.rules import action_checks
from tests.support.scripted import ScriptedTable, of_kind
from tests.systems.vehicles.bridge import ACE, Bridge, gun, net

UNARMED, FAR = {"weapons": []}, {"position": 9}
DEADLY, FEEBLE = gun(damage=12) | ACE, gun(damage=0, crit=0, range="close")
HANDS = {"crew": {"pilot": {}, "hand": {"station": "engineer"}}}
SLOT = SharedMove.TAKE_SLOT
RUNNER, CHASER = {"ship": "dray", "position": 5}, {"ship": "gnat", "position": 5}
FLIGHT = {"ship": "gnat", "minions": 4}
ESCAPING = {"size": 12, "sides": {"red": {"goal": "escape"}, "blue": {}}}
FLAT_OUT = {"ship": "plover", "current_speed": 5}


class Greedy(Bridge):
    answer = ScriptedTable.answer

    def chosen(self, name, rolls=()):
        return [each.choice.move for each in of_kind(Chose, self.turn(name, rolls=rolls))]


def test_a_ship_at_rest_with_far_to_go_punches_it():
    assert Greedy({"current_speed": 0}, FAR).chosen("red")[0] == Move.PUNCH_IT


def test_a_poor_pilot_slows_down_for_terrain():
    table = Greedy({"current_speed": 5, "agility": 1}, FAR, terrain=3)
    assert table.chosen("red")[0] == Move.DECELERATE


@pytest.mark.parametrize("scene", [{}, {"terrain": 0}])
def test_a_good_pilot_never_brakes_in_pursuit(scene):
    chosen = Greedy({"current_speed": 5} | ACE, FAR, **scene).chosen("red")
    assert chosen[0] in (Move.FLY, Move.NAVIGATE_TERRAIN) and Move.DECELERATE not in chosen


def test_an_outgunned_pilot_fires_and_then_evades():
    chosen = Greedy({"ship": "gnat"}, DEADLY).chosen("red")
    assert chosen.index(Move.ATTACK) < chosen.index(Move.EVADE)


def test_a_pilot_under_fire_does_not_aim_twice():
    assert Greedy({"ship": "gnat"}, DEADLY).chosen("red").count(Move.AIM) < 2


def test_a_gunboat_that_nobody_can_hurt_stays_on_target_and_does_not_evade():
    chosen = Greedy({"ship": "picket"}, UNARMED).chosen("red")
    assert Move.STAY_ON_TARGET in chosen and Move.EVADE not in chosen


def test_a_faster_pilot_gains_the_advantage_for_the_gunners_over_one_who_evades():
    table = Greedy({"ship": "picket", "current_speed": 4} | ACE, {"ship": "gnat"})
    table.turn("blue", Move.EVADE, Choice(Move.UPGRADES, amount=4))
    assert Move.PURSUE in table.chosen("red")


def test_a_strong_hand_who_is_no_mechanic_repairs_by_hand():
    hand = {"damage": {"hull": 8}, "brawn": 6, "athletics": 5, "intellect": 1, "mechanics": 0}
    assert Move.MANUAL_REPAIR in Greedy(HANDS | hand, FAR).chosen("red hand")


@pytest.mark.parametrize("hidden", [True, False])
def test_only_what_is_hidden_is_scanned(hidden):
    chosen = Greedy(HANDS | ACE | FEEBLE, {"position": 2}, {"hidden_stats": hidden}).chosen(
        "red hand"
    )
    assert (Move.SCAN in chosen) == hidden


@pytest.mark.parametrize("scene", [{}, {"terrain": 2}])
def test_the_pilot_is_helped_only_through_terrain(scene):
    chosen = Greedy(HANDS | ACE | FEEBLE, FAR, **scene).chosen("red hand")
    assert bool({Move.COPILOT, Move.PLOT_COURSE} & set(chosen)) == bool(scene)


def test_two_triumphs_destroy_the_drive_of_a_ship_that_is_about_to_jump():
    table = Greedy(ACE | gun())
    table.emit(JumpSet(1, 5))
    assert Move.DESTROY_COMPONENT in table.chosen("red", [net(2, triumph=2)])


@pytest.mark.parametrize(("speed", "left"), [(5, 4), (4, 4)])
def test_threat_takes_only_the_speed_that_a_ship_needs(speed, left):
    table = Greedy({"current_speed": speed, "speed": speed})
    table.chosen("red", [net(0, -1)])
    assert table.helm("red").speed == left


@pytest.mark.parametrize(("foe", "closes"), [("gnat", False), ("plover", True)])
def test_the_longer_guns_let_the_enemy_come(foe, closes):
    assert (Move.FLY in Greedy({"current_speed": 5}, FAR | {"ship": foe}).chosen("red")) == closes


@pytest.mark.parametrize(("speed", "closes"), [(5, False), (4, True)])
def test_a_slow_ship_lets_a_fast_one_come(speed, closes):
    table = Greedy({}, {"position": 5, "current_speed": speed})
    assert (Move.FLY in table.chosen("red")) == closes


def test_a_slow_ship_that_two_moves_would_bring_a_shot_strikes_first():
    assert Move.ATTACK in Greedy({}, {"position": 3, "current_speed": 5}).chosen("red")


def test_a_slow_ship_does_not_wait_for_a_fast_one_with_longer_guns():
    assert Move.FLY in Greedy({"ship": "gnat"}, {"position": 2, "current_speed": 5}).chosen("red")


def test_nobody_waits_for_a_fast_ship_that_has_a_place_to_reach():
    scene = {"places": {"post": 9}, "sides": {"red": {}, "blue": {"goal": "reach post"}}}
    table = Greedy({}, {"position": 2, "current_speed": 5}, terrain=0, **scene)
    assert Move.NAVIGATE_TERRAIN in table.chosen("red")


@pytest.mark.parametrize(("goal", "moves"), [("reach post with red", 2), ("hold post 2", 1)])
def test_under_fire_only_a_ship_that_wins_by_arriving_strains_for_a_second_move(goal, moves):
    scene = {"places": {"post": 6}, "sides": {"red": {"goal": goal, "fails_if": "round 9"}}}
    table = Greedy(FLAT_OUT, DEADLY, **scene)
    assert table.chosen("red").count(SharedMove.GO_TO) == moves


def test_a_ship_with_no_shot_hurries_to_a_friend_who_holds_a_place():
    scene = {"places": {"post": 6}, "sides": {"red": {"goal": "hold post 2"}}}
    others = {"near": {"side": "red", "ship": "plover", "position": 6}}
    table = Greedy(FLAT_OUT, {"position": 9}, others=others, **scene)
    assert table.chosen("red").count(SharedMove.GO_TO) == 2


def test_a_running_pilot_leaves_the_jump_to_the_crew():
    table = Greedy(RUNNER | HANDS, CHASER, **ESCAPING)
    assert Move.JUMP not in table.chosen("red")
    assert Move.JUMP in table.chosen("red hand")


def test_strain_is_worth_more_to_mend_aboard_a_runner():
    strained = RUNNER | {"damage": {"strain": 6}}
    tables = (Bridge(strained, CHASER, **ESCAPING), Bridge(strained, CHASER))
    running, fighting = (
        each.rules.worth(each, each.helm("red").pilot, Choice(Move.REPAIR_STRAIN))
        for each in tables
    )
    assert running > fighting


def test_a_flight_that_cannot_arrive_and_fire_gathers_speed_and_strikes_next_round():
    table = Greedy(FLIGHT, {"position": 2})
    assert Move.FLY not in table.chosen("red") and table.helm("red").speed == 5
    table.next_round()
    assert Move.ATTACK in table.chosen("red")


def test_a_gunboat_stops_short_of_a_range_at_which_only_some_of_its_guns_would_reach():
    table = Greedy({"ship": "picket"}, {"position": 3})
    table.chosen("red")
    assert table.helm("red").position == 1


@pytest.mark.parametrize(("ship", "buys"), [(FLIGHT, True), ({"ship": "gnat"}, False)])
def test_advantage_buys_a_second_maneuver_for_those_who_cannot_take_strain(ship, buys):
    chosen = Greedy(ship, {"ship": "gnat", "position": 1}, terrain=1).chosen("red", [net(1, 2)])
    assert (Move.FREE_MANEUVER in chosen) == buys


@pytest.mark.parametrize(("scene", "bought"), [(ESCAPING, Move.CRITICAL), ({}, Move.EXTRA_HIT)])
def test_a_runner_gets_a_critical_before_an_extra_hit(scene, bought):
    rolls = [net(1, 3), 1] if scene else [net(1, 3)]
    chosen = Greedy(RUNNER, CHASER | ACE, **scene).chosen("blue", rolls)
    assert {Move.CRITICAL, Move.EXTRA_HIT} & set(chosen) == {bought}


def test_a_missed_torpedo_still_blasts_a_lone_ship():
    assert Move.BLAST in Greedy(ACE, {"position": 1}).chosen("red", [net(0, 3)])


@pytest.mark.parametrize(("hull", "buys"), [(3, False), (4, True)])
def test_no_extra_hit_is_bought_on_a_ship_that_the_first_will_finish(hull, buys):
    chosen = Greedy(gun(linked=1) | ACE, {"hull": hull}).chosen("red", [net(1, 2)])
    assert (Move.EXTRA_HIT in chosen) == buys


def test_an_extra_hit_is_bought_where_a_talent_would_save_the_target_from_the_first():
    target, talents = {"hull": 3, "talents": ["hide"]}, {"hide": {"soak": 1}}
    table = Greedy(gun(linked=1) | ACE, target, talents=talents)
    assert Move.EXTRA_HIT in table.chosen("red", [net(1, 2)])


def test_greedy_cannot_tell_that_one_hit_will_finish_an_unscanned_ship():
    table = Greedy(gun(linked=1) | ACE, {"hull": 3}, {"hidden_stats": True})
    assert Move.EXTRA_HIT in table.chosen("red", [net(1, 2)])


def test_a_repair_that_a_house_rule_makes_harder_than_formidable_is_worth_less(monkeypatch):
    table = Bridge({"damage": {"strain": 6}} | ACE)
    who, repair = table.helm("red").pilot, Choice(Move.REPAIR_STRAIN)
    usual = table.rules.worth(table, who, repair)
    monkeypatch.setattr(action_checks, "repair_difficulty", lambda *_: 6)
    assert table.rules.worth(table, who, repair) < usual


def test_threat_slows_a_runner_however_strained_it_is():
    table = Greedy(RUNNER | {"damage": {"strain": 9}}, CHASER, **ESCAPING)
    table.chosen("red", [net(0, -1)])
    assert table.helm("red").speed == 2


def test_a_fragile_ship_takes_a_slot_before_a_gunboat():
    others = {"flight": {"side": "red", "ship": "gnat"}}
    table = Greedy({"ship": "picket"}, others=others, initiative=[net(2), *[net(0)] * 3, net(1)])
    gunboat, flight = (
        table.rules.worth(table, 0, Choice(SharedMove.TAKE_SLOT, table.helm(name).pilot))
        for name in ("red", "flight")
    )
    assert flight > gunboat


@pytest.mark.parametrize(("foe", "is_keen"), [({}, True), (FAR, False)])
def test_a_gunner_with_no_foe_in_range_leaves_the_slot_to_the_engineer(foe, is_keen):
    crew = {"pilot": {}, "hand": {"station": "engineer"}, "gunner": {"weapons": "turret 1"}}
    table = Greedy({"ship": "dray", "crew": crew}, foe)
    names = table.scenario.names["combatants"]
    hand, gunner = (
        table.rules.worth(table, 0, Choice(SLOT, names.index(f"red {name}")))
        for name in ("hand", "gunner")
    )
    assert (gunner > hand) == is_keen


def test_a_pilot_with_a_way_to_go_leaves_the_shields_to_the_crew():
    table = Greedy(RUNNER | HANDS, CHASER | {"position": 8}, size=12)
    assert Move.ANGLE_SHIELDS not in table.chosen("red")
    assert Move.ANGLE_SHIELDS in table.chosen("red hand")


def test_a_ship_that_runs_keeps_its_shields_even():
    assert Move.ANGLE_SHIELDS not in Greedy(RUNNER | HANDS, CHASER, **ESCAPING).chosen("red hand")


@pytest.mark.parametrize("way", [1, -1])
def test_a_runner_with_a_foe_alongside_turns_away_from_the_others(way):
    others = {"boat": {"side": "blue", "ship": "picket", "position": 5 - 2 * way}}
    table = Greedy(RUNNER, CHASER, others=others, **ESCAPING)
    table.chosen("red")
    assert (table.helm("red").position - 5) * way > 0


def test_a_runner_flies_past_a_weak_foe_rather_than_back_to_a_strong_one():
    others = {"boat": {"side": "blue", "ship": "picket", "position": 7}}
    table = Greedy(RUNNER, CHASER | FEEBLE | {"position": 4}, others=others, **ESCAPING)
    table.chosen("red")
    assert table.helm("red").position < 5


def test_a_full_group_is_a_better_target_than_the_last_of_another():
    full = {"side": "blue", "ship": "gnat", "minions": 4}
    table = Greedy({}, full | {"damage": {"hull": 22}}, others={"full": full})
    last, whole = (
        table.rules.worth(table, table.helm("red").pilot, Choice(Move.ATTACK, ship))
        for ship in (1, 2)
    )
    assert whole > last


@pytest.mark.parametrize(("air_left", "mends"), [(2, True), (9, False)])
def test_a_torn_hull_is_mended_before_a_shot_once_the_air_runs_short(air_left, mends):
    chosen = Greedy({"criticals": ["hull torn"], "air_left": air_left} | DEADLY).chosen("red")
    assert (Move.REPAIR_CRITICAL in chosen) == mends
