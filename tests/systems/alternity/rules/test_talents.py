"""A bonus is -1 step, and a roll below Ordinary has failed."""

import pytest

from events.alternity.notes import Move
from events.core.notes import Chose, SharedMove
from sim import attack_odds, fight, task_odds
from tests.support.talents import assert_all_four_are_played
from tests.systems.alternity.arena import KNIFE, PISTOL, Arena, F, O, attack_steps, checks, scenario

GIFTED = {**KNIFE, "talents": ["knack"]}
LOCK = {
    "tasks": {"lock": {"skill": "hacking", "successes": 1}},
    "sides": {"red": {"goal": "finish lock"}},
}


def knack(**keys):
    return {"talents": {"knack": keys}}


@pytest.mark.parametrize(
    ("named", "step"),
    [([], -1), ("blade", -1), ("Melee Weapons", -1), ("str", -1), ("pistol", 0), ("dex", 0)],
)
def test_a_bonus_goes_once_to_a_skill_its_broad_skill_or_its_ability(named, step):
    assert attack_steps(GIFTED, **knack(bonus=1, checks=named)) == [step]


def test_a_targets_talent_adds_steps():
    assert attack_steps(KNIFE, {"perks": ["knack 2"]}, **knack(against=1)) == [2]


def test_a_bonus_reaches_action_checks_and_tasks():
    arena = Arena(GIFTED, acts=None, **knack(bonus=2, checks="action check"))
    happened = arena.play() + arena.play()
    assert [checks(happened, who)[0].step for who in (0, 1)] == [-2, 0]
    hacker = {"skills": {"hacking": 1}, "talents": ["knack"]}
    arena = Arena(hacker, **LOCK, **knack(bonus=1, checks="Computer Science"))
    assert checks(arena.play(SharedMove.WORK))[0].step == -1


@pytest.mark.parametrize("thick", ["bob", "cal"])
@pytest.mark.parametrize(
    ("limits", "soaks"),
    [({}, True), ({"when": "unhurt"}, True), ({"checks": "melee attack"}, False)],
)
def test_greedy_shoots_whom_no_talent_shields(thick, limits, soaks):
    def first_target(hide):
        document = scenario(PISTOL, gap=5, others={"cal": {"position": [0, 5]}}, **knack(**hide))
        document["combatants"][thick]["talents"] = ["knack"]
        document["combatants"]["ann"]["action_check"] = 30
        chosen = (each for each in fight(document).events if type(each) is Chose and each.who == 0)
        return next(each.choice.target for each in chosen if each.choice.move == Move.ATTACK)

    other = {"bob": 2, "cal": 1}[thick]
    assert first_target({"soak": 8, **limits}) == (other if soaks else first_target({}))


def test_a_failure_is_rolled_again_and_soak_is_as_armor():
    talents = {"talents": {"knack": {"reroll": True}, "hide": {"soak": 2}}}
    arena = Arena(GIFTED, {"talents": ["hide"]}, **talents)
    happened = arena.play(Move.ATTACK, Move.ATTACK, dice=[15, 10, 3])
    assert [each.degree for each in checks(happened)] == [F, O]
    assert arena.boxes() == (2, 2, 0)  # d4+1w is 4 wounds and 2 stuns, less 2 wounds


def test_exact_odds_count_a_reroll_and_soak():
    def odds(bob=None, **keys):
        return attack_odds(scenario(GIFTED, bob, **keys), "ann:bob")

    assert odds(**knack(reroll=True)).chances["hit"] == pytest.approx(1 - 0.4**2)
    assert odds({"talents": ["knack"]}, **knack(soak=20)).figures["mean_wound"] == 0
    hacker = {"skills": {"hacking": 2}, "talents": ["knack"]}
    fight = scenario(hacker, **LOCK, **knack(reroll=True))
    assert task_odds(fight, "lock", 1).chances["finished"] == pytest.approx(1 - 0.4**2)


def test_greedy_plays_them_on_both_engines():
    assert_all_four_are_played("alternity/mirror", "red", "blue")
