"""Moving, charging, heights, armor's modes and stealth."""

import pytest

from events.alternity.attacks import Attack, Stance
from events.alternity.injuries import Injuries
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.terms import Cover, Hiding, Medium, Pace
from events.conditions.sheets import Condition
from events.core.clock import Clock, Ending
from events.core.notes import SharedMove
from sim.conditions.queries import has
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, BOB, KNIFE, PISTOL, Arena, checks, ranked, using

SWIMMER = {"skills": {"pistol": 4, "swim": 1}}


def at_a(pace, move=Move.MOVE):
    return using(move, pace)


def paces(arena):
    offers = [each for _, asked in arena.questions for each in asked]
    return [each.option for each in offers if each.move == Move.MOVE]


@pytest.mark.parametrize(
    ("keys", "top", "pace", "metres", "step"),
    [
        ({}, {}, Pace.WALK, 4, 0),
        ({}, {}, Pace.RUN, 12, 2),
        ({}, {}, Pace.SPRINT, 20, 3),
        ({"species": "sesheyan"}, {}, Pace.GLIDE, 20, 1),
        ({"flies": True}, {}, Pace.FLY, 40, 2),
        ({}, {"water": True}, Pace.EASY_SWIM, 2, 2),
    ],
)
def test_one_attacks_from_where_the_move_began_and_pays_for_the_pace(keys, top, pace, metres, step):
    arena = Arena({**PISTOL, **keys}, gap=8, **top)
    happened = arena.play(Move.RETREAT, at_a(pace), Move.ATTACK, Move.ATTACK)
    assert checks(happened)[0].step == step - 1
    assert arena.place() == (-metres, 0, 0)


def test_only_a_swimmer_swims_hard_and_cannot_attack_meanwhile():
    arena = Arena({**PISTOL, **SWIMMER}, gap=30, water=True)
    assert not of_kind(Attack, arena.play(Move.APPROACH, at_a(Pace.SWIM)))
    assert arena.place()[0] == 4
    novice = Arena(PISTOL, gap=30, water=True)
    novice.play(Move.APPROACH)
    assert paces(novice) == [Pace.EASY_SWIM]


@pytest.mark.parametrize(("gap", "step"), [(6, 0), (7, -2), (14, -2)])
def test_a_charge_needs_more_than_a_step_and_ends_in_reach(gap, step):
    arena = Arena(KNIFE, gap=gap)
    assert checks(arena.play(Move.CHARGE, Move.ATTACK))[0].step == step
    assert 1.8 < gap - arena.place()[0] <= 2


def test_two_who_charge_each_other_meet():
    arena = Arena(KNIFE, KNIFE, gap=14, acts=(0, 0))
    arena.play(Move.CHARGE, Move.ATTACK, Move.CHARGE, Move.ATTACK, dice=[20, 1, 20, 1])
    assert 0 < arena.place(BOB)[0] - arena.place(ANN)[0] <= 2


def test_all_out_movement_repeats_every_phase_and_bars_all_else():
    arena = Arena({"skills": {"race": 7}, "actions": 4}, gap=500)
    for _ in range(2):
        arena.play(Move.APPROACH, at_a(Pace.SPRINT, Move.ALL_OUT))
    assert arena.place()[0] == 48
    arena.play(Move.WAIT, dice=[20, 1])
    assert arena.row(Injuries, ANN).fatigue == 2
    arena.play()
    assert not arena.offered()


def test_all_out_movement_needs_no_further_actions():
    arena = Arena({"actions": 1}, gap=500)
    arena.steps(4)
    assert arena.place()[0] == 80


@pytest.mark.parametrize(
    ("checked", "dice", "metres"),
    [(False, [], 12), (True, [5], 12), (True, [11], 6), (True, [12], 0)],
)
def test_running_in_armor_may_take_an_operation_check(checked, dice, metres):
    ann = {"armor": "attack armor", "skills": {"operation": 1}}
    arena = Arena(ann, gap=50, rules={"armor_exertion_check": checked})
    arena.play(Move.APPROACH, at_a(Pace.RUN), dice=dice)
    assert arena.place()[0] == metres


def test_cover_is_gained_at_a_shelter_and_lost_by_leaving_it():
    arena = Arena(gap=50, cover={"wall": {"at": [0, 4], "grade": "heavy"}})
    arena.play(Move.TAKE_COVER, at_a(Pace.WALK))
    assert arena.row(Position, ANN).cover == Cover.HEAVY
    arena.play(Move.APPROACH, at_a(Pace.WALK))
    assert arena.row(Position, ANN).cover == Cover.NONE


def test_walls_stop_a_retreat():
    arena = Arena({"position": [3, 0]}, gap=9, size=[10, 10])
    arena.play(Move.RETREAT, at_a(Pace.SPRINT))
    assert arena.place() == (0, 0, 0)


