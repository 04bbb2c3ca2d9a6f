"""Who wins a fight that is about something."""

import pytest

from events.core.clock import BattleEnded, Ending
from events.core.goals import PlaceHeld, TaskTried, Work
from events.core.roster import NOBODY, Presence, Status
from sim.engine.combatants import set_status
from sim.engine.goals.verdict import after_aftermath, judge
from tests.support.heist import CREW, DEADLY, GUARDS, ROOTED, end_of, heist, judged, played
from tests.support.scripted import ScriptedTable, of_kind

GOES_ON = (NOBODY, Ending.UNDECIDED)
BOSS = {"side": "guards", "count": 2}
HOSTAGE = {"noncombatant": True}
CLERK = {"side": "guards", "noncombatant": "cower", "skills": {"locks": 0}}


def test_a_task_is_finished_by_its_successes():
    assert end_of(played(heist("finish lock"))) == (CREW, Ending.GOAL, 3)


def test_a_task_with_a_place_is_worked_only_there():
    assert end_of(played(heist("finish lock", lock={"place": "vault"}))) == (CREW, Ending.GOAL, 5)


def test_a_place_is_reached():
    assert end_of(played(heist("reach the vault"))) == (CREW, Ending.GOAL, 2)


def test_a_list_of_goals_needs_all_and_each_stays_met():
    document = heist(["reach vault", "reach home", "finish lock"])
    document["places"]["home"] = [-6, 0, 0]
    assert end_of(played(document)) == (CREW, Ending.GOAL, 3 + 2 + 3)


def test_a_place_is_held_for_rounds_in_a_row():
    assert end_of(played(heist("hold vault 3"))) == (CREW, Ending.GOAL, 4)


def test_a_foe_in_the_place_breaks_the_hold():
    table = played(heist("hold vault 5", guard={"x": 36, "speed": 6}))
    assert [(each.round, each.held) for each in of_kind(PlaceHeld, table.log)] == [
        (2, 1),
        (3, 2),
        (4, 0),
    ]
    assert end_of(table)[1] == Ending.TIME


def test_a_side_fails_when_its_round_has_ended():
    assert end_of(played(heist("finish lock", ["round 2"]))) == (GUARDS, Ending.FAILURE, 2)
    assert end_of(played(heist("finish lock", ["round 3"]))) == (CREW, Ending.GOAL, 3)


@pytest.mark.parametrize(("deed", "round"), [("crew reaches vault", 2), ("crew finish lock", 3)])
def test_a_side_fails_by_anothers_deed_which_that_side_then_attempts(deed, round):
    assert end_of(played(heist(guards={"fails_if": deed}))) == (CREW, Ending.FAILURE, round)


@pytest.mark.parametrize(
    ("word", "failing"),
    [
        ("down", {Status.DOWN, Status.DEAD}),
        ("dead", {Status.DEAD}),
        ("left", {Status.FLED, Status.ESCAPED, Status.SURRENDERED}),
    ],
)
def test_any_one_of_a_group_fails_the_side(word, failing):
    document = heist(fails_if=[f"aide {word}"], aide={"count": 2})
    for status in Status:
        expected = (GUARDS, Ending.FAILURE) if status in failing else GOES_ON
        assert judged(document, aide_2=status) == expected


def test_all_of_a_group_must_be_defeated():
    document = heist("defeat boss", boss=BOSS)
    assert judged(document, boss_1=Status.DEAD) == GOES_ON
    assert judged(document, boss_1=Status.DEAD, boss_2=Status.DOWN) == (CREW, Ending.GOAL)


def test_a_quarry_who_escapes_puts_the_goal_out_of_reach():
    assert judged(heist("defeat boss", boss=BOSS), boss_1=Status.ESCAPED) == (
        GUARDS,
        Ending.FAILURE,
    )


def test_a_task_is_out_of_reach_once_all_who_may_try_are_dead():
    document = heist("finish lock", aide={})
    assert judged(document, thief=Status.DOWN) == GOES_ON
    assert judged(document, thief=Status.DEAD) == (GUARDS, Ending.FAILURE)


@pytest.mark.parametrize("backwards", [False, True])
def test_things_that_come_true_together_do_not_go_by_the_file(backwards):
    def verdict(document, **statuses):
        for section in ("sides", "combatants") if backwards else ():
            document[section] = dict(reversed(document[section].items()))
        winner, _ = judged(document, **statuses)
        return None if winner == NOBODY else list(document["sides"])[winner]

    fallen = {"boss": Status.DEAD, "aide": Status.DEAD}
    cast = {"boss": {"side": "guards"}, "aide": {}}
    assert verdict(heist("defeat boss", ["aide down"], **cast), **fallen) == "guards"
    assert verdict(heist("defeat boss", guards={"goal": "defeat aide"}, **cast), **fallen) is None
    both_fail = heist(fails_if=["aide down"], guards={"fails_if": "boss down"}, **cast)
    assert verdict(both_fail, **fallen) is None
    assert verdict(heist("defeat boss", **cast), **fallen, thief=Status.DEAD) == "crew"


