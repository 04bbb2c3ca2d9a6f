"""`rosters`: take combatants and gear from other files, so that a party is written once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from sim.errors import BadInputError
from sim.files.reading import known_encoding
from sim.interface.system import System
from sim.keys.declaring import REQUIRED, key
from sim.keys.problems import Place
from sim.keys.reading import INVALID, entries_of, read
from sim.keys.spelling import match, plain, quote
from sim.limits import MOST_ROSTER_FILES
from sim.scenario.files.documents import TABLE_SUFFIXES, Document, read_document
from sim.scenario.files.findings import Findings
from sim.scenario.files.roster_tables import read_roster_table
from sim.scenario.finding import ROSTER_KEYS, bundled, find_file
from sim.scenario.gear import bundled_gear
from sim.scenario.resolving.inheritance import TEMPLATES
from sim.scenario.resolving.listed_gear import rejoin_gear
from sim.scenario.resolving.merging import overlay, pop_key

#: Where each entry that came from a roster was written, by its path in the scenario.
Origins = dict[str, str]


@frozen(kw_only=True)
class RosterKeys:
    file: str = key(REQUIRED, "A TOML, YAML, JSON, CSV or xlsx file, or a bundled scenario.")
    side: str | None = key(None, "The side on which its combatants join the fight.")
    take: tuple[str, ...] | None = key(None, "Who joins; by default, all who have a side.")
    encoding: str | None = key(None, "If it is not Unicode; by default, the scenario's.")


Rosters = tuple[str | RosterKeys, ...]


def with_rosters(
    document: Document, path: Path, system: System, findings: Findings | None = None
) -> tuple[Document, Origins]:
    """The document with its rosters' entries in it. Those who join no side become templates."""
    merger = RosterMerger(system, findings or Findings())
    merged = merger.merge(document, path, (path.resolve(),), None)
    if merger.files:
        people = [*merged.get("combatants", {}).values(), *merged.get(TEMPLATES, {}).values()]
        bundled_items = bundled_gear(system.gear_file)
        catalogs = [each.get(part, {}) for part in system.gear for each in (merged, bundled_items)]
        rejoin_gear(people, (name for catalog in catalogs for name in catalog))
        merger.report_benched(merged.get("combatants", {}), people)
    return merged, merger.origins


@contextmanager
def naming_origins(origins: Origins) -> Iterator[None]:
    """Add to each mistake in a roster's entry the file that the entry came from."""

    def with_origin(problem: str) -> str:
        found = [
            place for path, place in origins.items() if problem.startswith((f"{path}.", f"{path}:"))
        ]
        return f"{problem} (from {found[0]})" if found else problem

    try:
        yield
    except BadInputError as error:
        raise BadInputError(error.source, *map(with_origin, error.problems)) from None


def checked_encoding(name: object, path: Path) -> str | None:
    try:
        return None if name is None else known_encoding(name)
    except ValueError as error:
        raise BadInputError(str(path), f"encoding: {error}") from None


