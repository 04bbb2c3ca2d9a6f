"""The automated players, as the engine's `Players` protocol."""

from events.core.roster import Combatant, Tactics
from sim.engine.battle import finish
from sim.engine.dice import below
from sim.engine.table import Table
from sim.tactics.greedy import pick_greedily


def pick(table: Table, who: int, options: int) -> int:
    if table.row(Combatant, who).tactics == Tactics.RANDOM:
        return below(table.luck(who), options)
    return pick_greedily(table, who, options)


def play(table: Table) -> None:
    finish(table)
