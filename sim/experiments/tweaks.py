"""The changes that `weights` tries: a point more of each stat, and each item taken away."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from sim.errors import BadInputError
from sim.experiments.axes import read_axis, variant_of
from sim.experiments.builds.sheets import Sheet, values_of
from sim.experiments.lookups import (
    as_written,
    at_highest,
    catalog_entry,
    entries_in,
    extremes_of,
    implied,
    item_in,
    look_up,
    number_in,
    takes_number,
)
from sim.keys.problems import Place
from sim.keys.reading import is_table
from sim.keys.spelling import plain
from sim.scenario.loading import Scenario
from sim.scenario.resolving.inheritance import with_inheritance
from sim.scenario.settings import Settings, as_typed, join_path, split_path

#: Numbers on a combatant that are no part of its build. They are weighed only when named.
NOT_STATS = ("arrives", "rollouts", "tactics", "side", "conditions", "immune", "tier")
ONE_MORE = "+1"
NOTHINGS = (None, "none", 0)
#: Each guess costs a load, so larger numbers are guessed only for a path that is named.
SMALL_NUMBERS, ANY_NUMBERS = range(6), range(-10, 101)


class Tweak(NamedTuple):
    path: str
    #: What is weighed: "+1", an item's name, or "= VALUE".
    what: str
    value: Any
    #: The setting takes the thing away, so its worth is the baseline less the variant.
    removes: bool = False
    #: For a trait that is not set by its own path, as when its table is written as a phrase.
    settings: Settings | None = None
    #: The sheet lacks it, so it is worth a mention only if it changes a battle.
    is_new: bool = False

    @property
    def label(self) -> str:
        is_item = self.what != ONE_MORE and self.removes
        return f"{self.path.removeprefix('combatants.')}{':' * is_item} {self.what}"

    def applied_to(self, scenario: Scenario) -> Scenario:
        return variant_of(scenario, self.settings or {self.path: self.value})


def independent(scenario: Scenario) -> Scenario:
    """With every `like` written out, so that a point for one is no point for those like it."""
    document = with_inheritance(scenario.document, scenario.system, Place())
    return attrs.evolve(scenario, document=document)


def tweaks_of_side(scenario: Scenario, side: str) -> list[Tweak]:
    return [
        tweak
        for name, keys in scenario.keys.combatants.items()
        if keys.count and plain(keys.side) == plain(side)
        for tweak in with_traits(scenario, ["combatants", name], keys)
    ]


def tweaks_asked_for(scenario: Scenario, text: str) -> list[Tweak]:
    """PATH is a number, or a table of them. PATH=VALUES tries each of the values."""
    path, equals, values = (part.strip() for part in text.partition("="))
    if equals:
        tweaks = [
            Tweak(path, f"= {as_typed(each)}", each) for each in read_axis(path, values).values
        ]
        for tweak in tweaks:
            tweak.applied_to(scenario)
        return tweaks
    try:
        tweaks = with_traits(scenario, *look_up(scenario, path), ANY_NUMBERS)
    except BadInputError:  # it may be a skill that the sheet lacks
        if not (tweaks := list(trait_tweaks(scenario, split_path(path), []))):
            raise
        tweaks = [each._replace(is_new=False) for each in tweaks]
    if not tweaks:
        fix = f"there is no number or item here; name a value to try, as in {path}=VALUE"
        raise BadInputError(scenario.source, f"--vary {path}: {fix}")
    return tweaks


def with_traits(
    scenario: Scenario, keys: list[str], value: Any, guesses: Iterable[int] = ()
) -> list[Tweak]:
    written = list(tweaks_below(scenario, keys, value, guesses))
    return [*written, *trait_tweaks(scenario, keys, written)]


def trait_tweaks(scenario: Scenario, keys: list[str], known: list[Tweak]) -> Iterator[Tweak]:
    """What the rules of creation sell, below `keys`, and `known` does not weigh."""
    weighed = {(plain(each.path), plain(each.what)) for each in known}
    for name, entry in scenario.keys.combatants.items():
        if not (entry.count and leads_to(keys[:2], ["combatants", name])):
            continue
        sheet = Sheet(scenario, name)
        for at, trait in enumerate(traits := sheet.traits_by_rules()):
            path = f"{join_path(['combatants', name])}.{trait.path}"
            what = str(trait.now) if trait.in_list else ONE_MORE
            if (plain(path), plain(what)) in weighed or not leads_to(keys, split_path(path)):
                continue
            if trait.in_list:
                levels: list[Any] = [None] * (trait.now is not None)
            else:
                steps = (trait.now + 1, trait.now - 1) if type(trait.now) is int else ()
                levels = [each for each in steps if each in trait.levels]
            options = []
            for level in levels:
                changed = [level if n == at else each.now for n, each in enumerate(traits)]
                value = values_of(traits, changed)[trait.path]
                removes = level is None or level < trait.now
                settings = sheet.settings({trait.path: value})
                options.append(Tweak(path, what, value, removes, settings, not trait.now))
            yield from first_valid(scenario, options)


def leads_to(keys: list[str], path: list[str]) -> bool:
    return list(map(plain, keys)) == list(map(plain, path[: len(keys)]))


def tweaks_below(
    scenario: Scenario, keys: list[str], value: Any, guesses: Iterable[int] = ()
) -> Iterator[Tweak]:
    """`guesses` are tried for a number that the file leaves to the rules."""
    path = join_path(keys)
    number = implied(scenario, path, guesses) if value is None else number_in(value)
    if number is not None:
        # A stat at its limit is weighed by the point below.
        top = number_in(at_highest(scenario, path, value))
        more, less = (
            number + step if top in (None, number) else f"{number + step}..{(top or 0) + step}"
            for step in (1, -1)
        )
        options = [Tweak(path, ONE_MORE, more), Tweak(path, ONE_MORE, less, True)]
        yield from first_valid(scenario, options)
    elif isinstance(value, str) and catalog_entry(scenario, value):
        yield from first_valid(scenario, [Tweak(path, value, none, True) for none in NOTHINGS])
    elif isinstance(value, tuple) and at_highest(scenario, path, value) == value:
        items = [item_in(scenario, each) for each in value]
        for at, item in enumerate(items):
            if item and item not in items[:at]:
                rest = as_written((*value[:at], *value[at + 1 :]))
                yield from first_valid(scenario, [Tweak(path, item, rest, removes=True)])
    else:
        inherited = entries_in(catalog_entry(scenario, item_in(scenario, value)))
        for name, inner in entries_in(value).items():
            guesses = SMALL_NUMBERS if takes_number(value, name) else ()
            if inner is None and type(inherited.get(name)) is int:
                guesses = [inherited[name], *guesses]
            elif inner is None:
                inner = inherited.get(name)
            if name not in NOT_STATS or not is_table(type(value)):  # a skill may have such a name
                yield from tweaks_below(scenario, [*keys, name], inner, guesses)


def first_valid(scenario: Scenario, options: Sequence[Tweak]) -> Iterator[Tweak]:
    for tweak in options:
        with suppress(BadInputError):
            changed = tweak.applied_to(scenario)
            if not tweak.is_new or extremes_of(changed) != extremes_of(scenario):
                yield tweak
            return
