"""Check the code of a scenario's house rules and plug-in system."""

from sim.batch.workers import program_of
from sim.compiled.translation import all_problems
from sim.errors import BadInputError
from sim.scenario.loading import Scenario


def check_rule_code(scenario: Scenario) -> None:
    if problems := all_problems(program_of(scenario)):
        raise BadInputError(scenario.source, *map(str, problems))
