"""Explosions, and throws that go astray. Points are in centimetres, as `centre_of` gives them."""

from events.core.maps import BattleMap, Terrain
from events.core.space import Point
from sim.engine.table import Table
from sim.space.maps.sight import is_seen_from
from sim.space.maps.squares import centre_of, has_map, square_at, square_of
from sim.space.plane import point_toward, straight_distance

LOOKS_IN_A_SQUARE = 4


def blast_reaches(table: Table, at: Point, victim: int) -> bool:
    """Walls and closed doors stop it. On open ground nothing does."""
    return not has_map(table) or is_seen_from(table, square_at(table, at), square_of(table, victim))


def scatter_stops(table: Table, aim: Point, wanted: Point) -> Point:
    """Where a throw that strays from `aim` to `wanted` comes to rest: short of any wall."""
    if not has_map(table):
        return wanted
    ground, first = table.row(BattleMap), square_at(table, aim)
    whole, last = straight_distance(aim, wanted), first
    width, height = ground.columns * ground.centimetres, ground.rows * ground.centimetres
    stride = max(1, ground.centimetres // LOOKS_IN_A_SQUARE)
    for length in range(stride, whole + stride, stride):
        point = point_toward(aim, wanted, min(length, whole))
        square, on_map = square_at(table, point), 0 <= point.x < width and 0 <= point.y < height
        is_floor = on_map and ground.terrain[square] < Terrain.WINDOW
        if not is_floor or not is_seen_from(table, first, square):
            return centre_of(table, last)
        last = square
    return wanted
