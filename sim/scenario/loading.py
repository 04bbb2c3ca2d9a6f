"""Load a scenario: run the stages that the package's docstring lists."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs
from attrs import frozen

from events import State
from events.core.clock import Clock, Stage
from events.core.practice import Playbook
from sim.engine.protocols import Players
from sim.engine.table import Table
from sim.errors import BadInputError
from sim.house_rules.files import with_allowed_files
from sim.house_rules.finding import with_house_rules
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.setup import Names, Setup
from sim.keys.spelling import match, plain
from sim.keys.switches import check_switches
from sim.scenario.building.state import build_state, plan_players
from sim.scenario.casts import DRAWN, Casts
from sim.scenario.files.documents import Document, read_document
from sim.scenario.files.findings import Findings
from sim.scenario.finding import find_file
from sim.scenario.maps.files import with_map_file
from sim.scenario.measures import Expectation, Measure, all_measures, read_expectations
from sim.scenario.ranges import at_lowest, ranges_in
from sim.scenario.reading import read_keys
from sim.scenario.resolving.inheritance import with_inheritance
from sim.scenario.resolving.overrides import with_settings
from sim.scenario.resolving.rosters import Origins, naming_origins, with_rosters
from sim.scenario.resolving.system import find_system
from sim.scenario.settings import Settings
from sim.scenario.warning import announce
from sim.tactics import players as automated
from sim.tactics.callables import Player, WithCallables, assign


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
    #: Of each key that does nothing because its switch is off, and of rows that may be lost.
    warnings: tuple[str, ...] = ()
    #: Where copies vary. `state` and `keys` then have each range's lowest; battles use `drawn`.
    casts: Casts | None = None
    #: The keys of each copy that varies: at their lowest, or in a log's scenario, as drawn.
    copies: Mapping[tuple[str, int], Any] = attrs.Factory(dict)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}, {self.system.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A system's modules cannot be pickled, so they are found again from the document."""
        parts = attrs.asdict(self, recurse=False)
        return restore, (type(self), {name: parts[name] for name in parts.keys() - REBUILT})

    def drawn(self, seed: int, number: int) -> "Scenario":
        """As battle `number` begins. Its document keeps the values that were drawn."""
        if self.casts is None:
            return self
        index = self.casts.index_of(seed, number)
        document = self.document | {DRAWN: self.casts.values(index)}
        learned: State = {Playbook: self.state[Playbook]} if Playbook in self.state else {}
        state = {**self.casts.cast(index).state, **learned}
        return attrs.evolve(self, state=state, document=document, casts=None)

    def setup(self) -> Setup[Any, Any]:
        """Everyone's keys, as the system's builder had them."""
        return build_state(self.system, self.keys, Place(), self.copies)[0]

    @property
    def sides(self) -> tuple[str, ...]:
        return self.names["sides"]

    @property
    def measures(self) -> dict[str, Measure]:
        return all_measures(self.state, self.names)

    @property
    def players(self) -> Players:
        return (
            WithCallables(self.system, self.names, self.callables) if self.callables else automated
        )

    def table(self, *, noting: bool = False, summaries: int = 0) -> Table:
        return Table(
            self.system.rules, self.players, self.state, noting=noting, summaries=summaries
        )


REBUILT = ("system", "keys", "casts", "copies")
ScenarioLike = Scenario | Document | str | os.PathLike[str]


def load(scenario: ScenarioLike, set: Settings | None = None) -> Scenario:
    """Read a file, a bundled name or a dict. `set` maps dotted paths to new values."""
    if isinstance(scenario, Scenario):
        return rebuild(scenario, set) if set else scenario
    findings = Findings()
    document, source, system, origins = read_scenario(scenario, set, findings)
    announce(findings.warnings)
    with naming_origins(origins):
        built = build(with_allowed_files(document), source, set, system)
    remarks, warnings = (*findings.remarks, *built.remarks), (*findings.warnings, *built.warnings)
    return attrs.evolve(built, remarks=remarks, warnings=warnings)


