"""The few squares that are worth offering. Each is NO_SQUARE if there is none within one walk."""

from events.core.maps import NO_SQUARE, MapCover
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.layout import (
    BY_DOOR,
    CLEAR,
    COST_SHIFT,
    COVER_SHIFT,
    END,
    FIELD,
    NEAREST_SHELTERS,
    NEIGHBOURS,
    NO_WAY,
)
from sim.space.maps.memos import ANSWER_BITS, key_of, slot_of
from sim.space.maps.routes import route_cost, step_cost
from sim.space.maps.sight import cover_from, is_seen_from, line_between
from sim.space.maps.squares import is_luckier, is_near, is_taken, square_of, straight_gap
from sim.space.maps.threats import is_hidden

HIDDEN = len(MapCover)


def nearest_cover(table: Table, who: int, foe: int, budget: int) -> int:
    """Better cover from `foe` than `who` has. One who shoots can shoot back from it."""
    here, post = square_of(table, who), square_of(table, foe)
    now = cover_from(table, post, here) if is_seen_from(table, post, here) else MapCover.NONE
    return NO_SQUARE if now == MapCover.HEAVY else nearest_shelter(table, who, budget, foe, now)


def nearest_hiding(table: Table, who: int, seer: int, budget: int) -> int:
    """Out of the sight of every foe, of whom `seer` is one."""
    return nearest_shelter(table, who, budget, seer, HIDDEN)


@inlined
def nearest_shelter(table: Table, who: int, budget: int, foe: int, now: int) -> int:
    """With nobody in the way. `now` is the cover to be bettered, or HIDDEN."""
    here, post, best, least = square_of(table, who), square_of(table, foe), NO_SQUARE, budget
    first = here * NEAREST_SHELTERS + useless_shelters(table, here, post, now)
    for at in range(first, (here + 1) * NEAREST_SHELTERS):
        shelter = table.shelters[at]
        square, cost = shelter & FIELD, shelter >> COST_SHIFT
        if shelter == END or cost > least:
            break
        if now == HIDDEN:
            serves = not is_seen_from(table, post, square) and is_hidden(table, who, square)
        else:
            serves = gives_cover(table, who, square, post, now)
        is_free = serves and square != here and not is_taken(table, square)
        if is_free and (best == NO_SQUARE or is_luckier(table, square, best)):
            best, least = square, cost
    return best


@inlined
def useless_shelters(table: Table, here: int, post: int, now: int) -> int:
    """How many of the nearest can be passed over, however the doors stand."""
    key = key_of(table, post, here) * (HIDDEN + 1) + now
    known = table.known_shelters[slot_of(key)]
    if known >> ANSWER_BITS != key:
        known = key << ANSWER_BITS | count_useless(table, here, post, now)
        table.known_shelters[slot_of(key)] = known
    return known & FIELD


@cold
def count_useless(table: Table, here: int, post: int, now: int) -> int:
    for count in range(NEAREST_SHELTERS):
        shelter = table.shelters[here * NEAREST_SHELTERS + count]
        if shelter == END:
            break
        line = line_between(table, post, shelter & FIELD)
        may_hide = line & (CLEAR | BY_DOOR) != CLEAR
        may_cover = line & CLEAR > 0 and line >> COVER_SHIFT > now
        if may_hide if now == HIDDEN else may_cover:
            return count
    return NEAREST_SHELTERS


@inlined
def gives_cover(table: Table, who: int, square: int, post: int, now: int) -> bool:
    if cover_from(table, post, square) <= now or not is_seen_from(table, post, square):
        return False
    if not table.rules.map_host.shoots(table, who):
        return True
    return is_near(table, square, post, table.rules.map_host.attack_range(table, who))


def farthest_from(table: Table, start: int, danger: int, budget: int) -> int:
    """Where a walk ends whose every step leads away. It is `start`, for one who is cornered."""
    here, end, spent = start, start, 0
    while spent < budget:
        best, farthest, cost = NO_SQUARE, route_cost(table, danger, here), 0
        for at in range(here * NEIGHBOURS, (here + 1) * NEIGHBOURS):
            step = table.neighbours[at]
            if step == END:
                break
            there = step & FIELD
            away, price = route_cost(table, danger, there), step_cost(table, here, step)
            if away < farthest or price == NO_WAY or (spent + price > budget and here != start):
                continue
            if away > farthest or (best != NO_SQUARE and is_straighter(table, best, there, danger)):
                best, farthest, cost = there, away, price
        if best == NO_SQUARE:
            break
        here, spent = best, spent + cost
        end = end if is_taken(table, here) else here
    return end


def is_straighter(table: Table, one: int, other: int, goal: int) -> bool:
    lead = straight_gap(table, other, goal) - straight_gap(table, one, goal)
    return lead > 0 or (lead == 0 and is_luckier(table, one, other))


@cold
def nearest_vantage(table: Table, start: int, post: int, reach: int) -> int:
    """However far: a square with a shot at a foe to whom there is no way, as behind a window."""
    best, least = NO_SQUARE, NO_WAY
    for square in range(len(table.column_of)):
        if is_seen_from(table, post, square) and is_near(table, square, post, reach):
            cost = NO_WAY if is_taken(table, square) else route_cost(table, start, square)
            if cost < least or (cost == least < NO_WAY and is_luckier(table, square, best)):
                best, least = square, cost
    return best
