"""A side's `targets` order: whom its automated players would rather attack."""

from events.core.roster import Combatant, Side, Targets
from sim.engine.dice import below, mix
from sim.engine.roster import side_of
from sim.engine.table import Table

#: Appeal is a percentage of an attack's worth: the base, up to LEANING more, and a little taste.
BASE_APPEAL, LEANING, TASTE = 70, 100, 8


def appeal(table: Table, who: int, target: int) -> int:
    """What a system multiplies the worth of an attack on `target` by, in percent."""
    side = table.row(Side, side_of(table, who))
    target_key = table.row(Combatant, target).key
    if side.targets == Targets.FOCUS:
        # The whole side shares one taste, so it agrees on a first victim without conferring.
        taste = below(mix(table.key ^ side.key, target_key), TASTE)
        return BASE_APPEAL + taste + LEANING * (100 - table.rules.health(table, target)) // 100
    if side.targets == Targets.SPREAD:
        return BASE_APPEAL // 2 + LEANING * table.rules.health(table, target) // 100
    return 1 + 2 * LEANING * 4 // (4 + table.rules.distance(table, who, target))
