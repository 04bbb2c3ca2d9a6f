"""The part of `import` that takes OggDude's vehicle files."""

from pathlib import Path

from sim.cli.output import notice
from sim.errors import BadInputError


def is_xml(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".xml"


def import_xml(files: list[Path], output: Path | None, force: bool) -> None:
    from sim.report.shared_lines import counted
    from sim.systems.vehicles.importers.oggdude import import_vehicles

    if output and output.suffix.lower() != ".toml":
        raise BadInputError(str(output), "the scenario is TOML; give it a name that ends in .toml")
    imported = import_vehicles(*files)
    if output is None:
        print(imported.toml, end="")
    else:
        try:
            with output.open("w" if force else "x", encoding="utf-8") as file:
                file.write(imported.toml)
        except FileExistsError:
            raise BadInputError(
                str(output), "this file exists; add --force to replace it"
            ) from None
    for remark in imported.remarks:
        notice(remark)
    advice = f" Try: battlefold run {output}" if output else " Add -o FILE to save the scenario."
    notice(f"Imported {counted(len(imported.ships), 'vehicle')}.{advice}")
