"""Dodging, which changes both resistance modifiers for the rest of the round."""

from events.alternity.actions import PHASES, ActionSpent, Dodged, Tempo
from events.alternity.notes import Purpose
from events.alternity.sheets import Character
from events.alternity.terms import Skill
from sim.plugin import Clock, Table, conditions
from sim.systems.alternity.rules.actions import spend_next_action
from sim.systems.alternity.rules.rolling import try_skill

#: By Degree.
DODGE_RESISTANCE = (-2, 0, 1, 2, 3)


def may_dodge(table: Table, who: int) -> bool:
    """In one's first phase, or with the rank for it, before."""
    tempo, phase = table.row(Tempo, who), table.row(Clock).position
    if tempo.spent or tempo.split or phase > tempo.first_phase:
        return False
    character = table.row(Character, who)
    in_time = phase == tempo.first_phase or character.dodges_early
    return in_time and not character.hampered and conditions.may_evade(table, who)


def dodge(table: Table, who: int) -> None:
    if table.row(Clock).position < table.row(Tempo, who).first_phase:
        table.emit(ActionSpent(who, PHASES))
    else:
        spend_next_action(table, who)
    degree = try_skill(table, who, Purpose.DODGE, Skill.DODGE, by_sight=True)
    table.emit(Dodged(who, DODGE_RESISTANCE[degree]))


def dodge_of(table: Table, who: int) -> int:
    tempo = table.row(Tempo, who)
    return tempo.dodge if tempo.dodge and tempo.round == table.row(Clock).round else 0
