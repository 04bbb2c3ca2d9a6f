"""`rosters`: take combatants and gear from other files, so that a party is written once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from sim.errors import BadInputError
from sim.interface.system import System
from sim.keys.declaring import REQUIRED, key
from sim.keys.problems import Place
from sim.keys.reading import INVALID, entries_of, read
from sim.keys.spelling import match, plain, quote
from sim.limits import MOST_ROSTER_FILES
from sim.scenario.files.documents import TABLE_SUFFIXES, Document, read_document
from sim.scenario.files.roster_tables import read_roster_table
from sim.scenario.finding import ROSTER_KEYS, bundled, find_file
from sim.scenario.resolving.inheritance import TEMPLATES
from sim.scenario.resolving.merging import overlay, pop_key

#: Where each entry that came from a roster was written, by its path in the scenario.
Origins = dict[str, str]


@frozen(kw_only=True)
class RosterKeys:
    file: str = key(REQUIRED, "A TOML, YAML, JSON, CSV or xlsx file, or a bundled scenario.")
    side: str | None = key(None, "The side on which its combatants join the fight.")
    take: tuple[str, ...] | None = key(None, "Who joins; by default, all who have a side.")


Rosters = tuple[str | RosterKeys, ...]


def with_rosters(document: Document, path: Path, system: System) -> tuple[Document, Origins]:
    """The document with its rosters' entries in it. Those who join no side become templates."""
    merger = RosterMerger(system)
    return merger.merge(document, path, (path.resolve(),)), merger.origins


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


class RosterMerger:
    def __init__(self, system: System) -> None:
        self.system = system
        self.classes = {"combatants": system.combatant, TEMPLATES: system.combatant, **system.gear}
        self.origins: Origins = {}
        self.files = 0

    def merge(self, document: Document, path: Path, chain: tuple[Path, ...]) -> Document:
        own, place = dict(document), Place()
        listed = [found for name in ROSTER_KEYS if (found := pop_key(own, name)) is not None]
        if not listed:
            return document
        if len(listed) > 1:
            place.at("rosters").complain("it is given twice under other names; make one list")
        entries = read(Rosters, listed[0], place.at("rosters"))
        taken: dict[str, dict[str, Any]] = {section: {} for section in self.classes}
        for entry in () if entries is INVALID else entries:
            keys = RosterKeys(file=entry) if isinstance(entry, str) else entry
            if roster := self.locate(keys.file, path, chain, place.at("rosters")):
                self.take(self.read(roster, chain), keys, taken, place.at("rosters"))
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

    def read(self, path: Path, chain: tuple[Path, ...]) -> dict[str, dict[str, Any]]:
        """A roster's entries, by section. Of a whole scenario, the rest is left where it is."""
        if path.suffix.lower() in TABLE_SUFFIXES:
            rows = read_roster_table(path, self.system.combatant)
            for name, (line, _) in rows.items():
                self.origins[f"combatants.{name}"] = f"{path}, line {line}"
            return {"combatants": {name: keys for name, (_, keys) in rows.items()}}
        document = dict(self.merge(read_document(path), path, (*chain, path.resolve())))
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
        for section, entries in roster.items():
            for name, entry in entries.items():
                home = section
                if section not in self.system.gear:
                    joins = name in wanted or (keys.take is None and section == "combatants")
                    if joins and keys.side:
                        entry = overlay(entry, {"side": keys.side})
                    has_side = isinstance(entry, dict) and match("side", map(str, entry))
                    home = "combatants" if joins and (has_side or name in wanted) else TEMPLATES
                if taken[home].get(match(name, taken[home]) or "", entry) != entry:
                    place.complain(f"two rosters each have a {quote(name)}; rename one")
                taken[home][name] = entry

    def merge_own(
        self, taken: dict[str, dict[str, Any]], section: str, own: dict[str, Any]
    ) -> None:
        """An entry with a roster's name changes that one, and brings a template into the fight."""
        for written, entry in own.items():
            if section == "combatants" and (template := match(written, taken[TEMPLATES])):
                taken[section].setdefault(template, taken[TEMPLATES][template])
            name = match(written, taken[section]) or written
            taken[section][name] = overlay(taken[section].get(name), entry, self.classes[section])
