"""A scenario's map and who stands on it, even before the fight is ready to be played."""

from pathlib import Path
from typing import Any, NamedTuple

from events import State
from events.core.maps import BattleMap, Door
from sim.errors import BadInputError
from sim.keys.problems import Place
from sim.keys.setup import Setup
from sim.scenario.building.field import field_of
from sim.scenario.building.sides import enter
from sim.scenario.files.documents import MAP_SUFFIXES, Document
from sim.scenario.files.findings import Findings
from sim.scenario.loading import completed, lower_ranges, read_scenario
from sim.scenario.maps.files import locate
from sim.scenario.maps.locations import take_locations
from sim.scenario.maps.placing import NEEDS_POSITION
from sim.scenario.reading import read_keys
from sim.scenario.resolving.inheritance import with_inheritance
from sim.scenario.settings import Settings
from sim.systems.registry import system_named, system_names


class Piece(NamedTuple):
    name: str
    side: int
    square: int


class Survey(NamedTuple):
    name: str
    state: State  # the map and its doors
    sides: tuple[str, ...]
    pieces: list[Piece]
    places: dict[str, list[int]]
    file: Path | None
    notices: list[str]
    #: What is wrong, though there is a map to show.
    mistakes: list[str]


def scenario_around(export: Path) -> Document:
    system = next(name for name in system_names() if system_named(name).diagonals is not None)
    return {"system": system, "map": {"file": export.name}}


def survey(source: str, settings: Settings) -> Survey:
    """Of a scenario, or of an exported map alone."""
    is_export = Path(source).suffix.lower() in MAP_SUFFIXES
    given = scenario_around(Path(source)) if is_export else source
    document, _, system, _ = read_scenario(given, settings, Findings())
    if system.diagonals is None:
        raise BadInputError(source, f"{system.name} is not played on a battle map")
    place = Place()
    document = completed(document, source, settings, system, place)
    resolved = with_inheritance(document, system, place)
    lower_ranges(resolved, system, place)
    keys = read_keys(resolved, system, place, source)
    if keys.map is None:
        place.raise_if_wrong(source)
        raise BadInputError(source, "it has no map; add a [map] with `rows` or a `file`")
    setup: Setup[Any, Any] = Setup(place, keys.rules, keys.sides, keys, {})
    combatants, located = take_locations(system, keys, place)
    enter(setup, combatants, {})
    if (field := field_of(setup, system.diagonals, located)) is None:
        raise BadInputError(source, *place.problems)
    placed = [each for each in setup.entrants if each.who in field.starts]
    unplaced = [problem for problem in place.problems if problem.endswith(NEEDS_POSITION)]
    return Survey(
        name=keys.name or Path(source).stem,
        state={BattleMap: (field.board.ground,), Door: tuple(map(Door, field.board.open))},
        sides=tuple(setup.sides),
        pieces=[Piece(each.name, each.side, field.starts[each.who]) for each in placed],
        places=field.board.places,
        file=locate(keys.map.file, source) if keys.map.file else None,
        notices=[*setup.remarks, *unplaced],
        mistakes=[problem for problem in place.problems if problem not in unplaced],
    )
