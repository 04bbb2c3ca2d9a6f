"""Minion groups: strength in numbers, spilling damage, and attachment to a leader."""

from events.fate.notes import Reason
from events.fate.sheets import Character
from events.fate.stress import Mob
from sim.plugin import NOBODY, Table, is_standing

#: By the members of a group; ten or more give the last.
GROUP_BONUS = (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4)


def are_minions(table: Table, who: int) -> bool:
    return table.row(Character, who).quality > 0


def is_attached(table: Table, who: int) -> bool:
    """They act for themselves again once their leader is out of the fight."""
    leader = table.row(Character, who).leader
    return leader != NOBODY and is_standing(table, leader)


def group_of(table: Table, who: int) -> int:
    """The minions who add to `who`'s actions and take `who`'s hits: itself, followers or NOBODY."""
    first = first_in_the_way(table, who)
    return first if are_minions(table, first) else NOBODY


def first_in_the_way(table: Table, who: int) -> int:
    """Their followers, while those stand, or else themselves."""
    followers = table.row(Character, who).followers
    return followers if followers != NOBODY and is_standing(table, followers) else who


def numbers_bonus(table: Table, who: int) -> int:
    """A character with no followers counts as one member, and so has none."""
    members = min(members_left(table, first_in_the_way(table, who)), len(GROUP_BONUS) - 1)
    return table.modifier(who, Reason.NUMBERS, GROUP_BONUS[members])


def members_left(table: Table, group: int) -> int:
    return table.row(Character, group).members - table.row(Mob, group).lost


def soak(table: Table, group: int, shifts: int, single_target: bool) -> tuple[int, int, int]:
    quality, members = table.row(Character, group).quality, members_left(table, group)
    return spill(quality, members, table.row(Mob, group).damage + shifts, single_target)


def spill(quality: int, members: int, damage: int, single_target: bool) -> tuple[int, int, int]:
    """The members that damage takes out, what is left on the next, and the shifts to spare."""
    if single_target:
        damage = min(damage, quality)
    lost = min(members, damage // quality)
    rest = damage - lost * quality
    return (lost, 0, rest) if lost == members else (lost, rest, 0)


def number_fleeing(effort: int, resistance: int) -> int:
    return max(0, effort // resistance)


def stress_left(table: Table, group: int) -> int:
    """The damage that would take out every member."""
    total = members_left(table, group) * table.row(Character, group).quality
    return total - table.row(Mob, group).damage
