"""Roll-and-keep's records, events and reducers. It imports only the rest of `events`.

Every module is imported here, so that a log can be opened without `sim`.
"""

from events.rollkeep import movement, nerves, notes, sheets, stances, weapons, wounds

__all__ = ["movement", "nerves", "notes", "sheets", "stances", "weapons", "wounds"]
