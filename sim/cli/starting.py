"""Where battles start: a scenario, or a round of a log."""

from pathlib import Path

from sim.api.replay import is_replayable
from sim.batch.practice import after_practice
from sim.cli.output import notice
from sim.engine.table.practice import practising_sides
from sim.errors import BadInputError
from sim.scenario.loading import Scenario, load
from sim.scenario.settings import Settings
from sim.store.logs.opening import reporting_damage


def practised(scenario: Scenario, seed: int) -> Scenario:
    """With a progress bar, if anyone has to learn."""
    if not practising_sides(scenario.state):
        return scenario
    from sim.cli.progress import ProgressBar

    with ProgressBar() as bar:
        return after_practice(scenario, seed, observer=bar)


def open_scenario(name: str, from_round: int | None, settings: Settings) -> Scenario:
    if not is_replayable(name):
        loaded = load(name, settings)
        if from_round is not None:
            raise BadInputError(name, "--from needs a log; `fight -o` and `play -o` write one")
        return loaded
    from sim.analysis.what_if import what_if
    from sim.cli.logs import open_battle

    log = open_battle(Path(name))
    with reporting_damage(name):
        scenario = what_if(log, from_round or 0, settings)
    for remark in scenario.remarks:
        notice(f"warning: {remark}")
    return scenario
