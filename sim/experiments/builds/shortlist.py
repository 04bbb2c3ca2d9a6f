"""The result of `builds`."""

from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from attrs import frozen

from sim.batch.figures import Grid, change, change_cells, level, level_cells, level_in_words
from sim.batch.statistics import Estimate
from sim.experiments.builds.sheets import Values, account, breaches, price_json
from sim.experiments.outcomes import Measures, Outcome, Row, measures_json, spoken
from sim.files.shell import command_line
from sim.interface.creation import Price
from sim.scenario.measures import Measure
from sim.scenario.settings import as_typed


def flag(setting: tuple[str, Any]) -> tuple[str, str]:
    return "--set", f"{setting[0]}={as_typed(setting[1])}"


def how_many(copies: int) -> str:
    return str(copies) if copies > 1 else "yes" * copies


class Showing(NamedTuple):
    """A build in one scenario."""

    scenario: str
    set: dict[str, Any]
    estimate: Estimate
    measures: Measures

    def to_json(self) -> Row:
        own = {"scenario": self.scenario, **self.estimate._asdict(), "set": self.set}
        return own | {"measures": measures_json(self.measures)}


class Pick(NamedTuple):
    """A sheet, on fresh battles."""

    values: Values
    price: Price
    estimate: Estimate
    showings: list[Showing]

    @property
    def cost(self) -> int:
        return self.price.pools[0].spent

    @property
    def set(self) -> dict[str, Any]:
        return self.showings[0].set

    def to_json(self) -> Row:
        own = {**price_json(self.price), **self.estimate._asdict(), "set": self.set}
        return own | {"scenarios": [each.to_json() for each in self.showings]}


