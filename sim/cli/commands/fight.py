from typing import Annotated

from typer import Option

from sim.cli import logs, options


def command(
    scenario: options.ScenarioName,
    battle: Annotated[int, Option(metavar="K", help="Which battle of the run, from 0.")] = 0,
    seed: options.Seed = 0,
    set: options.Set = None,
    output: logs.Output = None,
    force: logs.Force = False,
    json: options.Json = False,
) -> None:
    """Play one battle of a run and tell it, with every die and modifier.

    Example: battlefold fight alternity/ambush --battle 7 -o seven.bflog
    """
    from sim.report.battle import fight
    from sim.scenario.settings import parse_settings

    played = fight(scenario, battle, seed, parse_settings(set or []))
    if output:
        played.save(output, force=force)
    logs.show(played, json)
