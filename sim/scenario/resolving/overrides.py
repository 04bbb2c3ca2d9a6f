"""Apply `--set` to a document."""

import copy
from typing import Any

from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.reading import spellings_of
from sim.keys.spelling import match, plain, quote
from sim.scenario.files.documents import Document
from sim.scenario.settings import Settings, split_path

#: Sections whose entries a path may change but not create, so that a misspelt name is caught.
NAMED_SECTIONS = {"combatants": "combatant", "sides": "side", "tasks": "task"}


def with_settings(document: Document, settings: Settings, system: System, place: Place) -> Document:
    classes = {"combatants": system.combatant, **system.gear}
    changed = copy.deepcopy(document)
    for path, value in settings.items():
        keys = split_path(path)
        assign(changed, keys, value, classes.get(plain(keys[0])), place.at(f"--set {path}"))
    return changed


def assign(document: Document, keys: list[str], value: Any, cls: type | None, place: Place) -> None:
    holder: Any = document
    for depth, key in enumerate(keys):
        slot = slot_for(key, holder, cls if depth == 2 else None, place)
        if slot is None:
            return
        if depth == len(keys) - 1:
            holder[slot] = value
            return
        if isinstance(holder, dict) and holder.get(slot) is None:
            what = NAMED_SECTIONS.get(plain(keys[0])) if depth == 1 else None
            if what and not place.find(key, names_in(document, keys[0]), what):
                return
            holder[slot] = {}
        holder = holder[slot]


def names_in(document: Document, section: str) -> list[str]:
    """A side may be named by its combatants alone."""
    tables = {plain(str(name)): each for name, each in document.items() if isinstance(each, dict)}
    names = [str(name) for name in tables.get(plain(section), ())]
    for entry in tables.get("combatants", {}).values() if plain(section) == "sides" else ():
        if isinstance(entry, dict):
            names += [str(side) for key, side in entry.items() if plain(str(key)) == "side"]
    return names


def slot_for(key: str, holder: Any, cls: type | None, place: Place) -> Any:
    if isinstance(holder, list):
        if key in map(str, range(1, len(holder) + 1)):
            return int(key) - 1
        place.complain(f"{quote(key)} is in a list; number its entries from 1 to {len(holder)}")
        return None
    if not isinstance(holder, dict):
        place.complain(f"{quote(holder)} has no keys below it; end the path before {quote(key)}")
        return None
    written = {str(name): name for name in holder}
    meant = spellings_of(cls).get(plain(key)) if cls else None
    for name in written if cls and meant else ():
        if cls and spellings_of(cls).get(plain(name)) == meant:
            return written[name]
    return written.get(match(key, written) or "", key)