class Purchase(NamedTuple):
    """One step of one trait, in the sheet that is weighed."""

    path: str
    cheaper: Any
    dearer: Any
    #: What the step takes, by pool.
    price: dict[str, int]
    worth: Estimate
    #: Whether that sheet is at the dearer level.
    bought: bool
    #: Every battle went exactly as without it.
    idle: bool

    @property
    def label(self) -> str:
        if self.cheaper is None:
            return f"{self.path}: {self.dearer}"
        if self.dearer is None:
            return f"{self.path}: without {self.cheaper}"
        return f"{self.path} {as_typed(self.cheaper)} to {as_typed(self.dearer)}"

    @property
    def per_point(self) -> float | None:
        points = sum(self.price.values())
        return self.worth.value / points if points > 0 else None

    def to_json(self) -> Row:
        steps = {"path": self.path, "from": self.cheaper, "to": self.dearer, "bought": self.bought}
        price = {"price": sum(self.price.values()), "pools": self.price}
        return (
            steps | price | self.worth._asdict() | {"per_point": self.per_point, "idle": self.idle}
        )


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Shortlist(Outcome):
    KIND = "builds"
    combatant: str
    measure: Measure
    points: int
    #: The best first. Ctrl-C may leave it empty.
    builds: list[Pick]
    written: Pick
    purchases: list[Purchase]
    #: Which sheet those are steps of: "best", or "written" where only the best `is_sure` to win.
    weighed: str
    is_sure: bool
    #: Among the `good` builds that were found: what all of them take, and what none does.
    always: list[str]
    never: list[str]
    good: int
    #: What the sheet has that changes no battle; and what gives points back and changes none.
    idle: list[str]
    harmless: list[str]
    tried: int
    is_exhaustive: bool
    fresh_seed: int

    @property
    def telling(self) -> list[Purchase]:
        return [each for each in self.purchases if not each.idle]

    def tables(self) -> list[Grid]:
        return [self._sheets(), *[self._purchases()] * bool(self.telling)]

    def findings(self) -> list[str]:
        is_rate, name = self.measure.is_rate, spoken(self.measure)
        before = level_in_words(self.written.estimate, is_rate)
        if not self.builds:
            return [f"No build has been confirmed. As written, {name}: {before}."]
        best = self.builds[0]
        found = [
            f"The best build takes {account(best.price)}. On fresh battles, {name}: "
            f"{level_in_words(best.estimate, is_rate)}; as written, {before}."
        ]
        lists = {
            "As written, the sheet is illegal": breaches(self.written.price),
            f"Every good build ({self.good:,} found) takes at least": self.always,
            "No good build needs": self.never,
            "These steps are paid for, and change no battle": [
                each.label for each in self.purchases if each.idle and each.bought
            ],
            "On the sheet, and changing no battle": self.idle,
            "These give points back, and change no battle": self.harmless,
            "Not priced, and left as written": list(best.price.unpriced),
        }
        found += [f"{opening}: {'; '.join(names)}." for opening, names in lists.items() if names]
        if self.is_sure:
            fix = "Lower --points, or name harder fights."
            found.append(f"Near a certainty, builds can hardly be told apart. {fix}")
        return found

    def commands(self) -> list[str]:
        return [
            command_line("battlefold", "run", each.scenario, *chain(*map(flag, each.set.items())))
            for best in self.builds[:1]
            for each in best.showings
        ]

    def variants(self) -> list[tuple[Row, Measures]]:
        return [
            ({"scenario": each.scenario, **each.set}, each.measures)
            for build in self.builds
            for each in build.showings
        ]

    def rows(self) -> list[Row]:
        sheets = [
            {"figure": "build" if place else "written", "of": place, "cost": each.cost}
            | each.estimate._asdict()
            | {"set": each.set}
            for place, each in enumerate([self.written, *self.builds])
        ]
        return sheets + [
            {"figure": "worth", "of": each.label, "cost": sum(each.price.values())}
            | each.worth._asdict()
            for each in self.purchases
        ]

    def figures(self) -> Row:
        return {
            "measure": self.measure.name,
            "combatant": self.combatant,
            "points": self.points,
            "builds": [each.to_json() for each in self.builds],
            "written": self.written.to_json(),
            "weighed": self.weighed,
            "traits": [each.to_json() for each in self.purchases],
            **{name: getattr(self, name) for name in ("always", "never", "idle", "harmless")},
            "good": self.good,
            "tried": self.tried,
            "exhaustive": self.is_exhaustive,
            "fresh_seed": self.fresh_seed,
        }

    def _sheets(self) -> Grid:
        picks, is_rate = [self.written, *self.builds], self.measure.is_rate
        rows: list[tuple[str, ...]] = []
        for path in self.written.values:
            cells = [each.values[path] for each in picks]
            if isinstance(cells[0], list):
                counts = [Counter(map(as_typed, cell)) for cell in cells]
                rows += [
                    (f"{path}: {item}", *(how_many(each[item]) for each in counts))
                    for item in dict.fromkeys(chain(*counts))
                ]
            elif any(cells):
                rows.append((path, *("" if cell is None else as_typed(cell) for cell in cells)))
        for at, pool in enumerate(self.written.price.pools):
            rows.append((pool.name, *(str(each.price.pools[at].spent) for each in picks)))
        rows.append(
            (spoken(self.measure), *(level(each.estimate.value, is_rate) for each in picks))
        )
        for at, showing in enumerate(self.written.showings * (len(self.written.showings) > 1)):
            figures = (level_cells(each.showings[at].estimate, is_rate)[0] for each in picks)
            rows.append((f"  in {showing.scenario}", *figures))
        widest = level(max(each.estimate.margin for each in picks), is_rate)
        tried = "Every legal build was" if self.is_exhaustive else f"{self.tried:,} builds were"
        caption = f"{tried} tried. The figures are of fresh battles, within ±{widest} at 95%."
        places = map(str, range(1, len(picks)))
        return Grid((self.combatant, "Now", *places), rows, caption=caption)

    def _purchases(self) -> Grid:
        is_rate = self.measure.is_rate
        rows = [
            (
                each.label,
                "yes" * each.bought,
                str(sum(each.price.values())),
                *change_cells(each.worth, is_rate),
                "" if each.per_point is None else change(each.per_point, is_rate),
            )
            for each in self.telling
        ]
        sheet = "the best build" if self.weighed == "best" else "the sheet as written"
        caption = f"What a step buys {sheet}, in {'percentage points' if is_rate else 'rounds'}."
        return Grid(
            ("Step", "Has", "Price", "Worth", "95% interval", "A point"), rows, (0, 1), caption
        )
