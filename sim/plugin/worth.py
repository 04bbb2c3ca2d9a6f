"""For saying what a choice is worth, besides `appeal`."""

from sim.worth.remedies import remedy_worth
from sim.worth.scale import POINTLESS, in_attacks

__all__ = ["POINTLESS", "in_attacks", "remedy_worth"]
