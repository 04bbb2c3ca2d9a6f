"""Validate a scenario and build its start state."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import attrs
from attrs import frozen

from events import State
from events.core.clock import Clock, Stage
from events.core.roster import Combatant
from sim.engine.protocols import Players
from sim.engine.table import Table
from sim.errors import BadInputError
from sim.interface.system import System
from sim.keys.common import Round, SideKeys
from sim.keys.declaring import REQUIRED, key
from sim.keys.problems import Place
from sim.keys.reading import INVALID, read
from sim.keys.setup import Names, Setup
from sim.keys.spelling import match, plain
from sim.scenario import sides
from sim.scenario.files import Document, read_document
from sim.scenario.finding import find_file
from sim.scenario.gear import read_catalog
from sim.scenario.inheritance import with_inheritance
from sim.scenario.measures import Expectation, read_expectations
from sim.scenario.rosters import naming_origins, with_rosters
from sim.scenario.settings import Settings, with_settings
from sim.systems.house_rules import with_house_rules
from sim.systems.registry import BUNDLED, OTHER_NAMES, system_named, system_names
from sim.tactics import players as automated
from sim.tactics.callables import Player, WithCallables, assign
from sim.tactics.plans import Planner, check_targets


@frozen(eq=False, repr=False)
class Scenario:
    """A fight that is ready to be played."""

    name: str
    source: str  # as the user named it
    system: System
    state: State
    names: Names
    description: str = ""
    expectations: tuple[Expectation, ...] = ()
    remarks: tuple[str, ...] = ()
    #: The file's content, settings included, from which `build` makes this scenario again.
    document: Document = attrs.Factory(dict)
    #: The same as `file_keys(system)`, with every default filled in.
    keys: Any = None
    house_rules: tuple[str, ...] = ()
    #: What `check` counts as mistakes, though the fight can be played.
    objections: tuple[str, ...] = ()
    #: Python players, by `who`. Only the interpreter can call them.
    callables: Mapping[int, Player] = attrs.Factory(dict)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}, {self.system.name}>"

    @property
    def sides(self) -> tuple[str, ...]:
        return self.names["sides"]

    @property
    def players(self) -> Players:
        return (
            WithCallables(self.system, self.names, self.callables) if self.callables else automated
        )

    def table(self, *, noting: bool = False, summaries: int = 0) -> Table:
        return Table(
            self.system.rules, self.players, self.state, noting=noting, summaries=summaries
        )


ScenarioLike = Scenario | Document | str | os.PathLike[str]


def load(scenario: ScenarioLike, set: Settings | None = None) -> Scenario:
    """Read a file, a bundled name or a dict. `set` maps dotted paths to new values."""
    if isinstance(scenario, Scenario):
        return built_again(scenario, set) if set else scenario
    if isinstance(scenario, dict):
        source, path, document = "scenario", Path("scenario"), scenario
    else:
        source, path = os.fspath(scenario), find_file(scenario)
        document = read_document(path)
    document, origins = with_rosters(document, path, find_system(document, source))
    with naming_origins(origins):
        return build(document, source, set)


def built_again(scenario: Scenario, settings: Settings) -> Scenario:
    """Building starts a fight afresh, which would undo the rounds that a what-if has behind it."""
    changed = build(scenario.document, scenario.source, settings)
    if scenario.state[Clock][0].stage == Stage.NOT_BEGUN:
        return changed
    if changed.document != scenario.document:
        raise BadInputError(scenario.source, "this fight has begun; give the settings to what_if")
    return scenario


def with_players(scenario: Scenario, players: Mapping[str, Player] | None) -> Scenario:
    """The scenario with functions choosing for the sides or combatants that `players` names."""
    if players is None:
        return scenario
    return attrs.evolve(scenario, callables=assign(players, scenario.state, scenario.names))


@cache
def file_keys(system: System) -> type:
    """The class that declares a whole file of one system."""
    combatant: Any = system.combatant
    declared = {
        "name": (str, key("", "What reports call the fight; by default, the file's name.")),
        "description": (str, key("", "A sentence about the fight, which `list` shows.")),
        "system": (str, key(REQUIRED, "The rule system.")),
        "max_rounds": (Round, key(system.max_rounds, "After this many rounds it is a draw.")),
        "house_rules": (tuple[str, ...], key((), "The names of installed house rules to play by.")),
        "rules": (system.options, key(system.options(), "House-rule options.")),
        "sides": (dict[str, SideKeys], key({}, "Each side's tactics and goal.")),
        "combatants": (dict[str, combatant], key({}, "Who fights.")),
        "expect": (dict[str, Any], key({}, 'Bands that a run must meet: crew = "60%..80%".')),
    } | {
        section: (dict[str, Any], key({}, "The table's own gear, and changes to bundled gear."))
        for section in system.gear
    }
    body = {name: field for name, (_, field) in declared.items()}
    annotations = {name: annotation for name, (annotation, _) in declared.items()}
    cls = type("FileKeys", (system.scene,), body | {"__annotations__": annotations})
    return frozen(kw_only=True)(cls)


def find_system(document: Document, source: str) -> System:
    place = Place().at("system")
    named = [value for name, value in document.items() if plain(str(name)) == "system"]
    if not named:
        raise BadInputError(
            source, f"system: add this key, with one of: {', '.join(system_names())}"
        )
    written = OTHER_NAMES.get(plain(str(named[0])), str(named[0]))
    name = match(written, BUNDLED) or place.find(written, system_names(), "system")
    place.raise_if_wrong(source)
    return system_named(str(name))


def build(document: Document, source: str, settings: Settings | None = None) -> Scenario:
    place, system = Place(), find_system(document, source)
    if settings:
        classes = {"combatants": system.combatant, **system.gear}
        document = with_settings(document, settings, classes, place)
        system = find_system(document, source)
    keys = read(file_keys(system), with_inheritance(document, system, place), place)
    if keys is INVALID:
        place.raise_if_wrong(source)
    system = with_house_rules(system, keys.house_rules, place.at("house_rules"))
    setup = set_up(system, keys, place)
    whole = not any(problem.startswith("combatants") for problem in place.problems)
    own_rows = system.build(setup) if setup.entrants else {}
    sides.check_combatants(setup, keys.max_rounds)
    sides.check_sides(setup, system, keys.max_rounds, whole)
    expectations = tuple(read_expectations(keys.expect, list(setup.sides), place.at("expect")))
    state = {**sides.shared_rows(setup, keys.max_rounds), **own_rows}
    names = {
        "sides": tuple(setup.sides),
        "combatants": tuple(each.name for each in setup.everyone),
        "causes": (),
        **{kind: tuple(words) for kind, words in setup.words.items()},
    }
    # A line may name a combatant or a weapon that was dropped for a mistake of its own.
    if not any(problem.startswith(("combatants", *system.gear)) for problem in place.problems):
        planner = Planner(system, setup, state, names)
        check_targets(setup, planner.combatants)
        state[Combatant] = tuple(planner.combatants)
        names |= {"orders": tuple(planner.lines), "order_owners": tuple(planner.owners)}
    place.raise_if_wrong(source)
    return Scenario(
        name=keys.name or os.path.splitext(os.path.basename(source))[0],
        source=source,
        system=system,
        state=state,
        names=names,
        description=keys.description,
        expectations=expectations,
        remarks=tuple(dict.fromkeys(setup.remarks)),
        objections=tuple(dict.fromkeys(setup.objections)),
        document=document,
        keys=attrs.evolve(keys, sides=setup.sides, **setup.catalogs),
        house_rules=keys.house_rules,
    )


def set_up(system: System, keys: Any, place: Place) -> Setup[Any, Any]:
    catalogs = {
        section: read_catalog(system, section, getattr(keys, section), place.at(section))
        for section in system.gear
    }
    named = sides.name_sides(keys.sides, keys.combatants)
    sides.check_inferred_sides(keys.sides, named, place.at("sides"))
    setup: Setup[Any, Any] = Setup(place, keys.rules, named, keys, catalogs)
    sides.enter(setup, keys.combatants)
    return setup
