"""The steps of an attack, its styles, and ammunition."""

import pytest

from events.alternity.attacks import Attack, Magazine, Stance
from events.alternity.notes import Move
from events.core.notes import Rolled
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import (
    ANN,
    BOB,
    CF,
    KNIFE,
    PISTOL,
    Arena,
    F,
    G,
    O,
    attack_steps,
    checks,
    on,
    ranked,
    using,
)

SHOT = {"damage": "d4w/d4w/d4w", "range": "10/20/40"}
GEAR = {
    "bow": {"skill": "bow", **SHOT},
    "sling": {"skill": "sling", **SHOT},
    "musket": {"skill": "flintlock", **SHOT},
    "duelling pistol": {"skill": "flintlock", "hands": 1, **SHOT},
    "shotgun": {"skill": "shotgun", **SHOT},
    "carbine": {"skill": "rifle", **SHOT},
    "cannon": {"skill": "direct fire", **SHOT},
    "mortar": {"skill": "indirect fire", **SHOT},
    "revolver": {"skill": "pistol", "actions": 1, **SHOT},
}
RIFLE, SMG = "11mm charge rifle", "9mm SMG"
TOUGH = {"durability": "99/99/50/50"}
AUTOFIRE = (Move.ATTACK, Move.AUTOFIRE)


@pytest.mark.parametrize(
    ("sheet", "rules", "steps"),
    [
        (ranked("bow", bow=1), {}, [-1, 1, 2]),
        (ranked("bow", bow=3), {}, [-1, 0, 1]),
        (ranked("bow", bow=3), {"published_ranged_benefits": False}, [-1, 1, 2]),
        (ranked("revolver", pistol=4), {}, [-1, 1, 3]),
        (ranked("revolver", pistol=5), {}, [-2, 0, 2]),
        (ranked("duelling pistol", flintlock=1), {}, [-1, 1, 3]),
        (ranked("musket", flintlock=1), {}, [-1, 0, 1]),
        (ranked("carbine", rifle=2), {}, [-1, 0, 1]),
        (ranked("carbine", rifle=3), {}, [-2, -1, 0]),
        (ranked("carbine", rifle=5), {}, [-2, -1, -1]),
        (ranked("cannon", direct_fire=12), {}, [-1, 0, 1]),
        (ranked("mortar", indirect_fire=12), {}, [2, -2, 0]),
        (ranked("shotgun", shotgun=12), {}, [-1, 1, 3]),
        (ranked("shotgun", shotgun=12), {"shotgun_range_class": "rifle"}, [-1, 0, 1]),
    ],
)
def test_range_steps_hold_up_to_each_limit(sheet, rules, steps):
    found = [attack_steps(sheet, gap=gap, rules=rules, weapons=GEAR)[0] for gap in (10, 20, 40)]
    assert found == steps


@pytest.mark.parametrize(
    ("ann", "bob", "gap"),
    [(PISTOL, {}, 61), (PISTOL, {"cover": "total"}, 9), ({**PISTOL, "cover": "total"}, {}, 9)],
)
def test_no_shot_goes_beyond_long_range_or_through_total_cover(ann, bob, gap):
    arena = Arena(ann, bob, gap=gap)
    arena.play(Move.WAIT)
    assert Move.ATTACK not in arena.offered()


PRONE = {"conditions": {"prone": True}}


