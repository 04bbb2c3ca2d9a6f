"""A comma in a roster's cell parts two items, unless it is inside the name of some gear."""

from collections.abc import Iterable
from typing import Any

from sim.keys.phrases import items_in
from sim.keys.spelling import plain
from sim.scenario.files.roster_tables import CellList


def rejoin_gear(entries: Iterable[Any], gear: Iterable[str]) -> None:
    """Call it once every file is read, since any of them may name the gear."""
    names = {tuple(map(plain, parts)): name for name in gear if len(parts := items_in(name)) > 1}
    for entry in entries:
        for key, value in entry.items() if isinstance(entry, dict) else ():
            if isinstance(value, CellList):
                entry[key] = rejoined(list(value), names)


def rejoined(items: list[str], names: dict[tuple[str, ...], str]) -> list[str]:
    found, at = [], 0
    lengths = sorted({len(parts) for parts in names}, reverse=True)
    while at < len(items):
        runs = (tuple(map(plain, items[at : at + length])) for length in lengths)
        run = next((each for each in runs if each in names), None)
        found.append(names[run] if run else items[at])
        at += len(run) if run else 1
    return found
