"""Distances and moves. The field is a grid of metres, on which a diagonal step costs no more."""

from events.rollkeep.movement import Moved, Position
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Cover, Fighter, Options
from sim.plugin import Goal, Status, Table, conditions, goal_of, set_status
from sim.plugin.conditions import Condition, has, has_any
from sim.plugin.space import grid_distance, square_toward


def distance(table: Table, who: int, other: int) -> int:
    return grid_distance(table.row(Position, who).at, table.row(Position, other).at)


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) <= table.row(Options).reach


def stride(table: Table, who: int) -> int:
    """The metres of one move."""
    speed = table.row(Fighter, who).speed
    if not has_any(table, who):
        return speed
    if not conditions.may_move(table, who):
        return 0
    return max(min(1, speed), speed // conditions.movement_cost(table, who))


def can_walk(table: Table, who: int) -> bool:
    """The prone have to stand up first."""
    return stride(table, who) > 0 and not has(table, who, Condition.PRONE)


def destination(table: Table, who: int, move: int, other: int) -> Position:
    """An approach stops within reach. Whoever moves leaves their cover behind."""
    here, there, metres = table.row(Position, who), table.row(Position, other), stride(table, who)
    if move == Move.APPROACH:
        to = square_toward(here.at, there.at, metres, table.row(Options).reach)
        return Position(to.x, to.y, Cover.NONE, max(0, here.fled - grid_distance(here.at, to)))
    across, along = there.x - here.x, there.y - here.y
    fled = here.fled + metres * (move == Move.FLEE)
    if abs(along) > abs(across):
        return Position(here.x, here.y + (-metres if along > 0 else metres), Cover.NONE, fled)
    way = table.row(Fighter, who).rear if across == 0 else -1 if across > 0 else 1
    return Position(here.x + way * metres, here.y, Cover.NONE, fled)


def make_move(table: Table, who: int, move: Move, other: int) -> None:
    if not conditions.finds_purchase(table, who):
        return
    to = destination(table, who, move, other)
    table.emit(Moved(who, move, other, grid_distance(table.row(Position, who).at, to.at), to))
    conditions.let_go(table, who)
    if to.fled >= table.row(Options).escape_distance:
        planned = goal_of(table, who) == Goal.ESCAPE
        set_status(table, who, Status.ESCAPED if planned else Status.FLED)
