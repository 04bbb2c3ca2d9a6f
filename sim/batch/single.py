"""Play one battle of a run again, on the interpreter, with all its notes."""

from sim.batch.workers import battle_error
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.scenario.loading import Scenario


def play_battle(scenario: Scenario, seed: int = 0, number: int = 0) -> Table:
    """The table when the battle is over; its `log` has every event and note."""
    table = scenario.table(noting=True)
    table.lay(battle_key(seed, number), number)
    try:
        table.players.play(table)
    except Exception as error:
        raise battle_error(scenario, seed, number, error) from error
    return table
