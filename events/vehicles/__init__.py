"""The records and events of narrative-dice vehicle combat.

Ships are the first combatants and their crews follow, so a ship's `who` is also its row in every
record that only ships have. Guns are numbered across all ships.
"""

from events.vehicles import crew, damage, flight, gunnery, notes, sheets, timers

__all__ = ["crew", "damage", "flight", "gunnery", "notes", "sheets", "timers"]
