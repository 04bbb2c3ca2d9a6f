"""Practice that is long enough for a small game, and verdicts that look at few battles."""

from events.core.practice import Cue, Habit, Playbook
from sim import load
from sim.batch.practice import coaching, pupils, with_playbook
from sim.experiments.verdicts import judging, watching
from sim.tactics.practised.watching import blank_playbook
from sim.tactics.practised.weights import LEVELS
from sim.tactics.terms import Terms


def practise_briefly(monkeypatch):
    for module, name, value in (
        (coaching, "BATCHES", 24),
        (coaching, "JOINT_BATCHES", 12),
        (coaching, "EFFORT", 1),
        (pupils, "BATCH_WORK", 800_000),
        (judging, "MOST", 2000),
        (watching, "WATCHED_EVENTS", 4000),
    ):
        monkeypatch.setattr(module, name, value)


def with_odd_habits(name, **settings):
    """The first side has arbitrary weights, so that it does all sorts of things unlearned."""
    scenario = load(name, {f"sides.{load(name).sides[0]}.tactics": "practised", **settings})
    blank = blank_playbook(Terms(scenario.system, scenario.state, scenario.names))
    habits = tuple(
        Habit(0, move, cue, value, (move * 89 + cue * 53 + value * 31) % 241 - 120)
        for move in range(-20, 96)
        for cue in Cue
        for value in range(3)
    ) + tuple(
        # On other watches than the chooser's own.
        Habit(0, move, Cue.TARGET_FIELD, value, (move * 89 + value * 31) % 241 - 120)
        for move in range(-20, 96)
        for value in range(LEVELS, len(blank.watches) * LEVELS)
    )
    return with_playbook(scenario, Playbook(blank.sides, blank.watches, habits))
