"""Vehicle combat as the engine's `Rules` protocol."""

from events.vehicles.notes import Purpose
from sim.plugin import Table, step_by_side_slots
from sim.plugin.conditions import make_last_checks as aftermath
from sim.systems.vehicles.rules import host
from sim.systems.vehicles.rules.checks import initiative_of
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.rounds import arrive, begin_round, end_round
from sim.systems.vehicles.rules.ships import distance
from sim.systems.vehicles.rules.turn import take_turn
from sim.systems.vehicles.rules.turn_state import Outlook, Owed, Turn

__all__ = [
    "SCRATCH",
    "aftermath",
    "arrive",
    "begin_round",
    "can_fill_slot",
    "distance",
    "end_round",
    "health",
    "host",
    "initiative",
    "step",
    "take_turn",
]

SCRATCH = {Turn: 1, Outlook: 1, Owed: 1}


def step(table: Table) -> None:
    step_by_side_slots(table)


def initiative(table: Table, who: int) -> int:
    table.rolling(who, Purpose.INITIATIVE)
    return initiative_of(table, who)


def can_fill_slot(table: Table, who: int) -> bool:
    return True
