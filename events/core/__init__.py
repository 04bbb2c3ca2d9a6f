"""The records and events that every rule system shares.

Imports only the fold.
"""

from events.core import clock, goals, maps, notes, practice, roster, space, talents, turns

__all__ = ["clock", "goals", "maps", "notes", "practice", "roster", "space", "talents", "turns"]
