import pytest

from events.core.notes import Choice
from events.rollkeep.notes import AmountRolled, Dice, Move, Spot
from events.rollkeep.sheets import Check
from events.rollkeep.weapons import Hand, Magazine
from events.rollkeep.wounds import Body
from sim.systems.rollkeep.rules.wounds import take_damage
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, MISS, A, B, Ring

TWENTY_SIX = [10, 7, 9, 1, 1, 1]


def damage_dice(happened):
    return of_kind(AmountRolled, happened)[0].dice


def test_each_full_five_of_margin_adds_a_die_and_armor_comes_off():
    ring = Ring(GUNMAN, {"armor": "light"})
    assert damage_dice(ring.shoot(A, [*TWENTY_SIX, 9, 8, 1, 1, 1])) == Dice(5, 2)
    assert ring.row(Body, B).wounds == 14


@pytest.mark.parametrize(
    ("rules", "rolled"), [({"margin_damage": False}, 3), ({"margin_step": 10}, 4)]
)
def test_the_margin_rule_can_be_changed(rules, rolled):
    happened = Ring(GUNMAN, rules=rules).shoot(A, TWENTY_SIX + [1] * rolled)
    assert damage_dice(happened) == Dice(rolled, 2)


@pytest.mark.parametrize(
    ("armor", "wounds"), [("none", 9), ("light", 6), ("combat", 4), ("battlesuit", 0), (7, 2)]
)
def test_armor_never_heals(armor, wounds):
    ring = Ring(GUNMAN, {"armor": armor})
    ring.shoot(A, [*HIT, 5, 4, 1])
    assert ring.row(Body, B).wounds == wounds


def test_damage_ignores_wound_penalties():
    happened = Ring(GUNMAN | {"wounds": 11}).shoot(A, HIT[:4] + FIVE)
    assert damage_dice(happened) == Dice(3, 2)


@pytest.mark.parametrize(("rules", "rolled"), [({}, 5), ({"strength_damage": False}, 1)])
def test_melee_adds_strength(rules, rolled):
    knifer = {"strength": 4, "agility": 3, "skills": {"knife": 2}, "weapon": "knife"}
    happened = Ring(knifer, distance=2, rules=rules).turn(
        A, Choice(Move.ATTACK, B, 1), Move.BODY_SHOT, Move.WAIT, dice=HIT + [1] * rolled
    )
    assert damage_dice(happened) == Dice(rolled, 1)


@pytest.mark.parametrize(
    ("target", "scene", "usual", "option"),
    [
        ({}, {"light": "low"}, 20, "low_light"),
        ({}, {"light": "dark"}, 25, "darkness"),
        ({"cover": "half"}, {}, 20, "half_cover"),
        ({"cover": "heavy"}, {}, 25, "heavy_cover"),
        ({}, {"distance": 21}, 20, "long_range"),
        ({}, {"distance": 40}, 20, "long_range"),
        ({}, {"distance": 41}, 25, "extreme_range"),
    ],
)
def test_light_cover_and_range_raise_the_threshold(target, scene, usual, option):
    assert Ring(GUNMAN, target, **scene).threshold() == usual
    assert Ring(GUNMAN, target, **scene, rules={option: 2}).threshold() == 17


def test_nothing_is_added_at_the_listed_range_or_for_cover_within_reach():
    assert Ring(GUNMAN, distance=20).threshold() == 15
    assert Ring(GUNMAN, {"cover": "heavy"}, distance=2).threshold() == 15


def test_the_base_threshold_is_flat_or_goes_by_agility():
    assert Ring(GUNMAN, {"agility": 4}, rules={"attack_threshold": 12}).threshold() == 12
    assert Ring(GUNMAN, {"agility": 4}, rules={"defense_mode": "agility"}).threshold() == 25


@pytest.mark.parametrize(
    ("attacker", "metres", "rules", "reaches"),
    [
        (GUNMAN, 80, {}, True),
        (GUNMAN, 81, {}, False),
        (GUNMAN, 41, {"range_limit": 2}, False),
        ({}, 2, {}, True),
        ({}, 3, {}, False),
        ({}, 3, {"reach": 3}, True),
    ],
)
def test_no_attack_goes_beyond_its_weapon(attacker, metres, rules, reaches):
    assert (Move.ATTACK in Ring(attacker, distance=metres, rules=rules).offered(A)) == reaches


