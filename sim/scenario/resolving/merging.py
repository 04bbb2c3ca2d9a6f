"""Merge the tables of a document, however their keys are spelt."""

from typing import Any

from sim.keys.reading import spellings_of
from sim.keys.spelling import plain


def pop_key(table: dict[Any, Any], key: str) -> Any:
    """Take a key out of a table, however it is spelt there."""
    written = next((each for each in table if plain(str(each)) == key), None)
    return None if written is None else table.pop(written)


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
