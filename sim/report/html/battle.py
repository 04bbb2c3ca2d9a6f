"""One battle as a page to play, step and scrub through. The page holds states, and no rules."""

from collections.abc import Sequence
from typing import Any

from attrs import asdict

from events import State
from events.core.roster import Combatant
from sim.batch.single import play_battle
from sim.keys.setup import Names
from sim.report.html.frames import frames_of
from sim.report.html.pages import SIDE_COLOURS, render
from sim.report.story import Level
from sim.scenario.loading import Scenario
from sim.systems.system import System


def fight_page(scenario: Scenario, seed: int = 0, number: int = 0) -> str:
    """The page of one battle of a run."""
    log = play_battle(scenario, seed, number).log
    caption = f"seed {seed}, battle {number}"
    return battle_page(scenario.system, scenario.state, scenario.names, log, scenario.name, caption)


def battle_page(
    system: System,
    start: State,
    names: Names,
    events: Sequence[Any],
    title: str,
    caption: str = "",
) -> str:
    frames = frames_of(system, start, names, events)
    rounds = [at for at, frame in enumerate(frames) if frame.lines[-1].level == Level.ROUND]
    combatants = [
        {"name": name, "side": each.side, "aboard": each.aboard}
        for name, each in zip(names["combatants"], start[Combatant], strict=True)
    ]
    return render(
        "battle.html",
        title=title,
        caption=", ".join(filter(None, (system.name, caption))),
        frames=frames,
        curve=None,
        battle={
            "sides": names["sides"],
            "colours": SIDE_COLOURS,
            "combatants": combatants,
            "rounds": rounds,
            "frames": [asdict(frame, recurse=False) for frame in frames],
            "chances": None,
        },
    )
