from typing import Annotated

from typer import Option

from sim.cli import options


def command(
    scenario: options.ScenarioName,
    battle: Annotated[int, Option(metavar="K", help="Which battle of the run, from 0.")] = 0,
    seed: options.Seed = 0,
    set: options.Set = None,
) -> None:
    """Play one battle of a run and tell it, with every die and modifier.

    Example: battlefold fight alternity/ambush --battle 7
    """
    from sim.batch.single import play_battle
    from sim.report.story import layout, story
    from sim.scenario.loading import load
    from sim.scenario.settings import parse_settings

    loaded = load(scenario, parse_settings(set or []))
    table = play_battle(loaded, seed, battle)
    for line in story(loaded.system, loaded.state, loaded.names, table.log):
        print(layout(line))
