"""The automated players want the goal."""

import pytest
from d20_duel import Move, Swing

from events.core.clock import Ending
from events.core.goals import Joined, PickedUp, PutDown, SteppedIn, TaskTried
from events.core.memos import Errand
from events.core.notes import Chose, SharedMove
from events.core.roster import Goal, Presence, Status
from events.core.space import Moved, Point, Position
from sim import run
from sim.engine.combatants import set_status
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.verdict import judge
from sim.tactics.rollouts import payoff
from sim.worth.errands import CONTESTING, REINFORCING, RUNNING, errand_of
from sim.worth.importance import ORDINARY, importance
from tests.support.heist import CREW, DEADLY, ROOTED, end_of, heist, played
from tests.support.scripted import ScriptedTable, of_kind

HOSTAGE = {"noncombatant": True}
FEEBLE = {"armor_class": 10, "hit_points": 1000}
ROUND_1 = {"max_rounds": 1}


def choices_of(table, name):
    return [each.choice for each in of_kind(Chose, table.log) if each.who == table.who(name)]


def first_target(document, name):
    table = played(document | ROUND_1)
    return table.scenario.names["combatants"][choices_of(table, name)[0].target]


def test_the_best_works_while_the_others_cover():
    table = played(heist("finish lock", ace={"skills": {"locks": 5}}, lock={"difficulty": 6}))
    assert {each.who for each in of_kind(TaskTried, table.log)} == {table.who("ace")}
    assert {each.move for each in choices_of(table, "thief")} == {Move.APPROACH}


def test_the_others_join_in_when_time_is_short():
    table = played(heist("finish lock", ["round 2"], aide={"skills": {"locks": 0}}))
    assert end_of(table) == (CREW, Ending.GOAL, 2)


def test_only_those_whom_by_names_work_even_a_noncombatant():
    clerk = {"skills": {"locks": 0}, **HOSTAGE}
    table = played(heist("finish lock", lock={"by": "clerk"}, clerk=clerk))
    assert {each.who for each in of_kind(TaskTried, table.log)} == {table.who("clerk")}


def test_two_tasks_go_to_two_workers():
    document = heist(["finish lock", "finish safe"], aide={"skills": {"locks": 0}})
    document["tasks"]["safe"] = document["tasks"]["lock"]
    first, second = of_kind(TaskTried, played(document).log)[:2]
    assert first.who != second.who and first.task != second.task


def test_one_who_is_named_matters_only_to_the_side_that_names_them():
    table = ScriptedTable(heist("defeat guard"))
    thief, guard = table.who("thief"), table.who("guard")
    assert importance(table, thief, guard) > importance(table, guard, guard) == ORDINARY


def test_when_the_best_worker_falls_the_next_has_the_errand_and_the_foes_eye_at_once():
    table = ScriptedTable(
        heist("finish lock", ace={"skills": {"locks": 5}}, lock={"difficulty": 6})
    )
    thief, guard = table.who("thief"), table.who("guard")
    assert not errand_of(table, thief).percent
    assert importance(table, guard, thief) == ORDINARY
    set_status(table, table.who("ace"), Status.DEAD)
    assert errand_of(table, thief).task == 0
    assert importance(table, guard, thief) > ORDINARY


def test_a_runner_runs_past_a_foe_within_reach():
    table = played(heist("reach vault", guard={"x": 1, **FEEBLE}))
    assert not [each for each in of_kind(Swing, table.log) if each.who == table.who("thief")]


def test_a_holder_is_not_lured_out_of_the_place():
    table = played(heist("hold vault 4", thief={"x": 12}))
    assert not of_kind(Moved, table.log)


@pytest.mark.parametrize(("rounds", "urgency"), [(1, RUNNING), (2, CONTESTING)])
def test_all_come_to_deny_a_hold_and_the_nearest_at_once_if_one_round_would_do(rounds, urgency):
    table = ScriptedTable(heist(f"hold vault {rounds}", sentry={"side": "guards", "x": 60}))
    errands = [errand_of(table, table.who(name)) for name in ("guard", "sentry")]
    assert errands == [Errand(urgency, place=0), Errand(REINFORCING, place=0)]


