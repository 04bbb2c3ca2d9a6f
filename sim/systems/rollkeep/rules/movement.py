"""Distances and moves. The field is a grid of metres, on which a diagonal step costs no more."""

from events.rollkeep.movement import Moved, Position
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Cover, Fighter, Options
from sim.plugin import Combatant, Goal, Status, Table, conditions, goal_of, set_status
from sim.plugin.conditions import (
    Condition,
    has,
    has_any,
)


def metres_between(here: Position, there: Position) -> int:
    return max(abs(here.x - there.x), abs(here.y - there.y))


def distance(table: Table, who: int, other: int) -> int:
    return metres_between(table.row(Position, who), table.row(Position, other))


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) <= table.row(Options).reach


def stride(table: Table, who: int) -> int:
    """The metres of one move."""
    speed = table.row(Fighter, who).speed
    if not has_any(table, who):
        return speed
    return (
        max(min(1, speed), speed // conditions.movement_cost(table, who))
        if conditions.may_move(table, who)
        else 0
    )


def can_walk(table: Table, who: int) -> bool:
    """The prone have to stand up first."""
    return stride(table, who) > 0 and not has(table, who, Condition.PRONE)


def step_toward(offset: int, metres: int, reach: int) -> int:
    step = min(metres, max(0, abs(offset) - reach))
    return step if offset > 0 else -step


def destination(table: Table, who: int, move: int, other: int) -> Position:
    """An approach stops within reach. Whoever moves leaves their cover behind."""
    here, there, metres = table.row(Position, who), table.row(Position, other), stride(table, who)
    across, along = there.x - here.x, there.y - here.y
    if move == Move.APPROACH:
        reach = table.row(Options).reach
        across, along = step_toward(across, metres, reach), step_toward(along, metres, reach)
        fled = max(0, here.fled - max(abs(across), abs(along)))
        return Position(here.x + across, here.y + along, Cover.NONE, fled)
    fled = here.fled + metres * (move == Move.FLEE)
    if abs(along) > abs(across):
        return Position(here.x, here.y + (-metres if along > 0 else metres), Cover.NONE, fled)
    way = table.row(Fighter, who).rear if across == 0 else -1 if across > 0 else 1
    return Position(here.x + way * metres, here.y, Cover.NONE, fled)


def dares(table: Table, who: int, move: int, other: int) -> bool:
    """The Frightened make no move that ends nearer to what they fear."""
    if not has(table, who, Condition.FRIGHTENED):
        return True
    to = destination(table, who, move, other)
    for feared in range(table.count(Combatant)):
        nearer = metres_between(to, table.row(Position, feared)) < distance(table, who, feared)
        if nearer and not conditions.may_approach(table, who, feared):
            return False
    return True


def make_move(table: Table, who: int, move: Move, other: int) -> None:
    if not conditions.finds_purchase(table, who):
        return
    to = destination(table, who, move, other)
    table.emit(Moved(who, move, other, metres_between(table.row(Position, who), to), to))
    conditions.let_go(table, who)
    if to.fled >= table.row(Options).escape_distance:
        planned = goal_of(table, who) == Goal.ESCAPE
        set_status(table, who, Status.ESCAPED if planned else Status.FLED)