def test_called_shots_are_harder():
    ring = Ring(GUNMAN)
    assert [ring.threshold(spot=spot) for spot in Spot] == [15, 20, 25]
    ring = Ring(GUNMAN, rules={"limb_shot": 1, "head_shot": 2})
    assert [ring.threshold(spot=spot) for spot in Spot] == [15, 16, 17]


@pytest.mark.parametrize(
    ("rules", "dice"), [({}, Dice(4, 3)), ({"head_damage": "+2k0"}, Dice(5, 2))]
)
def test_a_head_shot_adds_damage(rules, dice):
    happened = Ring(GUNMAN, rules=rules).shoot(A, TWENTY_SIX + [1] * dice.rolled, Move.HEAD_SHOT)
    assert damage_dice(happened) == dice


@pytest.mark.parametrize(("rules", "wounds"), [({}, 12), ({"limb_armor": "0%"}, 17)])
def test_a_limb_has_half_the_armor(rules, wounds):
    ring = Ring(GUNMAN, {"armor": "battlesuit"}, rules=rules)
    ring.shoot(A, [*TWENTY_SIX, 9, 8, 1, 1], Move.LIMB_SHOT)
    assert ring.row(Body, B).wounds == wounds


@pytest.mark.parametrize(("rules", "aimed"), [({}, "6k3"), ({"aim_bonus": "+2k0"}, "7k2")])
def test_aim_helps_next_turn_only_and_never_stacks(rules, aimed):
    ring = Ring(GUNMAN, rules=rules)
    for _ in range(2):
        ring.turn(A, Move.AIM, Move.WAIT)
        ring.next_round()
        assert ring.pool() == aimed
    ring.next_round()
    assert ring.pool() == "5k2"


@pytest.mark.parametrize(
    ("dodger", "rules", "threshold"),
    [
        ({}, {}, 20),
        ({"skills": {"acrobatics": 3}}, {}, 23),
        ({}, {"dodge_bonus": 8}, 23),
        ({"conditions": {"blinded": True}}, {}, 18),
    ],
)
def test_a_dodge_lasts_until_the_next_turn(dodger, rules, threshold):
    ring = Ring(GUNMAN, dodger, rules=rules)
    ring.turn(B, Move.DODGE, Move.WAIT)
    ring.next_round()
    assert ring.threshold() == threshold
    ring.turn(B, Move.WAIT)
    assert ring.threshold() == 15


def test_a_dodge_is_lost_with_the_freedom_to_move():
    ring = Ring(GUNMAN, hazards=[{"round": 2, "conditions": {"immobilized": True}}])
    ring.turn(B, Move.DODGE, Move.WAIT)
    ring.next_round()
    assert ring.threshold() == 15


def test_a_battlesuit_caps_combat_ranks_alone():
    skills = {"ballistic": 4, "battlesuit": 2, "first aid": 3}
    ring = Ring(GUNMAN | {"skills": skills, "armor": "battlesuit"})
    assert (ring.pool(), ring.dice_of(Check.FIRST_AID)) == ("5k2", "5k3")
    assert Ring(GUNMAN | {"skills": skills, "armor": "combat"}).pool() == "7k4"


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        ("unarmed", "brawling"),
        ("unarmed", "striking"),
        ("thrown knife", "knife throwing"),
        ("rifle", "ballistic weapons"),
        ("heavy gun", "heavy weapons"),
        ("mounted gun", "gunner"),
        ("missile", "missile operation"),
    ],
)
def test_each_weapon_has_its_skill(weapon, skill):
    ring = Ring({"weapon": weapon, "skills": {skill: 4}})
    assert ring.pool(slot=int(weapon != "unarmed")) == "6k4"


def test_a_weapon_can_go_by_another_ability():
    ring = Ring(GUNMAN | {"perception": 5}, weapons={"pistol": {"ability": "perception"}})
    assert ring.pool() == "7k2"


def test_each_attack_spends_a_shot_and_an_empty_gun_cannot_fire():
    ring = Ring(GUNMAN | {"ammo": {"pistol": 1}})
    ring.shoot(A, MISS)
    assert ring.row(Magazine, 1).shots == 0
    assert Move.ATTACK not in ring.offered(A)


