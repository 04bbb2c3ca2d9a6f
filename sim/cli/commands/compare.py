from functools import partial
from typing import Annotated

from typer import Argument, Context

from sim.cli import options

A = Annotated[str, Argument(metavar="A", help=options.SCENARIO_HELP, show_default=False)]
B = Annotated[str | None, Argument(metavar="[B]", help="By default, A changed by --set.")]


@options.with_batch_options
def command(context: Context, a: A, b: B = None) -> None:
    """What difference a change makes: B less A, on the same dice.

    Example: battlefold compare alternity/mirror --set combatants.red.count=5
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.comparing import compare

    run_experiment(context, partial(compare, a, b))
