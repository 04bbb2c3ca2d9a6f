"""For a system whose sheets are bought with points."""

from sim.interface.creation import Creation, Points, Price, Trait

__all__ = ["Creation", "Points", "Price", "Trait"]
