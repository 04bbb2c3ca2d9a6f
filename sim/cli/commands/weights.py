from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

VARY_HELP = "A number, a table of them, or PATH=VALUES. By default, all of the measure's side."
Vary = Annotated[list[str] | None, Option("--vary", metavar="PATH", help=VARY_HELP)]


@options.with_batch_options
def command(context: Context, scenario: options.ScenarioName, vary: Vary = None) -> None:
    """What one point of each stat, or each item, is worth.

    Example: battlefold weights alternity/duel
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.weighing import weights

    run_experiment(context, partial(weights, scenario, vary or ()))
