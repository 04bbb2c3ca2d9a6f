"""The records and events of roll-and-keep."""

from events.rollkeep import movement, nerves, notes, sheets, stances, weapons, wounds

__all__ = ["movement", "nerves", "notes", "sheets", "stances", "weapons", "wounds"]
