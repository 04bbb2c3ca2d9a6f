"""One Intimidation roll chases off several minor characters, in a group or listed one by one."""

from events.fate.notes import Cowed
from events.fate.sheets import Character, HouseRules, Severity, Skill, Track
from sim.plugin import NOBODY, Combatant, Table, is_foe
from sim.plugin.turns import line_up
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.harm import Blow, mark, scatter
from sim.systems.fate.rules.minions import are_minions
from sim.systems.fate.rules.movement import distance

EARSHOT = 1  # zones
#: More than any resistance, so that the nearer always run first.
A_ZONE_FARTHER = 100


def is_in_earshot(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) <= EARSHOT


def is_minor(table: Table, who: int) -> bool:
    return are_minions(table, who) or table.row(Character, who).tracks[Track.SOCIAL] == 1


def spreads(table: Table, target: int, skill: int) -> bool:
    """Whether this attack meets no roll, and goes on to the target's fellows."""
    is_on = table.row(HouseRules).intimidation_spreads
    return skill == Skill.INTIMIDATION and is_on and is_minor(table, target)


def is_bystander(table: Table, who: int, target: int, other: int) -> bool:
    """Another minor foe who hears it, and whom nobody shields."""
    return (
        other != target
        and is_foe(table, who, other)
        and is_minor(table, other)
        and is_in_earshot(table, who, other)
        and strongest_blocker(table, who, other, Track.SOCIAL) == NOBODY
    )


def chase_off(table: Table, who: int, target: int, cause: int, effort: int) -> int:
    """The target first, then the nearest and least resistant. Returns the effort that told."""
    left = effort - cow(table, target, who, cause, effort)
    if left == effort:
        return 0
    table.queued = 0
    for other in range(table.count(Combatant)):
        if is_bystander(table, who, target, other):
            far = A_ZONE_FARTHER * distance(table, who, other)
            line_up(table, other, -far - table.row(Character, other).resistance)
    for place in range(table.queued):
        other = table.queue[place]
        if left >= table.row(Character, other).resistance:
            left -= cow(table, other, who, cause, left)
    return effort - left


def cow(table: Table, who: int, source: int, cause: int, effort: int) -> int:
    """Returns the effort that it uses up."""
    resistance = table.row(Character, who).resistance
    if are_minions(table, who):
        return resistance * scatter(table, who, source, cause, effort)
    table.note(Cowed(who, effort))
    if effort < resistance:
        return 0
    mark(table, who, Blow(source, cause, 1, Track.SOCIAL), 1, Severity.DONE, True)
    return resistance