@pytest.mark.parametrize(
    ("move", "start"), [(Move.RELOAD, {"ammo": {"pistol": 0}}), (Move.DRAW, {"drawn": False})]
)
def test_readying_is_free_on_a_success_and_else_takes_the_action(move, start):
    quick = GUNMAN | start | {"skills": {"ballistic": 2, "fast-draw": 2, "speed-load": 2}}
    for dice, rules, free in (
        (HIT, {}, True),
        (MISS, {}, False),
        (MISS, {"ready_threshold": 14}, True),
    ):
        ring = Ring(quick, rules=rules)
        ring.turn(A, move, Move.WAIT, dice=dice)
        assert (ring.row(Magazine, 1).shots, ring.row(Hand, A).weapon) == (12, 1)
        assert (Choice(Move.ATTACK, B, 1) in ring.questions[1]) == free


def test_reloads_run_out():
    ring = Ring(GUNMAN | {"ammo": {"pistol": 0}, "reloads": {"pistol": 1}})
    ring.turn(A, Move.RELOAD, Move.WAIT)
    ring.shoot(A, MISS)
    assert Move.RELOAD not in ring.offered(A)
    assert Ring({"weapon": "thrown knife"}).row(Magazine, 1) == Magazine(1, 2)


@pytest.mark.parametrize(
    ("keys", "rules", "pool"),
    [
        ({}, {}, "3k2"),
        ({}, {"off_hand_penalty": -1}, "4k2"),
        ({"advantages": "ambidexterity"}, {}, "5k2"),
    ],
)
def test_the_off_hand_is_ready_at_a_penalty(keys, rules, pool):
    ring = Ring(GUNMAN | {"weapons": ["knife", "pistol"], "off_hand": "pistol"} | keys, rules=rules)
    assert ring.pool(slot=2) == pool
    assert Move.ATTACK in ring.offered(A)


def test_a_two_handed_weapon_takes_the_off_hand_too():
    ring = Ring(GUNMAN | {"weapons": ["rifle", "pistol"], "off_hand": "pistol"})
    ring.turn(A)
    assert [each.option for each in ring.questions[0] if each.move == Move.ATTACK] == [1]


@pytest.mark.parametrize(
    ("dice", "gained"),
    [
        (HIT, {"slowed"}),
        ([10, 1, 9, 1, 1, 1], {"slowed", "blinded"}),
        (TWENTY_SIX, {"slowed", "blinded", "stunned"}),
    ],
)
def test_on_hit_goes_by_the_margin_and_needs_no_damage(dice, gained):
    on_hit = [
        {"slowed": 1},
        {"blinded": 1, "degree": "good"},
        {"stunned": 1, "degree": "amazing"},
    ]
    ring = Ring(GUNMAN, weapons={"pistol": {"damage": "0k0", "on_hit": on_hit}})
    ring.shoot(A, dice)
    assert (ring.conditions(B), ring.row(Body, B).wounds) == (gained, 0)


def test_only_the_ruthless_attack_the_fallen_who_are_easier_to_hit():
    fighters = ({"wounds": 31}, {"side": "blue", "at": 900})
    assert Move.ATTACK not in Ring(GUNMAN, *fighters).offered(A)
    ring = Ring(GUNMAN | {"ruthless": True}, *fighters)
    assert ring.pool() == "6k2"
    assert ring.greedy(A)[0] == Move.ATTACK


def test_the_fallen_no_longer_dodge():
    ring = Ring(GUNMAN, {"wounds": 26})
    ring.turn(B, Move.DODGE, Move.WAIT)
    assert ring.threshold() == 20
    take_damage(ring, B, A, 0, 1, 0)
    assert ring.threshold() == 15


def test_a_thrown_grappler_lets_go():
    ring = Ring({}, {}, distance=1)
    ring.turn(B, Move.GRAPPLE, Move.WAIT, dice=[9, 9, 1, 1])
    assert ring.conditions(A) == {"grappled"}
    ring.turn(A, Move.THROW, Move.WAIT, dice=[9, 1, 1, 1, 1])
    assert not ring.conditions(A)
