"""`[creation.prices]`: a scenario's own list of what a sheet may buy."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sim.errors import BadInputError
from sim.experiments.axes import read_axis, variant_of
from sim.experiments.lookups import (
    as_set,
    catalog_entry,
    implied,
    item_in,
    look_up,
    number_in,
    takes_list,
)
from sim.interface.creation import Trait
from sim.keys.problems import Place
from sim.keys.spelling import match, plain, quote
from sim.scenario.loading import Scenario
from sim.scenario.settings import as_typed, join_path, parse_value, split_path

MOST_LEVELS, MOST_KEYS, DEAREST = 40, 60, 1_000_000
STEPS = re.compile(r"(.+) at (\d{1,6})")
FORMS = 'write a price for each value, as { none = 0, light = 2 }, or for each step, as "1..5 at 2"'

#: By path, each value with its price, the cheapest first.
PriceList = dict[str, list[tuple[Any, int]]]


class Offer(NamedTuple):
    trait: Trait
    #: Of each level.
    prices: tuple[int, ...]


def read_price_list(scenario: Scenario) -> PriceList:
    place = Place().at("creation", "prices")
    found = dict(entries_in(scenario.keys.creation.prices, [], place))
    if len(found) > MOST_KEYS or any(len(each) > MOST_LEVELS for each in found.values()):
        place.complain(f"the limit is {MOST_KEYS} keys, each with {MOST_LEVELS} values")
    place.raise_if_wrong(scenario.source)
    return {path: sorted(each, key=lambda priced: priced[1]) for path, each in found.items()}


def entries_in(
    table: Mapping[str, Any], above: list[str], place: Place
) -> Iterator[tuple[str, list[tuple[Any, int]]]]:
    for name, entry in table.items():
        keys, at = [*above, *split_path(str(name))], place.at(str(name))
        inside = list(entry.values()) if isinstance(entry, dict) else []
        if inside and all(type(each) is int and abs(each) <= DEAREST for each in inside):
            yield join_path(keys), [(parse_value(str(key)), price) for key, price in entry.items()]
        elif inside and all(isinstance(each, dict | str) for each in inside):
            yield from entries_in(entry, keys, at)
        elif isinstance(entry, str) and (steps := STEPS.fullmatch(entry.strip())):
            try:
                values = read_axis(join_path(keys), steps[1]).values
            except BadInputError as error:
                at.complain(error.problems[0])
            else:
                yield join_path(keys), [(each, n * int(steps[2])) for n, each in enumerate(values)]
        else:
            at.complain(f"{FORMS}; not {quote(entry)}")


def check_price_list(scenario: Scenario, names: list[str]) -> None:
    """Each value must be one that some of these combatants can have."""
    for path, priced in read_price_list(scenario).items():
        for value, _ in priced:
            problems: list[str] = []
            for name in names:
                try:
                    variant_of(scenario, {f"{join_path(['combatants', name])}.{path}": value})
                    break
                except BadInputError as error:
                    problems.append(error.problems[0])
            else:
                raise BadInputError(scenario.source, f"creation.prices.{path}: {problems[0]}")


def offers_to(scenario: Scenario, name: str) -> list[Offer]:
    """Where a key holds a list, each entry is bought by itself. Any other key takes one value."""
    offers: list[Offer] = []
    sheet = scenario.keys.combatants[name]
    for listed, priced in read_price_list(scenario).items():
        whole = f"{join_path(['combatants', name])}.{listed}"
        values, prices = zip(*priced, strict=True)
        path, now = listed, None
        with suppress(BadInputError):  # such as a skill that is not on the sheet
            keys, now = look_up(scenario, whole)
            path = join_path(keys[2:])
        if now is None and takes_list(sheet, path):
            now = list_in_gear(scenario, sheet, path) or implied_list(scenario, whole, values)
        if isinstance(now, tuple) and all(isinstance(each, str) for each in values):
            offers += list_offers(path, priced, now)
        else:
            offers.append(
                Offer(Trait(path, values, level_of(scenario, whole, now, values)), prices)
            )
    return offers


def list_in_gear(scenario: Scenario, sheet: Any, key: str) -> tuple[Any, ...] | None:
    """What comes with the gear that a sheet is based on, as weapons do with a ship."""
    return getattr(catalog_entry(scenario, item_in(scenario, sheet)), key, None)


def implied_list(scenario: Scenario, path: str, values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(implied(scenario, path, ([each] for each in values)) or ())


def list_offers(path: str, priced: list[tuple[Any, int]], now: tuple[Any, ...]) -> Iterator[Offer]:
    """The dearest comes first, since the first weapon is in hand. What is not listed is kept."""
    for item, price in reversed(priced):
        order = 1 if price >= 0 else -1
        copies = [item for each in now if isinstance(each, str) and match(each, [item])]
        for held in copies or [None]:
            yield Offer(Trait(path, (None, item)[::order], held, in_list=True), (0, price)[::order])
    for item in map(as_set, now):
        if not isinstance(item, str) or not match(item, (listed for listed, _ in priced)):
            yield Offer(Trait(path, (item,), item, in_list=True, for_sale=False), (0,))


def level_of(scenario: Scenario, path: str, now: Any, values: tuple[Any, ...]) -> Any:
    """The listed value that the sheet has, or else what it has instead."""
    written = as_set(now)
    for value in values:
        if plain(as_typed(value)) == plain(as_typed(written)):
            return value
    is_number = number_in(now) is not None and all(type(each) is int for each in values)
    found = None if is_number else implied(scenario, path, values)
    return written if found is None else found
