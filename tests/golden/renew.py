"""What today's rules and players make of fixed seeds. These files only detect change.

Renew them with `python -m tests.golden.renew [SYSTEM ...]`, and say in the commit which rule or
player changed.
"""

import sys
from pathlib import Path

from sim import fight, load, run
from sim.scenario.finding import bundled
from sim.systems.registry import BUNDLED

FOLDER = Path(__file__).parent
#: Each way to play a fight: the keys of every side, and how many battles. Random players make
#: the moves that greedy never would.
PLAYS = {
    "as written": ({}, 500),
    "random": ({"tactics": "random", "targets": None}, 200),
    "nearest": ({"tactics": "greedy", "targets": "nearest"}, 200),
    "search": ({"tactics": "search", "rollouts": 4}, 2),
}


def played_by(name, keys):
    return {f"sides.{side}.{key}": keys[key] for side in load(name).sides for key in keys}


def digests(system):
    for name in bundled():
        for play, (keys, battles) in PLAYS.items() if name.startswith(f"{system}/") else ():
            result = run(name, battles, set=played_by(name, keys), engine="compiled", jobs=1)
            yield f"{name}, {play}: {result.digest}\n"


def playthrough(system, keys):
    """The shortest of a few duels that last beyond their first round."""
    name = f"{system}/duel"
    battles = (fight(name, number, set=played_by(name, keys)) for number in range(8))
    return min((each.story() for each in battles if each.rounds > 1), key=len) + "\n"


MAKERS = {
    "digests": lambda system: "".join(digests(system)),
    "greedy": lambda system: playthrough(system, {"tactics": "greedy"}),
    "random": lambda system: playthrough(system, {"tactics": "random"}),
}


def path_of(system, kind):
    return FOLDER / f"{system}-{kind}.txt"


if __name__ == "__main__":
    for system in sys.argv[1:] or BUNDLED:
        for kind, make in MAKERS.items():
            path_of(system, kind).write_text(make(system), encoding="utf-8")
