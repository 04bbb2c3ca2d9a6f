"""The records and events of Fate."""

from events.fate import aspects, attacks, defense, notes, sheets, stress, zones

__all__ = ["aspects", "attacks", "defense", "notes", "sheets", "stress", "zones"]
