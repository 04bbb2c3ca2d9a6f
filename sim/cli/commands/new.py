from pathlib import Path
from typing import Annotated

from typer import Argument

from sim.cli import options


def command(
    name: Annotated[str, Argument(help="A bundled scenario, or a system for its duel.")],
    file: Annotated[Path | None, Argument(help="By default, NAME.toml here; - prints it.")] = None,
    force: options.Force = False,
) -> None:
    """Write a commented copy of a bundled scenario, to edit.

    Example: battlefold new alternity/ambush tonight.toml
    """
    from sim.cli.output import notice
    from sim.errors import BadInputError
    from sim.files.shell import command_line
    from sim.files.writing import write_file
    from sim.keys.problems import Place
    from sim.scenario.finding import bundled

    known = bundled()
    wanted = f"{name}/duel" if f"{name}/duel" in known else name
    found = Place().require(wanted, known, "bundled scenario", "new")
    content, path = known[found].read_text(encoding="utf-8"), file or Path(known[found].name)
    if str(path) == "-":
        print(content, end="")
        return
    if path.suffix.lower() != ".toml":
        raise BadInputError(str(path), "the copy is TOML; give it a name that ends in .toml")
    write_file(path, content.encode(), force=force)
    notice(f"Wrote {path}. Edit it, then: battlefold run {command_line(path)}")
