"""What a battle pays a learner, and how it stands meanwhile."""

from events.core.clock import Clock
from events.core.roster import NOBODY, Side
from sim.engine.goals.queries import has_objectives
from sim.engine.goals.verdict import only_fights
from sim.engine.table import Table
from sim.tactics.rollouts import lead_of

#: A prospect is a side's lead in strength, from -100 to 100, in steps of this.
PROSPECT_STEP = 4
PROSPECTS = 200 // PROSPECT_STEP + 1
#: A win or a loss gets CLOSENESS for each step of its prospect, which tells more than who won.
WIN, CLOSENESS = 700, 12
#: With goals it does not: a runner would learn to pick off foes, rather than to get away.
GOAL_MET, GOAL_MISSED = 1100, 100
BEST_PAYOFF = WIN + CLOSENESS * (PROSPECTS - 1)


def prospect_of(table: Table, side: int) -> int:
    return (100 + max(-100, min(100, lead_of(table, side)))) // PROSPECT_STEP


def payoff_of(table: Table, side: int) -> int:
    """A draw pays nothing, so that stalling never does."""
    winner = table.row(Clock).winner
    if winner == NOBODY:
        return 0
    if has_goals(table):
        return GOAL_MET if winner == side else GOAL_MISSED
    return WIN * (winner == side) + CLOSENESS * prospect_of(table, side)


def has_goals(table: Table) -> bool:
    for side in range(table.count(Side)):
        if not only_fights(table, side):
            return True
    return has_objectives(table)