@pytest.mark.parametrize(
    ("thief", "guard", "fails_if", "urgency"),
    [
        (0, 12, [], REINFORCING),
        (0, 12, ["round 9"], RUNNING),
        (0, 20, [], RUNNING),
        (12, 12, [], RUNNING),
    ],
)
def test_with_time_to_spare_those_in_a_place_are_fought_first(thief, guard, fails_if, urgency):
    table = ScriptedTable(heist("hold vault 2", fails_if, thief={"x": thief}, guard={"x": guard}))
    assert errand_of(table, table.who("thief")).percent == urgency


def test_foes_leave_a_noncombatant_alone_who_only_cowers():
    table = played(heist(clerk={"x": 49, **HOSTAGE, **FEEBLE}, thief=ROOTED))
    assert not of_kind(Swing, table.log)
    assert {each.move for each in choices_of(table, "clerk")} == {SharedMove.COWER}


def test_foes_attack_a_noncombatant_whom_their_goal_names():
    document = heist(guards={"goal": "defeat clerk"}, clerk={"x": 49, **HOSTAGE})
    assert first_target(document, "guard") == "clerk"


def test_a_hostage_waits_to_be_fetched_and_then_makes_for_the_place():
    table = played(heist("reach vault with clerk", clerk={"y": 13, **HOSTAGE}))
    assert of_kind(Joined, table.log) == [Joined(table.who("clerk"), table.who("thief"))]
    moves = [each.move for each in choices_of(table, "clerk")]
    assert moves == [SharedMove.COWER, *[SharedMove.GO_TO] * 3]
    assert end_of(table)[:2] == (CREW, Ending.GOAL)


def test_a_follower_keeps_up_with_a_friend():
    table = played(heist(clerk={"noncombatant": "follow"}))
    assert table.row(Position, table.who("clerk")).at == Point(48)


def test_one_who_is_down_is_carried():
    table = ScriptedTable(heist("reach vault with clerk", clerk={"x": -1, **HOSTAGE}))
    set_status(table, clerk := table.who("clerk"), Status.DOWN)
    table.play_through_round(3)
    assert of_kind(PickedUp, table.log) == [PickedUp(table.who("thief"), clerk)]
    assert end_of(table) == (CREW, Ending.GOAL, 3)


@pytest.mark.parametrize("status", [Status.ESCAPED, Status.DOWN])
def test_a_load_leaves_with_its_carrier_and_is_dropped_by_one_who_falls(status):
    table = ScriptedTable(heist(clerk=HOSTAGE, aide={}))
    thief, clerk = table.who("thief"), table.who("clerk")
    set_status(table, clerk, Status.DOWN)
    table.emit(PickedUp(thief, clerk))
    set_status(table, thief, status)
    judge(table)
    assert table.row(Presence, clerk).status == status
    assert of_kind(PutDown, table.log) == [PutDown(thief, clerk)] * (status == Status.DOWN)


def test_a_carrier_cannot_attack_and_puts_down_a_load_that_need_go_nowhere():
    table = ScriptedTable(heist(clerk=HOSTAGE, guard={"x": 1, **FEEBLE}))
    set_status(table, table.who("clerk"), Status.DOWN)
    table.emit(PickedUp(table.who("thief"), table.who("clerk")))
    table.play_through_round(2)
    assert [each.move for each in choices_of(table, "thief")] == [SharedMove.PUT_DOWN, Move.ATTACK]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ({"guards": {"goal": "defeat aide"}}, "aide"),
        ({"fails_if": ["aide dead"]}, "aide"),
        ({"goal": "finish lock"}, "thief"),
        ({"goal": "reach vault with aide"}, "aide"),
        ({"guards": {"fails_if": "decoy down"}, "goal": "finish lock"}, "thief"),
    ],
)
def test_attackers_prefer_whoever_matters_to_an_easier_target(keys, wanted):
    near = {"x": 49, "armor_class": 12}
    cast = {"thief": near, "aide": near, "decoy": near | {"armor_class": 8}}
    assert first_target(heist(guard={"initiative": 20}, **cast), "guard") == "decoy"
    assert first_target(heist(guard={"initiative": 20}, **cast, **keys), "guard") == wanted


