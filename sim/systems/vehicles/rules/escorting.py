"""Ships in a fight that is about something: places, their goal, screening and towing."""

from events.vehicles.flight import Fly, Helm
from events.vehicles.sheets import Gun, Ship
from sim.plugin import Goal, Table, conditions, goal_of, goals, is_standing
from sim.plugin.conditions import Urge
from sim.plugin.space import Area, grid_gap
from sim.systems.vehicles.rules import ships


def goal_aboard(table: Table, ship: int) -> Goal:
    """A ship leaves for anyone aboard who must get away, and for whatever its pilot tows."""
    if goals.has_objectives(table):
        for member in table.row(Ship, ship).crew:
            if goal_of(table, member) == Goal.ESCAPE:
                return Goal.ESCAPE
    return goal_of(table, ship)


def may_roam(table: Table, ship: int) -> bool:
    """A noncombatant goes only where it is led, unless it is getting away."""
    return goals.may_attack(table, ship) or goal_aboard(table, ship) == Goal.ESCAPE


def distance_to(table: Table, who: int, place: int) -> int:
    return grid_gap(table.row(Area, place), table.row(Helm, ships.ship_of(table, who)).at)


def is_beside(table: Table, who: int, other: int) -> bool:
    return ships.distance(table, who, other) == 0


def is_at_the_helm(table: Table, who: int) -> bool:
    """Of a ship that has power."""
    ship = ships.ship_of(table, who)
    return table.row(Helm, ship).pilot == who and ships.has_power(table, ship)


def can_shield(table: Table, who: int, other: int) -> bool:
    """A pilot screens another ship with their own, if that is under way and in hand."""
    if other >= table.count(Ship) or not is_at_the_helm(table, who):
        return False
    helm = table.row(Helm, ships.ship_of(table, who))
    in_hand = not helm.veering and conditions.compulsion(table, who).urge == Urge.FREE
    return helm.speed > 0 and not helm.tractor and in_hand


def can_carry(table: Table, who: int, other: int) -> bool:
    """A pilot tows a ship no larger than their own; with a tractor beam, any."""
    if other >= table.count(Ship) or not is_at_the_helm(table, who):
        return False
    sheet = table.row(Ship, ships.ship_of(table, who))
    for gun in sheet.guns:
        if table.row(Gun, gun).tractor:
            return True
    return table.row(Ship, other).silhouette <= sheet.silhouette


def bring_along(table: Table, who: int, carrier: int) -> None:
    steps = table.row(Helm, ships.ship_of(table, carrier)).position - table.row(Helm, who).position
    if steps and not is_standing(table, who):
        table.emit(Fly(who, steps, 0))
