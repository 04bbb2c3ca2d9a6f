"""The scheduler's phase mode: all declare, all resolve, and only then does anyone fall."""

from events.core.clock import Clock, PhaseStarted, RoundStarted, Stage
from events.core.roster import Combatant
from sim.engine.combatants import is_standing
from sim.engine.rounds import begin_battle, begin_step, close_round, line_up, open_round
from sim.engine.table import Table

NO_ACTION = -1


def step_by_phases(table: Table, phases: int) -> None:
    clock = table.row(Clock)
    if clock.stage == Stage.NOT_BEGUN:
        begin_battle(table)
    elif clock.stage == Stage.BETWEEN_ROUNDS:
        open_round(table)
        table.rules.begin_round(table)
    elif clock.position + 1 < phases:
        play_phase(table, clock.round, clock.position + 1)
    else:
        close_round(table)


def open_surprise_phase(table: Table, phases: int) -> None:
    """From `begin_battle`: play a round 0 that has only its last phase, and no round hooks."""
    table.emit(RoundStarted(0, position=phases - 2))


def play_phase(table: Table, round: int, phase: int) -> None:
    begin_step(table, round, phase)
    table.emit(PhaseStarted(phase))
    table.queued = 0
    table.secret = True
    for who in range(table.count(Combatant)):
        precedence = table.rules.declare(table, who) if is_standing(table, who) else NO_ACTION
        if precedence != NO_ACTION:
            line_up(table, who, precedence)
    table.secret = False
    for place in range(table.queued):
        table.rules.resolve(table, table.queue[place])
    table.rules.end_phase(table)
