"""Read a resolved document into the classes that declare its keys."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Annotated, Any

from attrs import evolve, frozen

from sim.interface.system import System
from sim.keys.common import CombatantKeys, Round, SideKeys
from sim.keys.declaring import REQUIRED, Between, key
from sim.keys.maps import MapKeys
from sim.keys.problems import Place
from sim.keys.reading import INVALID, read
from sim.keys.spelling import is_slip, match
from sim.limits import MOST_PLACES, MOST_SIDES, MOST_TASKS
from sim.scenario.files.documents import Document
from sim.scenario.gear import bundled_gear
from sim.scenario.maps.locations import combatant_keys
from sim.scenario.resolving.merging import overlay


@frozen(kw_only=True)
class CreationKeys:
    points: int | None = key(None, "A sheet's budget, in place of the system's.")
    prices: dict[str, Any] = key({}, 'By key: { none = 0, light = 2 }, or "1..5 at 2".')


def read_keys(document: Document, system: System, place: Place, source: str) -> Any:
    """An instance of `file_keys(system)`, with every side named and the bundled gear added."""
    if system.diagonals is None and (written := match("map", map(str, document))):
        place.at(written).complain(f"{system.name} has no battle maps; remove this table")
        document = {name: each for name, each in document.items() if name != written}
    keys = read(file_keys(system), document, place)
    if keys is INVALID:
        place.raise_if_wrong(source)
    catalogs = {
        section: read_catalog(system, section, getattr(keys, section), place.at(section))
        for section in system.gear
    }
    sides = name_sides(keys.sides, keys.combatants)
    check_inferred_sides(keys.sides, sides, place.at("sides"))
    return evolve(keys, sides=sides, **catalogs)


@cache
def file_keys(system: System) -> type:
    """The class that declares a whole file of one system."""
    combatant: Any = combatant_keys(system)
    task: Any = system.goals.task or Any
    places: Any = Annotated[dict[str, Any], Between(0, MOST_PLACES)]
    tasks: Any = Annotated[dict[str, task], Between(0, MOST_TASKS)]
    declared = {
        "name": (str, key("", "What reports call the fight; by default, the file's name.")),
        "description": (str, key("", "A sentence about the fight, which `list` shows.")),
        "system": (str, key(REQUIRED, "The rule system.")),
        "max_rounds": (Round, key(system.max_rounds, "After this many rounds it is a draw.")),
        "house_rules": (tuple[str, ...], key((), "House rules to play by: installed, or files.")),
        "rules": (system.options, key(system.options(), "House-rule options.")),
        "sides": (dict[str, SideKeys], key({}, "Each side's tactics and goal.")),
        "places": (places, key({}, "Places that goals, tasks and priority lists can name.")),
        "tasks": (tasks, key({}, "Work to be done under fire.")),
        "combatants": (dict[str, combatant], key({}, "Who fights.")),
        "creation": (CreationKeys, key(CreationKeys(), "A budget and prices for sheets.")),
        "expect": (dict[str, Any], key({}, 'Bands that a run must meet: crew = "60%..80%".')),
    } | {
        section: (dict[str, Any], key({}, "The table's own gear, and changes to bundled gear."))
        for section in system.gear
    }
    if system.diagonals is not None:
        declared["map"] = (MapKeys | None, key(None, "The battle map, typed or from a file."))
    body = {name: field for name, (_, field) in declared.items()}
    annotations = {name: annotation for name, (annotation, _) in declared.items()}
    cls = type("FileKeys", (system.scene,), body | {"__annotations__": annotations})
    return frozen(kw_only=True)(cls)


def read_catalog(system: System, section: str, own: dict[str, Any], place: Place) -> dict[str, Any]:
    """An entry with a bundled name changes only the keys that it gives."""
    cls = system.gear[section]
    entries = dict(bundled_gear(system.gear_file).get(section, {}))
    for written, entry in own.items():
        name = match(written, entries) or written
        entries[name] = overlay(entries[name], entry, cls) if name in entries else entry
    return {name: read(cls, entry, place.at(name)) for name, entry in entries.items()}


def name_sides(
    sides: dict[str, SideKeys], combatants: dict[str, CombatantKeys]
) -> dict[str, SideKeys]:
    """A file with fewer than two `[sides]` names them, in order, by its combatants."""
    named: dict[str, SideKeys] = {}
    for keys in combatants.values() if len(sides) < 2 else ():
        named.setdefault(match(keys.side, [*sides, *named]) or keys.side, SideKeys())
    return named | sides


def check_inferred_sides(declared: Iterable[str], sides: Iterable[str], place: Place) -> None:
    """A misspelt side would otherwise join the fight as one more."""
    names = list(sides)
    if not 2 < len(names) <= MOST_SIDES:
        return
    for other, name in combinations(names, 2):
        if name not in declared and is_slip(name, other):
            place.complain(
                f'"{name}" and "{other}" look like one side; '
                "fix the spelling, or give each a [sides.NAME] table"
            )
