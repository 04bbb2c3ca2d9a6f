"""The changes that `weights` tries: a point more of each stat, and each item taken away."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from sim.batch.experiments.axes import read_axis, variant_of
from sim.keys.problems import BadInputError, Place
from sim.keys.reading import is_table, spellings_of
from sim.keys.spelling import match, plain
from sim.scenario.likeness import with_likenesses
from sim.scenario.loading import Scenario
from sim.scenario.settings import as_typed, join_path, split_path

#: Numbers on a combatant that are no part of its build. They are weighed only when named.
NOT_STATS = ("arrives", "rollouts", "tactics", "side", "conditions", "immune", "tier")
ONE_MORE = "+1"


class Tweak(NamedTuple):
    path: str
    #: What is weighed: "+1", an item's name, or "= VALUE".
    what: str
    value: Any
    #: The setting takes the thing away, so its worth is the baseline less the variant.
    removes: bool = False

    @property
    def label(self) -> str:
        is_item = self.what != ONE_MORE and self.removes
        return f"{self.path.removeprefix('combatants.')}{':' * is_item} {self.what}"

    def applied_to(self, scenario: Scenario) -> Scenario:
        return variant_of(scenario, {self.path: self.value})


def independent(scenario: Scenario) -> Scenario:
    """With every `like` written out, so that a point for one is no point for those like it."""
    document = with_likenesses(scenario.document, scenario.system, Place())
    return attrs.evolve(scenario, document=document)


def tweaks_of_side(scenario: Scenario, side: str) -> list[Tweak]:
    return [
        tweak
        for name, keys in scenario.keys.combatants.items()
        if keys.count and plain(keys.side) == plain(side)
        for tweak in tweaks_below(scenario, ["combatants", name], keys)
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
    tweaks = list(tweaks_below(scenario, *look_up(scenario, path)))
    if not tweaks:
        fix = f"there is no number or item here; name a value to try, as in {path}=VALUE"
        raise BadInputError(scenario.source, f"--vary {path}: {fix}")
    return tweaks


def look_up(scenario: Scenario, path: str) -> tuple[list[str], Any]:
    """The path as it is properly spelt, and what is there once defaults are filled in."""
    place, found, value = Place(f"--vary {path}"), [], scenario.keys
    for key in split_path(path):
        inside = entries_in(value)
        meant = spellings_of(value.__class__).get(plain(key)) if is_table(type(value)) else None
        name = place.find(meant.rstrip("_") if meant else key, inside, "key")
        if name is None:
            raise BadInputError(scenario.source, *place.problems)
        found.append(name)
        value = inside[name]
    return found, value


def entries_in(value: Any) -> dict[str, Any]:
    if is_table(type(value)):
        return {name.rstrip("_"): each for name, each in attrs.asdict(value, recurse=False).items()}
    if isinstance(value, tuple):
        return {str(number): each for number, each in enumerate(value, 1)}
    return value if isinstance(value, dict) else {}


def tweaks_below(scenario: Scenario, keys: list[str], value: Any) -> Iterator[Tweak]:
    path = join_path(keys)
    if type(value) in (int, float):
        # A stat at its limit is weighed by the point below.
        options = [Tweak(path, ONE_MORE, value + 1), Tweak(path, ONE_MORE, value - 1, removes=True)]
        yield from first_valid(scenario, options)
    elif is_item(scenario, value):
        yield from first_valid(
            scenario, [Tweak(path, value, none, True) for none in (None, "none")]
        )
    elif isinstance(value, tuple) and all(isinstance(each, str) for each in value):
        for at, item in enumerate(value):
            if is_item(scenario, item) and item not in value[:at]:
                rest = [*value[:at], *value[at + 1 :]]
                yield from first_valid(scenario, [Tweak(path, item, rest, removes=True)])
    else:
        for name, inner in entries_in(value).items():
            if name not in NOT_STATS:
                yield from tweaks_below(scenario, [*keys, name], inner)


def is_item(scenario: Scenario, value: Any) -> bool:
    catalogs = (getattr(scenario.keys, section) for section in scenario.system.gear)
    return isinstance(value, str) and any(match(value, catalog) for catalog in catalogs)


def first_valid(scenario: Scenario, options: Sequence[Tweak]) -> Iterator[Tweak]:
    for tweak in options:
        with suppress(BadInputError):
            tweak.applied_to(scenario)
            yield tweak
            return
