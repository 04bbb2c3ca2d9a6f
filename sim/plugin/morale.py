"""Head counts, and ways out of a fight besides `set_status`."""

from sim.engine.combatants import heads_against, heads_with, set_dying, thin

__all__ = ["heads_against", "heads_with", "set_dying", "thin"]
