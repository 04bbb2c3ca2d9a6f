"""Serve the import paths of earlier releases, from the table in `moved.toml`.

An old path gives the very function that today's path does, so a house rule may replace either.
"""

import sys
import tomllib
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def absolute(package: str, path: str) -> str:
    return path if path.startswith(("sim.", "events.")) else f"{package}.{path}"


def modules_in(package: str, paths: list[str]) -> Iterator[ModuleType]:
    for path in paths:
        yield (module := import_module(absolute(package, path)))
        for found in iter_modules(vars(module).get("__path__", [])):
            yield import_module(f"{module.__name__}.{found.name}")


def find_name(old: ModuleType, name: str) -> Any:
    """The `__getattr__` of an old module."""
    package, _, own = old.__name__.rpartition(".")
    moves = TABLE[package]
    if renamed := moves.get("names", {}).get(f"{own}.{name}"):
        home, _, name = absolute(package, renamed).rpartition(".")
        return getattr(import_module(home), name)
    submodules = [found.name for found in iter_modules(vars(old).get("__path__", []))]
    if not name.startswith("_") and name not in submodules:
        for module in modules_in(package, [*moves["modules"][own].split(), *moves.get("else", [])]):
            if name in vars(module):
                return vars(module)[name]
    raise AttributeError(f"module {old.__name__!r} has no attribute {name!r}")


class OldPaths(SourceFileLoader):
    """Loads a module of the table: today's file of that name, if any, with the old names."""

    @classmethod
    def find_spec(cls, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        package, _, own = name.rpartition(".")
        if package not in TABLE or own not in TABLE[package]["modules"]:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = cls(name, spec.origin or "")
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(find_name, module)


sys.meta_path.insert(0, OldPaths)