def test_attacking_turns_one_toward_the_target():
    arena = Arena({**KNIFE, "facing": [-5, 0]})
    arena.play(Move.ATTACK)
    assert (arena.row(Position, ANN).facing_x, arena.row(Position, ANN).facing_y) == (100, 0)


def test_kneeling_lying_down_and_rising_each_take_an_action():
    arena = Arena({"actions": 4})
    arena.play(Move.KNEEL)
    assert arena.row(Position, ANN).kneeling
    arena.play(Move.LIE_DOWN)
    assert has(arena, ANN, Condition.PRONE)
    arena.play(SharedMove.STAND)
    assert Move.RETREAT not in arena.offered()
    assert not has(arena, ANN, Condition.PRONE)
    assert not arena.row(Position, ANN).kneeling


@pytest.mark.parametrize(("exit", "place"), [({}, (-30, 0, 0)), ({"exit": [0, 50]}, (0, 50, 0))])
def test_greedy_heads_for_the_way_out(exit, place):
    arena = Arena(exit, gap=9, sides={"red": {"goal": "escape"}})
    arena.play_through_round(1)
    assert (arena.row(Clock).ending, arena.place()) == (Ending.ESCAPE, place)


CLIMBER = {"skills": {"climb": 2}, "actions": 2}


@pytest.mark.parametrize(("control", "metres"), [(13, 0), (12, 1), (6, 2), (3, 3)])
def test_climbing_gains_a_metre_for_each_degree(control, metres):
    arena = Arena(CLIMBER, {"elevation": 9})
    arena.play(Move.CLIMB, dice=[control])
    assert arena.place()[2] == metres


@pytest.mark.parametrize(
    ("gear", "field", "step"),
    [
        ("none", {"surface": "sheer"}, 3),
        ("full", {"surface": "sheer"}, 0),
        ("minimal", {"surface": ["icy", "wet"], "holds": "some"}, 1),
        ("none", {"light": "dark", "holds": "many"}, -1),
    ],
)
def test_the_surface_and_ones_gear_set_the_steps_of_a_climb(gear, field, step):
    arena = Arena({**CLIMBER, "climbing_gear": gear}, {"elevation": 9}, **field)
    assert checks(arena.play(Move.CLIMB))[0].step == step


def test_one_who_is_dropped_in_the_phase_does_not_move():
    gear = {"9mm charge pistol": {"damage": "20m/20m/20m"}}
    arena = Arena(PISTOL, gap=8, weapons=gear, acts=(0, 0))
    arena.play(Move.ATTACK, Move.ATTACK, Move.RETREAT, at_a(Pace.SPRINT), dice=[12, 1])
    assert arena.place(BOB) == (8, 0, 0)


def test_operation_shakes_off_the_stun_of_a_fall():
    arena = Arena({"elevation": 6, "skills": {"operation": 4}, "armor": "battle jacket"})
    arena.play(Move.JUMP_DOWN, dice=[19, 1, (4, 3), (4, 3)])
    assert arena.boxes(ANN) == (1, 6, 0)


@pytest.mark.parametrize(("dice", "height"), [([11, 1], 2), ([12, 1], 0)])
def test_a_fumbled_climb_falls_unless_another_action_catches_hold(dice, height):
    arena = Arena({**CLIMBER, "elevation": 2}, {"elevation": 9})
    arena.play(Move.CLIMB, dice=[20, *dice])
    assert arena.place()[2] == height
    arena.play()
    assert not arena.offered()


@pytest.mark.parametrize(("control", "dice"), [(20, 4), (13, 3), (12, 2), (3, 0)])
def test_a_fall_does_d4_wounds_for_each_three_metres_past_armor(control, dice):
    arena = Arena({"elevation": 10, "skills": {"fall": 2}, "armor": "carbonate-fiber softsuit"})
    arena.play(Move.JUMP_DOWN, dice=[control, *[(4, 2)] * dice])
    assert arena.boxes(ANN) == (dice, 2 * dice, 0)


def test_a_flier_who_is_knocked_out_falls_without_a_check():
    gear = {"9mm charge pistol": {"damage": "10s/10s/10s"}}
    arena = Arena(PISTOL, {"flies": True, "elevation": 4}, weapons=gear)
    arena.play(Move.ATTACK, Move.ATTACK, dice=[12, 1, (4, 4)])
    assert (arena.place(BOB)[2], arena.boxes()[1]) == (0, 5)


SUIT = {"suit": {"penalty": 1, "air": {"penalty": 5, "rank": 2}, "water": {"rank": 3}}}
PILOT = {"armor": "suit", "skills": {"operation": 2, "air": 2}}


