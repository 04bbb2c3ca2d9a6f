from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

VARY_HELP = "The key and the values to search: 1..20, 10..40:5, sword,axe or d6+{0..3}."
Vary = Annotated[list[str], Option("--vary", metavar="PATH=VALUES", help=VARY_HELP)]
TARGET_HELP = "A measure and its figure: crew=60%, crew.any_dead=5% or rounds=4."
Target = Annotated[str, Option("--target", metavar="MEASURE=FIGURE", help=TARGET_HELP)]


@options.with_batch_options
def command(context: Context, scenario: options.ScenarioName, vary: Vary, target: Target) -> None:
    """The value of a key that brings a measure to a target.

    Example: battlefold tune alternity/mirror --vary combatants.blue.count=1..9 --target red=50%
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.tuning import tune

    run_experiment(context, partial(tune, scenario, vary, target))
