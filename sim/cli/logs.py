"""What the commands that read or write a log share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sim.cli.output import notice, print_json

if TYPE_CHECKING:
    from sim.report.analysis import Analysis
    from sim.report.battle import Battle
    from sim.store.logs.log import Log

LogName = Annotated[
    Path, Argument(metavar="LOG", help="A log, its export, or a transcript.", show_default=False)
]
Output = Annotated[Path | None, Option("-o", "--output", metavar="LOG", help="Save the log here.")]
Lenient = Annotated[
    bool, Option("--lenient", help="Record a transcript's illegal lines as rulings, and go on.")
]


def check_outputs(output: Path | None, force: bool, html: str | None = None) -> None:
    """Before any work, so that a refused command has written nothing."""
    from sim.errors import BadInputError
    from sim.files.writing import announce_output

    if force and not (output or html):
        raise BadInputError("--force", "it lets -o replace a file; add -o LOG, or leave it out")
    if output:
        announce_output(output, force=force)
    if html:
        from sim.report.html.pages import is_own_page

        announce_output(html, force=force, is_ours=is_own_page)


def open_battle(path: Path, to: int | None = None, lenient: bool = False) -> "Battle":
    from sim.api.replay import replay

    battle = replay(path, to, lenient=lenient)
    warn(battle)
    return battle


def warn(about: "Log | Analysis") -> None:
    for warning in about.warnings:
        notice(f"warning: {warning}")


def show(battle: "Battle", json: bool) -> None:
    if json:
        print_json(battle.to_json())
    else:
        print(battle.story())
