from typing import Annotated

from typer import Option

from sim.cli import logs, options


def command(
    log: logs.LogName,
    to: Annotated[int | None, Option(metavar="ROUND", help="Stop when this round ends.")] = None,
    json: options.Json = False,
) -> None:
    """Fold a log and tell it.

    Example: battlefold replay seven.bflog --to 2
    """
    from sim.store.opening import distrusting

    battle = logs.open_battle(log, to)
    with distrusting(battle.source):
        logs.show(battle, json)
