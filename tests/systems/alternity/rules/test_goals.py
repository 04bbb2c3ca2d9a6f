"""Tasks, places and noncombatants."""

from fractions import Fraction

import pytest

from events.alternity.attacks import Attack
from events.alternity.notes import Move
from events.alternity.terms import Pace
from events.core.goals import SteppedIn, TaskTried, Work
from events.core.notes import Chose, SharedMove
from events.core.roster import Presence, Status
from sim import BadInputError, load, run, task_odds
from sim.batch.single import play_battle
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import (
    ANN,
    BOB,
    PISTOL,
    Arena,
    checks,
    on,
    ranked,
    scenario,
    using,
)

CY = 2
FINISH = {"sides": {"red": {"goal": "finish lock"}}}
BYSTANDER = {"noncombatant": True, "position": [3, 0]}


def task(skill="security", **keys):
    return {"tasks": {"lock": {"skill": skill, "successes": 4, **keys}}, **FINISH}


HACKER = {"int": 12, "skills": {"security": 2}}


@pytest.mark.parametrize(
    ("die", "work"),
    [(3, Work(3)), (7, Work(2)), (14, Work(1)), (15, Work(0, 1)), (20, Work(0, 0, True))],
)
def test_a_task_is_a_complex_check(die, work):
    (tried,) = of_kind(TaskTried, Arena(HACKER, **task()).play(SharedMove.WORK, dice=[die]))
    assert tried.work == work


@pytest.mark.parametrize(
    ("ann", "keys", "score", "step"),
    [
        (HACKER, task(difficulty=2), 14, 2),
        ({**HACKER, "per": 6}, task(ability="per"), 8, 0),
        ({"skills": {"security": True}}, task(), 10, 1),
        ({"scores": {"security": 15}, "modifiers": {"security": -1}}, task(), 15, -1),
        ({**HACKER, "damage": {"fatigue": 2}}, task(), 14, 2),
        ({**HACKER, "conditions": {"demoralized": True}}, task(), 14, 1),
        ({"skills": {"repair": 3}}, task("Technical Science-repair"), 13, 0),
        ({"dex": 13, "skills": {"pickpocket": 1}}, task("lockpick"), 13, 1),
        ({"dex": 13}, {**task("lockpick"), "gravity": "zero"}, 6, 4),
        ({"skills": {"air vehicle": 4}}, task("air vehicle"), 14, -1),
        ({"str": 12}, task("strength"), 12, 1),
    ],
)
def test_any_skill_is_rolled_with_all_its_steps(ann, keys, score, step):
    (check,) = checks(Arena(ann, **keys).play(SharedMove.WORK))
    assert (check.score, check.step) == (score, step)


@pytest.mark.parametrize(
    ("ann", "bob", "keys", "words"),
    [
        ({}, HACKER, task(), "may try"),
        ({}, {}, task("air vehicle"), "may try"),
        ({}, {}, task("lockpik"), "lockpick"),
        ({}, {}, task("repair", ability="dex"), "its ability"),
    ],
)
def test_a_task_that_makes_no_sense_is_refused(ann, bob, keys, words):
    with pytest.raises(BadInputError, match=words):
        load(scenario(ann, bob, **keys))


def test_exact_odds_agree_with_arithmetic_and_with_play():
    keys = task(successes=3) | {"max_rounds": 2}
    ann, bob = {**HACKER, "actions": 1}, {"position": [900, 0]}
    keys["sides"] = {"red": {"goal": "finish lock", "fails_if": "round 2"}}
    fight = scenario(ann, bob, **keys)
    ordinary, good, amazing, failure = (Fraction(faces, 20) for faces in (7, 4, 3, 5))
    second = good * (ordinary + good + amazing) + ordinary * (good + amazing) + failure * amazing
    assert task_odds(fight, "lock", 2).chances["finished"] == pytest.approx(amazing + second)
    played = run(fight, 600, engine="python", jobs=1).measures["lock.done"].value
    assert played == pytest.approx(amazing + second, abs=0.06)


def test_one_goes_to_a_place_and_stops_inside_it():
    keys = {"places": {"gate": [0, 10, 3]}, "sides": {"red": {"goal": "hold gate 2"}}}
    arena = Arena(**keys)
    arena.play()
    assert arena.place() == (0, 8, 0)


def test_a_bystander_is_left_alone_but_not_by_a_blast():
    arena = Arena(
        ranked("concussion grenade", throw=4),
        gap=9,
        others={"cy": {**BYSTANDER, "position": [9, 1]}},
    )
    arena.play(on(Move.ATTACK, BOB), dice=[9, *[1] * 6])
    assert CY not in {each.target for _, offers in arena.questions for each in offers}
    assert any(arena.boxes(CY))


def test_a_noncombatant_neither_attacks_nor_leaves_its_spot():
    arena = Arena(others={"cy": BYSTANDER | PISTOL}, acts=(4, 4, 0))
    arena.play()
    assert arena.offered(CY) == {Move.WAIT, SharedMove.COWER}


def test_one_who_flees_takes_its_own_exit():
    fleeing = {**BYSTANDER, "noncombatant": "flee", "exit": [3, 9]}
    arena = Arena(others={"cy": fleeing}, acts=(4, 4, 0))
    arena.play()
    assert (arena.place(CY), arena.row(Presence, CY).status) == ((3, 9, 0), Status.ESCAPED)


def test_a_carrier_goes_at_half_speed_and_cannot_attack():
    limp = {"side": "red", "noncombatant": True, "position": [0, 1], "damage": {"wound": 10}}
    arena = Arena(PISTOL, gap=50, others={"cy": limp})
    arena.play(SharedMove.CARRY)
    arena.play(Move.RETREAT, using(Move.MOVE, Pace.RUN))
    assert Move.ATTACK not in arena.offered()
    assert arena.place(CY) == arena.place() == (-6, 0, 0)


def test_a_bodyguard_steps_in_and_is_shot_instead():
    sides = {"red": {"goal": "defeat cy"}, "blue": {"fails_if": "cy down"}}
    arena = Arena(
        PISTOL, gap=30, others={"cy": {**BYSTANDER, "position": [30, 1]}}, sides=sides, acts=(1, 0)
    )
    assert of_kind(Chose, arena.play())[0].choice.move == SharedMove.SHIELD
    happened = arena.play(on(Move.ATTACK, CY), Move.ATTACK, Move.WAIT)
    assert of_kind(SteppedIn, happened)
    assert [(each.who, each.target) for each in of_kind(Attack, happened)] == [(ANN, BOB)]


def test_in_the_hostage_fight_one_works_and_others_fetch_and_carry():
    fight = load("alternity/hostage")
    names, log = fight.names["combatants"], play_battle(fight, 0, 0).log
    chosen = {(names[each.who].split()[0], each.choice.move) for each in of_kind(Chose, log)}
    assert {
        ("marshal", SharedMove.CARRY),
        ("marshal", Move.ATTACK),
        ("envoy", Move.ESCAPE),
    } <= chosen
    assert ("sapper", SharedMove.GO_TO) in chosen
