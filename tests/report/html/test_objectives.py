"""The goals that a replay shows, where a fight has no more than `escape` or `survive`."""

from sim import load
from sim.report.html.frames import frames_of
from sim.report.html.objectives import Aim
from sim.store.logs.log import Log


def goals_shown(goal):
    """The pursuer is too far off to matter."""
    combatants = {
        "hare": {"side": "hares", "position": 0},
        "hound": {"side": "hounds", "position": 900, "tactics": ["wait"]},
    }
    sides = {"hares": {"goal": goal}, "hounds": {}}
    scenario = load({"system": "alternity", "sides": sides, "combatants": combatants})
    return [aim for frame in frames_of(Log.played(scenario, 0, 0), {}) for aim in frame.goals or ()]


def test_survival_fills_up_round_by_round():
    first, second, *_, last = goals_shown("survive 4")
    assert [first, second] == [Aim(0, "goal", "survive 4", share) for share in (0, 0.25)]
    assert last == Aim(0, "goal", "survive 4 (met)", 1, "met")


def test_an_escape_is_shown_from_the_start():
    assert goals_shown("escape") == [
        Aim(0, "goal", "escape", 0),
        Aim(0, "goal", "escape (met)", 1, "met"),
    ]
