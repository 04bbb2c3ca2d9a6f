"""The room that a runner has on the line, and the fire that it would meet there."""

from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew, Ship, Space
from sim.plugin import NOBODY, Table, is_foe
from sim.plugin.space import line_distance
from sim.systems.vehicles.ai import guns
from sim.systems.vehicles.ai.costs import reach_share
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.turn_state import Outlook


def saves_its_room(table: Table, who: int, ship: int, way: int) -> bool:
    """It is out of range and near the end of the line, and a step would escape no shot."""
    outlook, there = table.row(Outlook, who), position_after(table, ship, way)
    if outlook.gap <= table.row(Firepower, outlook.nearest).longest_range:
        return False
    far = way * WEIGHTS.scant_room
    is_near_the_end = position_after(table, ship, far) == position_after(table, ship, far + way)
    return is_near_the_end and guns.fire_escaped(table, ship, there, there, table.count(Crew)) <= 0


def is_cornered(table: Table, who: int, ship: int) -> bool:
    """It is under fire that it can neither return nor back away from, so it had better close."""
    own, outlook = table.row(Firepower, ship), table.row(Outlook, who)
    if not own.output or table.row(Hull, ship).jury_rigged or outlook.nearest == NOBODY:
        return False
    if not own.longest_range < outlook.gap <= table.row(Firepower, outlook.nearest).longest_range:
        return False
    return max(clearance(table, ship, 1), clearance(table, ship, -1)) <= outlook.gap


def way_out(table: Table, ship: int) -> int:
    """Its sign: away from the heavier fire, even past a foe; or else from the nearest one."""
    lead = 0
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            for steps in range(1, 3):
                lead += fire_of(table, other, position_after(table, ship, -steps))
                lead -= fire_of(table, other, position_after(table, ship, steps))
    return lead if lead else clearance(table, ship, 1) - clearance(table, ship, -1)


def position_after(table: Table, ship: int, steps: int) -> int:
    space = table.row(Space)
    return max(space.first, min(space.last, table.row(Helm, ship).position + steps))


def fire_after(table: Table, ship: int, steps: int) -> int:
    """The damage that all foes could do in a round, after a move."""
    fire, position = 0, position_after(table, ship, steps)
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            fire += fire_of(table, other, position)
    return fire


def fire_of(table: Table, foe: int, position: int) -> int:
    gap = line_distance(table.row(Helm, foe).position, position)
    return table.row(Firepower, foe).output * reach_share(table, foe, gap) // 100


def clearance(table: Table, ship: int, steps: int) -> int:
    """To the nearest foe, after a move."""
    least, position = WEIGHTS.no_foe_in_sight, position_after(table, ship, steps)
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            least = min(least, line_distance(table.row(Helm, other).position, position))
    return least
