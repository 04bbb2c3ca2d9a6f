"""Where things are: a plane, a grid, zones or a line."""

from events.core.space import Area, Box, Moved, Point, Position
from sim.keys.ground import Size, bounds_of, size_key
from sim.space.areas import grid_gap, nearest_point, straight_gap, within
from sim.space.grid import grid_distance, square_toward
from sim.space.line import line_distance
from sim.space.nearest import Nearest, nearest
from sim.space.plane import point_toward, scaled, squared_distance, straight_distance
from sim.space.zones import UNREACHABLE, cheapest_routes, first_step

__all__ = [
    "UNREACHABLE",
    "Area",
    "Box",
    "Moved",
    "Nearest",
    "Point",
    "Position",
    "Size",
    "bounds_of",
    "cheapest_routes",
    "first_step",
    "grid_distance",
    "grid_gap",
    "line_distance",
    "nearest",
    "nearest_point",
    "point_toward",
    "scaled",
    "size_key",
    "square_toward",
    "squared_distance",
    "straight_distance",
    "straight_gap",
    "within",
]
