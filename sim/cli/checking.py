"""Check a scenario, and the code of its house rules and plug-in system."""

from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from sim.errors import BadInputError, UserError
from sim.experiments.builds.price_lists import check_price_list
from sim.experiments.builds.sheets import account, breaches, price_json, prices_in
from sim.experiments.entrants import DOUBLE, roster_in
from sim.interface.creation import Price
from sim.report.shared_lines import counted
from sim.report.sheets import Sheets, sheet_lines, sheets_of
from sim.report.stakes import Stakes, stake_lines, stakes_of
from sim.scenario.files.documents import TABLE_SUFFIXES
from sim.scenario.loading import Scenario, load
from sim.scenario.settings import Settings, join_path
from sim.systems.registry import BUNDLED


@frozen
class Finding:
    name: str
    error: UserError | None = None
    summary: str = ""
    warnings: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    sheets: Sheets = Factory(dict)
    prices: dict[str, Price | None] = Factory(dict)
    stakes: Stakes = Factory(dict)

    def text(self) -> str:
        return "\n  ".join([f"{self.name}: ok, {self.summary}", *self.remarks])

    def details(self) -> str:
        sheets = with_prices(self.sheets, self.prices)
        return "\n".join([*stake_lines(self.stakes), *sheet_lines(sheets)])

    def to_json(self) -> dict[str, Any]:
        errors = self.error.problems if isinstance(self.error, BadInputError) else [self.error]
        return {
            "scenario": self.name,
            "ok": not self.error,
            "errors": [str(each) for each in errors if each],
            "warnings": self.warnings,
            "remarks": self.remarks,
            "sides": self.stakes,
            "sheets": self.sheets,
            "costs": {name: price_json(price) for name, price in self.prices.items()},
        }


def check_scenario(name: str, settings: Settings) -> Finding:
    try:
        loaded, builds = load_either(name, settings)
        prices = prices_in(loaded)
        check_price_list(loaded, list(prices))
        if loaded.house_rules or loaded.system.name not in BUNDLED:
            check_rule_code(loaded)
    except UserError as error:
        return Finding(name, error)
    if builds:
        return roster_finding(name, loaded, {each: prices[each] for each in builds})
    objection = BadInputError(name, *loaded.objections) if loaded.objections else None
    combatants, sides = len(loaded.names["combatants"]), " v ".join(loaded.sides)
    summary = f"{loaded.system.name}, {combatants} combatants, {sides}"
    sheets, stakes = sheets_of(loaded), stakes_of(loaded)
    return Finding(
        name, objection, summary, loaded.warnings, loaded.remarks, sheets, prices, stakes
    )


def load_either(name: str, settings: Settings) -> tuple[Scenario, list[str]]:
    """A scenario; or else a roster of builds as one fight, and their names."""
    try:
        return load(name, settings), []
    except BadInputError as error:
        is_table = Path(name).suffix.lower() in TABLE_SUFFIXES
        try:
            roster, has_sides = roster_in(name, settings)
        except BadInputError as other:
            raise (other if is_table else error) from None
        if not roster.builds or (has_sides and not is_table):
            raise
    return roster.together(), [str(each).strip() for each in roster.names]


def roster_finding(name: str, loaded: Scenario, prices: dict[str, Price | None]) -> Finding:
    """Here an illegal sheet is a mistake. In a fight it need not be: it may be a foe's."""
    problems = [
        f"{join_path(['combatants', each])}: illegal: {'; '.join(breaches(price))}"
        for each, price in prices.items()
        if price and breaches(price)
    ]
    # The system's own word on prices knows nothing of `[creation]`.
    problems += [each for each in loaded.objections if "overspent" not in each]
    objection = BadInputError(name, *problems) if problems else None
    summary = f"{loaded.system.name}, a roster of {counted(len(prices), 'build')} with no sides"
    sheets = {each: sheet for each, sheet in sheets_of(loaded).items() if DOUBLE not in each}
    remarks = tuple(each for each in loaded.remarks if DOUBLE not in each)
    return Finding(name, objection, summary, loaded.warnings, remarks, sheets, prices)


def with_prices(sheets: Sheets, prices: dict[str, Price | None]) -> Sheets:
    shown = {name: dict(lines) for name, lines in sheets.items()}
    for name, price in prices.items():
        if price and name in shown:
            shown[name]["cost"] = account(price)
            shown[name] |= {"not priced": ", ".join(price.unpriced)} if price.unpriced else {}
            shown[name] |= {"illegal": "; ".join(breaches(price))} if breaches(price) else {}
    return shown


def check_rule_code(scenario: Scenario) -> None:
    from sim.batch.engines import with_every_row
    from sim.batch.workers import program_of
    from sim.compiled.translation import all_problems

    if problems := all_problems(program_of(with_every_row(scenario))):
        raise BadInputError(scenario.source, *map(str, problems))