def test_a_bodyguard_steps_in_and_takes_on_the_threat():
    cast = {"prince": {"x": 20, **ROOTED}, "guard": {"x": -5, **FEEBLE}}
    cast["assassin"] = {"side": "guards", "x": 21, **FEEBLE, **ROOTED}
    assert first_target(heist(**cast), "thief") == "guard"
    table = played(heist(fails_if=["prince down"], **cast))
    assert choices_of(table, "thief")[0].move == SharedMove.FOLLOW
    assert choices_of(table, "thief")[-1].target == table.who("assassin")


def ambushed_prince(**keys):
    cast = {
        "prince": {"x": 1, **HOSTAGE, **FEEBLE},
        "guard": {"x": 2, "count": 2, **FEEBLE, **ROOTED},
    }
    document = heist(fails_if=["prince down"], guards={"goal": "defeat prince"}, **cast | keys)
    return played(document | {"max_rounds": 3})


def test_a_bodyguard_takes_the_first_attack_of_each_round():
    table = ambushed_prince()
    thief, prince = table.who("thief"), table.who("prince")
    assert [each.move for each in choices_of(table, "thief")].count(SharedMove.SHIELD) == 1
    assert [each.round for each in of_kind(SteppedIn, table.log)] == [1, 2, 3]
    swings = [each.target for each in of_kind(Swing, table.log) if each.who != thief]
    assert swings == [thief, prince] * 3


def test_a_bodyguard_who_walks_off_shields_nobody():
    table = ambushed_prince(thief={"tactics": ["shield if round = 1", "go to vault", "wait"]})
    assert [each.round for each in of_kind(SteppedIn, table.log)] == [1]


def test_a_bodyguard_stays_by_the_ward_while_another_fights():
    table = played(heist(fails_if=["prince down"], prince={"x": 1, **ROOTED}) | {"max_rounds": 3})
    assert [each.move for each in choices_of(table, "thief")] == [
        SharedMove.SHIELD,
        *[Move.WAIT] * 2,
    ]


def test_one_who_must_not_fall_plays_for_time_once_hurt():
    prince = {"x": 49, "hit_points": 200, "armor_class": 0}
    table = ScriptedTable(heist(fails_if=["prince down"], prince=prince, guard=DEADLY))
    assert goal_of(table, table.who("prince")) == Goal.DEFEAT
    table.play_through_round(1)
    assert goal_of(table, table.who("prince")) == Goal.SURVIVE


def test_search_values_progress_and_a_win_above_health():
    table = ScriptedTable(heist("finish lock"))
    payoffs = []
    for round in range(4):
        table.play_through_round(round)
        payoffs.append(payoff(table, table.who("thief")))
    assert payoffs == sorted(set(payoffs)) and payoffs[-1] > 100
    assert payoff(table, table.who("guard")) < -100


def test_a_priority_list_names_places_tasks_and_their_facts():
    orders = [
        "go to the vault if lock.progress >= 1",
        "work on lock if not at vault and distance to vault > 6",
        "work on lock if at vault and not lock.done",
    ]
    result = run(heist(thief={"tactics": orders}), 1, engine="python")
    assert [line.fired for line in result.tactics][1:] == [1, 2]
    assert result.measures["lock.done"].value == 1


@pytest.mark.parametrize(
    ("failures", "guards", "move"),
    [([], 1, Move.ATTACK), (["round 9"], 1, SharedMove.WORK), ([], 3, SharedMove.WORK)],
)
def test_a_worker_fights_first_only_with_time_and_a_fair_chance(failures, guards, move):
    foe = {"x": 1, "count": guards, **FEEBLE}
    table = played(heist("finish lock", failures, guard=foe) | {"max_rounds": 9})
    assert choices_of(table, "thief")[0].move == move
