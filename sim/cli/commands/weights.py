from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

VARY_HELP = "A number, a table of them, or PATH=VALUES. By default, all of the measure's side."
Vary = Annotated[list[str] | None, Option("--vary", metavar="PATH", help=VARY_HELP)]


def command(
    context: Context,
    scenario: options.ScenarioName,
    vary: Vary = None,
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
    """What one point of each stat, or each item, is worth.

    Example: battlefold weights alternity/duel
    """
    from sim.cli.experimenting import conduct
    from sim.experiments.weighing import weights

    conduct(context, partial(weights, scenario, vary or ()))
