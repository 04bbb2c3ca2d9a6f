"""Check a scenario, and the code of its house rules and plug-in system."""

from typing import Any

from attrs import Factory, frozen

from sim.errors import BadInputError, UserError
from sim.report.sheets import Sheets, sheet_lines, sheets_of
from sim.scenario.loading import Scenario, load
from sim.scenario.settings import Settings
from sim.systems.registry import BUNDLED


@frozen
class Finding:
    name: str
    error: UserError | None = None
    summary: str = ""
    warnings: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    sheets: Sheets = Factory(dict)

    def text(self) -> str:
        return "\n  ".join([f"{self.name}: ok, {self.summary}", *self.remarks])

    def sheets_text(self) -> str:
        return "\n".join(sheet_lines(self.sheets))

    def to_json(self) -> dict[str, Any]:
        errors = self.error.problems if isinstance(self.error, BadInputError) else [self.error]
        return {
            "scenario": self.name,
            "ok": not self.error,
            "errors": [str(each) for each in errors if each],
            "warnings": self.warnings,
            "remarks": self.remarks,
            "sheets": self.sheets,
        }


def check_scenario(name: str, settings: Settings) -> Finding:
    try:
        loaded = load(name, settings)
        if loaded.house_rules or loaded.system.name not in BUNDLED:
            check_rule_code(loaded)
    except UserError as error:
        return Finding(name, error)
    objection = BadInputError(name, *loaded.objections) if loaded.objections else None
    combatants, sides = len(loaded.names["combatants"]), " v ".join(loaded.sides)
    summary = f"{loaded.system.name}, {combatants} combatants, {sides}"
    return Finding(name, objection, summary, loaded.warnings, loaded.remarks, sheets_of(loaded))


def check_rule_code(scenario: Scenario) -> None:
    from sim.batch.workers import program_of
    from sim.compiled.translation import all_problems

    if problems := all_problems(program_of(scenario)):
        raise BadInputError(scenario.source, *map(str, problems))
