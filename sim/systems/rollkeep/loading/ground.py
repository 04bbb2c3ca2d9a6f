"""Open ground: its bounds, its places, and where everyone starts."""

from math import isqrt
from typing import Any

from events.rollkeep.movement import Position
from events.rollkeep.sheets import ENDLESS
from sim.plugin.goals import read_circle
from sim.plugin.keys import Entrant, Place
from sim.plugin.space import Area, Box, Point, bounds_of, within
from sim.systems.rollkeep.loading.characters import RollkeepSetup
from sim.systems.rollkeep.loading.keys import FighterKeys

USUAL_DISTANCE = 10


def ground_of(setup: RollkeepSetup) -> Box:
    return ENDLESS if setup.has_map or setup.scene.size is None else bounds_of(setup.scene.size)


def read_place(setup: RollkeepSetup, value: Any, place: Place) -> Area | None:
    return read_circle(value, place, ground_of(setup))


def position_of(setup: RollkeepSetup, each: Entrant[FighterKeys]) -> Position:
    if each.start is not None:
        return Position(each.start.x, each.start.y)
    own, ground = each.keys.position, ground_of(setup)
    at = Point(*own) if own else start_of_side(setup, each.side)
    if within(ground, at) != at and not each.copy:
        place = each.place.at("position") if own else setup.place.at("size")
        place.complain(
            f"{each.group} starts at [{at.x}, {at.y}], off the ground, which runs from [0, 0] to "
            f"[{ground.high.x}, {ground.high.y}]; raise `size`, or "
            + ("move it" if own else "lower `distance`")
        )
    return Position(at.x, at.y, each.keys.cover)


def start_of_side(setup: RollkeepSetup, side: int) -> Point:
    """On the corners of a square, so that up to four are all equally far apart.

    It lies in the middle of bounded ground.
    """
    apart = USUAL_DISTANCE if setup.scene.distance is None else setup.scene.distance
    sides, ground = max(2, len(setup.sides)), ground_of(setup)
    columns = isqrt(sides - 1) + 1
    row, column = divmod(side, columns)
    if ground == ENDLESS:
        return Point(column * apart, row * apart)
    east = (ground.high.x - (columns - 1) * apart) // 2
    north = (ground.high.y - (sides - 1) // columns * apart) // 2
    return Point(east + column * apart, north + row * apart)
