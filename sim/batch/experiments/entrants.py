"""Who enters a tournament, tactics or builds, and the scenario in which two of them meet."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from attrs import evolve, frozen

from events.core.roster import Tactics
from sim.batch.experiments.axes import pieces_of
from sim.keys.problems import BadInputError, Place
from sim.keys.reading import entries_of
from sim.keys.spelling import match, plain, quote
from sim.scenario.files import Document, read_document
from sim.scenario.finding import find_file
from sim.scenario.loading import Scenario, ScenarioLike, build, find_system, load
from sim.scenario.settings import Settings, join_path, parse_value, with_settings

MOST_ENTRANTS = 32
SEATS = ("first", "second")
PLAYER_KEYS = ("tactics", "rollouts", "budget")

#: "greedy,random", several such texts, or a dict from each name to its tactics.
TacticsGiven = str | Iterable[str] | Mapping[str, Any]


class Field(Protocol):
    @property
    def names(self) -> list[str]: ...

    def meeting(self, first: str, second: str) -> Scenario:
        """The two entrants, in the seats of its first and second side."""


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
            section: {name: unled(each) for name, each in entries.items()}
            if plain(str(section)) == "combatants"
            else entries
            for section, entries in self.base.document.items()
        }
        source = f"{self.base.source} with {first} against {second}"
        return evolve(build(document, source, settings), name=self.base.name)


@frozen
class BuildsField:
    source: str
    #: The rest of the roster: system, rules, gear and so on.
    common: Document
    section: str
    builds: dict[str, dict[str, Any]]

    @property
    def names(self) -> list[str]:
        return list(self.builds)

    def meeting(self, first: str, second: str) -> Scenario:
        seated = zip((first, second), SEATS, strict=True)
        combatants = {name: self.builds[name] | {"side": seat} for name, seat in seated}
        try:
            return build(self.common | {"combatants": combatants}, self.source)
        except BadInputError as error:
            problems = (re.sub("^combatants", self.section, each) for each in error.problems)
            raise BadInputError(self.source, *problems) from None


def field_of(
    given: ScenarioLike, tactics: TacticsGiven | None, builds: bool, settings: Settings | None
) -> Field:
    if isinstance(given, Scenario):
        document, source = given.document, given.source
    elif isinstance(given, dict):
        document, source = given, "scenario"
    else:
        document, source = read_document(find_file(given)), os.fspath(given)
    is_roster = builds or match("builds", map(str, document))
    if is_roster and tactics:
        raise BadInputError("--tactics", "builds play by their own `tactics` key; leave this out")
    field: Field
    if is_roster:
        field = builds_field(document, source, settings or {})
    else:
        field = tactics_field(load(given, settings), tactics)
    if not 2 <= len(field.names) <= MOST_ENTRANTS:
        count = len(field.names)
        raise BadInputError(
            source, f"a tournament needs 2 to {MOST_ENTRANTS} entrants, not {count}"
        )
    return field


def builds_field(document: Document, source: str, settings: Settings) -> BuildsField:
    """Of a roster's `[builds]`; or of a scenario's combatants, without their sides."""
    place, system = Place(), find_system(document, source)
    classes = {"builds": system.combatant, "combatants": system.combatant, **system.gear}
    common = entries_of(with_settings(document, settings, classes, place), place) or {}
    is_roster = match("builds", common)
    entries = common.pop(is_roster or match("combatants", common) or "", None)
    section = "builds" if is_roster else "combatants"
    for name in [each for each in common if plain(each) in ("sides", "expect", "combatants")]:
        del common[name]
        if is_roster:
            place.at(name).complain("a roster has builds in place of this; remove it")
    builds = {}
    for name, entry in (entries_of(entries, place.at(section)) or {}).items():
        keys = entries_of(entry, place.at(section, name)) or {}
        if is_roster and (side := match("side", keys)):
            place.at(section, name, side).complain("a build plays in both seats; remove this")
        builds[name] = {key: value for key, value in keys.items() if plain(key) != "side"}
    place.raise_if_wrong(source)
    return BuildsField(source, common, section, builds)


def tactics_field(base: Scenario, given: TacticsGiven | None) -> TacticsField:
    if len(base.sides) != len(SEATS):
        fix = "use a fight of two, or --builds"
        raise BadInputError(base.source, f"it has {len(base.sides)} sides; {fix}")
    named = read_tactics(given or [each.name.lower() for each in Tactics])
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
    kind = place.find(word, [each.name.lower() for each in Tactics], "kind of tactics")
    if budget and not (kind == "search" and budget.strip().isdigit()):
        place.complain(f"only search takes a budget, as in search:64, not {quote(tactics)}")
    place.raise_if_wrong("--tactics")
    if kind == "search":
        return {"tactics": kind} | ({"rollouts": parse_value(budget)} if budget else {})
    return {"tactics": kind, "rollouts": None} | ({"targets": None} if kind == "random" else {})


def unled(entry: Any) -> Any:
    """A combatant, crew and all, without tactics of its own."""
    if isinstance(entry, list):
        return [unled(each) for each in entry]
    if not isinstance(entry, dict):
        return entry
    return {key: unled(each) for key, each in entry.items() if plain(str(key)) not in PLAYER_KEYS}
