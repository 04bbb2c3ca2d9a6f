"""For dice and rulings as they are typed."""

from events.core.notes import Rolled, SharedPurpose
from sim.interface.referee import Arm, FreeCheck, Referee
from sim.interface.results import Wanted, read_result
from sim.interface.tracks import Tracks
from sim.interface.typed_dice import Meant, Throw, TypedDice
from sim.interface.words import IllegalError, Words, whole_number

__all__ = [
    "Arm",
    "FreeCheck",
    "IllegalError",
    "Meant",
    "Referee",
    "Rolled",
    "SharedPurpose",
    "Throw",
    "Tracks",
    "TypedDice",
    "Wanted",
    "Words",
    "read_result",
    "whole_number",
]
