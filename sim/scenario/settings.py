"""`--set PATH=VALUE`: how the path and the value of a setting are written."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from sim.errors import BadInputError
from sim.keys.spelling import match, quote
from sim.limits import DEEPEST_NESTING
from sim.scenario.files.documents import ENDLESS_KEY

Settings = Mapping[str, Any]


def parse_settings(texts: Iterable[str]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for text in texts:
        path, equals, value = text.partition("=")
        if not equals or not path.strip():
            fix = "write PATH=VALUE, such as combatants.thug.count=4"
            raise BadInputError("--set", f"{fix}, not {quote(text)}")
        path, parsed = path.strip(), parse_value(value.strip())
        if (earlier := match(path, settings)) and settings[earlier] != parsed:
            raise BadInputError("--set", f"{path} is given twice, with two values; keep one")
        settings[path] = parsed
    return settings


def parse_value(text: str) -> Any:
    """As TOML would read it; a bare word is text."""
    try:
        return text if ENDLESS_KEY.search(text) else tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text


def as_typed(value: Any) -> str:
    """What `parse_value` reads as this value."""
    if isinstance(value, str) and value == value.strip() and parse_value(value) == value:
        return value
    return as_toml(value)


def as_toml(value: Any) -> str:
    """On one line. What TOML has no form for is written as Python prints it."""
    import tomlkit
    from tomlkit.exceptions import ConvertError

    holder = tomlkit.array()  # a table in an array is an inline one
    try:
        holder.append(value)
    except ConvertError:
        return str(value)
    return holder.as_string()[1:-1]


def split_path(path: str) -> list[str]:
    """A key with a dot in it goes in quotes, as in TOML: `combatants."Dr. No".count`."""
    if path.count(".") > 4 * DEEPEST_NESTING:
        raise BadInputError("--set", f"nest no more than {DEEPEST_NESTING} deep")
    return [key.strip().strip('"') for key in re.split(r'\.(?=(?:[^"]*"[^"]*")*[^"]*$)', path)]


def join_path(keys: Iterable[str]) -> str:
    return ".".join(f'"{key}"' if "." in key else key for key in keys)
