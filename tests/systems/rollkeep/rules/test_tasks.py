from math import sqrt

import icepool
import pytest

from events.core.goals import TaskTried
from events.core.notes import SharedMove
from events.rollkeep.notes import Move
from sim import run, task_odds
from sim.systems.rollkeep.loading.notation import show_pool
from sim.systems.rollkeep.rules.tasks import task_pool
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import A, Ring, fight, refused

#: 5k2.
THIEF = {"intelligence": 3, "skills": {"electronics": 2}}


def scene(rules=None, **task):
    lock = {"skill": "electronics", "successes": 9, **task}
    return {
        "tasks": {"lock": lock},
        "sides": {"red": {"goal": "finish lock"}},
        "rules": rules or {},
    }


@pytest.mark.parametrize(
    ("kept", "keys", "gained"),
    [
        ([7, 7], {}, 0),
        ([8, 7], {}, 1),
        ([10, 1, 8], {}, 1),
        ([10, 2, 8], {}, 2),
        ([10, 9, 9], {}, 3),
        ([10, 9, 9], {"raises": 1}, 2),
        ([10, 9, 9], {"threshold": 25}, 1),
        ([10, 9, 9], {"rules": {"raise_step": 3}}, 5),
    ],
)
def test_a_try_gives_a_success_and_one_for_each_raise(kept, keys, gained):
    happened = Ring(THIEF, **scene(**keys)).turn(
        A, SharedMove.WORK, Move.WAIT, dice=[*kept, 1, 1, 1]
    )
    assert [each.gained for each in of_kind(TaskTried, happened)] == [gained]


@pytest.mark.parametrize(
    ("sheet", "task", "pool"),
    [
        ({}, {}, "5k2"),
        ({"wounds": 11, "fatigue": 1}, {}, "3k2"),
        ({"conditions": {"blinded": True}}, {}, "3k2"),
        ({"modifiers": {"all": "+1k1"}}, {}, "6k3"),
        ({"specializations": {"electronics": "lock"}}, {}, "6k3"),
        ({}, {"requires": "safes"}, "3k0"),
        ({"advantages": ["charisma 2"]}, {}, "5k2"),
        ({"advantages": ["charisma 2"]}, {"social": True}, "7k2"),
        ({"advantages": ["acute senses 2"]}, {"ability": "perception"}, "6k2"),
        ({"agility": 4, "skills": {"climbing": 1}}, {"skill": "climbing"}, "5k1"),
        ({"agility": 4, "modifiers": {"stealth": 1}}, {"skill": "stealth"}, "5k0"),
        ({"skills": {"safecracking": 3}}, {"skill": "Safecracking"}, "6k3"),
        ({"strength": 4}, {"skill": "strength"}, "6k2"),
        ({"skills": {"demolition": 3}, "armor": "battlesuit"}, {"skill": "demolition"}, "3k0"),
    ],
)
def test_a_task_takes_every_modifier(sheet, task, pool):
    assert show_pool(task_pool(Ring(THIEF | sheet, **scene(**task)), A, 0)) == pool


def test_the_untrained_may_try_unless_the_task_says_otherwise():
    assert SharedMove.WORK in Ring({}, **scene()).offered(A)
    assert SharedMove.WORK not in Ring({}, {}, THIEF, **scene(trained=True)).offered(A)
    with refused("nobody of red may try"):
        Ring({}, **scene(trained=True))


def test_a_skill_that_is_on_no_list_and_no_sheet_is_refused():
    with refused("tasks.lock.skill", "electronics"):
        Ring(THIEF, **scene(skill="electronix"))


def test_a_resistance_test_takes_no_second_ability():
    with refused("resistance test"):
        Ring(THIEF, **scene(skill="strength", ability="agility"))


def test_exact_odds_agree_with_icepool_and_with_play():
    total = icepool.d10.explode(depth=5).highest(5, 2)
    one_try = total.map(lambda each: max(0, each // 5 - 2))
    expected = float((2 @ one_try).probability(">=", 3))
    keys = scene(successes=3)
    keys["sides"]["red"]["fails_if"] = "round 2"
    scenario = fight(THIEF, {"speed": 0}, **keys)
    assert task_odds(scenario, "lock", 2).chances["finished"] == pytest.approx(expected, abs=1e-4)
    played = run(scenario, 400, engine="python", jobs=1).sides["red"].rate
    assert played == pytest.approx(expected, abs=3.5 * sqrt(0.25 / 400))
