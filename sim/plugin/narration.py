"""Shared events that a system's narrator may tell in its own words."""

from events.core.notes import Chose
from events.core.roster import StatusChanged, Thinned
from events.core.turns import Seated

__all__ = ["Chose", "Seated", "StatusChanged", "Thinned"]
