"""Who plays for time, and for how long."""

import pytest

from events.core.clock import RoundStarted
from events.core.roster import Goal, Status
from sim.engine.combatants import set_status
from sim.engine.goals.intentions import goal_of
from sim.worth.waiting import rounds_to_last
from tests.support.heist import DEADLY, heist
from tests.support.scripted import ScriptedTable

AIDE = {"side": "guards", "x": 50}


@pytest.mark.parametrize(
    ("fails_if", "guards", "helpers", "goal"),
    [
        (["round 5"], {}, {"aide": AIDE}, Goal.SURVIVE),
        (["round 5"], {"fails_if": "round 6"}, {"aide": AIDE}, Goal.SURVIVE),
        (["round 5"], {"fails_if": "round 5"}, {"aide": AIDE}, Goal.DEFEAT),
        (["round 6"], {}, {"aide": AIDE}, Goal.DEFEAT),
        ([], {}, {"aide": AIDE}, Goal.DEFEAT),
        (["round 5"], {}, {}, Goal.DEFEAT),
    ],
)
def test_one_whose_hunters_are_short_of_time_leaves_the_fighting_to_others(
    fails_if, guards, helpers, goal
):
    table = ScriptedTable(heist("defeat guard", fails_if, guards, **helpers))
    table.emit(RoundStarted(1))
    assert goal_of(table, table.who("guard")) == goal


def test_one_who_is_hunted_at_leisure_plays_for_time_once_hurt():
    guard = {"x": 1, "hit_points": 200, "armor_class": 0}
    table = ScriptedTable(heist("defeat guard", thief=DEADLY, guard=guard, aide=AIDE))
    table.play_through_round(1)
    assert goal_of(table, table.who("guard")) == Goal.SURVIVE


@pytest.mark.parametrize("goal", ["defeat aide", ["defeat aide 1", "defeat aide 2"]])
def test_of_several_who_are_hunted_only_the_last_plays_for_time(goal):
    table = ScriptedTable(heist(goal, ["round 3"], aide=AIDE | {"count": 2}))
    assert goal_of(table, table.who("aide 1")) == Goal.DEFEAT
    set_status(table, table.who("aide 2"), Status.DOWN)
    assert goal_of(table, table.who("aide 1")) == Goal.SURVIVE


@pytest.mark.parametrize(
    ("fails_if", "guards", "rounds"),
    [
        ([], {}, 0),
        (["round 5"], {}, 4),
        ([], {"goal": "survive 3"}, 2),
        (["round 5"], {"goal": "survive 9"}, 4),
        ([], {"fails_if": "round 5"}, 0),
    ],
)
def test_a_side_has_to_last_until_it_has_survived_or_the_foe_is_too_late(fails_if, guards, rounds):
    table = ScriptedTable(heist("defeat", fails_if, guards))
    table.emit(RoundStarted(2))
    assert rounds_to_last(table, table.who("guard")) == rounds
