"""The rule systems by name: the bundled ones, and those that other packages add."""

from functools import cache
from importlib import import_module
from typing import cast

from sim.systems.system import System

BUNDLED = ("alternity", "fate", "rollkeep", "vehicles")
ENTRY_POINTS = "battlefold.systems"


def system_names() -> list[str]:
    from importlib.metadata import entry_points

    return [*BUNDLED, *sorted(entry_points(group=ENTRY_POINTS).names)]


@cache
def system_named(name: str) -> System:
    """`name` is one of `system_names()`."""
    if name in BUNDLED:
        return cast(System, import_module(f"sim.systems.{name}.system").SYSTEM)
    from importlib.metadata import entry_points

    return cast(System, entry_points(group=ENTRY_POINTS)[name].load())
