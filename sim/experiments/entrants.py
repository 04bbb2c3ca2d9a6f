"""Who enters a tournament, tactics or builds, and the scenario in which two of them meet."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol

from attrs import evolve, frozen

from events.core.roster import Tactics
from sim.errors import BadInputError
from sim.experiments.axes import pieces_of
from sim.experiments.builds.sheets import prices_in
from sim.house_rules.files import with_allowed_files
from sim.interface.creation import Price
from sim.keys.problems import Place
from sim.keys.reading import entries_of
from sim.keys.spelling import match, plain, quote
from sim.scenario.files.documents import TABLE_SUFFIXES, Document, read_document
from sim.scenario.finding import find_file
from sim.scenario.loading import Scenario, ScenarioLike, build, load
from sim.scenario.resolving.inheritance import TEMPLATES, with_inheritance
from sim.scenario.resolving.merging import pop_key
from sim.scenario.resolving.overrides import with_settings
from sim.scenario.resolving.rosters import with_rosters
from sim.scenario.resolving.system import find_system
from sim.scenario.settings import Settings, join_path, parse_value

MOST_ENTRANTS = 32
SEATS = ("first", "second")
DOUBLE = "'s double"
PLAYER_KEYS = ("tactics", "rollouts", "budget")

#: "greedy,random", several such texts, or a dict from each name to its tactics.
TacticsGiven = str | Iterable[str] | Mapping[str, Any]


class Field(Protocol):
    @property
    def names(self) -> list[str]: ...

    def meeting(self, first: str, second: str) -> Scenario:
        """The two entrants, in the seats of its first and second side."""

    def prices(self) -> dict[str, Price]:
        """Of the entrants that have one."""


@frozen
class TacticsField:
    base: Scenario
    #: Each entrant's keys for the side that it plays.
    entrants: dict[str, dict[str, Any]]

    @property
    def names(self) -> list[str]:
        return list(self.entrants)

    def meeting(self, first: str, second: str) -> Scenario:
        settings = {
            join_path(["sides", side, key]): value
            for side, name in zip(self.base.sides, (first, second), strict=True)
            for key, value in self.entrants[name].items()
        }
        document = {
            section: {name: without_tactics(each) for name, each in entries.items()}
            if plain(str(section)) in ("combatants", TEMPLATES)
            else entries
            for section, entries in self.base.document.items()
        }
        source = f"{self.base.source} with {first} against {second}"
        return evolve(build(document, source, settings), name=self.base.name)

    def prices(self) -> dict[str, Price]:
        return {}


@frozen
class BuildsField:
    source: str
    #: The rest of the roster: system, rules, gear and so on.
    common: Document
    builds: dict[str, dict[str, Any]]

    @property
    def names(self) -> list[str]:
        return list(self.builds)

    def meeting(self, first: str, second: str) -> Scenario:
        seated = zip((first, second), SEATS, strict=True)
        combatants = {name: self.builds[name] | {"side": seat} for name, seat in seated}
        return build(self.common | {"combatants": combatants}, self.source)

    def together(self) -> Scenario:
        """All of them in one fight, which is only for checking. A lone build meets its double."""
        first, *rest = self.builds.items()
        rivals = {name: keys | {"side": SEATS[1]} for name, keys in rest}
        rivals = rivals or {f"{first[0]}{DOUBLE}": first[1] | {"side": SEATS[1]}}
        combatants = {first[0]: first[1] | {"side": SEATS[0]}, **rivals}
        return build(self.common | {"combatants": combatants}, self.source)

    def prices(self) -> dict[str, Price]:
        found: dict[str, Price | None] = {}
        for one, other in pairwise(self.names):
            found |= prices_in(self.meeting(one, other))
        return {name: price for name, price in found.items() if price}


def field_of(
    given: ScenarioLike, tactics: TacticsGiven | None, builds: bool, settings: Settings
) -> Field:
    roster, has_sides = roster_in(given, settings)
    source = roster.source
    field: Field = roster
    if has_sides and not builds:
        field = tactics_field(load(given, settings), tactics)
    elif tactics:
        raise BadInputError("--tactics", "builds play by their own `tactics` key; leave this out")
    if not 2 <= len(field.names) <= MOST_ENTRANTS:
        count = len(field.names)
        raise BadInputError(
            source, f"a tournament needs 2 to {MOST_ENTRANTS} entrants, not {count}"
        )
    return field


def roster_in(given: ScenarioLike, settings: Settings) -> tuple[BuildsField, bool]:
    """A file's combatants as builds, and whether it gave any of them a side."""
    source, common = resolved_document(given, settings)
    place = Place().at("combatants")
    entries = entries_of(pop_key(common, "combatants"), place) or {}
    combatants = {name: entries_of(entry, place.at(name)) or {} for name, entry in entries.items()}
    place.raise_if_wrong(source)
    sides = [pop_key(keys, "side") for keys in combatants.values()]
    for section in ("sides", "expect"):
        pop_key(common, section)
    return BuildsField(source, common, combatants), any(sides)


