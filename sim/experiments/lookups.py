"""What a loaded scenario has at a path, with its defaults and its gear filled in."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from typing import Any, get_args, get_origin

import attrs

from sim.errors import BadInputError
from sim.experiments.axes import variant_of
from sim.keys.problems import Place
from sim.keys.reading import annotations_of, is_notation, is_table, spellings_of
from sim.keys.spelling import match, plain
from sim.scenario.loading import Scenario
from sim.scenario.settings import split_path


def look_up(scenario: Scenario, path: str) -> tuple[list[str], Any]:
    """The path as it is properly spelt, and what is there once defaults are filled in."""
    place, found, value = Place(f"--vary {path}"), [], scenario.keys
    for key in split_path(path):
        inside = entries_in(value)
        meant = spellings_of(value.__class__).get(plain(key)) if is_table(type(value)) else None
        name = place.require(meant.rstrip("_") if meant else key, inside, "key", scenario.source)
        found.append(name)
        value = inside[name]
    return found, value


def entries_in(value: Any) -> dict[str, Any]:
    if is_table(type(value)):
        return {name.rstrip("_"): each for name, each in attrs.asdict(value, recurse=False).items()}
    if isinstance(value, tuple):
        return {str(number): each for number, each in enumerate(value, 1)}
    return value if isinstance(value, dict) else {}


def number_in(value: Any) -> float | None:
    """A notation that holds one number, as a rating on a ladder does, counts as that number."""
    if attrs.has(type(value)) and is_notation(type(value)):
        value, *more = attrs.astuple(value)
        return None if more else number_in(value)
    return value if type(value) in (int, float) else None


def takes_number(table: Any, name: str) -> bool:
    def has_int(annotation: Any) -> bool:
        origin = get_origin(annotation)
        return annotation is int or (
            origin not in (dict, tuple) and any(map(has_int, get_args(annotation)))
        )

    return is_table(type(table)) and has_int(annotations_of(table.__class__).get(name))


def takes_list(table: Any, name: str) -> bool:
    def has_tuple(annotation: Any) -> bool:
        origin = get_origin(annotation)
        return origin is tuple or (origin is not dict and any(map(has_tuple, get_args(annotation))))

    return has_tuple(annotations_of(table.__class__).get(name))


def implied(scenario: Scenario, path: str, guesses: Iterable[Any]) -> Any:
    """The value that can be written out without changing anything."""
    for guess in guesses:
        with suppress(BadInputError):
            if extremes_of(variant_of(scenario, {path: guess})) == extremes_of(scenario):
                return guess
    return None


def extremes_of(scenario: Scenario) -> tuple[object, ...]:
    return scenario.state, scenario.casts and scenario.casts.highest.state


def at_highest(scenario: Scenario, path: str, value: Any) -> Any:
    """What stands in place of `value` when every range is at its top."""
    if not scenario.casts:
        return value
    with suppress(BadInputError):  # a key that comes with gear is not there, and cannot vary
        return look_up(attrs.evolve(scenario, keys=scenario.casts.highest_keys), path)[1]
    return value


def catalog_entry(scenario: Scenario, name: str | None) -> Any:
    catalogs = (getattr(scenario.keys, section) for section in scenario.system.gear)
    return next((each[found] for each in catalogs if (found := match(name or "", each))), None)


def item_in(scenario: Scenario, value: Any) -> str | None:
    """The gear that a word names; for a table, the gear whose keys it changes, as a ship's."""
    if isinstance(value, str):
        return value if catalog_entry(scenario, value) else None
    words = (each for each in entries_in(value).values() if isinstance(each, str))
    based_on = (word for word in words if isinstance(value, type(catalog_entry(scenario, word))))
    return next(based_on, None)


def as_written(value: Any) -> Any:
    if isinstance(value, tuple):
        return [as_written(each) for each in value]
    if is_table(type(value)):
        given = attrs.asdict(value, recurse=False, filter=lambda key, each: each != key.default)
        return {name: as_written(each) for name, each in given.items()}
    return value.name.lower() if isinstance(value, Enum) else value


def as_set(value: Any) -> Any:
    """As `--set` takes it."""
    return as_written(value) if number_in(value) is None else number_in(value)
