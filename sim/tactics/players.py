"""The automated players, as the engine's `Players` protocol."""

from events.core.roster import Combatant, Tactics
from sim.engine.battle import advance as advance
from sim.engine.battle import finish
from sim.engine.dice import below
from sim.engine.table import Table
from sim.tactics.greedy import pick_greedily
from sim.tactics.lists import NO_ANSWER, pick_by_list
from sim.tactics.lists import on_choice as on_choice
from sim.tactics.search import pick_by_search


def pick(table: Table, who: int, options: int) -> int:
    if table.has_lists and (ordered := pick_by_list(table, who, options)) != NO_ANSWER:
        return ordered
    tactics = table.row(Combatant, who).tactics
    if tactics == Tactics.RANDOM:
        return below(table.luck(who), options)
    usual = pick_greedily(table, who, options)
    if tactics == Tactics.SEARCH and table.searching:
        return pick_by_search(table, who, options, usual)
    return usual


def play(table: Table) -> None:
    finish(table)
