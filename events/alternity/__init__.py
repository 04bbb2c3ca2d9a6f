"""The records and events of Alternity."""

from events.alternity import terms

__all__ = ["terms"]
