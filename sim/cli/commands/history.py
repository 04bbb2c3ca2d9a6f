from typing import Annotated

from typer import Argument, Option

from sim.cli import logs, options


def command(
    file: Annotated[str | None, Argument(metavar="DB", help="What `run --db` wrote.")] = None,
    db: Annotated[str | None, Option("--db", metavar="FILE", help="The same as DB.")] = None,
    run: Annotated[int | None, Option(metavar="ID", help="Only this run.")] = None,
    battle: Annotated[
        str | None,
        Option(
            metavar="K",
            help="Replay a battle of that run or the latest; also typical, best, worst.",
        ),
    ] = None,
    output: logs.Output = None,
    force: options.Force = False,
    html: options.Html = None,
    json: options.Json = False,
) -> None:
    """List the runs in a database, or replay one of their battles.

    Example: battlefold history runs.db --run 1 --battle worst
    """
    from sim.cli.history import list_runs, replay_stored
    from sim.errors import BadInputError

    path = file or db
    if not path or (file and db):
        raise BadInputError("history", "name one database, as in: battlefold history runs.db")
    if battle is not None:
        logs.check_outputs(output, force, html)
        replay_stored(path, run, battle, output, force, html, json)
    elif output or html or force:
        raise BadInputError("history", "-o and --html are for one battle; add --battle K")
    else:
        list_runs(path, run, json)
