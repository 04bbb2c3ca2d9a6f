"""Add the samples that this folder lacks: python replays/make.py

Each system has a simulated battle, and a session with an undo, rulings and a forgotten roll.
A sample that a release has carried is never made again, so none is ever replaced here.
"""

import json
import subprocess
import sys
from pathlib import Path

from events.log.frames import FORMAT
from sim import fight, load, replay
from sim.systems.registry import BUNDLED

FOLDER = Path(__file__).parent


def simulate(system: str, path: Path) -> None:
    fight(f"{system}/mirror").save(path)


def play(system: str, path: Path) -> None:
    name = load(f"{system}/duel").names["combatants"][-1]
    lines = ["?", *["auto"] * 8, "undo 2", "note rain begins", f"condition {name} blinded 1"]
    command = ["battlefold", "play", f"{system}/duel", "--dice", "manual", "-o", str(path)]
    typed = "\n".join([*lines, *["auto"] * 3000])
    subprocess.run(command, input=typed, text=True, capture_output=True, check=True)


def main() -> None:
    for system in sys.argv[1:] or BUNDLED:
        for kind, make in (("battle", simulate), ("session", play)):
            path = FOLDER / f"{system}-{kind}-format{FORMAT}.bflog"
            if not path.exists():
                make(system, path)
                expected = json.dumps(replay(path).to_json(), indent=1)
                path.with_suffix(".json").write_text(expected + "\n", encoding="utf-8")
                print(path)


if __name__ == "__main__":
    main()
