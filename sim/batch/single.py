"""Play one battle of a run again, on the interpreter, with all its notes."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import cast

from events.core.marks import StepBegan
from sim.batch.workers import battle_error
from sim.engine.dice import battle_key
from sim.engine.protocols import Players, Rules
from sim.engine.table import Table
from sim.engine.table.search import has_searchers
from sim.scenario.loading import Scenario


def marking_steps(rules: Rules) -> Rules:
    """The same rules, with a note where each step begins."""

    def step(table: Table) -> None:
        table.note(StepBegan())
        rules.step(table)

    return cast(Rules, SimpleNamespace(**vars(rules) | {"step": step}))


def play_battle(
    scenario: Scenario,
    seed: int = 0,
    number: int = 0,
    watched: Callable[[Players], Players] | None = None,
) -> Table:
    """The table when the battle is over; its `log` has every event and note."""
    drawn = scenario.drawn(seed, number)
    table = drawn.table(noting=True)
    if has_searchers(drawn.state) and not drawn.callables:
        from sim.batch.consulting import Consulting

        table.players = Consulting(lambda: drawn, seed, number)
    if watched:
        table.players = watched(table.players)
    table.rules = marking_steps(table.rules)
    table.start_battle(battle_key(seed, number), number)
    try:
        table.players.play(table)
    except Exception as error:
        raise battle_error(scenario, seed, number, error) from error
    return table
