"""How far a walk is, and its next step. A square costs `square_cost`."""

from events.core.maps import NO_DOOR, BattleMap
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.doors import is_locked
from sim.space.maps.layout import COST_SHIFT, END, FIELD, NEIGHBOURS, NO_WAY, THROUGH_DOOR
from sim.space.maps.memos import ANSWER, ANSWER_BITS, key_of, slot_of
from sim.space.maps.sight import closed_door_between, is_in_doorway
from sim.space.maps.squares import is_held, is_luckier, straight_gap

FARTHER_THAN_ANY = 1 << 62
#: No step costs nothing.
UNSETTLED = 0


def as_cost(table: Table, centimetres: int) -> int:
    return centimetres * table.square_cost[0] // table.row(BattleMap).centimetres


def as_centimetres(table: Table, cost: int) -> int:
    return cost * table.row(BattleMap).centimetres // table.square_cost[0]


@inlined
def listed_route(table: Table, start: int, goal: int) -> int:
    at = goal * len(table.column_of) + start
    return table.routes[at >> 2] >> (at & 3) * 16 & FIELD


@inlined
def route_cost(table: Table, start: int, goal: int) -> int:
    """With nobody in the way, or NO_WAY. A door that is still locked counts for a long detour."""
    listed = listed_route(table, start, goal)
    return by_unlocked_doors(table, start, goal, listed) if count_unlocked(table) else listed


@inlined
def walk_between(table: Table, start: int, goal: int) -> int:
    """The centimetres from one square to another, with nobody in the way."""
    return as_centimetres(table, route_cost(table, start, goal))


@inlined
def count_unlocked(table: Table) -> int:
    """How many of the `shortcuts` are open."""
    if not len(table.shortcuts):
        return 0
    if table.unlocked_at != table.events + 1:
        list_unlocked(table)
    return table.unlocked_count


@cold
def list_unlocked(table: Table) -> None:
    table.unlocked_at = table.events + 1
    table.unlocked_count = 0
    for at in range(0, len(table.shortcuts), 3):
        if not is_locked(table, table.shortcuts[at]):
            table.unlocked[table.unlocked_count] = at
            table.unlocked_count += 1


@cold
def by_unlocked_doors(table: Table, start: int, goal: int, best: int) -> int:
    for number in range(table.unlocked_count):
        at = table.unlocked[number]
        before, step = table.shortcuts[at + 1], table.shortcuts[at + 2]
        legs = listed_route(table, start, before) + listed_route(table, step & FIELD, goal)
        best = min(best, legs + (step >> COST_SHIFT & FIELD))
    return best


@inlined
def step_cost(table: Table, here: int, step: int) -> int:
    """Of a word of `neighbours`; NO_WAY into a foe or a locked door."""
    if is_held(table, step & FIELD):
        return NO_WAY
    cost = step >> COST_SHIFT & FIELD
    return min(NO_WAY, cost + door_cost(table, here, step & FIELD)) if step & THROUGH_DOOR else cost


def door_cost(table: Table, here: int, there: int) -> int:
    door = closed_door_between(table, here, there)
    if door != NO_DOOR and is_in_doorway(table, here, door):  # the step before has paid for it
        door = closed_door_between(table, here, there, door)
    if door == NO_DOOR:
        return 0
    other = closed_door_between(table, here, there, door)
    if is_locked(table, door) or (other != NO_DOOR and is_locked(table, other)):
        return NO_WAY
    return as_cost(table, table.row(BattleMap).door_centimetres)


@inlined
def next_step(table: Table, here: int, goal: int) -> tuple[int, int]:
    """The square of the best step that leads nearer and is not barred, and its cost.

    With no such step, the cost is NO_WAY.
    """
    step = best_step(table, here, goal)
    if step != UNSETTLED and (cost := step_cost(table, here, step)) < NO_WAY:
        return step & FIELD, cost
    step = compare_steps(table, here, goal)
    return (goal, NO_WAY) if step == END else (step & FIELD, step_cost(table, here, step))


@inlined
def best_step(table: Table, here: int, goal: int) -> int:
    """The word of `neighbours` that is best if nothing bars it, or UNSETTLED."""
    unlocked = count_unlocked(table)
    if 0 < 3 * unlocked < len(table.shortcuts):  # routes then depend on which are open
        return UNSETTLED
    key = 2 * key_of(table, goal, here) + (unlocked > 0)
    known = table.known_steps[slot_of(key)]
    if known >> ANSWER_BITS != key:
        known = key << ANSWER_BITS | find_best_step(table, here, goal)
        table.known_steps[slot_of(key)] = known
    return known & ANSWER


@cold
def find_best_step(table: Table, here: int, goal: int) -> int:
    best, least, left = UNSETTLED, FARTHER_THAN_ANY, route_cost(table, here, goal)
    for at in range(here * NEIGHBOURS, (here + 1) * NEIGHBOURS):
        step = table.neighbours[at]
        if step == END:
            break
        score = step_score(table, step, goal, left)
        if score <= least:
            best, least = step if score < least else UNSETTLED, score  # a tie goes by luck
    return best


def compare_steps(table: Table, here: int, goal: int) -> int:
    best, least, left = END, FARTHER_THAN_ANY, route_cost(table, here, goal)
    for at in range(here * NEIGHBOURS, (here + 1) * NEIGHBOURS):
        step = table.neighbours[at]
        if step == END:
            break
        score = step_score(table, step, goal, left)
        is_tied = score == least < FARTHER_THAN_ANY
        table.ties += is_tied
        is_better = score < least or (is_tied and is_luckier(table, step & FIELD, best & FIELD))
        if is_better and step_cost(table, here, step) < NO_WAY:
            best, least = step, score
    return best


@inlined
def step_score(table: Table, step: int, goal: int, left: int) -> int:
    """Least for the shortest route, and of equal routes for the one that looks straightest."""
    beyond = route_cost(table, step & FIELD, goal)
    if beyond >= left:
        return FARTHER_THAN_ANY
    whole = beyond + (step >> COST_SHIFT & FIELD)
    return (whole << 32) + straight_gap(table, step & FIELD, goal)
