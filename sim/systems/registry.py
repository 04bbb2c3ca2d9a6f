"""The rule systems by name: the bundled ones, and those that other packages add."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, cast

from events.records import TagError
from sim import systems
from sim.errors import BadInputError
from sim.interface.system import System

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

BUNDLED = tuple(found.name for found in iter_modules(systems.__path__) if found.ispkg)
OTHER_NAMES = {
    other: name
    for name in BUNDLED
    for other in getattr(import_module(f"sim.systems.{name}"), "ALSO_CALLED", ())
}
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
    try:
        if name in BUNDLED:
            return cast(System, import_module(f"sim.systems.{name}.system").SYSTEM)
        return cast(System, installed(ENTRY_POINTS)[name].load())
    except TagError as error:
        raise BadInputError(f"the system {name}", str(error)) from None
