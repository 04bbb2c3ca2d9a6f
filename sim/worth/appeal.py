"""A side's `targets` order: whom its automated players would rather attack."""

from events.core.roster import NOBODY, Combatant, Side, Targets
from sim.engine.combatants import is_foe, side_of
from sim.engine.dice import below, mix
from sim.engine.goals.queries import has_objectives
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.worth.importance import importance

#: Appeal is a percentage of an attack's worth: the base, up to LEANING more, and a tie-break.
BASE_APPEAL, LEANING, TIE_BREAK = 70, 100, 8
#: Under `spread`, added for one's opposite number, and up to as much again for the unhurt.
PAIRING = 40
#: Under `nearest`: of those at the least distance, and at most of any other.
NEAREST, FARTHER = 120, 40
FARTHER_THAN_ANY = 1 << 40


def appeal(table: Table, who: int, target: int) -> int:
    """What a system multiplies the worth of an attack on `target` by, in percent."""
    liking = appeal_by_targets(table, who, target)
    return liking * importance(table, who, target) // 100 if has_objectives(table) else liking


@inlined
def appeal_by_targets(table: Table, who: int, target: int) -> int:
    side = table.row(Side, side_of(table, who))
    if side.targets == Targets.FOCUS:
        # The whole side shares one tie-break, so that all pick the same first victim.
        tie_break = below(mix(table.key ^ side.key, table.row(Combatant, target).key), TIE_BREAK)
        return BASE_APPEAL + tie_break + LEANING * (100 - table.rules.health(table, target)) // 100
    if side.targets == Targets.SPREAD:
        return appeal_of_spreading(table, who, target)
    return appeal_of_nearness(table, who, target)


@cold
def appeal_of_spreading(table: Table, who: int, target: int) -> int:
    """Each takes a foe of their own, as those who declare at once cannot see who is taken."""
    chooser, foe = table.row(Combatant, who), table.row(Combatant, target)
    foes = table.row(Side, foe.side).members
    shift = mix(table.key, table.row(Side, chooser.side).key) % foes
    paired = (chooser.seat + shift) % foes == foe.seat
    return PAIRING + PAIRING * paired + PAIRING * table.rules.health(table, target) // 100


@cold
def appeal_of_nearness(table: Table, who: int, target: int) -> int:
    distance, least = table.rules.distance(table, who, target), least_distance(table, who)
    return NEAREST if distance <= least else 1 + FARTHER * (1 + least) // (1 + distance)


def least_distance(table: Table, who: int) -> int:
    """To a foe. It is kept until the next event, since every choice of a question asks for it."""
    if table.measured_for != who + 1 or table.measured_at != table.events:
        table.measured_for = who + 1
        table.measured_at = table.events
        least = FARTHER_THAN_ANY
        for foe in range(table.count(Combatant)):
            if is_foe(table, who, foe) and table.row(Combatant, foe).aboard == NOBODY:
                least = min(least, table.rules.distance(table, who, foe))
        table.measured = least
    return table.measured
