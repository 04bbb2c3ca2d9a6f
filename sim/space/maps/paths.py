"""Planning one walk among the others on the map. Call `mark_occupants` first."""

from events.core.maps import NO_DOOR
from events.records import record
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.layout import COST_SHIFT, END, FIELD, NEIGHBOURS, NO_WAY
from sim.space.maps.routes import next_step, route_cost, step_cost
from sim.space.maps.sight import closed_door_between, is_seen_from
from sim.space.maps.squares import is_luckier, is_near, is_taken

#: As a `reach`: the walk is to end on the goal itself.
ONTO = -1
#: In squares: how far out of its way a walk looks for room in a crowd.
DETOUR = 4


@record
class Way:
    """A planned walk. Its squares are in `table.path`, after the start."""

    end: int
    steps: int = 0
    arrives: bool = False
    held_up: bool = False  # by others, or by a locked door


def plan_walk(table: Table, start: int, goal: int, budget: int, reach: int = ONTO) -> Way:
    """Until `goal` is in sight and within `reach` centimetres, or else as near as can be.

    Any budget is good for one step, so that the slow are not stuck on rough ground.
    """
    way, here, steps, spent = Way(start), start, 0, 0
    if has_arrived(table, start, start, goal, reach):
        return Way(start, arrives=True)
    while budget > 0:
        there, cost = next_step(table, here, goal)
        if cost == NO_WAY:
            return plan_in_a_crowd(table, start, goal, budget, reach)
        spent += cost
        if spent > budget and steps:
            break
        before, here = here, there
        table.path[steps] = here
        steps += 1
        if not is_taken(table, here):
            way = Way(here, steps, has_arrived(table, before, here, goal, reach))
            if way.arrives:
                return way
    if way.end != here or (reach == ONTO and route_cost(table, start, goal) <= budget):
        return plan_in_a_crowd(table, start, goal, budget, reach)
    return way


def starts_freely(table: Table, start: int, goal: int, budget: int, reach: int) -> bool:
    """Whether the first step is onto a free square, so that the walk is sure to get somewhere."""
    if budget <= 0 or has_arrived(table, start, start, goal, reach):
        return False
    there, cost = next_step(table, start, goal)
    return cost < NO_WAY and not is_taken(table, there)


@inlined
def has_arrived(table: Table, before: int, square: int, goal: int, reach: int) -> bool:
    """A door that the last step opens no longer blocks the view."""
    if reach == ONTO:
        return square == goal
    if not is_near(table, square, goal, reach):
        return False
    opens = before != square and table.by_a_door[before]
    ajar = closed_door_between(table, before, square) if opens else NO_DOOR
    return is_seen_from(table, goal, square, ajar)


def plan_in_a_crowd(table: Table, start: int, goal: int, budget: int, reach: int) -> Way:
    """Where the plain route is barred or full, every square of this walk is tried."""
    limit = route_cost(table, start, goal) + DETOUR * table.square_cost[0]
    reached = flood(table, start, goal, budget, max(limit, budget) if reach == ONTO else limit)
    best, least, arrives = start, route_cost(table, start, goal) * NO_WAY, False
    for at in range(1, reached):
        square = table.path[at]
        if is_taken(table, square):
            continue
        is_there = has_arrived(table, table.came_from[square], square, goal, reach)
        score = table.spent[square] + (0 if is_there else route_cost(table, square, goal) * NO_WAY)
        if score < least or (score == least and is_luckier(table, square, best)):
            best, least, arrives = square, score, is_there
    has_spare = table.spent[best] + table.square_cost[0] <= budget
    return Way(best, trace_back(table, start, best), arrives, has_spare and not arrives)


def flood(table: Table, start: int, goal: int, budget: int, limit: int) -> int:
    """List in `path` the squares within the budget, and on routes to `goal` within the limit.

    Returns their number. Each has its `spent` and `came_from`.
    """
    table.flood += 1
    table.flooded[start], table.spent[start] = table.flood, 0
    table.path[0], table.frontier[0] = start, start
    reached, taken, added, room = 1, 0, 1, len(table.frontier)
    while taken < added:
        here = table.frontier[taken % room]
        table.in_frontier[here], so_far = 0, table.spent[here]
        taken += 1
        if so_far + table.square_cost[0] > budget and here != start:
            continue
        for at in range(here * NEIGHBOURS, (here + 1) * NEIGHBOURS):
            step = table.neighbours[at]
            if step == END:
                break
            there = step & FIELD
            is_new = table.flooded[there] != table.flood
            if not is_new:
                most = min(budget, table.spent[there] - 1)
            elif here == start:  # any budget is good for one step
                most = NO_WAY
            else:
                most = min(budget, limit - route_cost(table, there, goal))
            if so_far + (step >> COST_SHIFT & FIELD) > most:
                continue  # most steps end here, before a look at doors and foes
            cost = step_cost(table, here, step)
            spent = so_far + cost
            if cost == NO_WAY or spent > most:
                continue
            if is_new:
                table.flooded[there], table.path[reached] = table.flood, there
                reached += 1
            table.spent[there], table.came_from[there] = spent, here
            if table.in_frontier[there] != table.flood:
                table.in_frontier[there], table.frontier[added % room] = table.flood, there
                added += 1
    return reached


def trace_back(table: Table, start: int, end: int) -> int:
    """Put the flood's way to `end` in `path`, and return its number of steps."""
    steps, square = 0, end
    while square != start:
        steps, square = steps + 1, table.came_from[square]
    square = end
    for at in range(steps):
        table.path[steps - 1 - at] = square
        square = table.came_from[square]
    return steps
