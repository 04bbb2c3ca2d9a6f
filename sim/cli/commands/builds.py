from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

Combatant = Annotated[str, Option("--combatant", metavar="NAME", help="Whose sheet to build.")]
POINTS_HELP = "The budget; by default, the rules' own, or else what the sheet spends now."
Points = Annotated[int | None, Option("--points", metavar="N", help=POINTS_HELP)]
KEEP_HELP = "Leave this as written, as in skills.law or disadvantages. Repeatable."
Keep = Annotated[list[str] | None, Option("--keep", metavar="PATH", help=KEEP_HELP)]


@options.with_batch_options
def command(
    context: Context,
    scenarios: options.ScenarioNames,
    combatant: Combatant,
    points: Points = None,
    keep: Keep = None,
) -> None:
    """The strongest legal sheets for one combatant, and what each trait buys.

    Example: battlefold builds alternity/duel --combatant ilse
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.builds.choosing import builds
    from sim.scenario.finding import expand

    names = [each for given in scenarios for each in expand(given)]
    run_experiment(context, partial(builds, names, combatant, points=points, keep=keep or ()))
