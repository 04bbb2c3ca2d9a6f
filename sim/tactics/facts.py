"""What a priority list can ask about the battle."""

from events.conditions.afflictions import Afflicted, Affliction
from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.goals import Work
from events.core.orders import Fact, Proviso, Whom
from events.core.roster import NOBODY, Combatant, Presence, Status
from sim.engine.combatants import (
    are_enemies,
    body_of,
    heads_against,
    heads_with,
    is_foe,
    is_present,
    is_standing,
    side_of,
)
from sim.engine.fields import field_key
from sim.engine.goals.queries import is_at, is_done, work_row
from sim.engine.table import Table
from sim.space.nearest import Nearest

# Read by key, since a system without the conditions layer has no such rows to compile against.
HELD, CONDITION, LEVEL = (field_key(Affliction, name) for name in ("held", "condition", "level"))
BITS = field_key(Afflicted, "bits")


def is_among(table: Table, who: int, other: int, whom: Whom, named: tuple[int, ...]) -> bool:
    if whom == Whom.SELF:
        return other == who or other == body_of(table, who)
    if whom == Whom.ALLY:
        friendly = not are_enemies(table, who, other) and is_present(table, other)
        return friendly and other != who and other != body_of(table, who)
    if whom == Whom.FRIEND:
        return not are_enemies(table, who, other)
    if whom == Whom.ENEMY:
        return is_foe(table, who, other)
    for each in named:
        if each == other:
            return True
    return whom == Whom.ANYONE


def holds(table: Table, who: int, target: int, proviso: Proviso) -> bool:
    """Of the target, if that is one of those it is about; else of any one of them."""
    if proviso.about == Whom.SELF:
        return is_true_of(table, who, who, proviso)
    if proviso.about == Whom.TARGET:
        aimless = target == NOBODY or (target == who and proviso.fact == Fact.DISTANCE)
        other = nearest_foe(table, who) if aimless else target
        return other != NOBODY and is_true_of(table, who, other, proviso)
    if target != NOBODY and is_among(table, who, target, proviso.about, proviso.named):
        return is_true_of(table, who, target, proviso)
    for other in range(table.count(Combatant)):
        counts = proviso.about == Whom.NAMED or body_of(table, other) == other
        among = counts and is_among(table, who, other, proviso.about, proviso.named)
        if among and is_true_of(table, who, other, proviso):
            return True
    return False


def is_true_of(table: Table, who: int, other: int, proviso: Proviso) -> bool:
    within = proviso.low <= value_of(table, who, other, proviso) <= proviso.high
    return within != proviso.negated


def value_of(table: Table, who: int, other: int, proviso: Proviso) -> int:
    if proviso.fact == Fact.ROUND:
        return table.row(Clock).round
    if proviso.fact == Fact.ALLIES:
        body = body_of(table, who)
        own = table.row(Presence, body).heads if is_standing(table, body) else 0
        return heads_with(table, who).standing - own
    if proviso.fact == Fact.ENEMIES:
        return heads_against(table, who).standing
    if proviso.fact == Fact.HEALTH:
        return health_of(table, other)
    if proviso.fact == Fact.DISTANCE:
        return table.rules.distance(table, who, other)
    if proviso.fact == Fact.STATUS:
        return int(table.row(Presence, other).status == proviso.which)
    if proviso.fact == Fact.CONDITION:
        return condition_level(table, other, proviso.which, proviso.places)
    if proviso.fact == Fact.OWN_CONDITION:
        return int(has_own(table, other, proviso.which, proviso.places))
    if proviso.fact == Fact.ANY_CONDITION:
        return table.peek(BITS, other) & proviso.which
    if proviso.fact == Fact.AT_PLACE:
        return int(is_present(table, other) and is_at(table, other, proviso.which))
    if proviso.fact == Fact.PLACE_DISTANCE:
        return table.rules.distance_to(table, other, proviso.which)
    if proviso.fact == Fact.TASK_PROGRESS:
        return table.row(Work, work_row(table, proviso.which, side_of(table, other))).successes
    if proviso.fact == Fact.TASK_DONE:
        return int(is_done(table, proviso.which))
    return table.peek(proviso.which, body_of(table, other) if proviso.of_ship else other)


def health_of(table: Table, who: int) -> int:
    """A crew member's is their ship's."""
    body = body_of(table, who)
    if table.row(Presence, body).status in (Status.DOWN, Status.DEAD):
        return 0
    return max(0, min(100, table.rules.health(table, body)))


def condition_level(table: Table, who: int, condition: int, places: int) -> int:
    """1 for a condition that has no levels. Crew share their ship's."""
    for holder in (who, body_of(table, who)):
        for place in range(holder * places, (holder + 1) * places):
            if table.peek(HELD, place) and table.peek(CONDITION, place) == condition:
                return max(1, table.peek(LEVEL, place))
    return 0


def has_own(table: Table, who: int, number: int, places: int) -> bool:
    for place in range(who * places, (who + 1) * places):
        if table.peek(CONDITION, place) == Condition.OWN and table.peek(LEVEL, place) == number:
            return True
    return False


def nearest_foe(table: Table, who: int) -> int:
    found = Nearest()
    for other in range(table.count(Combatant)):
        if is_foe(table, who, other) and body_of(table, other) == other:
            tie_break = (table.luck(who) ^ table.row(Combatant, other).key) & 0xFFFF
            found = found.or_nearer(other, table.rules.distance(table, who, other), tie_break)
    return found.who