@pytest.mark.parametrize(
    ("ann", "bob", "top", "ranged", "close"),
    [
        ({}, {"dex": 13, "str": 11}, {}, 2, 1),
        ({}, {"cover": "light"}, {}, 1, 0),
        ({}, {"cover": "heavy"}, {}, 3, 0),
        ({}, {}, {"cover": {"wall": {"at": [0.5, 0]}}}, 2, 0),
        ({}, {}, {"light": "twilight"}, 1, 1),
        ({}, {}, {"light": "dark"}, 3, 3),
        ({}, {"facing": [2, 9]}, {}, -1, -1),
        ({}, {"facing": [9, 0], "dex": 11, "str": 11}, {}, -1, -1),
        ({"elevation": 1}, {}, {}, -1, -1),
        (PRONE, {}, {}, 2, 2),
        ({}, {"kneeling": True}, {}, 1, -1),
        ({}, PRONE, {}, 2, -2),
        ({"modifiers": {"attack": 2}}, {}, {}, 2, 2),
        ({"damage": {"mortal": 2}}, {}, {}, 2, 2),
        ({}, {"dex": 13, "str": 13, "conditions": {"immobilized": True}}, {}, 0, 0),
    ],
)
def test_the_situation_adds_steps(ann, bob, top, ranged, close):
    assert attack_steps({**PISTOL, **ann}, bob, gap=1, **top) == [ranged - 1]
    assert attack_steps({**KNIFE, **ann}, bob, gap=1, **top) == [close]


@pytest.mark.parametrize(("counts", "step"), [(True, 1), (False, 0)])
def test_accuracy_is_optional(counts, step):
    rules = {"weapon_accuracy": counts}
    assert attack_steps(ranked("chainsword", powered=1), rules=rules) == [step]


def test_melee_reach_is_an_option():
    assert attack_steps(KNIFE, gap=4, rules={"melee_reach_m": 4}) == [0]
    arena = Arena(KNIFE, gap=3)
    arena.play(Move.WAIT)
    assert Move.ATTACK not in arena.offered()


def test_an_aim_helps_in_the_next_phase_only():
    for waits, step in ((0, -2), (1, -1)):
        arena = Arena(PISTOL)
        arena.play(Move.AIM)
        for _ in range(waits):
            arena.play(Move.WAIT)
        assert checks(arena.play(Move.ATTACK, Move.ATTACK))[0].step == step


def test_a_called_shot_is_four_steps_harder_and_hits_a_degree_better():
    happened = Arena(KNIFE).play(Move.ATTACK, Move.CALLED_SHOT, dice=[9, (12, 3), 1])
    assert (checks(happened)[0].degree, of_kind(Attack, happened)[0].degree) == (O, G)


def test_a_double_strike_shares_its_control_die():
    arena = Arena({**ranked("combat knife", blade=6), "str": 8}, {"str": 5})
    happened = arena.play(Move.ATTACK, Move.DOUBLE_STRIKE, dice=[12, (4, 1), (4, 3)])
    assert [(each.total, each.degree) for each in checks(happened)] == [(12, O), (15, F)]


def test_a_multistrike_takes_d4_d6_and_d8_and_a_20_fails_them_all():
    arena = Arena(ranked("combat knife", blade=9), others={"cy": {"position": [0, 2]}})
    answers = (
        on(Move.ATTACK, BOB),
        Move.MULTISTRIKE,
        on(Move.NEXT_TARGET, 2),
        on(Move.NEXT_TARGET, BOB),
    )
    happened = arena.play(*answers, dice=[20, (4, 1), (6, 1), (8, 1)])
    assert [(each.target, each.degree) for each in of_kind(Attack, happened)] == [
        *((BOB, CF), (2, CF), (BOB, CF))
    ]


@pytest.mark.parametrize(
    ("sheet", "style", "rank"),
    [
        (lambda rank: ranked("combat knife", blade=rank), Move.DOUBLE_STRIKE, 6),
        (lambda rank: {"skills": {"power martial arts": rank}}, Move.MULTISTRIKE, 9),
        (lambda rank: ranked("laser pistol", pistol=rank), Move.DOUBLE_SHOT, 6),
        (lambda rank: ranked("sling", sling=rank), Move.DOUBLE_SHOT, 6),
    ],
)
def test_multiple_attacks_come_with_rank(sheet, style, rank):
    for ranks in (rank - 1, rank):
        arena = Arena(sheet(ranks), weapons=GEAR)
        arena.play(Move.ATTACK)
        assert (style in arena.offered()) == (ranks == rank)


