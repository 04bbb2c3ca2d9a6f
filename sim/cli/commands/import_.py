from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sim.cli import logs


def command(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="OggDude vehicle XML, or folders of it; or one exported log or transcript.",
        ),
    ],
    output: Annotated[
        Path | None,
        Option(
            "-o",
            "--output",
            metavar="FILE",
            help="By default a scenario is printed, and a log goes beside FILE.",
        ),
    ] = None,
    weapons: Annotated[
        Path | None, Option(metavar="FILE", help="OggDude's Weapons.xml, if it is not nearby.")
    ] = None,
    force: logs.Force = False,
    lenient: logs.Lenient = False,
) -> None:
    """Turn OggDude vehicles into a scenario, or JSON Lines into a log.

    Example: battlefold import Vehicles/ --weapons Weapons.xml -o ships.toml
    """
    from sim.cli.output import notice
    from sim.cli.vehicles import import_xml, is_xml
    from sim.errors import BadInputError

    file, *more = files
    if is_xml(file) and not lenient:
        import_xml([*files, *filter(None, [weapons])], output, force)
        return
    if more or weapons or is_xml(file):
        raise BadInputError(
            "import", "give vehicle XML, or one log or transcript with its own flags"
        )
    battle, path = logs.open_battle(file, lenient=lenient), output or file.with_suffix(".bflog")
    battle.save(path, force=force)
    notice(f"Wrote {path}. Tell it with: battlefold replay {path}")
