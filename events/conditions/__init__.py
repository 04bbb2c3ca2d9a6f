"""The records and events of the conditions layer."""

from events.conditions import afflictions, struggles

__all__ = ["afflictions", "struggles"]
