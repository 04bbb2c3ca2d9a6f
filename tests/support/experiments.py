"""What the tests of experiments share."""

import json

from sim.batch.engines import Observer

FAST = {"engine": "compiled", "jobs": 1}
FLAGS = ("--engine", "compiled", "--jobs", 1)
BLUE_POINTS = "combatants.blue.hit_points"


def is_near(found, truth):
    """Within two margins, or four standard errors, so that no seed fails by bad luck."""
    return abs(found.value - truth) <= 2 * found.margin


def figures_of(result):
    return {name: each for name, each in result.to_json().items() if name != "timing"}


def saved(folder, document, name="fight.json"):
    path = folder / name
    path.write_text(json.dumps(document))
    return path


def roster(**builds):
    return {"system": "d20", "combatants": builds}


class CtrlC(Observer):
    """Presses Ctrl-C once so many battles have been played."""

    def __init__(self, after):
        self.after = after

    def played(self, battles, of):
        if battles > self.after:
            raise KeyboardInterrupt
