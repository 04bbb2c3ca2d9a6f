"""Which kind of dice each system's players type."""

from sim.play.faces import Exploding, FateDice, Notation
from sim.systems.system import System


def notation_of(system: System) -> Notation:
    if system.name == "vehicles":
        from sim.play.narrative import NarrativeDice

        return NarrativeDice()
    return {"fate": FateDice, "rollkeep": Exploding}.get(system.name, Notation)()
