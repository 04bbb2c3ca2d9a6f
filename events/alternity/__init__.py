"""The records and events of Alternity."""

from events.alternity import actions, attacks, injuries, notes, positions, sheets

__all__ = ["actions", "attacks", "injuries", "notes", "positions", "sheets"]
