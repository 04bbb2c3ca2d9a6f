"""Take an exported map into its scenario, so that logs, variants and clusters need no file."""

import json
from pathlib import Path
from typing import Any

from sim.errors import BadInputError
from sim.files.reading import blamed_on, read_bytes
from sim.keys.problems import Place
from sim.keys.spelling import match, quote, suggest
from sim.limits import LARGEST_MAP_FILE
from sim.scenario.files.documents import MAP_SUFFIXES, Document
from sim.scenario.finding import bundled

EXPORT_AGAIN = "export the map again as Universal VTT"


def with_map_file(document: Document, source: str) -> Document:
    section = match("map", map(str, document))
    keys = document.get(section or "")
    name = keys.get(match("file", map(str, keys))) if isinstance(keys, dict) else None
    if not isinstance(name, str) or not isinstance(keys, dict):
        return document
    if isinstance(kept := keys.get("drawing"), dict) and kept.get("file") == name:
        return document
    content = read_export(locate(name, source))
    content.pop("image", None)
    # As text, which the variants of an experiment copy and compare at no cost.
    drawing = {"file": name, "json": json.dumps(content, separators=(",", ":"))}
    return document | {str(section): keys | {"drawing": drawing}}


def locate(name: str, source: str) -> Path:
    is_bundled = not Path(source).exists() and (known := match(source, bundled()))
    folder = (bundled()[str(known)] if is_bundled else Path(source)).parent
    path, place = folder / name.strip().replace("\\", "/"), Place("map.file")
    with blamed_on(path):
        if not path.is_file():
            nearby = sorted(each.name for each in folder.iterdir() if each.suffix in MAP_SUFFIXES)
            fix = suggest(name, nearby) if nearby else "put it there"
            place.complain(f"there is no file {quote(name)} beside the scenario; {fix}")
    place.raise_if_wrong(source)
    return path


def read_export(path: Path) -> dict[str, Any]:
    with blamed_on(path):
        stored = read_bytes(path, LARGEST_MAP_FILE)
        try:
            content = json.loads(stored)
        except json.JSONDecodeError as error:
            problem = f"line {error.lineno}, column {error.colno}: the JSON is broken or cut short"
            raise BadInputError(str(path), f"{problem}; {EXPORT_AGAIN}") from None
        except ValueError:  # not text, or a number of thousands of digits
            content = None
    if not isinstance(content, dict):
        raise BadInputError(str(path), f"it is no Universal VTT file; {EXPORT_AGAIN}")
    return content
