"""Jumping up to a foe's ledge, or across the gap between one's own ledge and a foe's."""

from events.alternity.notes import Jumped, Move, Purpose
from events.alternity.positions import Moved, Position
from events.alternity.sheets import METRE, Character, HouseRules
from events.alternity.terms import Degree, Pace, Severity, Skill
from sim.plugin import Table, is_present
from sim.plugin.space import Point, point_toward, straight_distance
from sim.systems.alternity.rules import heights
from sim.systems.alternity.rules.geometry import CLOSING_MARGIN, direction, is_in_reach
from sim.systems.alternity.rules.rolling import try_skill

#: The sides of the die of stun, by Degree.
BAD_LANDING = (6, 4, 0, 0, 0)
#: A foe's ledge is lower than one's own by less than this, or the jump would be a fall.
HARMLESS_DROP = heights.METRES_FOR_A_DIE * METRE
#: One who is level with a foe, and less than this short of reach, is on the same ledge.
NARROWEST_GAP = 150


def jump_needed(table: Table, who: int, foe: int) -> int:
    """The height of the ledge or the width of the gap; 0 where a jump leads nowhere."""
    here, there = table.row(Position, who).at, table.row(Position, foe).at
    if there.z > here.z:
        return there.z - here.z if heights.is_right_below(table, who, foe) else 0
    if there.z == 0 or here.z - there.z >= HARMLESS_DROP or is_in_reach(table, who, foe):
        return 0
    across = straight_distance(here, Point(there.x, there.y, here.z))
    return max(0, across - table.row(HouseRules).reach)


def jump_length(table: Table, who: int, foe: int, degree: Degree) -> int:
    character = table.row(Character, who)
    upward = table.row(Position, foe).at.z > table.row(Position, who).at.z
    return character.high_jumps[degree] if upward else character.long_jumps[degree]


def can_jump(table: Table, who: int, foe: int) -> bool:
    """Whether the best of jumps would get there."""
    if len(table.row(Character, who).long_jumps) == 0:
        return False
    return 0 < jump_needed(table, who, foe) <= jump_length(table, who, foe, Degree.AMAZING)


def is_a_step_away(table: Table, who: int, foe: int) -> bool:
    level = table.row(Position, foe).at.z == table.row(Position, who).at.z
    return level and jump_needed(table, who, foe) < NARROWEST_GAP


def least_degree(table: Table, who: int, foe: int) -> Degree:
    """The result that a possible jump takes to get there."""
    if is_a_step_away(table, who, foe):
        return Degree.CRITICAL_FAILURE
    for degree in Degree:
        if jump_length(table, who, foe, degree) >= jump_needed(table, who, foe):
            return degree
    return Degree.AMAZING


def jump(table: Table, who: int, foe: int, percent: int) -> None:
    """Unless the foe has left the ledge, or has come over, earlier in the phase."""
    if not can_jump(table, who, foe):
        return
    here, there = table.row(Position, who).at, table.row(Position, foe).at
    needed, upward = jump_needed(table, who, foe), there.z > here.z
    if is_a_step_away(table, who, foe):
        at, covered = point_toward(here, there, needed + CLOSING_MARGIN), needed + CLOSING_MARGIN
        facing_x, facing_y = direction(here, there)
        position = Position(at, facing_x, facing_y)
        table.emit(Moved(who, Move.APPROACH, foe, Pace.WALK, covered, position))
        return
    degree = try_skill(table, who, Purpose.JUMP, Skill.JUMP)
    length = jump_length(table, who, foe, degree) * percent // 100
    table.note(Jumped(who, foe, upward, length, needed))
    if upward and length >= needed:
        heights.change_height(table, who, Move.JUMP, there.z)
    elif not upward and length:
        cross_gap(table, who, foe, length, needed)
    if BAD_LANDING[degree] and is_present(table, who):
        heights.land_hard(table, who, 1, BAD_LANDING[degree], Severity.STUN)


def cross_gap(table: Table, who: int, foe: int, length: int, needed: int) -> None:
    """One who comes up short falls from there."""
    here, there = table.row(Position, who).at, table.row(Position, foe).at
    arrives = length >= needed
    covered = needed + CLOSING_MARGIN if arrives else length
    at = point_toward(here, Point(there.x, there.y, here.z), covered)
    facing_x, facing_y = direction(here, there)
    landed = Position(Point(at.x, at.y, there.z if arrives else here.z), facing_x, facing_y)
    table.emit(Moved(who, Move.JUMP, foe, Pace.JUMP, covered, landed))
    if not arrives:
        heights.fall(table, who)
