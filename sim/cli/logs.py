"""What the commands that read or write a log share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sim.cli.output import notice, print_json

if TYPE_CHECKING:
    from sim.report.battle import Battle

LogName = Annotated[
    Path, Argument(metavar="LOG", help="A log, its export, or a transcript.", show_default=False)
]
Output = Annotated[Path | None, Option("-o", "--output", metavar="LOG", help="Save the log here.")]
Force = Annotated[bool, Option("--force", help="Replace the output file if it exists.")]
Lenient = Annotated[
    bool, Option("--lenient", help="Record a transcript's illegal lines as rulings, and go on.")
]


def open_battle(path: Path, to: int | None = None) -> "Battle":
    from sim.play.replaying import replay

    battle = replay(path, to)
    for warning in battle.warnings:
        notice(f"warning: {warning}")
    return battle


def show(battle: "Battle", json: bool) -> None:
    if json:
        print_json(battle.to_json())
    else:
        print(battle.story())
