"""Demoralized turning into Frightened."""

from events.conditions.afflictions import Affliction, Lapse
from events.conditions.sheets import Condition
from sim.conditions.changes import drop, gain
from sim.conditions.queries import has, place_of
from sim.engine.table import Table


def check_nerve(table: Table, who: int) -> None:
    """The host calls this whenever stress has risen. The fear keeps the rounds and the source."""
    if has(table, who, Condition.DEMORALIZED) and table.rules.host.is_overstressed(table, who):
        place = place_of(table, who, Condition.DEMORALIZED)
        demoralized = table.row(Affliction, place)
        drop(table, who, place, Lapse.NERVE_LOST)
        gain(table, who, Condition.FRIGHTENED, demoralized.source, rounds=demoralized.rounds)
