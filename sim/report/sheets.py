"""Each character sheet as the program understood it, for `check`."""

from collections.abc import Iterator
from typing import Any

from attrs import fields

from events.folding import thaw
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Setup
from sim.report.story import wrapped
from sim.scenario.building.state import build_state
from sim.scenario.loading import Scenario
from sim.talents.holding import in_words, talents_of
from sim.talents.keys import Talented

Sheets = dict[str, dict[str, str]]


def sheets_of(scenario: Scenario) -> Sheets:
    """Copies share one. Where they vary, it is the sheet with each range at its lowest."""
    system = scenario.system
    setup, state, names = build_state(system, scenario.keys, Place())
    scene, sheets = Scene(thaw(state), names, system.vocabulary), {}
    for body in setup.entrants:
        crew = [member for member in setup.crew if member.aboard == body.who]
        for each in () if body.copy else (body, *crew):
            sheets[each.group] = sheet_of(system, setup, scene, each)
        if body.copy:
            sheets[body.group]["copies"] = str(body.copy + 1)
    return sheets


def sheet_of(
    system: System, setup: Setup[Any, Any], scene: Scene, each: Entrant[Any]
) -> dict[str, str]:
    if system.describe:
        lines = dict(system.describe(setup, scene, each.who))
    else:
        own = {
            key.name: getattr(each.keys, key.name)
            for key in fields(type(each.keys))
            if not key.inherited
        }
        numbers = (f"{name} {value}" for name, value in own.items() if type(value) is int)
        lines = {"numbers": ", ".join(numbers)}
    if isinstance(each.keys, Talented) and each.takes_turns:
        lines["talents"] = ", ".join(map(in_words, talents_of(setup, each)))
    return {label: text for label, text in lines.items() if text}


def sheet_lines(sheets: Sheets) -> Iterator[str]:
    firsts: dict[tuple[object, ...], str] = {}
    for name, lines in sheets.items():
        if (first := firsts.setdefault(tuple(lines.items()), name)) != name:
            yield f"\n  {name}: the same as {first}"
            continue
        yield f"\n  {name}"
        yield from (wrapped(f"    {label}: {text}") for label, text in lines.items())