def test_with_no_foe_left_and_nothing_in_the_way_the_side_wins_at_once():
    assert judged(heist("finish lock"), guard=Status.DEAD) == (CREW, Ending.DEFEAT)
    assert judged(heist("reach vault", clerk=CLERK), guard=Status.DEAD) == (CREW, Ending.DEFEAT)


@pytest.mark.parametrize(
    "document",
    [
        heist("finish lock", ["round 9"]),
        heist("finish lock", lock={"failures": 2}),
        heist("defeat clerk", clerk=CLERK),
        heist("reach vault", ["guards finish lock"], lock={"by": "clerk"}, clerk=CLERK),
        heist("reach vault with aide", aide={"conditions": {"unconscious": True}}),
    ],
)
def test_with_no_foe_left_the_fight_goes_on_while_the_goal_is_in_doubt(document):
    table = ScriptedTable(document)
    table.steps()
    set_status(table, table.who("guard"), Status.DEAD)
    assert judge(table).ending == Ending.UNDECIDED


def test_the_clock_beats_a_side_whose_foes_are_all_dead():
    table = played(heist("finish lock", ["round 2"], guard={"conditions": {"dying": True}}))
    assert end_of(table) == (GUARDS, Ending.FAILURE, 2)


def test_with_three_sides_one_failure_ends_nothing():
    document = heist(fails_if=["aide down"], aide={}, wolf={"side": "wild"})
    document["sides"]["wild"] = {}
    assert judged(document, aide=Status.DEAD) == GOES_ON
    assert judged(document, aide=Status.DEAD, wolf=Status.DEAD) == (GUARDS, Ending.FAILURE)


def test_a_side_of_bystanders_neither_wins_nor_keeps_the_fight_going():
    document = heist(fails_if=["clerk dead"], clerk={"side": "town", **HOSTAGE})
    document["sides"]["town"] = {}
    assert judged(document, guard=Status.DEAD) == (CREW, Ending.DEFEAT)
    assert judged(document, clerk=Status.DEAD) == (GUARDS, Ending.FAILURE)


def test_a_death_in_the_aftermath_fails_the_winner():
    table = ScriptedTable(heist(fails_if=["clerk dead"], clerk=HOSTAGE))
    set_status(table, table.who("guard"), Status.DEAD)
    won = judge(table)
    assert after_aftermath(table, won) == won == BattleEnded(CREW, Ending.DEFEAT)
    set_status(table, table.who("clerk"), Status.DEAD)
    assert after_aftermath(table, won) == BattleEnded(GUARDS, Ending.FAILURE)


def test_a_noncombatant_does_not_keep_a_side_in_the_fight():
    assert judged(heist(clerk=HOSTAGE), thief=Status.DEAD) == (GUARDS, Ending.DEFEAT)


def test_a_noncombatant_does_not_count_for_morale_and_is_not_routed():
    document = heist(clerk=HOSTAGE, aide=ROOTED)
    document["sides"]["crew"]["breaks_at"] = 1
    table = ScriptedTable(document)
    set_status(table, table.who("clerk"), Status.DOWN)
    table.steps()
    assert end_of(table)[1] == Ending.UNDECIDED
    set_status(table, table.who("clerk"), Status.STANDING)
    set_status(table, table.who("aide"), Status.DEAD)
    table.steps()
    assert end_of(table)[:2] == (GUARDS, Ending.ROUT)
    assert table.row(Presence, table.who("clerk")).status == Status.STANDING


@pytest.mark.parametrize(("retry", "left"), [(False, Work(0, 0, True)), (True, Work())])
def test_too_many_failures_end_the_attempt(retry, left):
    table = ScriptedTable(
        heist("finish lock", lock={"difficulty": 11, "failures": 2, "retry": retry})
    )
    with table.script(dice=[11, 10, 10]) as happened:
        table.play_through_round(3)
    assert [each.work for each in of_kind(TaskTried, happened)] == [Work(1), Work(1, 1), left]
    assert end_of(table)[1] == (Ending.UNDECIDED if retry else Ending.FAILURE)


def test_conditions_apply_to_a_try():
    blind = {"conditions": {"blinded": True}}
    table = ScriptedTable(heist("finish lock", lock={"difficulty": 11}, thief=blind))
    with table.script(dice=[14, 15]) as happened:
        table.play_through_round(2)
    assert [each.gained for each in of_kind(TaskTried, happened)] == [0, 1]


def test_a_goal_to_defeat_someone_ends_the_fight_while_others_stand():
    table = played(heist("defeat boss", thief=DEADLY, boss={"side": "guards", "x": 1}))
    assert end_of(table) == (CREW, Ending.GOAL, 1)
