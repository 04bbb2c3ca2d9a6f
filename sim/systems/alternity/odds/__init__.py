"""`battlefold odds alternity`: the plain check, and the checks that are made outside a fight."""

from sim.systems.alternity.odds.catalog import odds

__all__ = ["odds"]
