"""Copies that vary: `dex = "9..12"` gives each copy its own value in each battle."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from sim.keys.problems import Place
from sim.keys.reading import annotations_of, spellings_of
from sim.keys.spelling import as_text, plain
from sim.scenario.files.roster_tables import shapes_of

RANGE = re.compile(r"(?<![\w.])([-+]?\d{1,6}) ?\.\.\.? ?([-+]?\d{1,6})(?![\w.])")
#: Keys in which "1..3" can only be words.
WORDS = ("side", "name", "tactics")

#: The keys that lead from a combatant to a range.
Spot = tuple[str, ...]


class Range(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}..{self.high}"


def with_values(entry: Any, combatant: type, value_at: Callable[[Spot, Range], int]) -> Any:
    """A combatant's entry, with a number in place of each range."""
    if not isinstance(entry, dict):
        return entry
    filled = dict(entry)
    for written, value in entry.items():
        if (name := spellings_of(combatant).get(plain(str(written)))) and name not in WORDS:
            # A table may be written in one line, as "blade 1..3, dodge 2".
            is_table = shapes_of(annotations_of(combatant)[name]) == {dict}
            filled[written] = fill(value, (name.rstrip("_"),), value_at, is_table)
    return filled


def fill(value: Any, spot: Spot, value_at: Callable[[Spot, Range], int], in_phrase: bool) -> Any:
    if isinstance(value, dict):
        return {
            key: each if key in WORDS else fill(each, (*spot, plain(str(key))), value_at, False)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [
            fill(each, (*spot, str(at)), value_at, in_phrase) for at, each in enumerate(value, 1)
        ]
    if not isinstance(value, str) or ".." not in (text := as_text(value)):
        return value
    if found := RANGE.fullmatch(text):
        return value_at(spot, range_of(found))

    def number(found: re.Match[str]) -> str:
        name = plain(re.split(r"[,;|\n]", text[: found.start()])[-1].strip(" :="))
        return str(value_at((*spot, name), range_of(found)))

    return RANGE.sub(number, text) if in_phrase and RANGE.search(text) else value


def range_of(found: re.Match[str]) -> Range:
    return Range(*sorted((int(found[1]), int(found[2]))))


def ranges_of(entry: Any, combatant: type) -> dict[Spot, Range]:
    own: dict[Spot, Range] = {}
    with_values(entry, combatant, lambda spot, found: own.setdefault(spot, found).low)
    return own


def ranges_in(entries: Mapping[str, Any], combatant: type) -> dict[str, dict[Spot, Range]]:
    """By combatant, for those who have any."""
    found = {str(group).strip(): ranges_of(entry, combatant) for group, entry in entries.items()}
    return {group: own for group, own in found.items() if own}


def at_lowest(entries: Mapping[str, Any], combatant: type, place: Place) -> dict[str, Any]:
    for group, own in ranges_in(entries, combatant).items():
        if ("count",) in own:
            fix = "write one number, or try each with `sweep --vary`"
            place.at(group, "count").complain(f"it is the same in every battle; {fix}")
    return {
        group: with_values(entry, combatant, lambda spot, found: found.low)
        for group, entry in entries.items()
    }


def in_words(group: str, ranges: Iterable[tuple[Spot, object]]) -> str:
    return f"{group}: " + ", ".join(f"{'.'.join(spot)} {value}" for spot, value in ranges)
