"""`--set PATH=VALUE`: change a scenario's keys without editing its file."""

import copy
import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from sim.errors import BadInputError
from sim.keys.problems import Place
from sim.keys.reading import spellings_of
from sim.keys.spelling import match, plain, quote
from sim.scenario.files import Document

Settings = Mapping[str, Any]
#: Sections whose entries a path may change but not create, so that a misspelt name is caught.
NAMED_SECTIONS = {"combatants": "combatant", "sides": "side"}


def parse_settings(texts: Iterable[str]) -> dict[str, Any]:
    settings = {}
    for text in texts:
        path, equals, value = text.partition("=")
        if not equals or not path.strip():
            fix = "write PATH=VALUE, such as combatants.thug.count=4"
            raise BadInputError("--set", f"{fix}, not {quote(text)}")
        settings[path.strip()] = parse_value(value.strip())
    return settings


def parse_value(text: str) -> Any:
    """As TOML would read it; a bare word is text."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text


def as_typed(value: Any) -> str:
    """What `parse_value` reads as this value."""
    if isinstance(value, str) and value == value.strip() and parse_value(value) == value:
        return value
    return as_toml(value)


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{as_toml(str(key))} = {as_toml(each)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)


def split_path(path: str) -> list[str]:
    """A key with a dot in it goes in quotes, as in TOML: `combatants."Dr. No".count`."""
    return [key.strip().strip('"') for key in re.split(r'\.(?=(?:[^"]*"[^"]*")*[^"]*$)', path)]


def join_path(keys: Iterable[str]) -> str:
    return ".".join(f'"{key}"' if "." in key else key for key in keys)


def with_settings(
    document: Document, settings: Settings, classes: Mapping[str, type], place: Place
) -> Document:
    """`classes` declares the entries of each named section, for their keys' other spellings."""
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
