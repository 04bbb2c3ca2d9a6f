"""What the goals change in greedy's choices."""

import pytest

from events.alternity.notes import Move, Purpose
from events.alternity.terms import Degree
from events.core.notes import Choice
from events.core.roster import NOBODY
from sim.systems.alternity.ai.attacking import next_target_worth
from sim.systems.alternity.ai.worth import worth
from sim.systems.alternity.rules.intents import Intent
from tests.systems.alternity.arena import ANN, BOB, PISTOL, Arena, chosen, ranked

CY = 2
RIFLEMAN = ranked("11mm charge rifle", rifle=2)
CHASE = {"blue": {"goal": "escape"}}
HUNT = {"red": {"goal": "defeat bob"}}


def spends(arena, purpose, degree, other=NOBODY):
    return worth(arena, ANN, Choice(Move.LAST_RESORT, other, purpose, degree)) > 0


def at_work(points, successes=4, failures=3):
    sapper = {**ranked("11mm charge rifle", rifle=2, demolitions=4), "last_resorts": points}
    tasks = {"timer": {"skill": "demolitions", "successes": successes, "failures": failures}}
    return Arena(sapper, tasks=tasks, sides={"red": {"goal": "finish timer"}})


@pytest.mark.parametrize(("goal", "all_out"), [("reach gate", True), ("hold gate 2", False)])
def test_one_who_only_has_to_get_there_goes_all_out(goal, all_out):
    arena = Arena(PISTOL, places={"gate": [-60, 0]}, sides={"red": {"goal": goal}})
    assert (Move.ALL_OUT in chosen(arena)) == all_out


@pytest.mark.parametrize(
    ("ann", "ground", "backs_off"),
    [
        ({}, {"gap": 14}, True),
        ({}, {"gap": 16}, False),
        ({"cover": "heavy"}, {"gap": 14}, False),
        ({}, {"gap": 14, "size": [20, 20]}, False),
    ],
)
def test_one_who_has_to_last_backs_away_from_a_near_gun_in_the_open(ann, ground, backs_off):
    arena = Arena(PISTOL | ann, PISTOL, sides={"red": {"goal": "survive 3"}}, **ground)
    assert (Move.RETREAT in chosen(arena)) == backs_off


def test_neither_a_worker_nor_one_who_has_to_last_buys_an_action():
    fighter = {**RIFLEMAN, "last_resorts": 2}
    arenas = Arena(fighter), at_work(2), Arena(fighter, sides={"red": {"goal": "survive 3"}})
    bought = [spends(each, Purpose.ACTION_CHECK, Degree.FAILURE) for each in arenas]
    assert bought == [True, False, False]


@pytest.mark.parametrize(
    ("points", "successes", "degree", "pays"),
    [
        (1, 4, Degree.ORDINARY, False),
        (2, 4, Degree.ORDINARY, True),
        (1, 2, Degree.ORDINARY, True),
        (1, 1, Degree.ORDINARY, False),
        (2, 1, Degree.ORDINARY, False),
        (1, 4, Degree.CRITICAL_FAILURE, True),
    ],
)
def test_a_workers_last_point_ends_the_task_or_saves_it(points, successes, degree, pays):
    assert spends(at_work(points, successes), Purpose.TASK, degree) == pays


@pytest.mark.parametrize(("failures", "pays"), [(1, True), (2, False)])
def test_a_workers_last_point_mends_the_last_failure_that_a_task_allows(failures, pays):
    assert spends(at_work(1, failures=failures), Purpose.TASK, Degree.FAILURE) == pays


@pytest.mark.parametrize(
    ("sides", "pays"),
    [({}, False), (HUNT, True), (CHASE, True), (CHASE | {"red": {"fails_if": "bob down"}}, False)],
)
def test_a_point_goes_sooner_on_a_shot_that_may_win_the_fight(sides, pays):
    arena = Arena({**PISTOL, "last_resorts": 1}, {"armor": "battle jacket"}, sides=sides)
    arena.put(ANN, Intent(Move.ATTACK, BOB, 0))
    assert spends(arena, Purpose.ATTACK, Degree.FAILURE, BOB) == pays


def test_a_harmless_foe_is_no_less_of_a_target_where_the_goal_names_them():
    def shot_at(bob):
        arena = Arena(PISTOL, bob, others={"cy": {"position": [0, 5], **RIFLEMAN}}, sides=HUNT)
        return worth(arena, ANN, Choice(Move.ATTACK, BOB, 0, 0))

    assert shot_at({}) == shot_at(RIFLEMAN)


@pytest.mark.parametrize(("sides", "target"), [({}, CY), (HUNT, BOB)])
def test_autofire_stays_on_one_whose_fall_wins_the_fight(sides, target):
    arena = Arena(RIFLEMAN, gap=9, others={"cy": {"position": [9, 5]}}, sides=sides)
    arena.put(ANN, Intent(Move.ATTACK, BOB, 0))
    assert max((BOB, CY), key=lambda foe: next_target_worth(arena, ANN, foe)) == target
