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


def fire_escaped(table: Table, ship: int, back: int, ahead: int) -> int:
    """Of the damage that foes could still do in this round, what the safer position would save."""
    here, round = table.row(Helm, ship).position, table.row(Clock).round
    saved_back, saved_ahead = 0, 0
    for foe in range(table.count(Ship)):
        if not is_foe(table, ship, foe):
            continue
        helm = table.row(Helm, foe)
        dash = dash_length(table, foe) if helm.speed and not has_acted(table, helm.pilot) else 0
        for gun in table.row(Ship, foe).guns:
            if has_acted(table, hand_at(table, gun)) or not is_loaded(table, gun, round):
                continue
            reach, damage = table.row(Gun, gun).reach + dash, table.row(Punch, gun).damage
            now = damage * (line_distance(helm.position, here) <= reach)
            saved_back += now - damage * (line_distance(helm.position, back) <= reach)
            saved_ahead += now - damage * (line_distance(helm.position, ahead) <= reach)
    return max(saved_back, saved_ahead)


def missiles_due(table: Table, ship: int) -> int:
    """Their damage within a round. Half of those who have had their turn will be too late."""
    fire = 0
    for gun in range(table.count(Gun)):
        weapon = table.row(Gun, gun)
        if weapon.guided and is_foe(table, ship, weapon.ship) and not misses_its_turn(table, gun):
            gap = ships.gap_between(table, ship, weapon.ship) - dash_length(table, weapon.ship)
            if gap <= weapon.reach:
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
