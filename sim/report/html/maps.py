"""A map as SVG, one unit to a square: under a replay, and with a run's tallies on it."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from events import State
from events.core.maps import NO_LOCK, SIDE, BattleMap, Door, Doorway, Segment, Terrain
from events.core.space import Area
from sim.keys.setup import Names
from sim.report.html.pages import render
from sim.space.maps.addresses import column_name, square_named

if TYPE_CHECKING:
    from sim.batch.results import RunResult
    from sim.report.html.drawing import Chart

TERRAIN_CLASSES = {
    Terrain.ROUGH: "rough",
    Terrain.LOW_COVER: "crate",
    Terrain.WINDOW: "glass",
    Terrain.WALL: "solid",
}
MAP_CHARTS = {"falls": "Where people fall", "attacks": "Where attacks come from"}
#: In squares, of the circle on the busiest square.
LARGEST_RADIUS = 0.7
#: A longer name would hide the map.
LONGEST_PLACE_LABEL = 16
#: How the places that loading adds for locks are named. The door itself shows them.
BESIDE_A_LOCK = ("the door at ", "the door between ")


def path_of_squares(ground: BattleMap, squares: Iterable[int]) -> str:
    return "".join(f"M{at % ground.columns} {at // ground.columns}h1v1h-1z" for at in squares)


def path_of_segments(segments: Iterable[Segment]) -> str:
    ends = ((each.x1, each.y1, each.x2, each.y2) for each in segments)
    return "".join("M{:g} {:g}L{:g} {:g}".format(*(end / SIDE for end in each)) for each in ends)


def path_of_door(ground: BattleMap, doorway: Doorway) -> str:
    """A typed door is its square's two diagonals. It is drawn across the way through it."""
    leaf = doorway.leaves[0]
    column, row = leaf.x1 // SIDE, leaf.y1 // SIDE
    if doorway.leaves[1:] != (Segment(leaf.x1, leaf.y2, leaf.x2, leaf.y1),):
        return path_of_segments(doorway.leaves)
    square = row * ground.columns + column
    is_upright = square - 1 in doorway.beside or square + 1 in doorway.beside
    return f"M{column + 0.5} {row}v1" if is_upright else f"M{column} {row + 0.5}h1"


def centre(ground: BattleMap, square: int) -> tuple[float, float]:
    return square % ground.columns + 0.5, square // ground.columns + 0.5


def plan_of(state: State, names: Names) -> dict[str, Any]:
    areas = zip(names.get("places", ()), state.get(Area, ()), strict=True)
    return plan_with(state, {name: [box.low.x for box in area.boxes] for name, area in areas})


def plan_with(state: State, places: Mapping[str, list[int]]) -> dict[str, Any]:
    """What the template `plan.html` draws."""
    (ground,) = state[BattleMap]
    return {
        "columns": [column_name(ground.left + column) for column in range(ground.columns)],
        "rows": range(ground.top + 1, ground.top + ground.rows + 1),
        "scale": f"{ground.centimetres / 100:g} m",
        "terrain": {
            name: path_of_squares(
                ground, (at for at, each in enumerate(ground.terrain) if each == kind)
            )
            for kind, name in TERRAIN_CLASSES.items()
        },
        "walls": path_of_segments(ground.walls),
        "panes": path_of_segments(leaf for pane in ground.panes for leaf in pane.leaves),
        "doors": [
            (path_of_door(ground, doorway), door.open, doorway.lock != NO_LOCK)
            for doorway, door in zip(ground.doorways, state[Door], strict=True)
        ],
        "places": [
            (
                name * (len(name) <= LONGEST_PLACE_LABEL),
                path_of_squares(ground, squares),
                centre(ground, squares[0]),
            )
            for name, squares in places.items()
            if squares and not name.startswith(BESIDE_A_LOCK)
        ],
    }


def map_charts(result: "RunResult") -> list["Chart"]:
    from sim.report.html.drawing import Chart  # a replay need not wait for matplotlib

    charts = []
    for kind, by_side in result.squares.items():
        (ground,) = result.scenario.state[BattleMap]
        most = max((mean for means in by_side.values() for mean in means.values()), default=1)
        circles = [
            (
                LARGEST_RADIUS * math.sqrt(mean / most),
                side,
                f"{name}, {square}: {mean:.2f} a battle",
                *centre(ground, square_named(ground, square)),
            )
            for side, (name, means) in enumerate(by_side.items())
            for square, mean in means.items()
        ]
        plan = plan_of(result.scenario.state, result.scenario.names)
        svg = render("tallies.html", plan=plan, circles=sorted(circles)[::-1], sides=by_side)
        charts.append(Chart(MAP_CHARTS[kind], Markup(svg), is_wide=True))
    return charts
