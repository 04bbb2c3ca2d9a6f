"""Carrying out a walk, and the other moves of a map."""

from events.core.maps import NO_DOOR, Door, DoorMoved, Stepped, Walked, WatchChanged, WayOut
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY, Goal, Status
from sim.engine.combatants import is_standing, set_status
from sim.engine.goals.deeds import is_journey
from sim.engine.goals.intentions import goal_of
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.doors import may_move_door
from sim.space.maps.layout import FIELD, NEIGHBOURS, NO_WAY, THROUGH_DOOR
from sim.space.maps.overwatch import list_watchers, release_shots, watcher_of
from sim.space.maps.paths import Way, flood, plan_walk
from sim.space.maps.places import cost_to, plan_journey
from sim.space.maps.routes import as_centimetres, as_cost, step_cost
from sim.space.maps.sight import closed_door_between
from sim.space.maps.squares import centre_of, has_map, is_taken, mark_occupants, square_of

MAP_MOVES = (SharedMove.GO, SharedMove.OPEN_DOOR, SharedMove.CLOSE_DOOR, SharedMove.OVERWATCH)


@inlined
def is_map_move(table: Table, choice: Choice) -> bool:
    """One that `perform` carries out and `map_worth` weighs. On a map, journeys are too."""
    return choice.move < 0 and has_map(table) and (choice.move in MAP_MOVES or is_journey(choice))


@inlined
def is_walk(choice: Choice) -> bool:
    """Of a map move: whether it goes somewhere."""
    return choice.move == SharedMove.GO or is_journey(choice)


def perform(table: Table, who: int, choice: Choice, centimetres: int, unseen: bool = False) -> None:
    """A walk goes no farther than `centimetres`, or than is still possible.

    One who is `unseen` draws no held shot.
    """
    if is_walk(choice):
        way = plan_journey(table, who, choice, as_cost(table, centimetres))
        walk(table, who, way, 0 if unseen else list_watchers(table, who))
        leaves = is_standing(table, who) and goal_of(table, who) == Goal.ESCAPE
        if leaves and cost_to(table, who, table.row(WayOut, who).area) == 0:
            set_status(table, who, Status.ESCAPED)
    elif choice.move == SharedMove.OVERWATCH:
        table.emit(WatchChanged(who, True))
    else:
        move_door(table, who, choice.option, choice.move == SharedMove.OPEN_DOOR, unseen)


def move_door(table: Table, who: int, door: int, opens: bool, unseen: bool) -> None:
    """Where all declare at once, another may have got there first."""
    if table.row(Door, door).open != opens and may_move_door(table, who, door):
        watchers = 0 if unseen else list_watchers(table, who)
        table.emit(DoorMoved(who, door, opens))
        if watchers:
            release_shots(table, who, watchers)


def walk(table: Table, who: int, way: Way, watchers: int) -> None:
    """Along the path that has just been planned, unless a held shot stops it."""
    here, spent = square_of(table, who), 0
    for at in range(way.steps):
        there = table.path[at]
        step = step_to(table, here, there)
        spent += step_cost(table, here, step)
        while step & THROUGH_DOOR and (door := closed_door_between(table, here, there)) != NO_DOOR:
            table.emit(DoorMoved(who, door, True))
        here = there
        table.note(Stepped(who, here))
        is_seen = watchers > 0 and watcher_of(table, watchers, here) != NOBODY
        if (is_seen and not is_taken(table, here)) or at == way.steps - 1:
            stand_on(table, who, here, as_centimetres(table, spent))
            spent = 0
            if is_seen:
                release_shots(table, who, watchers)
                goes_on = table.rules.map_host.may_go(table, who, centre_of(table, way.end))
                if not goes_on or not is_standing(table, who):
                    return


def bring_along(table: Table, who: int, carrier: int) -> None:
    """What the rules' hook of this name does on a map."""
    if square_of(table, who) != square_of(table, carrier):
        stand_on(table, who, square_of(table, carrier), 0)


def step_to(table: Table, here: int, there: int) -> int:
    """The word of `neighbours` between two neighbours."""
    at = here * NEIGHBOURS
    while table.neighbours[at] & FIELD != there:
        at += 1
    return table.neighbours[at]


def stand_on(table: Table, who: int, square: int, centimetres: int) -> None:
    start = square_of(table, who)
    table.emit(Walked(who, square, centimetres))
    table.rules.map_host.moved(table, who, centre_of(table, start), centre_of(table, square))


def may_walk_to(table: Table, who: int, square: int, centimetres: int) -> bool:
    """Whether one walk of that length can end there."""
    mark_occupants(table, who)
    way = plan_walk(table, square_of(table, who), square, as_cost(table, centimetres))
    return way.arrives and table.rules.map_host.may_go(table, who, centre_of(table, square))


@inlined
def make_room(table: Table, who: int) -> None:
    """Call as `who` arrives, on a map or not. If its square is taken, it steps aside."""
    if has_map(table):
        mark_occupants(table, who)
        if is_taken(table, square_of(table, who)):
            step_aside(table, who)


@cold
def step_aside(table: Table, who: int) -> None:
    start = square_of(table, who)
    best, least = start, NO_WAY
    for at in range(flood(table, start, start, NO_WAY - 1, 2 * NO_WAY)):
        square = table.path[at]
        is_free = not is_taken(table, square)
        is_shut_in = is_free and closed_door_between(table, square, square) != NO_DOOR
        if is_free and not is_shut_in and table.spent[square] < least:
            best, least = square, table.spent[square]
    stand_on(table, who, best, 0)
