"""The ends of the line, places, tasks, noncombatants, screening and towing."""

from math import sqrt

import icepool
import pytest

from events.core.clock import BattleEnded, Ending
from events.core.goals import TaskTried
from events.core.notes import SharedMove
from events.core.roster import Broke, Status
from events.vehicles.gunnery import Attack
from events.vehicles.notes import Move
from sim import BadInputError, load, run, task_odds
from sim.engine.combatants import set_status
from sim.engine.ending import rout_the_broken
from sim.engine.goals.verdict import judge
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import ACE, DICE, Bridge, net, pick, scenario

FAR = {"position": 9}
WARD = {"side": "red", "ship": "gnat", "important": True, "noncombatant": True}


def course(**task):
    keys = {"skill": "astrogation", "successes": 9, **task}
    return {"tasks": {"course": keys}, "sides": {"red": {"goal": "finish course"}, "blue": {}}}


def escort(ward=None, red=None, goal="escape ward"):
    sides = {"red": {"goal": goal}, "blue": {"goal": "defeat ward"}}
    return Bridge(red, others={"ward": WARD | (ward or {})}, sides=sides)


@pytest.mark.parametrize(("size", "steps"), [(None, {-2, -1, 1, 2}), (1, {1})])
def test_no_move_leaves_the_line(size, steps):
    table = Bridge({"current_speed": 5}, **({"size": size} if size else {}))
    table.turn("red", Move.FLY, pick(Move.MOVE, amount=1))
    offered = {each.amount for asked in table.offered for each in asked if each.move == Move.MOVE}
    assert offered | {table.helm("red").position} == steps


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (scenario({}, FAR, size=5), "position from 0 to 5"),
        (scenario(size=5, places={"gate": [6, 7]}), "places.gate"),
        (scenario(**course(skill="astrogaton")), "astrogation"),
        (scenario({"criticals": ["stress"], "air_left": 2}), "hull torn"),
    ],
)
def test_mistakes_are_refused(document, words):
    with pytest.raises(BadInputError, match=words):
        load(document)


@pytest.mark.parametrize(("speed", "position"), [(3, 1), (5, 2)])
def test_a_journey_is_a_move_at_the_ship_s_speed(speed, position):
    sides = {"red": {"goal": "reach gate"}, "blue": {}}
    table = Bridge({"current_speed": speed}, places={"gate": [4, 5]}, sides=sides)
    table.turn("red", SharedMove.GO_TO)
    assert table.helm("red").position == position


def test_a_task_is_worked_only_at_its_place():
    scene = course(place="gate") | {"places": {"gate": [4, 5]}}
    offered = [
        SharedMove.WORK in Bridge({"position": at}, **scene).moves("red") for at in (3, 4, 5, 6)
    ]
    assert offered == [False, True, True, False]


@pytest.mark.parametrize(("successes", "gained"), [(-1, 0), (0, 0), (1, 1), (3, 3)])
def test_each_net_success_counts(successes, gained):
    happened = Bridge(**course()).turn("red", SharedMove.WORK, rolls=[net(successes)])
    assert [each.gained for each in of_kind(TaskTried, happened)] == [gained]


@pytest.mark.parametrize(
    ("sheet", "task", "pool"),
    [
        ({}, {}, "1y2g2p"),
        ({"intellect": 4, "astrogation": 2}, {"difficulty": 4}, "2y2g4p"),
        ({"modifiers": {"astrogation": -2}}, {}, "1y2g2p2k"),
        ({}, {"skill": "piloting"}, "1y2g1b2p"),
    ],
)
def test_a_task_takes_every_modifier(sheet, task, pool):
    assert Bridge(sheet, **course(**task)).pool("red", SharedMove.WORK) == pool


def test_exact_odds_agree_with_icepool_and_with_play():
    y, g, p = (
        icepool.Die([sum(map(face.count, "sT")) - face.count("f") for face in DICE[kind].split()])
        for kind in ("proficiency", "ability", "difficulty")
    )
    one_try = (y + 2 @ g + 2 @ p).map(lambda each: max(0, each))
    expected = float((2 @ one_try).probability(">=", 3))
    keys = course(successes=3)
    keys["sides"]["red"]["fails_if"] = "round 2"
    fight = load(scenario({}, {"speed": 0, "weapons": []} | FAR, **keys))
    assert task_odds(fight, "course", 2).chances["finished"] == pytest.approx(expected)
    played = run(fight, 200, engine="python", jobs=1).sides["red"].rate
    assert played == pytest.approx(expected, abs=3.5 * sqrt(0.25 / 200))


