"""How good a shot there is at a square, in percent of one in the open and in range."""

from events.core.maps import BattleMap
from sim.engine.dice import mix
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.doors import state_of_doors
from sim.space.maps.memos import ANSWER, ANSWER_BITS, key_of, slot_of
from sim.space.maps.routes import as_cost, next_step
from sim.space.maps.sight import cover_from, is_seen_from
from sim.space.maps.squares import is_near, mark_nobody

#: By MapCover.
PAST_COVER = (100, 85, 62, 30)
#: Marks a shot in `known_shots` whose walk met a tie, and so holds for one battle only.
BY_LUCK = 1 << 7


@inlined
def shot_between(table: Table, post: int, square: int, reach: int) -> int:
    """0 out of sight, or beyond `reach` centimetres."""
    if is_seen_from(table, post, square) and is_near(table, post, square, reach):
        return PAST_COVER[cover_from(table, post, square)]
    return 0


def shot_on_the_way(table: Table, post: int, square: int, reach: int, centimetres: int) -> int:
    """The first that a walk of that length toward `square` would bring, with nobody in the way.

    It is remembered for that reach and length, and for the doors as they stand.
    """
    if not is_near(table, post, square, max(reach, table.row(BattleMap).centimetres) + centimetres):
        return 0
    key, doors = key_of(table, post, square), state_of_doors(table)
    setting = mix(doors ^ reach, centimetres)
    at = 2 * slot_of(key ^ (setting & ANSWER))  # so that a pair's settings do not share one slot
    known, its_setting = table.known_shots[at], table.known_shots[at + 1]
    if known >> ANSWER_BITS != key or its_setting != with_luck(table, setting, known):
        ties = table.ties
        shot = walk_to_a_shot(table, post, square, reach, as_cost(table, centimetres))
        known = key << ANSWER_BITS | (BY_LUCK if table.ties > ties else 0) | shot
        table.known_shots[at], table.known_shots[at + 1] = known, with_luck(table, setting, known)
    return known & (BY_LUCK - 1)


@inlined
def with_luck(table: Table, setting: int, known: int) -> int:
    """The setting, with this battle's luck in it if what is `known` depends on that."""
    return mix(setting, table.key) if known & BY_LUCK else setting


@cold
def walk_to_a_shot(table: Table, post: int, square: int, reach: int, budget: int) -> int:
    """It leaves the occupants marked as they were, just as a remembered answer does."""
    stamp, marked_for, shot = table.stamp, table.marked_for, 0
    mark_nobody(table)
    while post != square and not shot:
        post, cost = next_step(table, post, square)
        budget -= cost
        if budget < 0:
            break
        shot = shot_between(table, post, square, reach)
    table.stamp, table.marked_for = stamp, marked_for
    return shot
