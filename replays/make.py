"""Add the samples that this folder lacks: python replays/make.py

Each system has a simulated battle, and a session with an undo, rulings and a forgotten roll.
A few more battles show the events that those lack, such as a parry or a wound that bleeds.
A sample that a release has carried is never made again, so none is ever replaced here.
"""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

from events.log.frames import FORMAT
from sim import fight, load, replay
from sim.systems.registry import BUNDLED

FOLDER = Path(__file__).parent
#: By system and sample: the bundled fight, and the event that its battle must have.
SHOWCASES = {
    "alternity": {"parry": ("duel", "Parry"), "bleeding": ("boarding", "BleedTick")},
    "vehicles": {"advantage": ("dogfight", "GainAdvantage")},
}


def simulate(system: str, path: Path) -> None:
    fight(f"{system}/mirror").save(path)


def showcase(name: str, event: str, system: str, path: Path) -> None:
    battles = (fight(f"{system}/{name}", number) for number in range(100))
    next(each for each in battles if event in {type(e).__name__ for e in each.events}).save(path)


def play(system: str, path: Path) -> None:
    name = load(f"{system}/duel").names["combatants"][-1]
    lines = ["?", *["auto"] * 8, "undo 2", "note rain begins", f"condition {name} blinded 1"]
    command = ["battlefold", "play", f"{system}/duel", "--dice", "manual", "-o", str(path)]
    typed = "\n".join([*lines, *["auto"] * 3000])
    subprocess.run(command, input=typed, text=True, capture_output=True, check=True)


def main() -> None:
    for system in sys.argv[1:] or BUNDLED:
        shown = {kind: partial(showcase, *each) for kind, each in SHOWCASES.get(system, {}).items()}
        for kind, make in {"battle": simulate, "session": play, **shown}.items():
            path = FOLDER / f"{system}-{kind}-format{FORMAT}.bflog"
            if not path.exists():
                make(system, path)
                expected = json.dumps(replay(path).to_json(), indent=1)
                path.with_suffix(".json").write_text(expected + "\n", encoding="utf-8")
                print(path)


if __name__ == "__main__":
    main()
