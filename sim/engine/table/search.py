"""Working space for the automated players."""

from events import State
from events.core.roster import Combatant, Tactics
from sim.engine.table.memory import Words

#: The most choices that a search weighs against greedy's.
MOST_CONTENDERS = 15


class Search:
    contenders: Words  # the choices that a search is weighing, best first
    gains: Words  # by contender: its payoffs less those of greedy's choice, summed
    squares: Words  # the same differences, squared and summed

    # On a table that is `consulted`: the one question to be searched, and then its answer plus 1.
    consulted: int
    consulted_in: int  # the step
    consulted_at: int  # the place on its tape
    advice: int

    # The distance to the nearest foe, kept until the next event.
    measured: int
    measured_for: int  # from this combatant, counted from 1
    measured_at: int  # after so many events


def has_searchers(state: State) -> bool:
    return any(each.tactics == Tactics.SEARCH for each in state[Combatant])
