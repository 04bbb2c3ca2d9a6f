from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

VARY_HELP = "A key and its values: 1..5, 10..40:5, sword,axe or d6+{0..3}. Give one or two."
Vary = Annotated[list[str], Option("--vary", metavar="PATH=VALUES", help=VARY_HELP)]


@options.with_batch_options
def command(context: Context, scenario: options.ScenarioName, vary: Vary) -> None:
    """A measure at every value of one or two keys.

    Example: battlefold sweep alternity/mirror --vary combatants.blue.count=1..8
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.sweeping import sweep

    run_experiment(context, partial(sweep, scenario, vary))
