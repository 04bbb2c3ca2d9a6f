"""`--set PATH=VALUE`: how the path and the value of a setting are written."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from sim.errors import BadInputError
from sim.keys.spelling import quote

Settings = Mapping[str, Any]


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
