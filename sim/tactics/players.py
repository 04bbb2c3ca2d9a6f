"""The automated players, as the engine's `Players` protocol."""

from events.core.practice import Playbook
from events.core.roster import Combatant, Tactics
from sim.engine.battle import advance as advance
from sim.engine.battle import finish
from sim.engine.dice import below
from sim.engine.table import Table
from sim.tactics.bans import any_allowed, instead_of, mark_forbidden
from sim.tactics.greedy import pick_greedily
from sim.tactics.lists import NO_ANSWER, pick_by_list
from sim.tactics.lists import on_choice as on_choice
from sim.tactics.practised.choosing import count_departures, pick_by_practice
from sim.tactics.practised.rehearsing import rehearse
from sim.tactics.search import pick_by_search


def pick(table: Table, who: int, options: int) -> int:
    left = options
    if table.has_lists:
        left = mark_forbidden(table, who, options)
        if (ordered := pick_by_list(table, who, options)) != NO_ANSWER:
            return ordered
    tactics = table.row(Combatant, who).tactics
    if tactics == Tactics.RANDOM:
        if left < options:
            return any_allowed(table, who, options, left)
        return below(table.luck(who), options)
    usual = pick_greedily(table, who, options)
    if left < options and table.forbidden[usual]:
        usual = instead_of(table, who, options, usual)
    if table.count(Playbook) and tactics == Tactics.PRACTISED:
        return pick_by_practice(table, who, options, usual)
    if tactics == Tactics.SEARCH and table.searching:
        return pick_by_search(table, who, options, usual)
    return usual


def play(table: Table) -> None:
    if table.count(Playbook) and table.learner:
        rehearse(table)
        return
    finish(table)
    if table.count(Playbook):
        count_departures(table)
