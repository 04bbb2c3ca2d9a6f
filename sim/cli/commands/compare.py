from functools import partial
from typing import Annotated

from typer import Argument, Context

from sim.cli import options

A = Annotated[str, Argument(metavar="A", help=options.SCENARIO_HELP, show_default=False)]
B = Annotated[str | None, Argument(metavar="[B]", help="By default, A changed by --set.")]


def command(
    context: Context,
    a: A,
    b: B = None,
    measure: options.Measure = None,
    n: options.Battles = None,
    margin: options.Margin = None,
    seed: options.Seed = 0,
    set: options.Set = None,
    engine: options.Engine = "auto",
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    db: options.Db = None,
    html: options.Html = None,
    csv: options.Csv = None,
    json: options.Json = False,
) -> None:
    """What difference a change makes: B less A, on the same dice.

    Example: battlefold compare alternity/mirror --set combatants.red.count=5
    """
    from sim.cli.experimenting import conduct
    from sim.experiments.comparing import compare

    conduct(context, partial(compare, a, b))
