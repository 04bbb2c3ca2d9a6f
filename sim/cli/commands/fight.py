from typing import Annotated

from typer import Option

from sim.cli import logs, options


def command(
    scenario: options.ScenarioName,
    battle: Annotated[int, Option(metavar="K", help="Which battle of the run, from 0.")] = 0,
    seed: options.Seed = 0,
    set: options.Set = None,
    from_round: options.FromRound = None,
    html: options.Html = None,
    output: logs.Output = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Play one battle of a run and tell it, with every die and modifier.

    Example: battlefold fight alternity/ambush --battle 7 -o seven.bflog
    """
    from sim.api.fight import fight
    from sim.cli.analysing import show_battle
    from sim.cli.starting import open_scenario, practised
    from sim.scenario.settings import parse_settings

    logs.check_outputs(output, force, html)
    opened = open_scenario(scenario, from_round, parse_settings(set or []))
    played = fight(practised(opened, seed), battle, seed)
    if output:
        played.save(output, force=force)
    show_battle(played, odds=False, html=html, force=force, json=json)
