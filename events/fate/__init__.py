"""Fate's records, events and reducers. It imports only the rest of `events`.

Every module is imported here, so that a log can be opened without `sim`.
"""

from events.fate import aspects, attacks, defense, notes, sheets, stress, zones

__all__ = ["aspects", "attacks", "defense", "notes", "sheets", "stress", "zones"]
