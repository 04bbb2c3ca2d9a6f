"""Conditions affect the crew, and EMP the ship."""

import pytest

from events.conditions.sheets import Condition, ConditionRules
from events.core.notes import Choice, SharedMove
from events.core.roster import Status
from events.vehicles.crew import Post
from events.vehicles.gunnery import Attack
from events.vehicles.notes import Gathered, Move
from events.vehicles.sheets import Skill, Station
from sim.conditions import host as layer
from sim.conditions.queries import has
from sim.systems.vehicles.odds.checks import success_chance
from sim.systems.vehicles.odds.choices import chance
from sim.systems.vehicles.rules import host
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import LASER, Bridge, gun, net, pick


def trial(table, dc, penalties=0, skill=layer.Skill.WILLPOWER):
    return layer.Trial(skill, dc, table.row(ConditionRules).difficulties[dc], penalties, 0, False)


@pytest.mark.parametrize(
    ("dc", "penalties", "percent"),
    [(6, 0, 65.1), (6, 1, 56.7), (7, 0, 56.7), (8, 0, 52.9), (10, 0, 42.2)],
)
def test_the_calibration_column(dc, penalties, percent):
    table = Bridge()
    assert (
        round(100 * success_chance(host.trial_pool(table, 2, trial(table, dc, penalties))), 1)
        == percent
    )


@pytest.mark.parametrize(
    ("rules", "roll", "result"),
    [
        ({}, net(3), layer.Result.EXTREME_SUCCESS),
        ({}, net(1, 0, 1), layer.Result.EXTREME_SUCCESS),
        ({"extreme_success": 4}, net(3), layer.Result.SUCCESS),
        ({}, net(-2), layer.Result.EXTREME_FAILURE),
        ({"extreme_failure": 3}, net(-2), layer.Result.FAILURE),
    ],
)
def test_extreme_results(rules, roll, result):
    table = Bridge(rules=rules)
    table.rolls.append(roll)
    assert host.check(table, 2, trial(table, 6)) == result


@pytest.mark.parametrize("wanted", ["toughness", "willpower", "first_aid", "balance"])
def test_the_layers_skills_can_be_changed(wanted):
    table = Bridge({"cool": 3}, rules={f"{wanted}_skill": "cool", "odd_dc_setback": 2})
    pool = host.trial_pool(table, 2, trial(table, 7, skill=layer.Skill[wanted.upper()]))
    assert (pool.proficiency, pool.setback) == (3, 2)


def test_a_grapple_is_broken_by_the_unarmed_skill():
    table = Bridge({"conditions": {"grappled": "blue pilot"}}, rules={"unarmed_skill": "cool"})
    happened = table.turn("red", SharedMove.ESCAPE_GRAPPLE, rolls=[net(2), net(1)])
    assert of_kind(Gathered, happened)[0].skill == Skill.COOL
    assert not has(table, 2, Condition.GRAPPLED)


def test_a_penalty_is_a_setback_die():
    assert Bridge({"conditions": {"blinded": True}}).pool("red", Move.ATTACK, LASER) == "1y2g2p3k"


def test_a_hit_bleeds_the_crew_and_not_the_hull():
    table = Bridge(gun(damage=0, on_hit={"bleeding": 2}), {"ship": "mallet"})
    table.turn("red", Move.ATTACK, rolls=[net(1)])
    table.turn("blue")
    table.next_round()
    assert [table.row(Post, who).strain for who in (3, 4)] == [2, 2]
    assert (table.hull("blue").trauma, table.hull("blue").strain) == (0, 0)


@pytest.mark.parametrize(("tier", "off"), [(2, True), (3, False)])
def test_emp_strains_the_ship_and_shuts_it_down_until_restarted(tier, off):
    table = Bridge(gun(damage=0, on_hit={"emp": 2}), {"tier": tier})
    table.turn("red", Move.ATTACK, rolls=[net(1)])
    assert (table.hull("blue").strain, Move.FLY not in table.moves("blue")) == (2, off)
    assert Move.FLY in table.moves("blue", *[SharedMove.RESTART] * off)


@pytest.mark.parametrize(
    ("strain", "times", "condition"),
    [(13, 2, Condition.UNCONSCIOUS), (25, 2, Condition.DYING), (25, 3, Condition.UNCONSCIOUS)],
)
def test_strain_knocks_out_and_then_kills(strain, times, condition):
    table = Bridge(
        {"crew": {"pilot": {}, "gunner": {"strain": strain}}}, rules={"dying_threshold": times}
    )
    assert has(table, 3, condition)


def test_a_ship_with_nobody_awake_is_disabled():
    table = Bridge({"conditions": {"unconscious": True}}, others={"x": {"side": "red"}})
    assert table.status("red") == Status.DOWN


def test_the_terrified_fly_away():
    table = Bridge({"conditions": {"terrified": True}}, {"position": 1})
    assert not of_kind(Attack, table.turn("red"))
    assert table.helm("red").position == -2


def test_the_frightened_come_no_nearer():
    table = Bridge({"conditions": {"frightened": True}}, {"position": 3})
    table.turn("red", Move.FLY)
    assert table.helm("red").position == -1


def test_the_berserk_fire_on_a_friend():
    table = Bridge(
        {"conditions": {"berserk": True}}, {"position": 1}, others={"x": {"side": "red"}}
    )
    assert of_kind(Attack, table.turn("red"))[0].target == table.who("x")


def test_the_slowed_act_or_maneuver_and_the_stunned_do_neither():
    table = Bridge({"conditions": {"slowed": True}}, {"conditions": {"stunned": True}})
    table.turn("red", Move.AIM)
    assert len(table.offered) == 1
    assert not table.moves("blue")


def test_the_immobilized_fly_but_do_not_evade():
    assert Bridge({"conditions": {"immobilized": True}}).moves("red") & {Move.FLY, Move.EVADE} == {
        Move.FLY
    }


def test_floating_makes_a_change_of_station_slow():
    table = Bridge({"crew": {"pilot": {}, "engineer": {"conditions": {"floating": True}}}})
    table.turn("red engineer", pick(Move.CHANGE_STATION), rolls=[net(1)])
    assert table.row(Post, 3) == Post(Station.ENGINEER, progress=1)


def test_greedy_aids_a_dying_shipmate():
    table = Bridge({"crew": {"pilot": {}, "gunner": {"conditions": {"dying": True}}}})
    aid = Choice(SharedMove.FIRST_AID, 3, Condition.DYING)
    assert round(100 * chance(table, 2, aid), 1) == 42.2
    assert table.rules.worth(table, 2, aid) > table.rules.worth(table, 2, Choice(Move.ATTACK, 1))