def resolved_document(given: ScenarioLike, settings: Settings) -> tuple[str, Document]:
    """The file's name and content, with its rosters, `settings` and every `like` worked in."""
    if isinstance(given, Scenario):
        source, path, document = given.source, Path("scenario"), given.document
    elif isinstance(given, dict):
        source, path, document = "scenario", Path("scenario"), given
    else:
        source, path = os.fspath(given), find_file(given)
        is_table = path.suffix.lower() in TABLE_SUFFIXES
        if is_table and "system" not in settings:
            raise BadInputError(source, "a table names no rule system; add --set system=NAME")
        if is_table:
            document = {"rosters": [path.name]}
            path = path.with_suffix(".toml")
        else:
            document = read_document(path)
    place, system = Place(), find_system(document, source, settings)
    document = dict(with_allowed_files(with_rosters(document, path, system)[0]))
    if not any(value for key, value in document.items() if plain(str(key)) == "combatants"):
        document["combatants"] = pop_key(document, TEMPLATES)
    document = with_inheritance(with_settings(document, settings, system, place), system, place)
    place.raise_if_wrong(source)
    return source, document


def tactics_field(base: Scenario, given: TacticsGiven | None) -> TacticsField:
    if len(base.sides) != len(SEATS):
        fix = "use a fight of two, or --builds"
        raise BadInputError(base.source, f"it has {len(base.sides)} sides; {fix}")
    named = read_tactics(given or ["greedy", "random", "search"])
    return TacticsField(base, {name: side_keys(tactics) for name, tactics in named.items()})


def read_tactics(given: TacticsGiven) -> dict[str, Any]:
    if isinstance(given, Mapping):
        return dict(given)
    named: dict[str, Any] = {}
    for text in [given] if isinstance(given, str) else given:
        for piece in pieces_of(text):
            found = re.fullmatch(r"([^=\[]+)=(.+)", piece, re.DOTALL)
            name, tactics = (found[1].strip(), found[2].strip()) if found else (piece, piece)
            if match(name, named):
                raise BadInputError("--tactics", f"{quote(name)} is given twice; name it once")
            named[name] = parse_value(tactics)
    return named


def side_keys(tactics: Any) -> dict[str, Any]:
    """None takes away a key of the file that these tactics have no use for."""
    if isinstance(tactics, list | tuple):
        return {"tactics": list(tactics), "rollouts": None}
    word, _, budget = str(tactics).partition(":")
    place = Place()
    kind = place.find(word, [name.lower() for name in Tactics.__members__], "kind of tactics")
    if budget and not (kind == "search" and budget.strip().isdigit()):
        place.complain(f"only search takes a budget, as in search:64, not {quote(tactics)}")
    place.raise_if_wrong("--tactics")
    if kind == "search":
        return {"tactics": kind} | ({"rollouts": parse_value(budget)} if budget else {})
    return {"tactics": kind, "rollouts": None} | ({"targets": None} if kind == "random" else {})


def without_tactics(entry: Any) -> Any:
    """A combatant, crew and all, without tactics of its own."""
    if isinstance(entry, list):
        return [without_tactics(each) for each in entry]
    if not isinstance(entry, dict):
        return entry
    return {
        key: without_tactics(each)
        for key, each in entry.items()
        if plain(str(key)) not in PLAYER_KEYS
    }
