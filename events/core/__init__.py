"""The records and events that every rule system shares.

Imports only the fold.
"""

from events.core import clock, notes, roster, space, turns

__all__ = ["clock", "notes", "roster", "space", "turns"]
