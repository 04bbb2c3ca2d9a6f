import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sim.cli import logs, options
from sim.errors import BadInputError
from sim.files.shell import command_line
from sim.files.writing import write_file

if TYPE_CHECKING:
    from sim.interface.importing import Importer

NO_STAT_BLOCK = "it has no stat block that can be told by its labels, such as STR or Silhouette"


def command(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Stat blocks as text (- to paste one), OggDude XML or sw-adversaries JSON, "
            "or folders of those two; or one exported log or transcript.",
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
    force: options.Force = False,
    lenient: logs.Lenient = False,
) -> None:
    """Turn stat blocks into a scenario, or JSON Lines into a log.

    Example: battlefold import Vehicles/ --weapons Weapons.xml -o ships.toml
    """
    from sim.cli.output import notice

    file, *more = files
    if files == [Path("-")] and not (weapons or lenient):
        import_pasted(output, force)
        return
    importer = importer_for(file)
    if importer and not lenient:
        import_scenario(importer, [*files, *filter(None, [weapons])], output, force)
        return
    if more or weapons or importer:
        raise BadInputError(
            "import", "give stat blocks, or one log or transcript with its own flags"
        )
    if file.suffix.lower() in (".txt", ".md", ".json") and not is_a_battle(file):
        raise BadInputError(str(file), f"{NO_STAT_BLOCK}, and is neither a log nor a transcript")
    battle, path = logs.open_battle(file, lenient=lenient), output or file.with_suffix(".bflog")
    battle.save(path, force=force)
    notice(f"Wrote {path}. Tell it with: battlefold replay {command_line(path)}")


def is_a_battle(file: Path) -> bool:
    """One that cannot be read is left for the reader of logs to explain."""
    from sim.files.reading import first_bytes
    from sim.play.transcript.reading import is_transcript
    from sim.store.logs.opening import is_log

    start = first_bytes(file, 65_536)
    return not start or is_log(file) or is_transcript(start)


def importer_for(file: Path) -> "Importer | None":
    from sim.systems.registry import system_named, system_names

    importers = (each for name in system_names() for each in system_named(name).importers)
    return next((each for each in importers if each.takes(file)), None)


def import_pasted(output: Path | None, force: bool) -> None:
    from tempfile import TemporaryDirectory

    from sim.cli.output import notice
    from sim.limits import LARGEST_UNPACKED_FILE

    if sys.stdin.isatty():
        notice("Paste the stat blocks. End with Ctrl-D, or on Windows Ctrl-Z and Enter.")
    with TemporaryDirectory() as folder:
        pasted = Path(folder, "pasted")
        pasted.write_bytes(sys.stdin.buffer.read(LARGEST_UNPACKED_FILE + 1))
        try:
            if (importer := importer_for(pasted)) is None:
                raise BadInputError(str(pasted), NO_STAT_BLOCK)
            import_scenario(importer, [pasted], output, force)
        except BadInputError as error:
            source = "pasted text" if error.source == str(pasted) else error.source
            raise BadInputError(source, *error.problems) from None


def import_scenario(
    importer: "Importer", files: list[Path], output: Path | None, force: bool
) -> None:
    from sim.cli.output import notice
    from sim.report.shared_lines import counted

    if force and not output:
        raise BadInputError("--force", "it lets -o replace a file; add -o FILE, or leave it out")
    if output and output.suffix.lower() != ".toml":
        raise BadInputError(str(output), "the scenario is TOML; give it a name that ends in .toml")
    imported = importer.read(*files)
    if output is None:
        print(imported.toml, end="")
    else:
        write_file(output, imported.toml.encode(), force=force)
    for remark in imported.remarks:
        notice(remark)
    advice = (
        f" Try: battlefold run {command_line(output)}"
        if output
        else " Add -o FILE to save the scenario."
    )
    notice(f"Imported {counted(len(imported.names), importer.noun)}.{advice}")