@pytest.mark.parametrize(("control", "free"), [(12, True), (13, False)])
def test_changing_mode_is_free_on_an_operation_check(control, free):
    arena = Arena(PILOT, gap=90, armor=SUIT)
    arena.play(Move.CHANGE_MODE, *[Move.KNEEL] * free, dice=[control])
    assert arena.row(Stance, ANN).mode == Medium.AIR
    assert len(arena.questions) == 1 + free
    assert [each.option for each in arena.questions[0][1] if each.move == Move.CHANGE_MODE] == [1]


def test_a_mode_has_its_own_penalty_and_paces():
    arena = Arena({**PILOT, "armor_mode": "air"}, gap=90, armor=SUIT, acts=None)
    arena.steps()
    assert checks(arena.play(dice=[1, (6, 1), 19]))[0].step == 2
    arena.play(Move.APPROACH)
    assert paces(arena) == [Pace.GLIDE, Pace.FLY]


def lurking(ann, dice, bob=None, **keys):
    """Round 1 has begun, with Ann in the Amazing phase and Bob in the Marginal."""
    bob = {"skills": {"perception": 2}, **(bob or {})}
    arena = Arena({"cover": "light", **ann}, bob, acts=None, **keys)
    arena.steps()
    return arena, arena.play(dice=[1, 19, *dice])


@pytest.mark.parametrize(
    ("skill", "rank", "rules", "steps"),
    [
        ("sneak", 5, {}, (-2, 0, 1, 2, 3)),
        ("sneak", 6, {}, (-2, 1, 2, 3, 4)),
        ("conceal", 4, {}, (-2, 1, 2, 3, 4)),
        ("conceal", 4, {"conceal_benefit_rank": 5}, (-2, 0, 1, 2, 3)),
    ],
)
def test_stealth_sets_the_step_of_the_observers_awareness(skill, rank, rules, steps):
    for control, step in zip((20, 19, 12, 6, 2), steps, strict=True):
        ann = {"stealth": skill, "skills": {skill: rank}}
        arena, happened = lurking(ann, [control, 5, *[1] * bool(step)], rules=rules)
        assert checks(happened, BOB)[1].step == step
        assert arena.row(Stance, ANN).hiding == Hiding.SEEN


@pytest.mark.parametrize(("surprised", "score", "step"), [(False, 14, 0), (True, 10, 1)])
def test_only_one_who_expects_trouble_notices_with_perception(surprised, score, step):
    ann = {"stealth": "sneak", "cover": "light", "skills": {"sneak": 1}}
    bob = {"skills": {"perception": 4}, "surprised": surprised}
    arena = Arena(ann, bob, acts=None)
    if not surprised:
        arena.steps()
    happened = arena.play(dice=[19, 19, 1] if surprised else [1, 19, 19, 19])
    noticing = checks(happened, BOB)[-1]
    assert (noticing.score, noticing.step) == (score, step)


SNEAK = {"stealth": "sneak", **ranked("combat knife", blade=2, sneak=2)}


def test_the_observers_will_resists_and_plain_sight_forbids_it():
    assert checks(lurking(SNEAK, [19, 1, 19], {"wil": 13})[1])[1].step == 2
    arena, _ = lurking({**SNEAK, "cover": "none"}, [])
    assert arena.row(Stance, ANN).hiding == Hiding.SEEN


@pytest.mark.parametrize(("control", "step"), [(12, -1), (6, -2), (3, -3)])
def test_a_sneak_creeps_into_reach_and_strikes_an_unaware_target(control, step):
    arena, _ = lurking(SNEAK, [control, 19, 1], {"str": 14}, gap=4)
    assert checks(arena.play(Move.CHARGE, Move.ATTACK))[0].step == step
    assert arena.row(Stance, ANN).hiding == Hiding.SEEN


def test_a_sneak_moves_at_half_a_walk_and_cannot_be_attacked():
    arena, _ = lurking(
        {**SNEAK, "actions": 1}, [12, 19, 1], PISTOL | {"skills": {"perception": 2}}, gap=9
    )
    arena.play(Move.APPROACH, at_a(Pace.SNEAK))
    assert arena.place()[0] == 2
    arena.steps(2)
    arena.play(Move.WAIT)
    assert Move.ATTACK not in arena.offered(BOB)


def test_armor_in_water_mode_swims_hard():
    diver = {"armor": "suit", "skills": {"water": 3}, "armor_mode": "water"}
    arena = Arena(diver, gap=90, armor=SUIT, water=True)
    arena.play(Move.APPROACH)
    assert paces(arena) == [Pace.EASY_SWIM, Pace.SWIM]


def test_a_flier_who_is_killed_falls():
    arena = Arena(PISTOL, {"flies": True, "elevation": 5, "durability": "9/9/1/1"})
    arena.play(Move.ATTACK, Move.ATTACK, dice=[1, 1, 4])
    assert arena.place(BOB) == (2, 0, 0)
