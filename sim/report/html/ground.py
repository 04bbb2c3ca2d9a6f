"""Ground without a map, as a page draws it: a plane, a line or zones, and the places on it."""

from itertools import combinations
from typing import Any

from events.core.roster import Combatant
from events.core.space import Area, Point
from events.folding import thaw
from sim.engine.table import Table
from sim.interface.referee import Referee
from sim.interface.scene import Scene
from sim.store.logs.log import Log
from sim.tactics import players


def ground_of(log: Log) -> dict[str, Any]:
    """All is in the unit of a `Figure`, which is the one that scenarios are written in."""
    referee = log.system.referee
    areas = zip(log.names.get("places", ()), log.start.get(Area, ()), strict=True)
    places = [
        {
            "name": name,
            "low": (box.low.x / referee.scale, box.low.y / referee.scale),
            "high": (box.high.x / referee.scale, box.high.y / referee.scale),
            "radius": area.radius / referee.scale,
        }
        for name, area in areas
        for box in area.boxes
    ]
    ground = {"is_line": referee.axes == 1, "unit": referee.unit, "places": places}
    has_zones = len(log.names.get("zones", ())) > 1 and type(referee).place is not Referee.place
    return ground | zones_of(log) if has_zones else ground


def zones_of(log: Log) -> dict[str, Any]:
    """Stand someone in each zone, to learn where the system draws it and what is next to it."""
    system, names, other = log.system, log.names["zones"], len(log.start[Combatant]) - 1
    table = Table(system.rules, players, log.start)
    table.start_battle(0, 0)

    def zone(number: int) -> dict[str, Any]:
        system.referee.place(table, 0, Point(number))
        figure = system.figure(Scene(thaw(table.state), log.names, system.vocabulary), 0)
        return {"name": names[number], "x": figure.x, "y": figure.y}

    def are_linked(here: int, there: int) -> bool:
        system.referee.place(table, 0, Point(here))
        system.referee.place(table, other, Point(there))
        return system.rules.distance(table, 0, other) == 1

    numbers = range(len(names))
    links = [pair for pair in combinations(numbers, 2) if are_linked(*pair)]
    return {"zones": [zone(number) for number in numbers], "links": links}
