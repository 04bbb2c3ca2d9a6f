from typing import Annotated

from typer import Argument, Option

from sim.cli import logs, options
from sim.files.shell import command_line


def command(
    name: Annotated[
        str, Argument(metavar="SCENARIO_OR_LOG", help="A new fight, or one to go on with.")
    ],
    sides: Annotated[
        list[str] | None,
        Option("--as", metavar="SIDE", help="A side that people play; by default, all."),
    ] = None,
    dice: Annotated[
        str | None, Option(metavar="auto|manual", help="Rolled for you, or typed in.")
    ] = None,
    output: logs.Output = None,
    force: options.Force = False,
    seed: Annotated[int | None, Option(metavar="S", help="For the dice; by default, 0.")] = None,
    set: options.Set = None,
    lenient: logs.Lenient = False,
) -> None:
    """Run a fight at the table, or go on with one. Each decision is saved as it is made.

    Example: battlefold play alternity/ambush --as crew -o tonight.bflog
    """
    from sim.cli.output import notice
    from sim.cli.playing import open_fight, play, seated
    from sim.house_rules.files import house_rule_flags
    from sim.scenario.settings import parse_settings

    if not output:  # with one, it may be the log's own file
        logs.check_outputs(output, force)
    log = seated(open_fight(name, seed, parse_settings(set or []), lenient), sides or [], dice)
    logs.warn(log)
    log = play(log, output, force)
    again = "Tell it again with: battlefold replay" if log.over else "Go on with: battlefold play"
    notice(f"Saved. {again} {command_line(log.source, *house_rule_flags())}")