class RosterMerger:
    def __init__(self, system: System, findings: Findings) -> None:
        self.system, self.findings = system, findings
        self.classes = {"combatants": system.combatant, TEMPLATES: system.combatant, **system.gear}
        self.origins: Origins = {}
        self.files = 0
        #: Who was read and joins no side, each with the file, and whether that may be a slip.
        self.benched: list[tuple[str, str, bool]] = []

    def merge(
        self, document: Document, path: Path, chain: tuple[Path, ...], encoding: str | None
    ) -> Document:
        own, place = dict(document), Place()
        encoding = checked_encoding(pop_key(own, "encoding"), path) or encoding
        listed = [found for name in ROSTER_KEYS if (found := pop_key(own, name)) is not None]
        if not listed:
            return own
        if len(listed) > 1:
            place.at("rosters").complain("it is given twice under other names; make one list")
        entries = read(Rosters, listed[0], place.at("rosters"))
        taken: dict[str, dict[str, Any]] = {section: {} for section in self.classes}
        for entry in () if entries is INVALID else entries:
            keys = RosterKeys(file=entry) if isinstance(entry, str) else entry
            if roster := self.locate(keys.file, path, chain, place.at("rosters")):
                content = self.read(
                    roster, chain, checked_encoding(keys.encoding, path) or encoding
                )
                self.take(content, keys, taken, place.at("rosters"))
        for section in self.classes:
            changes = entries_of(pop_key(own, section), place.at(section)) or {}
            self.merge_own(taken, section, changes)
        place.raise_if_wrong(str(path))
        return own | {section: found for section, found in taken.items() if found}

    def locate(self, name: str, beside: Path, chain: tuple[Path, ...], place: Place) -> Path | None:
        self.files += 1
        near = beside.parent / name.replace("\\", "/")
        try:
            path = find_file(near if os.path.exists(near) or not match(name, bundled()) else name)
        except BadInputError as error:
            place.complain(f"{quote(name)}: {error.problems[0]}")
            return None
        if path.resolve() in chain:
            place.complain(f"{quote(name)} leads back to itself; remove it from one of the lists")
        elif self.files > MOST_ROSTER_FILES:
            place.complain(f"there are too many; the limit is {MOST_ROSTER_FILES} files in all")
        elif not path.is_file():
            place.complain(f"{quote(name)} is not an ordinary file")
        else:
            return path
        return None

    def read(
        self, path: Path, chain: tuple[Path, ...], encoding: str | None
    ) -> dict[str, dict[str, Any]]:
        """A roster's entries, by section. Of a whole scenario, the rest is left where it is."""
        if path.suffix.lower() in TABLE_SUFFIXES:
            rows = read_roster_table(path, self.system.combatant, encoding, self.findings)
            for name, (line, _) in rows.items():
                self.origins[f"combatants.{name}"] = f"{path}, line {line}"
            return {"combatants": {name: keys for name, (_, keys) in rows.items()}}
        document = self.merge(
            read_document(path, encoding, self.findings), path, (*chain, path.resolve()), encoding
        )
        place = Place()
        sections = {
            section: entries_of(pop_key(document, section), place.at(section)) or {}
            for section in self.classes
        }
        system = pop_key(document, "system")
        if system is not None and plain(str(system)) != self.system.name:
            place.at("system").complain(
                f"it is {quote(system)}, and the fight is {self.system.name}"
            )
        for name in document if system is None else ():
            place.at(name).find(name, self.classes, "section")
        place.raise_if_wrong(str(path))
        for section, entries in sections.items():
            for name in entries:
                self.origins.setdefault(f"{section}.{name}", str(path))
        return sections

    def take(
        self,
        roster: dict[str, dict[str, Any]],
        keys: RosterKeys,
        taken: dict[str, dict[str, Any]],
        place: Place,
    ) -> None:
        people = roster.get("combatants", {}) | roster.get(TEMPLATES, {})
        wanted = [
            place.find(name, people, f"combatant in {keys.file} called") for name in keys.take or ()
        ]
        before, benched = len(taken["combatants"]), []
        for section, entries in roster.items():
            for name, entry in entries.items():
                home = section
                if section not in self.system.gear:
                    joins = name in wanted or (keys.take is None and section == "combatants")
                    if joins and keys.side:
                        entry = overlay(entry, {"side": keys.side})
                    has_side = isinstance(entry, dict) and match("side", map(str, entry))
                    home = "combatants" if joins and (has_side or name in wanted) else TEMPLATES
                    benched += [name] * (home != section == "combatants")
                if taken[home].get(match(name, taken[home]) or "", entry) != entry:
                    place.complain(f"two rosters each have a {quote(name)}; rename one")
                taken[home][name] = entry
        is_odd = keys.take is None and len(taken["combatants"]) > before
        self.benched += [(name, keys.file, is_odd) for name in benched]

    def report_benched(self, combatants: dict[str, Any], people: list[Any]) -> None:
        """One without a side among others who have one may have been meant to fight."""
        models = (pop_key(dict(each), "like") for each in people if isinstance(each, dict))
        used = {plain(str(name)) for name in (*combatants, *models)}
        unused: dict[tuple[str, bool], list[str]] = {}
        for name, file, is_odd in self.benched:
            if plain(name) not in used:
                unused.setdefault((file, is_odd), []).append(name)
        for (file, is_odd), names in unused.items():
            said = f"{file}: left out {', '.join(names)}"
            if is_odd:
                fix = "give each a side, or list who joins with `take`"
                self.findings.warnings.append(f"{said}, for want of a side; {fix}")
            else:
                self.findings.remarks.append(f"{said}, whom the scenario does not call on")

    def merge_own(
        self, taken: dict[str, dict[str, Any]], section: str, own: dict[str, Any]
    ) -> None:
        """An entry with a roster's name changes that one, and brings a template into the fight."""
        for written, entry in own.items():
            if section == "combatants" and (template := match(written, taken[TEMPLATES])):
                taken[section].setdefault(template, taken[TEMPLATES][template])
            name = match(written, taken[section]) or written
            taken[section][name] = overlay(taken[section].get(name), entry, self.classes[section])
