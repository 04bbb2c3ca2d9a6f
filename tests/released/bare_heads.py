"""A house rule for roll-and-keep: nobody wears a helmet, so a head shot ignores armor."""

from events.rollkeep.notes import Spot
from sim.plugin import HouseRule, Table
from sim.systems.rollkeep import attacks


def armor_at(table: Table, target: int, spot: int) -> int:
    return 0 if spot == Spot.HEAD else attacks.armor_at(table, target, spot)


RULE = HouseRule("rollkeep", {attacks.armor_at: armor_at})
