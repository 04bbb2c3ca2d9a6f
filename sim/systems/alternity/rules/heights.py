"""Climbing to a foe's height, jumping down, and falling."""

from events.alternity.notes import DamageRolled, Move, Purpose, Reason
from events.alternity.positions import Moved, Position
from events.alternity.sheets import METRE, Battlefield, HouseRules
from events.alternity.terms import Cover, Degree, Pace, Severity, Skill
from sim.plugin import NOBODY, Table, conditions, evolve, is_present, is_standing
from sim.plugin.space import Point, squared_distance
from sim.systems.alternity.rules.actions import actions_left, spend_next_action
from sim.systems.alternity.rules.damage import mark, note_secondary, through_armor
from sim.systems.alternity.rules.injuries import apply_injuries, resist_pain
from sim.systems.alternity.rules.rolling import forced_check, try_skill

CLIMB_METRES = (0, 0, 1, 2, 3)  # by Degree
CATCH_HOLD_STEPS = 1
METRES_FOR_A_DIE, MOST_FALL_DICE, FALL_DIE = 3, 10, 4
FALL_DICE_SAVED = (-1, 0, 1, 2, 3)  # by Degree


def is_right_below(table: Table, who: int, other: int) -> bool:
    here, there = table.row(Position, who).at, table.row(Position, other).at
    reach = table.row(HouseRules).reach
    aside = squared_distance(here, Point(there.x, there.y, here.z))
    return there.z > here.z and aside <= reach * reach


def fall_dice(metres: int, degree: Degree) -> int:
    dice = min(MOST_FALL_DICE, metres // METRES_FOR_A_DIE)
    return max(0, dice - FALL_DICE_SAVED[degree]) if dice else 0


def climb(table: Table, who: int, toward: int, percent: int) -> None:
    """Up to the height of `toward`, or down to the ground for NOBODY."""
    degree = try_skill(table, who, Purpose.CLIMB, Skill.CLIMB)
    height = table.row(Position, who).at.z
    if degree == Degree.CRITICAL_FAILURE and height > 0 and not catches_hold(table, who):
        fall(table, who)
        return
    goal = 0 if toward == NOBODY else table.row(Position, toward).at.z
    most = CLIMB_METRES[degree] * METRE * percent // 100
    change_height(table, who, Move.CLIMB, height + max(-most, min(most, goal - height)))


def catches_hold(table: Table, who: int) -> bool:
    if actions_left(table, who) <= 0:
        return False
    spend_next_action(table, who)
    steps = CATCH_HOLD_STEPS
    degree = try_skill(table, who, Purpose.CATCH_HOLD, Skill.CLIMB, False, Reason.DIFFICULTY, steps)
    return degree >= Degree.ORDINARY


def change_height(table: Table, who: int, move: Move, height: int) -> None:
    position = table.row(Position, who)
    at = position.at
    if height != at.z:
        moved = evolve(position, at=Point(at.x, at.y, height), cover=Cover.NONE, kneeling=False)
        pace = Pace.CLIMB if move == Move.CLIMB else Pace.JUMP
        table.emit(Moved(who, move, NOBODY, pace, height - at.z, moved))


def fall(table: Table, who: int) -> None:
    """Armor stops none of it, and one who is out cold makes no check."""
    metres = table.row(Position, who).at.z // METRE
    change_height(table, who, Move.JUMP_DOWN, 0)
    if metres < METRES_FOR_A_DIE or table.row(Battlefield).weightless or not is_present(table, who):
        return
    degree = Degree.FAILURE
    if is_standing(table, who):
        degree = forced_check(table, who, Purpose.FALL, Skill.FALL)
    dice = fall_dice(metres, degree)
    if dice:
        land_hard(table, who, dice, FALL_DIE, Severity.WOUND)


def land_hard(table: Table, who: int, dice: int, sides: int, severity: Severity) -> None:
    table.rolling(who, Purpose.DAMAGE)
    points = 0
    for _ in range(dice):
        points += table.roll(who, sides)
    table.note(DamageRolled(who, points, severity))
    stun, wound, mortal = through_armor(points, severity, 0, False)
    note_secondary(table, who, severity, stun, wound)
    if mark(table, who, NOBODY, table.row(Battlefield).fall_cause, stun, wound, mortal):
        conditions.take_hurt(table, who)
        apply_injuries(table, who)
        resist_pain(table, who)
        conditions.check_nerve(table, who)
