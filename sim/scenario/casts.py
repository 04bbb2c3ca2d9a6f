"""The start states of a fight whose copies vary. Each battle's seed and number pick one.

A sheet's derived numbers are worked out in Python, far too slowly to do for each battle. So a fight
has a bounded list of casts, each with a value for every range of every copy, and each built once.
"""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from attrs import evolve

from events import State
from events.records import KINDS, Kind
from sim.engine.dice import mix, name_key
from sim.errors import BadInputError
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.reading import read
from sim.keys.setup import Names
from sim.keys.spelling import match, plain
from sim.limits import MOST_CAST_MEMBERS, MOST_CASTS
from sim.scenario.building.state import build_state, plan_players
from sim.scenario.maps.locations import combatant_keys, without_locations
from sim.scenario.ranges import Range, Spot, in_words, with_values

#: Where a logged battle's document has the values that it drew, by each draw's label.
DRAWN = "$drawn"
#: Up to so many combinations are all played. Past that, there are at least `FEWEST_MIXED`.
MOST_COMBINATIONS, FEWEST_MIXED = 256, 120

Values = Mapping[str, int]


class Draw(NamedTuple):
    """One range of one copy."""

    group: str
    copy: int
    spot: Spot
    range: Range

    @property
    def label(self) -> str:
        return f"{plain(self.group)}#{self.copy + 1}#{'.'.join(self.spot)}"


class Cast(NamedTuple):
    state: State
    names: Names
    objections: list[str]


