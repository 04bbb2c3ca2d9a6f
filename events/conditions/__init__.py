"""The records and events of the conditions layer.

Imports only `events.core` and the fold.
"""

from events.conditions import afflictions, struggles

__all__ = ["afflictions", "struggles"]
