from functools import partial
from typing import Annotated

from typer import Argument, Context, Option

from sim.cli import options

FILE_HELP = "A scenario of two sides, or a roster: a file of combatants with no side."
File = Annotated[str, Argument(metavar="SCENARIO_OR_ROSTER", help=FILE_HELP, show_default=False)]
TACTICS_HELP = "Entrants, such as greedy,search:64 or NAME=[lines]. By default, the built-in three."
Tactics = Annotated[list[str] | None, Option("--tactics", metavar="T,T...", help=TACTICS_HELP)]
Builds = Annotated[bool, Option("--builds", help="Enter a scenario's combatants, as builds.")]


@options.with_batch_options
def command(
    context: Context, scenario: File, tactics: Tactics = None, builds: Builds = False
) -> None:
    """Every pairing of tactics, or of builds, in both seats.

    Example: battlefold tournament alternity/mirror --tactics greedy,random
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.tournaments import tournament

    run_experiment(context, partial(tournament, scenario, tactics, builds=builds))
