"""The scale that every system's worth is on. Doing nothing is worth 0."""

from sim.engine.hints import inlined
from sim.engine.table import Table

POINTLESS = -1


@inlined
def in_attacks(table: Table, who: int, percent: int) -> int:
    """The worth of so many percent of one of `who`'s good attacks."""
    return table.rules.good_attack(table, who) * percent // 100
