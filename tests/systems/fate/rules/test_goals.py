"""Places, tasks and noncombatants, in zones and shifts."""

import re
import tomllib
from pathlib import Path

import pytest

from events.core.clock import Clock
from events.core.goals import PickedUp, TaskTried
from events.core.notes import Chose, SharedMove
from events.core.roster import Presence, Status
from events.fate.attacks import Attack
from events.fate.notes import Move
from events.fate.zones import BlockSet, Moved
from sim import BadInputError, fight, load, run, task_odds
from sim.batch.single import play_battle
from sim.engine.battle import finish
from sim.engine.goals.deeds import work_on
from sim.systems.fate.rules.movement import zone_of
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import ScriptedTable, of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, modifiers, one, play, scene, skills, stage

LOCK = {"skill": "pick locks", "difficulty": 2, "successes": 5}
#: A foe who stays where he is, and is never hurt.
POST = {"zone": "far", "tactics": ["full_defense"], **skills(defense=12)}


def about(goal, fails_if=(), blue=None, **lock):
    sides = {"red": {"goal": goal, "fails_if": list(fails_if)}, "blue": blue or {}}
    return {"zones": LINE, "tasks": {"lock": LOCK | lock}, "sides": sides, "max_rounds": 12}


def played(*keys, **more):
    finish(table := ScriptedTable(scene(*keys, **more)))
    return table


def moves_of(table, who):
    return {note.choice.move for note in of_kind(Chose, table.log) if note.who == who}


@pytest.mark.parametrize(("roll", "gained"), [(-2, 0), (-1, 1), (0, 1), (2, 3)])
def test_each_shift_is_a_success_and_so_is_a_tie(roll, gained):
    table = stage(skills(burglary=3), **about("finish lock"))
    assert one(TaskTried, play(table, work_on, RED, 0, rolls=[roll])).gained == gained


def test_modifiers_consequences_and_conditions_bear_on_a_task():
    hurt = {"modifiers": {"burglary": 1}, "health_marked": ["severe"]}
    hurt["conditions"] = {"blinded": True}
    table = stage(skills(burglary=4) | hurt, **about("finish lock"))
    happened = play(table, work_on, RED, 0, rolls=[3])
    assert modifiers(happened) == {"modifier": 1, "consequence": -2}
    assert one(TaskTried, happened).gained == 2


def test_a_step_to_the_place_costs_the_try_a_point():
    table = stage(skills(burglary=4), POST, **about("finish lock", place="middle"))
    happened = play(table, take_turn, RED, rolls=[1])
    assert modifiers(happened) == {"moving": -1}
    assert one(TaskTried, happened).gained == 2


def test_the_exact_odds_are_those_of_four_dice():
    # With 3 against 2, five shifts take +4; one success takes -1 or better, in 66 ways of 81.
    picking = scene(skills(burglary=3), **about("finish lock"))
    assert task_odds(picking, "lock", 1).chances["finished"] == pytest.approx(1 / 81)
    one_success = {"tasks.lock.successes": 1}
    assert task_odds(picking, "lock", 2, one_success).chances["finished"] == pytest.approx(
        1 - (15 / 81) ** 2
    )


def test_sampled_play_agrees_with_the_exact_odds():
    thief = skills(burglary=4) | {"health_marked": ["moderate"], "tactics": ["work"]}
    picking = scene(thief, POST, **about("finish lock", ["round 3"], failures=2))
    exact, battles = task_odds(picking, "red:lock", 3).chances["finished"], 4000
    sampled = run(picking, battles, engine="compiled", jobs=1).measures["lock.done"].value
    assert 0.2 < exact < 0.8
    assert sampled == pytest.approx(exact, abs=4 * (0.25 / battles) ** 0.5)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (about("finish lock", skill="locksmith"), "there is no skill"),
        (about("finish lock", difficulty=7), "can never be met"),
        (about("reach attic"), "attic"),
        (about("reach up") | {"places": {"up": [3, 0]}}, "write the name of a zone"),
        ({"places": {"up": "west"}}, "this scene has none"),
    ],
)
def test_mistakes_are_refused(keys, message):
    with pytest.raises(BadInputError, match=message):
        load(scene(**keys))


def test_a_place_can_be_several_zones_and_a_runner_takes_the_nearest():
    table = played({}, POST, **about("reach away"), places={"away": ["far", "middle"]})
    assert (table.row(Clock).winner, zone_of(table, RED)) == (RED, 1)


def test_a_leader_runs_the_errand_and_not_the_attached_minions():
    pack = {"pack": {"side": "red", "minions": 3, "attached_to": "red"}}
    document = scene(skills(speed=6), POST, others=pack, **about("reach east"))
    assert run(document | {"max_rounds": 1}, 8, engine="python").sides["red"].wins == 8


def test_a_noncombatant_cowers_and_is_left_alone_even_by_random_players():
    clerk = {"clerk": {"side": "red", "noncombatant": True, "tactics": "random"}}
    table = played(skills(defense=12), {"tactics": "random"}, others=clerk, **about("defeat"))
    assert moves_of(table, 2) <= {SharedMove.COWER, Move.PASS, Move.OTHER_ACTION, Move.FULL_DEFENSE}
    assert 2 not in {each.choice.target for each in of_kind(Chose, table.log) if each.who == BLUE}


def test_a_captive_is_fetched_and_gets_out():
    captive = {"captive": {"side": "red", "noncombatant": True, "zone": "east", **skills(speed=5)}}
    table = played({}, POST, others=captive, **about("escape captive"))
    assert table.row(Presence, 2).status == Status.ESCAPED
    assert table.row(Clock).winner == RED


def test_one_who_is_down_is_carried_and_the_telling_says_so():
    limp = {"side": "red", "noncombatant": True, "conditions": {"unconscious": True}}
    keys = about("reach middle with captive")
    battle = fight(scene(skills(medicine=-4), POST, others={"captive": limp}, **keys))
    assert of_kind(PickedUp, battle.events) == [PickedUp(RED, 2)]
    assert of_kind(Moved, battle.events) == [Moved(RED, 1), Moved(2, 1)]
    assert "captive is carried to middle." in battle.story()


def test_a_bodyguards_block_keeps_the_blows_off_a_ward():
    prince = {"prince": {"side": "red", "noncombatant": True, **skills(defense=-2)}}
    keys = about("survive 3", ["prince down"], {"goal": "defeat prince"})
    guard = skills(might=12, defense=12, alertness=12)
    table = played(guard, skills(melee=4), others=prince, **keys)
    assert {each.block.ward for each in of_kind(BlockSet, table.log)} == {2}
    blows = [each for each in of_kind(Attack, table.log) if each.target == 2]
    assert blows and not any(each.shifts for each in blows)


def test_the_guides_rescue_is_never_won_once_the_heir_is_down():
    guide = (Path(__file__).parents[4] / "docs" / "objectives.md").read_text()
    rescue = tomllib.loads(re.search(r"(?ms)^# rescue.toml\n(.*?)^```", guide)[1])
    tables = [play_battle(load(rescue), 0, number) for number in range(20)]
    endings = {(each.row(Clock).winner, each.row(Presence, 2).status) for each in tables}
    assert (RED, Status.STANDING) in endings and (BLUE, Status.DOWN) in endings
    assert (RED, Status.DOWN) not in endings