@pytest.mark.parametrize(
    ("sheet", "steps", "left"),
    [
        (ranked(RIFLE, rifle=2), [0, 1, 2], 21),
        (ranked(RIFLE, rifle=6), [-2, -1, 0], 21),
        (ranked(SMG, smg=2), [1, 2, 3], 21),
        (ranked(SMG, smg=3), [0, 1, 2], 21),
        (ranked(SMG, smg=9), [0, 1, 2, 3], 18),
        ({**ranked(SMG, smg=9), "ammo": 11}, [0, 1, 2], 2),
    ],
)
def test_autofire_spends_three_bursts_on_rising_steps(sheet, steps, left):
    arena = Arena(sheet, TOUGH)
    assert [each.step for each in checks(arena.play(*AUTOFIRE))] == steps
    assert arena.row(Magazine, 0).shots == left


@pytest.mark.parametrize(("die", "third"), [(11, O), (12, F)])
def test_automatic_success_is_judged_for_each_attack(die, third):
    arena = Arena(ranked(RIFLE, rifle=2), {**TOUGH, "cover": "heavy"})
    dice = [1, (8, 8), 1, (12, 12), 1, (20, die), *[1] * (third == O)]
    assert [each.degree for each in checks(arena.play(*AUTOFIRE, dice=dice))] == [O, O, third]


LINE = {
    "mid": {"position": [5, 3], "dex": 13},
    "end": {"position": [5, 6]},
    "far": {"position": [5, 7]},
    "wide": {"position": [5, -3]},
}


def test_autofire_sweeps_six_metres_at_the_hardest_targets_step():
    arena = Arena(ranked(RIFLE, rifle=2), gap=5, others=LINE)
    answers = (
        on(Move.ATTACK, BOB),
        Move.AUTOFIRE,
        on(Move.NEXT_TARGET, 3),
        on(Move.NEXT_TARGET, 2),
    )
    happened = arena.play(*answers)
    assert [(each.other, each.step) for each in checks(happened)] == [(BOB, 2), (2, 3), (3, 4)]
    ends, between = ({each.target for each in offers} for _, offers in arena.questions[2:4])
    assert (ends, between) == ({BOB, 2, 3, 5}, {BOB, 2, 3})


def test_without_repeats_autofire_on_one_target_is_one_attack():
    rules = {"autofire_repeat_target": False}
    assert attack_steps(ranked(RIFLE, rifle=2), answers=AUTOFIRE, rules=rules) == [0]


def test_a_fumbled_burst_jams_until_it_is_repaired():
    arena = Arena({**ranked(RIFLE, rifle=2, repair=1), "actions": 4}, gap=9)
    assert checks(arena.play(Move.ATTACK, Move.BURST, dice=[20, 1]))[0].step == -2
    assert arena.row(Magazine, 0).shots == 27
    arena.play(Move.UNJAM, dice=[12])
    arena.play(Move.UNJAM, dice=[11])
    assert Move.ATTACK not in arena.offered()
    assert of_kind(Attack, arena.play(Move.ATTACK))


@pytest.mark.parametrize("jams", [False, True])
def test_autofire_jams_only_by_option(jams):
    arena = Arena(ranked(RIFLE, rifle=2), rules={"autofire_jams": jams})
    arena.play(*AUTOFIRE, dice=[20, 1, 1])
    assert arena.row(Magazine, 0).jammed == jams


@pytest.mark.parametrize(("rank", "step"), [(5, 1), (6, -1)])
def test_changing_clip_and_firing_costs_two_steps_until_smg_rank_6(rank, step):
    arena = Arena({**ranked(SMG, smg=rank), "ammo": 2})
    assert checks(arena.play(Move.ATTACK, Move.BURST))[0].step == step
    assert (arena.row(Magazine, 0).shots, arena.row(Magazine, 0).clips) == (27, 1)


def test_an_empty_gun_without_clips_is_useless():
    arena = Arena({**PISTOL, "ammo": 0, "clips": 0}, gap=9)
    arena.play(Move.WAIT)
    assert not arena.offered() & {Move.ATTACK, Move.RELOAD}


