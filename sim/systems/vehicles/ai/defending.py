"""The worth of each shield zone."""

from events.vehicles.flight import Pair
from events.vehicles.gunnery import Shields
from events.vehicles.sheets import Crew, Ship, Zone
from sim.plugin import NOBODY, Choice, Table, are_enemies
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.turn_state import Outlook


def zone_worth(table: Table, who: int, choice: Choice) -> int:
    """Attackers pick the worst zone, and defenders the best."""
    if choice.amount:
        return shift_worth(table, who, choice)
    defense = ships.defense_of(table, choice.target, choice.option)
    return -defense if are_enemies(table, who, choice.target) else defense


def shift_worth(table: Table, who: int, choice: Choice) -> int:
    """Boost or slice the zone that the next shots will meet."""
    ship, target = table.row(Crew, who).ship, choice.target
    if table.row(Ship, target).small:
        return ships.defense_of(table, target, choice.option)
    if target == ship:
        return int(choice.option == threatened_zone(table, who))
    return int(choice.option == table.row(Pair, ships.pair_of(table, target, ship)).bearing)


def threatened_zone(table: Table, who: int) -> int:
    ship = table.row(Crew, who).ship
    nearest, defense = table.row(Outlook, who).nearest, table.row(Shields, ship).defense
    if table.row(Ship, ship).small or nearest == NOBODY:
        return Zone.FORE if defense.fore >= defense.aft else Zone.AFT
    return table.row(Pair, ships.pair_of(table, ship, nearest)).bearing