def test_a_noncombatant_evades_but_does_not_fight():
    moves = escort(goal="defeat").moves("ward")
    assert Move.EVADE in moves
    assert not moves & {Move.ATTACK, Move.AIM, Move.USE_SENSORS, Move.PURSUE, Move.FLY, Move.JUMP}


def test_a_noncombatant_is_attacked_only_as_a_goal():
    def targets(table):
        table.turn("blue")
        return {each.target for each in table.offered[0] if each.move == Move.ATTACK}

    assert targets(Bridge(others={"ward": WARD})) == {0}
    assert targets(escort()) == {0, 2}


@pytest.mark.parametrize(("speed", "offered"), [(3, True), (0, False)])
def test_only_a_moving_ship_screens(speed, offered):
    assert (SharedMove.SHIELD in escort(red={"current_speed": speed}).moves("red")) == offered


def test_a_screen_takes_the_attack():
    table = escort()
    table.turn("red", SharedMove.SHIELD)
    happened = table.turn("blue", pick(Move.ATTACK, target=table.who("ward")))
    assert [each.target for each in of_kind(Attack, happened)] == [table.who("red")]


@pytest.mark.parametrize(
    ("silhouette", "weapon", "offered"),
    [(3, "laser", True), (4, "laser", False), (4, "beam", True)],
)
def test_a_larger_ship_is_towed_only_by_a_beam(silhouette, weapon, offered):
    table = escort({"silhouette": silhouette, "damage": {"strain": 8}}, {"weapons": [weapon]})
    assert (SharedMove.CARRY in table.moves("red")) == offered


def test_a_ship_in_tow_flies_and_jumps_with_its_tug():
    table = escort({"damage": {"strain": 8}}, ACE)
    table.turn("red", SharedMove.CARRY, Move.FLY, pick(Move.MOVE, amount=1))
    table.next_round()
    judge(table)
    assert table.helm("ward").position == 1
    table.turn("red", Move.JUMP, rolls=[net(3)])
    table.next_round()
    assert table.status("ward") == Status.ESCAPED


def test_a_hull_that_starts_torn_loses_its_air_on_time():
    table = Bridge({"criticals": ["hull torn"], "air_left": 2})
    table.next_round()
    assert table.status("red") == Status.STANDING
    table.next_round()
    assert table.status("red") == Status.DOWN


@pytest.mark.parametrize(
    ("document", "switch"),
    [
        (scenario({"criticals": ["hull torn"], "air_left": 2}, atmosphere=True), "atmosphere"),
        (
            scenario({"weapons": [{"damage": 5, "vicious": 1}]}, rules={"vicious_on_ships": False}),
            "vicious_on_ships",
        ),
    ],
)
def test_a_key_whose_switch_is_off_warns(document, switch):
    assert any(switch in each for each in load(document).warnings)


@pytest.mark.parametrize(
    ("red", "blue"),
    [
        ({"goal": "escape ward"}, {"goal": "defeat ward"}),
        ({"goal": "escape ward"}, {"goal": "reach gate"}),
        ({}, {"goal": "reach gate", "fails_if": "ward left"}),
    ],
)
def test_a_runner_who_outlives_the_escort_can_still_get_away(red, blue):
    ward = WARD | {"noncombatant": "flee"}
    table = Bridge(others={"ward": ward}, sides={"red": red, "blue": blue}, places={"gate": 9})
    set_status(table, table.who("red"), Status.DEAD)
    assert judge(table).ending == Ending.UNDECIDED
    set_status(table, table.who("ward"), Status.ESCAPED)
    assert judge(table).winner == 0


def test_crew_are_defeated_with_their_ship():
    sides = {"red": {}, "blue": {"goal": "defeat ward pilot"}}
    table = Bridge(others={"ward": WARD}, sides=sides)
    set_status(table, table.who("ward"), Status.DOWN)
    assert judge(table) == BattleEnded(1, Ending.GOAL)


def test_the_crew_of_a_disabled_ship_do_not_run_with_their_side():
    table = Bridge(others={"hulk": {"side": "red"}}, sides={"red": {"breaks_at": 1}, "blue": {}})
    set_status(table, table.who("hulk"), Status.DOWN)
    assert rout_the_broken(table) and of_kind(Broke, table.log) == [Broke(0, 1)]
    assert table.status("red pilot") == Status.FLED
    assert table.status("hulk pilot") == Status.STANDING
