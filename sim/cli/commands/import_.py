from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sim.cli import logs


def command(
    file: Annotated[Path, Argument(metavar="FILE", help="An exported log, or a transcript.")],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="By default, beside FILE.")
    ] = None,
    force: logs.Force = False,
    lenient: logs.Lenient = False,
) -> None:
    """Turn a log's JSON Lines, or a transcript, into a log.

    Example: battlefold import seven.jsonl -o seven.bflog
    """
    from sim.cli.output import notice

    # Each kind of file that can be imported is told apart here.
    battle, path = logs.open_battle(file, lenient=lenient), output or file.with_suffix(".bflog")
    battle.save(path, force=force)
    notice(f"Wrote {path}. Tell it with: battlefold replay {path}")
