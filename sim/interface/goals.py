"""What a system says, outside its rules, about places, tasks and noncombatants."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from events.core.space import Area, Box, Point
from sim.engine.table import Table
from sim.keys.goals import TaskKeys
from sim.keys.ground import read_numbers
from sim.keys.problems import Place
from sim.keys.setup import Setup
from sim.space.areas import circle, stretch, within


@frozen(kw_only=True)
class GoalSupport:
    """A system refuses the keys for which it gives nothing here."""

    #: Reads one entry of `[places]`, or complains and returns None. It needs `distance_to`.
    read_place: Callable[[Setup[Any, Any], Any, Place], Area | None] | None = None
    #: The class of one entry of `[tasks]`. It needs `task_pace` and `try_task`.
    task: type[TaskKeys] | None = None
    #: The exact chance of each thing that `try_task` may return, for `odds` and `play`.
    task_odds: Callable[[Table, int, int], Mapping[int, float]] | None = None
    #: Whether its rules heed `may_attack`, and offer the shared deeds and journeys.
    noncombatants: bool = False


def read_circle(value: Any, place: Place, bounds: Box, unit: int = 1) -> Area | None:
    """`[east, north, radius]`. `unit` is how many of the system's own go to one as written."""
    fix = "east, north and a radius, such as [30, 0, 4]"
    if (numbers := read_numbers(value, place, 2, 3, fix)) is None:
        return None
    east, north, radius = (round(each * unit) for each in (*numbers, 1)[:3])
    if radius < 0:
        place.complain("a radius cannot be less than 0")
    return on_the_ground(circle(Point(east, north), radius), bounds, place)


def read_stretch(value: Any, place: Place, bounds: Box) -> Area | None:
    """One position on a line, or the two at the ends of a stretch."""
    fix = "a position, or the two ends of a stretch, such as [4, 6]"
    if (numbers := read_numbers(value, place, 1, 2, fix)) is None:
        return None
    if any(each != int(each) for each in numbers):
        place.complain("write whole positions")
    return on_the_ground(stretch(int(numbers[0]), int(numbers[-1])), bounds, place)


def on_the_ground(area: Area, bounds: Box, place: Place) -> Area:
    (box,) = area.boxes
    if within(bounds, box.low) != box.low or within(bounds, box.high) != box.high:
        place.complain("this is off the ground that `size` bounds; move it, or raise the size")
    return area
