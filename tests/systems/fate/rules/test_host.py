import pytest

from events.conditions.sheets import Condition
from events.core.notes import SharedMove, SharedPurpose
from events.fate.attacks import Attack
from events.fate.notes import Effort, Move
from events.fate.sheets import Track
from events.fate.stress import Hit
from events.fate.zones import Position
from sim.conditions import timing
from sim.conditions.checks import chosen_check
from sim.conditions.dying import dying_check
from sim.conditions.host import Result, Skill
from sim.conditions.queries import has
from sim.systems.fate.rules.movement import step
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    attack,
    hit,
    moves,
    offers,
    one,
    play,
    skills,
    stage,
)

WAYS = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))


def result(table, roll, dc, skill=Skill.FIRST_AID):
    with table.script([2 + (1 if roll > 0 else -1) * (die < abs(roll)) for die in range(4)]):
        return chosen_check(table, RED, SharedPurpose.FIRST_AID, skill, dc)


@pytest.mark.parametrize(
    ("dc", "penalty", "percent"),
    [(6, False, 61.7), (6, True, 38.3), (7, False, 61.7), (8, False, 38.3), (10, False, 18.5)],
)
def test_the_calibration_column(dc, penalty, percent):
    table = stage({"conditions": {"grappled": penalty}, **skills(athletics=2)})
    passing = [roll for roll in WAYS if result(table, roll, dc, Skill.BALANCE) >= Result.SUCCESS]
    assert 100 * sum(map(WAYS.get, passing)) / 81 == pytest.approx(percent, abs=0.05)


def test_extremes_are_three_over_and_four_under():
    table = stage(skills(medicine=2))
    assert [result(table, roll, 6) for roll in (-4, -3, 2, 3)] == list(Result)
    table = stage(skills(medicine=2), rules={"extreme_success": 1, "extreme_failure": 2})
    assert [result(table, roll, 6) for roll in (-2, -1, 0, 1)] == list(Result)


@pytest.mark.parametrize("skill", ["toughness", "willpower", "first_aid", "balance"])
def test_the_skill_of_each_check_can_be_changed(skill):
    table = stage(skills(arts=2), rules={"condition_skills": {skill: ["might", "arts"]}})
    assert result(table, 0, 6, Skill[skill.upper()]) == Result.SUCCESS


@pytest.mark.parametrize(("rules", "free"), [({}, True), ({"unarmed": "melee"}, False)])
def test_a_grapple_is_broken_by_the_better_unarmed_skill(rules, free):
    red = {"conditions": {"grappled": "blue"}, **skills(might=2)}
    table = stage(red, rules={"condition_skills": rules})
    play(table, take_turn, RED, rolls=[0, 0], answers=[SharedMove.ESCAPE_GRAPPLE])
    assert has(table, RED, Condition.GRAPPLED) != free


def test_lost_ranks_lower_toughness_to_no_less_than_zero():
    table = stage({"conditions": {"dying": True}, **skills(endurance=1)})
    totals = [one(Effort, play(table, dying_check, RED, rolls=[roll])).total for roll in (0, 1, 2)]
    assert totals == [1, 0, 0]


def test_a_bleed_is_one_hit_and_a_wound_marks_the_lowest_free_box():
    table = stage({"conditions": {"bleeding": 2, "asphyxiating": True}, "health_marked": [1]})
    assert [blow.box for blow in of_kind(Hit, play(table, timing.end_turn, RED, rolls=[0]))] == [
        2,
        3,
    ]


@pytest.mark.parametrize(
    ("shifts", "rules", "frightened"), [(2, {}, False), (3, {}, True), (2, {"cool": "arts"}, True)]
)
def test_a_social_box_above_resolve_frightens_the_demoralized(shifts, rules, frightened):
    blue = {"conditions": {"demoralized": 3}, **skills(resolve=2)}
    table = stage(blue=blue, rules={"condition_skills": rules})
    hit(table, shifts, track=Track.SOCIAL)
    assert has(table, BLUE, Condition.FRIGHTENED) == frightened


@pytest.mark.parametrize(("shifts", "stunned"), [(2, False), (3, True)])
def test_three_shifts_are_a_good_hit(shifts, stunned):
    table = stage(weapons={"knife": {"on_hit": {"stunned": 1, "degree": "good"}}})
    attack(table, shifts, 0)
    assert has(table, BLUE, Condition.STUNNED) == stunned


def test_floating_takes_five_moves_a_zone():
    table, zones = stage({"conditions": {"floating": True}}, zones=LINE), []
    for roll in (2, 2, 1, 2, 2, 2):
        play(table, step, RED, 1, rolls=[roll])
        zones.append(table.row(Position, RED).zone)
    assert zones == [0, 0, 0, 0, 0, 1]


def test_the_slowed_cannot_move_beside_an_action():
    table = stage({"conditions": {"slowed": True}}, {"zone": "middle"}, zones=LINE)
    with table.script(answers=[Move.MOVE]):
        assert len(offers(table, take_turn, RED)) == 1


def test_the_grappled_use_only_light_or_melee_weapons():
    red = {"weapons": ["rifle", "handgun"], "conditions": {"grappled": "blue"}}
    with (table := stage(red)).script(answers=[Move.ATTACK, Move.PASS]):
        weapons = offers(table, take_turn, RED)[1]
    assert [choice.option for choice in weapons if choice.move == Move.ATTACK] == [1, 2]


def test_the_terrified_only_run_and_the_frightened_come_no_nearer():
    def ways(fear):
        table = stage({"zone": "middle", "conditions": {fear: "blue"}}, zones=LINE)
        return offers(table, take_turn, RED)[0]

    assert {(way.move, way.option) for way in ways("terrified")} == {
        (Move.MOVE, 2),
        (Move.SPRINT, 2),
        (Move.SPRINT, 3),
    }
    assert not [way for way in ways("frightened") if way.move == Move.MOVE and way.option == 0]


def test_the_berserk_strike_a_nearer_friend():
    red, friend = {"conditions": {"berserk": True}}, {"friend": {"side": "red"}}
    table = stage(red, {"zone": "far"}, others=friend, zones=LINE)
    assert one(Attack, play(table, take_turn, RED, rolls=[0, 0])).target == 2


def test_agony_takes_the_turn_or_only_the_action():
    sore = {"conditions": {"agony": True}}
    assert not of_kind(Attack, play(stage(sore), take_turn, RED, rolls=[0]))
    table = stage(sore, rules={"agony_failure": "lose_action"}, zones=LINE)
    with table.script([2, 2, 2, 2, 3, 3, 3, 3], [Move.PASS]):
        assert moves(offers(table, take_turn, RED)[0]) == {Move.MOVE, Move.SPRINT, Move.PASS}


def test_greedy_goes_to_a_dying_ally():
    fallen = {"fallen": {"side": "red", "zone": "middle", "conditions": {"dying": True}}}
    table = stage(skills(medicine=5), {"zone": "far"}, others=fallen, zones=LINE)
    play(table, take_turn, RED, rolls=[0])
    assert not has(table, 2, Condition.DYING)
