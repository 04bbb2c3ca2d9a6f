"""Places, journeys and carrying. A place is one zone or several."""

from events.fate.notes import Move
from events.fate.sheets import Zone
from sim.plugin import NOBODY, Choice, SharedMove, Table
from sim.plugin.space import Area
from sim.systems.fate.rules.minions import are_minions
from sim.systems.fate.rules.movement import (
    distance,
    enter,
    is_mobile,
    may_sprint,
    may_step,
    zone_of,
)
from sim.systems.fate.rules.rolls import Turn


def nearest_zone(table: Table, who: int, place: int) -> int:
    distances, boxes = table.row(Zone, zone_of(table, who)).distances, table.row(Area, place).boxes
    found = boxes[0].low.x
    for box in boxes:
        if distances[box.low.x] < distances[found]:
            found = box.low.x
    return found


def distance_to(table: Table, who: int, place: int) -> int:
    return table.row(Zone, zone_of(table, who)).distances[nearest_zone(table, who, place)]


def is_beside(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) == 0


def journeys_end(table: Table, who: int, journey: Choice) -> int:
    if journey.move == SharedMove.GO_TO:
        return nearest_zone(table, who, journey.option)
    return zone_of(table, journey.target)


def may_go(table: Table, who: int, journey: Choice) -> bool:
    return is_mobile(table, who) and may_sprint(table, who, journeys_end(table, who, journey))


def can_step_toward(table: Table, who: int, goal: int) -> bool:
    first = table.row(Zone, zone_of(table, who)).first_steps[goal]
    return not table.row(Turn, who).moved and may_step(table, who, first)


def next_leg(table: Table, who: int, journey: Choice) -> Choice:
    """A step where one can still be taken, and otherwise a sprint."""
    goal = journeys_end(table, who, journey)
    if can_step_toward(table, who, goal):
        return Choice(Move.MOVE, NOBODY, table.row(Zone, zone_of(table, who)).first_steps[goal])
    return Choice(Move.SPRINT, NOBODY, goal)


def can_carry(table: Table, who: int, other: int) -> bool:
    return not are_minions(table, other)


def bring_along(table: Table, who: int, carrier: int) -> None:
    if distance(table, who, carrier):
        enter(table, who, zone_of(table, carrier))
