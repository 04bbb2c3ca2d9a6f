"""Alternity, as the engine's `Rules` protocol."""

from events.alternity.actions import PHASES
from events.alternity.injuries import Injuries
from events.alternity.sheets import Character
from events.conditions.sheets import ConditionRules
from events.core.roster import Combatant, Presence, Status
from sim.conditions import timing
from sim.conditions.changes import die
from sim.conditions.dying import make_last_checks
from sim.engine.combatants import is_standing
from sim.engine.phases import step_by_phases
from sim.engine.table import Table
from sim.systems.alternity.rules import host
from sim.systems.alternity.rules.actions import roll_action_check
from sim.systems.alternity.rules.declaring import declare
from sim.systems.alternity.rules.dying import await_surgery
from sim.systems.alternity.rules.geometry import distance
from sim.systems.alternity.rules.injuries import health, resist_pain, take_stock, try_to_wake
from sim.systems.alternity.rules.intents import SCRATCH
from sim.systems.alternity.rules.resolving import end_phase, resolve
from sim.systems.alternity.rules.stealth import keep_hidden, spring_surprise

__all__ = [
    "SCRATCH",
    "aftermath",
    "arrive",
    "begin_battle",
    "begin_round",
    "declare",
    "distance",
    "end_phase",
    "end_round",
    "health",
    "host",
    "resolve",
    "step",
]


def step(table: Table) -> None:
    step_by_phases(table, PHASES)


def begin_battle(table: Table) -> None:
    spring_surprise(table)


def arrive(table: Table, who: int) -> None:
    """One who starts hurt may already be dazed, dying, out cold or dead."""
    injuries = table.row(Injuries, who)
    if injuries.mortal >= table.row(Character, who).mortal:
        die(table, who)
    elif injuries.stun or injuries.wound or injuries.mortal or injuries.fatigue:
        take_stock(table, who)
        resist_pain(table, who)
    timing.arrive(table, who)


def begin_round(table: Table) -> None:
    timing.begin_round(table)
    for who in range(table.count(Combatant)):
        timing.begin_turn(table, who)
        if table.row(Presence, who).status == Status.DOWN:
            try_to_wake(table, who)
        if is_standing(table, who):
            roll_action_check(table, who)
    for who in range(table.count(Combatant)):
        if is_standing(table, who):
            keep_hidden(table, who)


def end_round(table: Table) -> None:
    for who in range(table.count(Combatant)):
        timing.end_turn(table, who)


def aftermath(table: Table) -> None:
    if not table.row(ConditionRules).own_dying_rules:
        make_last_checks(table)
        return
    for who in range(table.count(Combatant)):
        if table.row(Presence, who).dying:
            await_surgery(table, who)
