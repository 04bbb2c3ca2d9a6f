"""For a system that bends the order of play."""

from events.core.clock import PhaseStarted, RoundStarted
from events.core.turns import Initiative, InitiativeSet, Slot
from sim.engine.phases import open_surprise_phase
from sim.engine.rounds import line_up
from sim.engine.turns import has_acted

__all__ = [
    "Initiative",
    "InitiativeSet",
    "PhaseStarted",
    "RoundStarted",
    "Slot",
    "has_acted",
    "line_up",
    "open_surprise_phase",
]
