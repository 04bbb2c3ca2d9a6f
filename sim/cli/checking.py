"""Check the code of a scenario's house rules and plug-in system."""

from sim.batch.engines import worker_maker
from sim.batch.workers import program_of
from sim.cli.progress import ProgressBar
from sim.compiled.subset import problems_of
from sim.errors import BadInputError
from sim.scenario.loading import Scenario


def check_rule_code(scenario: Scenario) -> None:
    """All that the source shows, at once. Then compiling finds any mistake of type."""
    if problems := problems_of(program_of(scenario)):
        raise BadInputError(scenario.source, *map(str, problems))
    with ProgressBar() as bar:
        worker_maker(scenario, "compiled", False, bar)