class Casts:
    """`keys` have the lowest of each range. `pinned` values were drawn earlier, and stay."""

    def __init__(
        self,
        system: System,
        keys: Any,
        entries: Mapping[str, Any],
        ranges: Mapping[str, Mapping[Spot, Range]],
        pinned: Values,
        source: str,
    ) -> None:
        self.system, self.keys, self.source = system, keys, source
        self.entries = {str(group).strip(): entry for group, entry in entries.items()}
        self.ranges = {group: own for group, own in ranges.items() if keys.combatants[group].count}
        draws = [
            Draw(group, copy, spot, found)
            for group, own in self.ranges.items()
            for copy in range(keys.combatants[group].count)
            for spot, found in own.items()
        ]
        self.draws = sorted((settled(each, pinned) for each in draws), key=lambda each: each.label)
        self.sizes = [each.range.high - each.range.low + 1 for each in self.draws]
        self.is_exhaustive = math.prod(self.sizes) <= MOST_COMBINATIONS
        cycle = math.lcm(*self.sizes)
        self.count = (
            math.prod(self.sizes) if self.is_exhaustive else cycle * -(-FEWEST_MIXED // cycle)
        )
        self._sheets: dict[tuple[object, ...], Any] = {}
        self._built: dict[int, Cast] = {}
        self.lowest = self._build({each.label: each.range.low for each in self.draws})
        self.highest = self._build({each.label: each.range.high for each in self.draws})
        self._check_alike(self.highest)
        self._check_size()

    def index_of(self, seed: int, number: int) -> int:
        """Battles take the casts in turn, from one that the seed picks."""
        return (mix(name_key("cast"), seed) + number) % self.count

    def values(self, index: int) -> dict[str, int]:
        pairs = zip(self.draws, self._columns, strict=True)
        return {draw.label: draw.range.low + column[index] for draw, column in pairs}

    def cast(self, index: int) -> Cast:
        if index not in self._built:
            self._built[index] = self._check_alike(self._build(self.values(index)))
        return self._built[index]

    @property
    def highest_keys(self) -> Any:
        highest = {each.label: each.range.high for each in self.draws}
        sheets = {group: self._sheet(group, 0, highest, Place()) for group in self.ranges}
        return evolve(self.keys, combatants=self.keys.combatants | sheets)

    def remarks(self) -> list[str]:
        every = "every combination" if self.is_exhaustive else "a balanced sample of combinations"
        return [
            *(f"varies, {in_words(group, own.items())}" for group, own in self.ranges.items()),
            f"battles take turns among {self.count} casts: {every}",
        ]

    @cached_property
    def _columns(self) -> list[list[int]]:
        """For each draw, its value above the lowest in each cast. Every value is equally common."""
        columns, stride = [], 1
        order = self._shuffled("combinations")
        for draw, size in zip(self.draws, self.sizes, strict=True):
            if self.is_exhaustive:
                columns.append([each // stride % size for each in order])
                stride *= size
            else:  # by name, so that two variants of a scenario draw alike
                columns.append([each * size // self.count for each in self._shuffled(draw.label)])
        return columns

    def _shuffled(self, label: str) -> list[int]:
        key = name_key(label)
        return sorted(range(self.count), key=lambda each: mix(key, each))

    def _sheet(self, group: str, copy: int, values: Values, place: Place) -> Any:
        own = {
            spot: values[Draw(group, copy, spot, found).label]
            for spot, found in self.ranges[group].items()
        }
        key = (group, *own.values())
        if key not in self._sheets:
            combatant = combatant_keys(self.system)
            entry = with_values(self.entries[group], combatant, lambda spot, _: own[spot])
            sheet = read(combatant, entry, place.at("combatants", group))
            place.raise_if_wrong(self.source)
            self._sheets[key] = without_locations(sheet)
        return self._sheets[key]

    def lowest_sheets(self) -> dict[tuple[str, int], Any]:
        """Of a logged battle, these have the values that it drew."""
        return self._copies({each.label: each.range.low for each in self.draws}, Place())

    def _copies(self, values: Values, place: Place) -> dict[tuple[str, int], Any]:
        copies = {(group, copy) for group, copy, *_ in self.draws}
        return {each: self._sheet(*each, values, place) for each in sorted(copies)}

    def _build(self, values: Values) -> Cast:
        place = Place()
        sheets = self._copies(values, place)
        setup, state, names = build_state(self.system, self.keys, place, sheets)
        state, names = plan_players(self.system, setup, state, names)
        if place.problems:
            drawn = "; ".join(drawn_in_words(values, names["combatants"])[:4])
            raise BadInputError(self.source, *(f"{each} (with {drawn})" for each in place.problems))
        return Cast(state, names, setup.objections)

    def _check_alike(self, cast: Cast) -> Cast:
        """One run has one table of results, so its casts may differ only in numbers."""
        if cast.names != self.lowest.names or shape_of(cast.state) != shape_of(self.lowest.state):
            fix = "give it one number, or try each with `sweep --vary`"
            raise self.refusal(f"a range changes who or what is in the fight; {fix}")
        return cast

    def _check_size(self) -> None:
        most = min(MOST_CASTS, MOST_CAST_MEMBERS // len(self.lowest.names["combatants"]))
        if self.count > most:
            lengths = ", ".join(map(str, sorted(set(self.sizes))))
            raise self.refusal(
                f"ranges of {lengths} values need {self.count:,} casts, and the limit for"
                f" this many combatants is {most:,}; use fewer lengths, or fewer copies"
            )

    def refusal(self, problem: str) -> BadInputError:
        ranges = "; ".join(in_words(group, own.items()) for group, own in self.ranges.items())
        return BadInputError(self.source, f"combatants: {problem} ({ranges})")


def settled(draw: Draw, pinned: Values) -> Draw:
    value = pinned.get(draw.label)
    if type(value) is int and draw.range.low <= value <= draw.range.high:
        return draw._replace(range=Range(value, value))
    return draw


def drawn_in_words(values: object, combatants: Iterable[str]) -> list[str]:
    """A line for each copy. `values` may come from a log, and so be anything."""
    copies: dict[str, list[tuple[Spot, object]]] = {name: [] for name in combatants}
    for label, value in values.items() if isinstance(values, dict) else ():
        group, _, rest = str(label).partition("#")
        copy, _, spot = rest.partition("#")
        if name := match(group, copies) or match(f"{group} {copy}", copies):
            copies[name].append(((spot,), value))
    return [in_words(name, own) for name, own in copies.items() if own]


def shape_of(state: State) -> dict[type, int]:
    return {record: len(rows) * (KINDS[record] is Kind.RECORD) for record, rows in state.items()}
