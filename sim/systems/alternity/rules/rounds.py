"""The course of a battle: arrivals, each round, and what follows the fight."""

from events.alternity.actions import PHASES
from events.alternity.injuries import Injuries
from events.alternity.sheets import Character
from sim.plugin import (
    Combatant,
    Presence,
    Status,
    Table,
    conditions,
    is_standing,
    maps,
    step_by_phases,
)
from sim.systems.alternity.rules.actions import roll_action_check
from sim.systems.alternity.rules.blows import fall_if_limp
from sim.systems.alternity.rules.dying import await_surgery
from sim.systems.alternity.rules.injuries import apply_injuries, resist_pain, try_to_wake
from sim.systems.alternity.rules.stealth import keep_hidden, spring_surprise


def step(table: Table) -> None:
    step_by_phases(table, PHASES)


def begin_battle(table: Table) -> None:
    spring_surprise(table)


def arrive(table: Table, who: int) -> None:
    """One who starts hurt may already be dazed, dying, out cold or dead."""
    maps.make_room(table, who)
    injuries = table.row(Injuries, who)
    if injuries.mortal >= table.row(Character, who).mortal:
        conditions.die(table, who)
    elif injuries.stun or injuries.wound or injuries.mortal or injuries.fatigue:
        apply_injuries(table, who)
        resist_pain(table, who)
    conditions.arrive(table, who)


def begin_round(table: Table) -> None:
    conditions.begin_round(table)
    for who in range(table.count(Combatant)):
        conditions.begin_turn(table, who)
        if table.row(Presence, who).status == Status.DOWN:
            try_to_wake(table, who)
        if is_standing(table, who):
            roll_action_check(table, who)
        else:
            fall_if_limp(table, who)
    for who in range(table.count(Combatant)):
        if is_standing(table, who):
            keep_hidden(table, who)


def end_round(table: Table) -> None:
    for who in range(table.count(Combatant)):
        conditions.end_turn(table, who)
        fall_if_limp(table, who)


def aftermath(table: Table) -> None:
    if not conditions.has_own_dying_rules(table):
        conditions.make_last_checks(table)
        return
    for who in range(table.count(Combatant)):
        if table.row(Presence, who).dying:
            await_surgery(table, who)
