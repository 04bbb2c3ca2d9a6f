"""Which conditions someone has."""

from events.conditions.afflictions import Afflicted, Affliction
from events.conditions.sheets import Condition, ConditionRules
from events.core.clock import Clock
from events.core.roster import NOBODY
from sim.engine.hints import inlined
from sim.engine.table import Table

NOWHERE = -1
ANYONE = -2


@inlined
def has_any(table: Table, who: int) -> bool:
    return table.row(Afflicted, who).bits != 0


@inlined
def has(table: Table, who: int, condition: Condition) -> bool:
    return table.row(Afflicted, who).bits >> condition & 1 != 0


@inlined
def anyone_has(table: Table, condition: Condition) -> bool:
    """Without a branch for each combatant, as in most fights nobody has."""
    found = False
    for who in range(table.count(Afflicted)):
        found |= has(table, who, condition)
    return found


def place_of(table: Table, who: int, condition: Condition, source: int = ANYONE) -> int:
    """The number of the `Affliction` row that holds a condition, or NOWHERE."""
    if not has(table, who, condition):
        return NOWHERE
    places = table.row(ConditionRules).places
    for place in range(who * places, (who + 1) * places):
        held = table.row(Affliction, place)
        if held.held and held.condition == condition and source in (ANYONE, held.source):
            return place
    return NOWHERE


@inlined
def has_from(table: Table, who: int, condition: Condition, source: int) -> bool:
    return has(table, who, condition) and place_of(table, who, condition, source) != NOWHERE


@inlined
def level_of(table: Table, who: int, condition: Condition) -> int:
    place = place_of(table, who, condition) if has(table, who, condition) else NOWHERE
    return 0 if place == NOWHERE else table.row(Affliction, place).level


def source_of(table: Table, who: int, condition: Condition) -> int:
    """Of several, the one that holds the first place."""
    place = place_of(table, who, condition)
    return NOBODY if place == NOWHERE else table.row(Affliction, place).source


def is_own_turn(table: Table, who: int) -> bool:
    clock = table.row(Clock)
    return (
        clock.position >= 0 if table.row(ConditionRules).round_is_the_turn else clock.actor == who
    )


def has_own_dying_rules(table: Table) -> bool:
    """Whether the dying follow the host's procedure, and not the layer's."""
    return table.row(ConditionRules).own_dying_rules