@pytest.mark.parametrize(
    ("weapon", "skill", "rank", "loading"),
    [
        *(("bow", "bow", 1, 0), ("crossbow", "crossbow", 5, 1), ("crossbow", "crossbow", 6, 0)),
        *(("duelling pistol", "flintlock", 5, 1), ("duelling pistol", "flintlock", 6, 0)),
        *(("musket", "flintlock", 5, 2), ("musket", "flintlock", 6, 1)),
        ("musket", "flintlock", 12, 0),
    ],
)
def test_primitive_weapons_take_actions_to_load(weapon, skill, rank, loading):
    arena = Arena({**ranked(weapon, **{skill: rank}), "actions": 4}, TOUGH, gap=9, weapons=GEAR)
    arena.play(Move.ATTACK, Move.ATTACK, dice=[20, 1])
    for _ in range(loading):
        arena.play(Move.RELOAD)
        assert Move.ATTACK not in arena.offered()
    assert checks(arena.play(Move.ATTACK, Move.ATTACK))[0].step == -1


@pytest.mark.parametrize(("rank", "step"), [(2, 0), (3, -1)])
def test_drawing_and_firing_costs_a_step_until_pistol_rank_3(rank, step):
    arena = Arena({**ranked("9mm charge pistol", pistol=rank), "holstered": True}, gap=5)
    assert checks(arena.play(Move.ATTACK, Move.ATTACK))[0].step == step
    assert arena.row(Stance, ANN).held == 0


def test_any_other_weapon_takes_an_action_to_draw():
    arena = Arena({**ranked(RIFLE, rifle=1), "holstered": True}, gap=50)
    arena.play(using(Move.DRAW, 0))
    assert Move.ATTACK not in arena.offered()
    assert of_kind(Attack, arena.play(Move.ATTACK))


def test_two_weapons_take_two_steps_and_four_on_their_own_control_dice():
    arena = Arena({**KNIFE, "off_hand": "combat knife"})
    happened = arena.play(Move.ATTACK, Move.TWO_WEAPONS, dice=[19, 1, 18, 1])
    assert [die.sides for die in of_kind(Rolled, happened)] == [20, 6, 20, 12]


@pytest.mark.parametrize("capped", [False, True])
def test_a_weapons_actions_can_cap_its_uses_in_a_round(capped):
    rules = {"weapon_action_cap": capped}
    arena = Arena(ranked("revolver", pistol=1), TOUGH, gap=9, weapons=GEAR, rules=rules)
    arena.play(Move.ATTACK)
    arena.play(Move.WAIT)
    assert (Move.ATTACK in arena.offered()) != capped


@pytest.mark.parametrize("rank", [4, 5])
def test_bound_hands_leave_only_power_martial_arts_of_rank_5(rank):
    arena = Arena({"hands_bound": True, "skills": {"power martial arts": rank}})
    arena.play(Move.WAIT)
    assert (Move.ATTACK in arena.offered()) == (rank == 5)


def test_untrained_in_armor_one_only_walks_and_makes_plain_attacks():
    arena = Arena({**ranked("laser pistol", pistol=6), "armor": "battle jacket"}, gap=9)
    happened = arena.play(Move.APPROACH, Move.MOVE, Move.ATTACK)
    assert checks(happened)[0].step == -2, "accuracy and range, and no rank benefit"
    assert not arena.offered() & {Move.DODGE, Move.AIM, Move.DOUBLE_SHOT, Move.CALLED_SHOT}
    assert arena.place()[0] == 4


@pytest.mark.parametrize(
    ("crate", "steps"), [([5, 0], 3), ([6, 0], 3), ([7, 0], 0), ([6, 1], 0)], ids=str
)
def test_a_crate_behind_or_beside_the_target_gives_no_cover(crate, steps):
    cover = {"crate": {"position": crate, "grade": "heavy"}}
    assert attack_steps(PISTOL, gap=6, cover=cover) == [attack_steps(PISTOL, gap=6)[0] + steps]
