"""Read a scenario file into plain tables, lists and values."""

import json
import tomllib
from pathlib import Path
from typing import Any

from sim.keys.limits import DEEPEST_NESTING, LARGEST_FILE
from sim.keys.problems import BadInputError

Document = dict[str, Any]
SUFFIXES = (".toml", ".yaml", ".yml", ".json")


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise ValueError(f"it is too large; the limit is {LARGEST_FILE:,} bytes")
        document = parse(content.decode("utf-8-sig"), path.suffix.lower())
        check_depth(document, DEEPEST_NESTING)
    except OSError as error:
        raise BadInputError(str(path), f"it cannot be read: {error.strerror}") from None
    except RecursionError:
        raise BadInputError(str(path), f"nest no more than {DEEPEST_NESTING} deep") from None
    except ValueError as error:
        raise BadInputError(str(path), str(error)) from None
    if not isinstance(document, dict):
        raise BadInputError(str(path), "it must be a table of keys, with `system` among them")
    return document


def parse(text: str, suffix: str) -> Any:
    if suffix == ".json":
        return json.loads(text)
    if suffix in (".yaml", ".yml"):
        from ruamel.yaml import YAML
        from ruamel.yaml.error import YAMLError

        try:
            return YAML(typ="safe", pure=True).load(text)
        except YAMLError as error:
            raise ValueError(" ".join(str(error).split())) from None
    return tomllib.loads(text)


def check_depth(value: Any, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            check_depth(each, room - 1)
