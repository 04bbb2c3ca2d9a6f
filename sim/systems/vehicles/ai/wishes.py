"""What the goals ask of a ship: to be away, or to close with one foe."""

from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew, Ship
from events.vehicles.timers import NEVER
from sim.plugin import NOBODY, Goal, Table, goals, is_foe, record
from sim.plugin.space import Nearest
from sim.systems.vehicles.rules import escorting, ships
from sim.systems.vehicles.rules.turn_state import Outlook


@record
class Wish:
    """Scratch: what the objectives make of a ship. They are slow to ask, so it is kept."""

    events: int = -1  # it holds until there is another
    goal: Goal = Goal.DEFEAT


@record
class Quarry:
    """Scratch: likewise, whom they make a crew member close with."""

    events: int = -1
    ship: int = NOBODY


def wants_away(table: Table, ship: int) -> bool:
    if not len(table.row(Ship, ship).guns) or table.row(Hull, ship).jury_rigged:
        return True
    if not goals.has_objectives(table):
        return escorting.goal_aboard(table, ship) != Goal.DEFEAT
    if table.row(Wish, ship).events != table.events:
        table.put(ship, Wish(table.events, escorting.goal_aboard(table, ship)))
    return table.row(Wish, ship).goal != Goal.DEFEAT


def has_jump_to_plot(table: Table, ship: int) -> bool:
    is_unset = table.row(Helm, ship).jumps_in == NEVER
    return is_unset and escorting.goal_aboard(table, ship) == Goal.ESCAPE


def quarry_of(table: Table, who: int) -> int:
    """The foe to close with: the nearest, unless the goals make a farther one matter more."""
    if not goals.has_objectives(table):
        return table.row(Outlook, who).nearest
    if table.row(Quarry, who).events != table.events:
        table.put(who, Quarry(table.events, find_quarry(table, who)))
    return table.row(Quarry, who).ship


def find_quarry(table: Table, who: int) -> int:
    found, ship = Nearest(), table.row(Crew, who).ship
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            gap = ships.gap_between(table, ship, other)
            remoteness = 1000 * (1 + gap) // goals.importance(table, who, other)
            found = found.or_nearer(other, remoteness, other != table.row(Outlook, who).nearest)
    return found.who
