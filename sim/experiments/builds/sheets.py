"""One combatant's sheet: its price, what it may buy, and the settings that make a build of it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import evolve

from sim.experiments.builds.price_lists import Offer, offers_to
from sim.experiments.lookups import as_set, item_in
from sim.interface.creation import Points, Price, Trait
from sim.keys.problems import Place
from sim.keys.reading import annotations_of, read, spellings_of
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import plain
from sim.scenario.loading import Scenario
from sim.scenario.resolving.inheritance import with_inheritance
from sim.scenario.resolving.merging import pop_key
from sim.scenario.resolving.overrides import with_settings
from sim.scenario.settings import Settings, as_typed, join_path, split_path

#: Values, by their paths below the combatant.
Values = dict[str, Any]


class Sheet:
    """A price list in the scenario takes the place of the system's own rules."""

    def __init__(self, scenario: Scenario, name: str) -> None:
        self.scenario, self.name = scenario, name
        # A sheet with ranges is priced at the top of them.
        self._file = scenario.casts.highest_keys if scenario.casts else scenario.keys
        self.keys = self._file.combatants[name]
        self._rules = scenario.system.creation
        self._heirs: dict[str, list[str]] = {}

    @cached_property
    def offers(self) -> list[Offer]:
        return offers_to(evolve(self.scenario, keys=self._file), self.name)

    @cached_property
    def traits(self) -> list[Trait]:
        return [each.trait for each in self.offers] or self.traits_by_rules()

    @cached_property
    def written(self) -> Values:
        return values_of(self.traits, [each.now for each in self.traits])

    def traits_by_rules(self) -> list[Trait]:
        return list(self._rules.traits(*self._entered(self.keys))) if self._rules else []

    def price(self, levels: list[Any] | None = None) -> Price | None:
        """As written, or with each trait at one of its levels. None for a sheet that has none."""
        found: Price | None = None
        if self.offers:
            found = self._listed_price(levels or [each.now for each in self.traits])
        elif self._rules:
            changes = self.changes(values_of(self.traits, levels)) if levels else {}
            setup, entrant = self._entered(self._keys_with(changes))
            found = self._rules.price(setup, entrant)
            found = found and evolve(found, faults=(*found.faults, *setup.place.problems))
        points = self._file.creation.points
        return found if found is None or points is None else with_budget(found, points)

    def changes(self, values: Values) -> Values:
        return {path: each for path, each in values.items() if each != self.written.get(path)}

    def settings(self, values: Values) -> dict[str, Any]:
        """What `--set` needs. Those who are `like` this one are set back to what they were."""
        changes = self.changes(values)
        # Another ship brings its own armor and guns, which must give way to those paid for.
        base = item_in(self.scenario, self.keys)
        if base and any(getattr(self.keys, path, None) == base for path in changes):
            changes = {path: each for path, each in values.items() if each is not None}
        settings = self._spelt(self.name, changes)
        for heir in dict.fromkeys(each for path in changes for each in self._heirs_of(path)):
            kept = (path for path in changes if heir in self._heirs_of(path))
            settings |= self._spelt(heir, {path: self.written.get(path) for path in kept})
        return settings

    def _spelt(self, name: str, values: Values) -> dict[str, Any]:
        """A table that is written as a phrase, "blade 2, dodge 1", can only be set whole."""
        settings: dict[str, Any] = {}
        whose = join_path(["combatants", name])
        for path, value in values.items():
            top, *below = split_path(path)
            if len(below) == 1 and top in self._phrases:
                table = {key: as_set(each) for key, each in getattr(self.keys, top).items()}
                settings.setdefault(f"{whose}.{top}", table)[below[0]] = value
            else:
                settings[f"{whose}.{path}"] = value
        return settings

    @cached_property
    def _phrases(self) -> set[str | None]:
        spellings, entry = spellings_of(self.keys.__class__), self._entries({})[self.name]
        found = (key for key, each in entry.items() if not isinstance(each, dict))
        return {spellings.get(plain(str(key))) for key in found}

    def _heirs_of(self, path: str) -> list[str]:
        if path not in self._heirs:
            before, after = self._entries({}), self._entries(self._spelt(self.name, {path: "?"}))
            changed = (name for name in before if before[name] != after[name])
            self._heirs[path] = [name for name in changed if name != self.name]
        return self._heirs[path]

    def _entries(self, settings: Settings) -> dict[str, Any]:
        system, place = self.scenario.system, Place()
        document = with_settings(self.scenario.document, settings, system, place)
        entries = pop_key(with_inheritance(document, system, place), "combatants")
        return {str(name).strip(): entry for name, entry in entries.items()}

    def _keys_with(self, changes: Values) -> Any:
        """Far quicker than loading the scenario, and a search prices thousands of builds."""
        fields: dict[str, Any] = {}
        for path, value in changes.items():
            top, _, below = path.partition(".")
            new = read(
                annotations_of(self.keys.__class__)[top],
                {below: value} if below else value,
                Place(),
            )
            fields[top] = fields.get(top, getattr(self.keys, top)) | new if below else new
        return evolve(self.keys, **fields)

    def _entered(self, keys: Any) -> tuple[Setup[Any, Any], Entrant[Any]]:
        file, place = self._file, Place()
        catalogs = {section: getattr(file, section) for section in self.scenario.system.gear}
        entrant = Entrant(
            who=0,
            name=self.name,
            group=self.name,
            copy=0,
            side=0,
            keys=keys,
            place=place,
            arrives=1,
        )
        return Setup(place, file.rules, file.sides, file, catalogs), entrant

    def _listed_price(self, levels: list[Any]) -> Price:
        spent, faults, unpriced = 0, [], []
        for (trait, prices), level in zip(self.offers, levels, strict=True):
            if not trait.for_sale:
                unpriced.append(as_typed(level))
            elif level in trait.levels:
                spent += prices[trait.levels.index(level)]
            elif level is not None:
                faults.append(f"{trait.path} {as_typed(level)} is not on the price list")
        return Price((Points("points", spent),), tuple(faults), tuple(unpriced))


def values_of(traits: list[Trait], levels: list[Any]) -> Values:
    values: Values = {}
    for trait, level in zip(traits, levels, strict=True):
        if trait.in_list:
            values.setdefault(trait.path, []).extend([level] * (level is not None))
        else:
            values[trait.path] = level
    return values


def with_budget(price: Price, points: int) -> Price:
    return evolve(price, pools=(evolve(price.pools[0], budget=points), *price.pools[1:]))


def prices_in(scenario: Scenario) -> dict[str, Price | None]:
    return {name: Sheet(scenario, name).price() for name in scenario.keys.combatants}


def breaches(price: Price) -> list[str]:
    """Why a sheet is illegal; empty for a legal one."""
    over = (each for each in price.pools if each.budget is not None and each.spent > each.budget)
    return [*(f"it takes {spending(each)}" for each in over), *price.faults]


def spending(pool: Points) -> str:
    return f"{pool.spent}{f' of {pool.budget}' * (pool.budget is not None)} {pool.name}"


def account(price: Price) -> str:
    return ", ".join(map(spending, price.pools))


def price_json(price: Price | None) -> Mapping[str, Any]:
    if price is None:
        return {
            "cost": None,
            "points": None,
            "legal": None,
            "pools": {},
            "faults": [],
            "unpriced": [],
        }
    return {
        "cost": price.pools[0].spent,
        "points": price.pools[0].budget,
        "legal": not breaches(price),
        "pools": {each.name: {"spent": each.spent, "budget": each.budget} for each in price.pools},
        "faults": breaches(price),
        "unpriced": list(price.unpriced),
    }
