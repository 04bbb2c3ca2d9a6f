"""Where things are: a plane, a grid, zones or a line."""

from events.core.space import Moved, Point, Position
from sim.space.grid import grid_distance, square_toward
from sim.space.line import line_distance
from sim.space.nearest import Nearest, nearest
from sim.space.plane import point_toward, scaled, squared_distance, straight_distance
from sim.space.zones import UNREACHABLE, cheapest_routes, first_step

__all__ = [
    "UNREACHABLE",
    "Moved",
    "Nearest",
    "Point",
    "Position",
    "cheapest_routes",
    "first_step",
    "grid_distance",
    "line_distance",
    "nearest",
    "point_toward",
    "scaled",
    "square_toward",
    "squared_distance",
    "straight_distance",
]
