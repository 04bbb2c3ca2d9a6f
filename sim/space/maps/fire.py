"""How good a shot there is at a square, in percent of one in the open and in range."""

from events.core.maps import BattleMap
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.routes import as_cost, next_step
from sim.space.maps.sight import cover_from, is_seen_from
from sim.space.maps.squares import is_near, mark_nobody

#: By MapCover.
PAST_COVER = (100, 85, 62, 30)


@inlined
def shot_between(table: Table, post: int, square: int, reach: int) -> int:
    """0 out of sight, or beyond `reach` centimetres."""
    if is_seen_from(table, post, square) and is_near(table, post, square, reach):
        return PAST_COVER[cover_from(table, post, square)]
    return 0


def shot_on_the_way(table: Table, post: int, square: int, reach: int, centimetres: int) -> int:
    """The first that a walk of that length toward `square` would bring, with nobody in the way."""
    budget = as_cost(table, centimetres)
    if not is_near(table, post, square, max(reach, table.row(BattleMap).centimetres) + centimetres):
        return 0
    mark_nobody(table)
    while post != square:
        post, cost = next_step(table, post, square)
        budget -= cost
        if budget < 0:
            break
        if shot := shot_between(table, post, square, reach):
            return shot
    return 0