def load_unvaried(scenario: ScenarioLike, set: Settings | None = None) -> Scenario:
    """For exact odds, which are of one start state."""
    loaded = load(scenario, set)
    if loaded.casts:
        raise loaded.casts.refusal("exact odds need numbers; replace each range with --set")
    return loaded


def read_scenario(
    scenario: Document | str | os.PathLike[str], set: Settings | None, findings: Findings
) -> tuple[Document, str, System, Origins]:
    """Its document with its rosters in it, what the user calls it, and its system."""
    if isinstance(scenario, dict):
        source, path, document = "scenario", Path("scenario"), scenario
    else:
        source, path = os.fspath(scenario), find_file(scenario)
        document = read_document(path, findings=findings)
    system = find_system(document, source, set)
    document, origins = with_rosters(document, path, system, findings)
    return document, source, system, origins


def build(
    document: Document, source: str, settings: Settings | None = None, system: System | None = None
) -> Scenario:
    """From a document that names no rosters. Every mistake in it is reported at once."""
    place, system = Place(), system or find_system(document, source, settings)
    document = completed(document, source, settings, system, place)
    resolved = with_inheritance(document, system, place)
    pinned = resolved.pop(DRAWN, None)
    entries, ranges = lower_ranges(resolved, system, place)
    keys = read_keys(resolved, system, place, source)
    system = with_house_rules(system, keys.house_rules, place.at("house_rules"))
    setup, state, names = build_state(system, keys, place)
    measures = all_measures(state, names) if keys.expect else {}
    expectations = tuple(read_expectations(keys.expect, measures, place.at("expect")))
    state, names = plan_players(system, setup, state, names)
    place.raise_if_wrong(source)
    # What gear inherits may be bundled, and so not the user's to remove.
    own_gear = {name: each for name, each in document.items() if plain(str(name)) in system.gear}
    settled = attrs.evolve(keys, rules=setup.options)
    check_switches(resolved | own_gear, settled, place, settled)
    warnings = tuple(f"{source}: {warning}" for warning in place.warnings)
    announce(warnings)
    scenario = Scenario(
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
        keys=keys,
        house_rules=keys.house_rules,
        warnings=warnings,
    )
    if not ranges:
        return scenario
    drawn = pinned if isinstance(pinned, dict) else {}
    return with_casts(scenario, Casts(system, keys, entries, ranges, drawn, source))


def lower_ranges(resolved: Document, system: System, place: Place) -> tuple[dict[str, Any], Any]:
    """Put each range at its lowest. Returns the combatants as they were written, and the ranges."""
    section = match("combatants", map(str, resolved)) or ""
    entries = resolved[section] if isinstance(resolved.get(section), dict) else {}
    ranges = ranges_in(entries, system.combatant)
    if ranges:
        resolved[section] = at_lowest(entries, system.combatant, place.at("combatants"))
    return entries, ranges


def with_casts(scenario: Scenario, casts: Casts) -> Scenario:
    scenario = attrs.evolve(scenario, copies=casts.lowest_sheets())
    if casts.count == 1:
        return attrs.evolve(scenario, state=casts.lowest.state)
    return attrs.evolve(
        scenario,
        casts=casts,
        remarks=(*casts.remarks(), *scenario.remarks),
        objections=tuple(dict.fromkeys((*scenario.objections, *casts.highest.objections))),
    )


def restore(cls: type[Scenario], parts: dict[str, Any]) -> Scenario:
    built = build(parts["document"], parts["source"])
    return cls(**parts, **{name: getattr(built, name) for name in REBUILT})


def completed(
    document: Document, source: str, settings: Settings | None, system: System, place: Place
) -> Document:
    """With the settings, and then the map file, in it."""
    if settings:
        document = with_settings(document, settings, system, place)
    return document if system.diagonals is None else with_map_file(document, source)


def rebuild(scenario: Scenario, settings: Settings) -> Scenario:
    """A fight that has begun refuses new settings: building it again would lose its rounds."""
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
