"""What a crew member's guns can do: some are reloading, spent or broken, or bear on nobody."""

from events.vehicles.flight import Helm
from events.vehicles.sheets import Gun, Ship
from sim.plugin import NOBODY, Clock, Table, is_foe
from sim.plugin.space import line_distance
from sim.plugin.turns import has_acted
from sim.systems.vehicles.ai.costs import dash_length
from sim.systems.vehicles.ai.estimates import Punch
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.gunnery import bears_on, is_loaded


def hand_at(table: Table, gun: int) -> int:
    """Its gunner, or else the pilot."""
    weapon = table.row(Gun, gun)
    return table.row(Helm, weapon.ship).pilot if weapon.gunner == NOBODY else weapon.gunner


def will_fire(table: Table, who: int, gun: int, wait: int) -> bool:
    """Whether it is theirs, and ready in `wait` rounds."""
    return hand_at(table, gun) == who and is_loaded(table, gun, table.row(Clock).round + wait)


def misses_its_turn(table: Table, gun: int) -> bool:
    return not is_loaded(table, gun, table.row(Clock).round + has_acted(table, hand_at(table, gun)))


def loaded_range(table: Table, who: int, ship: int, wait: int) -> int:
    """-1 with no gun to fire."""
    reach = -1
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, wait):
            reach = max(reach, table.row(Gun, gun).reach)
    return reach


def next_punch(table: Table, who: int, ship: int) -> int:
    """The damage of the best gun that they will have in their next turn."""
    best, wait = 0, has_acted(table, who)
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, wait):
            best = max(best, table.row(Punch, gun).damage)
    return best


def fire_to_come(table: Table, ship: int, position: int) -> int:
    """The damage of the guns that foes could still bring to bear on a position in this round."""
    fire, round = 0, table.row(Clock).round
    for foe in range(table.count(Ship)):
        if not is_foe(table, ship, foe):
            continue
        helm = table.row(Helm, foe)
        gap = line_distance(helm.position, position)
        if helm.speed and not has_acted(table, helm.pilot):
            gap -= dash_length(table, foe)
        for gun in table.row(Ship, foe).guns:
            is_due = not has_acted(table, hand_at(table, gun)) and is_loaded(table, gun, round)
            if is_due and gap <= table.row(Gun, gun).reach:
                fire += table.row(Punch, gun).damage
    return fire


def missiles_due(table: Table, ship: int) -> int:
    """Their damage within a round. Half of those who have had their turn will be too late."""
    fire = 0
    for foe in range(table.count(Ship)):
        if not is_foe(table, ship, foe):
            continue
        gap = ships.gap_between(table, ship, foe) - dash_length(table, foe)
        for gun in table.row(Ship, foe).guns:
            weapon = table.row(Gun, gun)
            if weapon.guided and gap <= weapon.reach and not misses_its_turn(table, gun):
                fire += table.row(Punch, gun).damage // (1 + has_acted(table, hand_at(table, gun)))
    return fire


def has_target(table: Table, who: int, ship: int) -> bool:
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, 0):
            for foe in range(table.count(Ship)):
                if is_foe(table, ship, foe) and bears_on(
                    table, gun, foe, ships.gap_between(table, ship, foe)
                ):
                    return True
    return False
