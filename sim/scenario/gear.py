"""A scenario's gear: the system's bundled lists, with the file's own entries laid over them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.reading import read, spellings_of
from sim.keys.spelling import match, plain


@cache
def bundled_gear(gear_file: Path | None) -> dict[str, Any]:
    return tomllib.loads(gear_file.read_text(encoding="utf-8")) if gear_file else {}


def read_catalog(system: System, section: str, own: dict[str, Any], place: Place) -> dict[str, Any]:
    """An entry with a bundled name changes only the keys that it gives."""
    cls = system.gear[section]
    entries = dict(bundled_gear(system.gear_file).get(section, {}))
    for written, entry in own.items():
        name = match(written, entries) or written
        entries[name] = overlay(entries[name], entry, cls) if name in entries else entry
    return {name: read(cls, entry, place.at(name)) for name, entry in entries.items()}


def overlay(base: Any, changes: Any, cls: type | None = None) -> Any:
    """Tables are merged at every depth; anything else is replaced."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes

    def meaning(key: object) -> str:
        return (spellings_of(cls) if cls else {}).get(plain(str(key)), plain(str(key)))

    inherited = {meaning(key): value for key, value in base.items()}
    changed = {meaning(key) for key in changes}
    kept = {key: value for key, value in base.items() if meaning(key) not in changed}
    return kept | {key: overlay(inherited.get(meaning(key)), new) for key, new in changes.items()}
