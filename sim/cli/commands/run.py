from typing import Annotated

from typer import Context, Option

from sim.cli import options


def command(
    context: Context,
    scenarios: options.ScenarioNames,
    n: options.Battles = None,
    margin: options.Margin = None,
    seed: options.Seed = 0,
    set: options.Set = None,
    measure: options.Measure = None,
    engine: options.Engine = "auto",
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    from_round: options.FromRound = None,
    db: options.Db = None,
    keep_battles: Annotated[
        bool, Option("--keep-battles", help="With --db: a row for each battle.")
    ] = False,
    keep_events: Annotated[
        str | None,
        Option(metavar="K,...", help="With --db: these battles' events, as in 0..9,worst."),
    ] = None,
    carry: Annotated[
        str | None, Option(metavar="SIDE", help="Fight them in turn; this side keeps its wounds.")
    ] = None,
    html: options.Html = None,
    csv: options.Csv = None,
    json: options.Json = False,
) -> None:
    """Play many battles: who wins, how surely, how long, at what cost.

    Example: battlefold run alternity/ambush -n 100000

    What if: battlefold run tuesday.bflog --from 3 --set sides.thugs.breaks_at=50%
    """
    from sim.cli.reporting import Files
    from sim.cli.running import Orders, run_all, run_in_turn

    orders = Orders(
        n=n,
        margin=margin,
        seed=seed,
        settings=set or [],
        measure=measure,
        engine=engine,
        jobs=jobs,
        cluster=cluster,
        from_round=from_round,
        db=db,
        keep_battles=keep_battles,
        keep_events=keep_events,
        json=json,
    )
    if carry is None:
        run_all(scenarios, orders, Files.asked_in(context))
    else:
        run_in_turn(context, scenarios, carry, orders)
