import pytest

from events.core.notes import Chose
from events.core.roster import Presence, Status
from events.fate.attacks import Attack, SocialAttack
from events.fate.sheets import Skill, Track
from events.fate.stress import Hit, Mob
from events.fate.zones import Position
from sim.systems.fate.rules.movement import step
from sim.systems.fate.rules.social import social_attack
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    attack,
    hit,
    modifiers,
    moves,
    offers,
    one,
    play,
    skills,
    stage,
)

FIVE = {"minions": 5, "quality": 2, "weapons": ["knife"]}
GUARDS = 2
ESCORT = {"guards": {"side": "blue", "minions": 2, "quality": 2, "attached_to": "blue"}}


@pytest.mark.parametrize(
    ("members", "bonus"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (9, 3), (10, 4), (40, 4)]
)
def test_a_group_acts_with_a_bonus_for_its_numbers(members, bonus):
    assert one(Attack, attack(stage({"minions": members}), 0, 4)).effort == 1 + bonus


def test_shifts_fill_one_minion_and_spill_to_the_next():
    table = stage({"health_track": 20, **skills(melee=7)}, FIVE)
    assert one(Attack, attack(table, 0, 0, who=BLUE, target=RED)).effort == 4
    assert one(Attack, attack(table, 0)).shifts == 5
    assert table.row(Mob, BLUE) == Mob(lost=2, damage=1)
    assert table.row(Presence, BLUE).heads == 3
    assert one(Attack, attack(table, 0, who=BLUE, target=RED)).effort == 3
    attack(table, 0)
    assert table.row(Presence, BLUE).status == Status.DOWN


@pytest.mark.parametrize("lethal", [True, False])
def test_only_a_lethal_weapon_leaves_minions_dead(lethal):
    table = stage(skills(melee=4), FIVE, weapons={"knife": {"lethal": lethal}})
    attack(table, 0)
    assert table.row(Presence, BLUE).thinned == lethal
    hit(table, 2)
    attack(table, 4)
    assert table.row(Presence, BLUE).status == (Status.DEAD if lethal else Status.DOWN)


def test_a_single_target_weapon_removes_one():
    table = stage(skills(melee=7), FIVE, weapons={"knife": {"single_target": True}})
    attack(table, 0)
    assert table.row(Mob, BLUE) == Mob(lost=1, damage=0)


def test_minions_can_be_made_to_roll_defense():
    table = stage(blue=FIVE, rules={"minions_roll_defense": True})
    assert one(Attack, attack(table, 0, 3)).defense == 5


def test_attached_minions_lend_their_bonus_and_do_not_act():
    table = stage(others=ESCORT)
    assert modifiers(attack(table, 0, 4, who=BLUE, target=RED), BLUE)["numbers"] == 1
    assert not of_kind(Chose, play(table, take_turn, GUARDS))
    assert GUARDS not in {choice.target for choice in offers(table, take_turn, RED)[0]}


def test_attached_minions_absorb_hits_first():
    table = stage(others=ESCORT)
    assert not of_kind(Hit, hit(table, 3))
    assert one(Hit, hit(table, 3)).points == 2
    assert table.row(Presence, GUARDS).status == Status.DOWN


def test_attached_minions_follow_their_leader_and_outlast_them():
    table = stage(others=ESCORT, zones=LINE)
    play(table, step, BLUE, 1)
    assert table.row(Position, GUARDS).zone == 1
    hit(table, 9, track=Track.SOCIAL)
    assert moves(offers(table, take_turn, GUARDS)[0])


@pytest.mark.parametrize(("resistance", "fleeing"), [(1, 6), (2, 3), (3, 2), (7, 0)])
def test_intimidation_scatters_effort_over_resistance(resistance, fleeing):
    table = stage(skills(intimidation=5), {"minions": 8, "quality": 3, "resistance": resistance})
    play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=[1])
    assert table.row(Presence, BLUE).heads == 8 - fleeing


def test_a_group_that_is_wholly_scattered_has_fled():
    table = stage(skills(intimidation=5), {"minions": 3})
    play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=[0])
    assert table.row(Presence, BLUE).status == Status.FLED


@pytest.mark.parametrize(
    ("skill", "ratings", "defense"),
    [
        (Skill.INTIMIDATION, {"resolve": 1, "intimidation": 3, "empathy": 4}, 3),
        (Skill.INTIMIDATION, {"resolve": 2, "intimidation": 1}, 2),
        (Skill.SPOKEN, {"resolve": 4, "empathy": 1}, 1),
        (Skill.CONVINCING, {"resolve": 2, "empathy": 4, "intimidation": 4}, 2),
    ],
)
def test_each_social_attack_has_its_resistance_rolled_every_time(skill, ratings, defense):
    table = stage(skills(intimidation=4, deceit=4, diplomacy=4), skills(**ratings))
    happened = play(table, social_attack, RED, BLUE, skill, rolls=[0, 0])
    assert (one(Hit, happened).track, one(Hit, happened).points) == (Track.SOCIAL, 4 - defense)
    again = play(table, social_attack, RED, BLUE, skill, rolls=[-4, 4])
    assert one(SocialAttack, again).shifts == 0
