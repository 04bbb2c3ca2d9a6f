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
from sim.space.maps.memos import ANSWER, ANSWER_BITS, key_of, slot_of
from sim.space.maps.routes import route_cost, step_cost
from sim.space.maps.sight import cover_from, is_seen_from, line_between
from sim.space.maps.squares import is_luckier, is_near, is_taken, square_of, straight_gap
from sim.space.maps.threats import is_hidden, view_of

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
    untried = likely_shelters(table, here, post, now)
    while untried:
        from_the_end = untried.bit_length()
        untried ^= 1 << from_the_end - 1
        shelter = table.shelters[(here + 1) * NEAREST_SHELTERS - from_the_end]
        square, cost = shelter & FIELD, shelter >> COST_SHIFT
        if cost > least:
            break
        if is_taken(table, square):
            continue
        if now == HIDDEN:
            serves = is_hidden(table, who, square)
        else:
            serves = is_seen_from(table, post, square) and can_reply(table, who, square, post)
        if serves and (best == NO_SQUARE or is_luckier(table, square, best)):
            best, least = square, cost
    return best


@inlined
def likely_shelters(table: Table, here: int, post: int, now: int) -> int:
    """A bit for each of the nearest that may serve, however doors stand; the nearest is highest."""
    key = key_of(table, post, here) * (HIDDEN + 1) + now
    known = table.known_shelters[slot_of(key)]
    if known >> ANSWER_BITS != key:
        known = key << ANSWER_BITS | find_likely_shelters(table, here, post, now)
        table.known_shelters[slot_of(key)] = known
    return known & ANSWER


@cold
def find_likely_shelters(table: Table, here: int, post: int, now: int) -> int:
    found = 0
    for at in range(here * NEAREST_SHELTERS, (here + 1) * NEAREST_SHELTERS):
        shelter, found = table.shelters[at], found << 1
        if shelter != END and shelter & FIELD != here:
            line = line_between(table, post, shelter & FIELD)
            may_hide = line & (CLEAR | BY_DOOR) != CLEAR
            may_cover = line & CLEAR > 0 and line >> COVER_SHIFT > now
            found |= may_hide if now == HIDDEN else may_cover
    return found


@inlined
def can_reply(table: Table, who: int, square: int, post: int) -> bool:
    """One who does not shoot has no need to."""
    view = view_of(table, who)
    return not view.shoots or is_near(table, square, post, view.reach)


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
