"""A bonus is +1, and a roll has failed when its dice sum to less than 0."""

import icepool
import pytest

from events.fate.attacks import Attack, SocialAttack
from events.fate.sheets import Skill
from events.fate.stress import Hit
from sim import attack_odds
from sim.systems.fate.rules.social import social_attack
from tests.support.talents import assert_all_four_are_played
from tests.systems.fate.stage import BLUE, RED, attack, one, play, scene, stage

GIFTED = {"stunts": ["knack"], "skills": {"melee": 2, "intimidation": 1}}


def knack(**keys):
    return {"talents": {"knack": keys}}


@pytest.mark.parametrize(
    ("named", "blow", "threat"),
    [("Fight", 4, 1), ("attack", 4, 3), ("ranged attack", 2, 1), ("melee attack", 4, 1)],
)
def test_a_bonus_goes_to_what_it_names(named, blow, threat):
    table = stage(GIFTED, **knack(bonus=2, checks=named))
    words = play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=(0, 4))
    assert one(SocialAttack, words).effort == threat
    assert one(Attack, attack(table, 0, 4)).effort == blow


def test_a_parent_skill_takes_in_its_sub_skills_and_a_target_hinders():
    gunman = {"stunts": ["knack"], "weapons": ["pistol"]}
    talents = {"knack": {"bonus": 3, "checks": "Shoot"}, "wiry": {"against": 1}}
    table = stage(gunman, {"stunts": ["wiry 2"]}, talents=talents)
    assert one(Attack, attack(table, 0, 4)).effort == 3 - 2


def test_poor_dice_are_rolled_again_and_soak_comes_off_the_shifts():
    table = stage(
        GIFTED, {"stunts": ["hide"]}, talents={"knack": {"reroll": True}, "hide": {"soak": 1}}
    )
    assert one(Hit, attack(table, -1, 1, 0)).points == 2 + 1 - 1


def test_exact_odds_count_a_reroll_and_soak():
    dice = 4 @ icepool.Die([-1, 0, 1])
    shifts = dice.map(lambda total: dice if total < 0 else total) + 2 - dice - 1
    talents = {"knack": {"reroll": True}, "hide": {"soak": 1}}
    odds = attack_odds(scene(GIFTED, {"stunts": ["hide"]}, talents=talents), "red:blue")
    assert odds.chances["miss"] == pytest.approx(float((shifts <= 0).probability(True)))
    assert odds.figures["mean_shifts"] == pytest.approx(float(shifts.clip(0).mean()))


def test_greedy_plays_them_on_both_engines():
    assert_all_four_are_played("fate/mirror", "red", "blue")
