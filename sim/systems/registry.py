"""The rule systems by name: the bundled ones, and those that other packages add."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from sim.systems.system import System

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

BUNDLED = ("alternity", "fate", "rollkeep", "vehicles")
OTHER_NAMES = {"roll_and_keep": "rollkeep"}
ENTRY_POINTS = "battlefold.systems"


@cache
def installed(group: str) -> "EntryPoints":
    """Looking through every installed package is slow, so a bundled system never does."""
    from importlib.metadata import entry_points

    return entry_points(group=group)


def system_names() -> list[str]:
    return [*BUNDLED, *sorted(installed(ENTRY_POINTS).names)]


@cache
def system_named(name: str) -> System:
    """`name` is one of `system_names()`."""
    if name in BUNDLED:
        return cast(System, import_module(f"sim.systems.{name}.system").SYSTEM)
    return cast(System, installed(ENTRY_POINTS)[name].load())
