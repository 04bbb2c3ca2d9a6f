"""Where a SCENARIO argument points: a file, a folder of them, or a bundled name."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sim.errors import BadInputError
from sim.keys.spelling import match, plain, suggest
from sim.scenario.files.documents import SUFFIXES, read_document

ROSTER_KEYS = ("rosters", "roster", "include")
PACKAGE = Path(__file__).parents[1]
#: The wheel carries the scenarios inside the package; a clone has them beside it.
BUNDLE = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent / "scenarios"


def bundled() -> dict[str, Path]:
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(BUNDLE.glob("*/*.toml"))}


def find_file(name: str | os.PathLike[str]) -> Path:
    text = os.fspath(name)
    if os.path.isdir(text):
        raise BadInputError(text, "this is a folder; name one scenario in it")
    if os.path.exists(text):
        return Path(text)
    if found := match(text, bundled()):
        return bundled()[found]
    beside = Path(text).parent
    nearby = map(str, scenarios_in(beside, "*")) if os.path.isdir(beside) else ()
    fix = suggest(text, [*bundled(), *nearby])
    raise BadInputError(text, f"there is no such file or bundled scenario; {fix}")


def expand(name: str) -> list[str]:
    """A folder's scenario files, at any depth, but not their rosters; any other name as it is."""
    if not os.path.isdir(name):
        return [name]
    found = scenarios_in(Path(name), "**/*")
    if not found:
        raise BadInputError(name, f"this folder has no file that ends in {', '.join(SUFFIXES)}")
    rosters = {roster for path in found for roster in rosters_named_in(path)}
    return [str(path) for path in found if path.resolve() not in rosters or is_scenario(path)]


def top_keys(path: Path) -> dict[str, Any]:
    """Empty for a file that cannot be read, which is reported in its turn."""
    try:
        return {plain(str(key)): value for key, value in read_document(path).items()}
    except BadInputError:
        return {}


def is_scenario(path: Path) -> bool:
    return "system" in top_keys(path)


def rosters_named_in(path: Path) -> Iterator[Path]:
    keys = top_keys(path)
    for listed in filter(None, map(keys.get, ROSTER_KEYS)):
        for entry in listed if isinstance(listed, list) else [listed]:
            name = entry.get("file") if isinstance(entry, dict) else entry
            if isinstance(name, str) and os.path.exists(path.parent / name):
                yield (path.parent / name).resolve()


def scenarios_in(folder: Path, pattern: str) -> list[Path]:
    return sorted(
        path
        for path in folder.glob(pattern)
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
