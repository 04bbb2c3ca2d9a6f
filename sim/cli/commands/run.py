from typing import Annotated

from typer import Context, Option

from sim.cli import options


@options.with_batch_options
def command(
    context: Context,
    scenarios: options.ScenarioNames,
    from_round: options.FromRound = None,
    keep_battles: Annotated[
        bool, Option("--keep-battles", help="With --db: a row for each battle.")
    ] = False,
    keep_events: Annotated[
        str | None,
        Option(metavar="K,...", help="With --db: these battles' events, as in 0..9,worst or lost."),
    ] = None,
    carry: Annotated[
        str | None, Option(metavar="SIDE", help="Fight them in turn; this side keeps its wounds.")
    ] = None,
) -> None:
    """Play many battles: who wins, how surely, how long, at what cost.

    Example: battlefold run alternity/ambush -n 100000

    What if: battlefold run tuesday.bflog --from 3 --set sides.thugs.breaks_at=50%
    """
    from sim.cli.reporting import Files
    from sim.cli.running import RunOptions, run_all, run_in_turn

    given = RunOptions.asked_in(context)
    if carry is None:
        run_all(scenarios, given, Files.asked_in(context))
    else:
        run_in_turn(context, scenarios, carry, given)
