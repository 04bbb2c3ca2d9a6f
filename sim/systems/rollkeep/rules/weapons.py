"""Which weapons are ready, and drawing and reloading them."""

from events.rollkeep.notes import Purpose
from events.rollkeep.sheets import UNLIMITED, Check, Fighter, Options, Weapon
from events.rollkeep.weapons import Drew, Hand, Magazine, Reloaded
from sim.plugin import Table, conditions
from sim.systems.rollkeep.rules.checks import passes


def is_in_off_hand(table: Table, who: int, weapon: int) -> bool:
    if weapon != table.row(Fighter, who).off_hand:
        return False
    held = table.row(Hand, who).weapon
    return held != weapon and table.row(Weapon, held).hands < 2


def is_ready(table: Table, who: int, weapon: int) -> bool:
    return (
        weapon == table.row(Hand, who).weapon
        or not table.row(Weapon, weapon).hands
        or is_in_off_hand(table, who, weapon)
    )


def is_loaded(table: Table, weapon: int) -> bool:
    return table.row(Magazine, weapon).shots > 0 or not table.row(Weapon, weapon).shots


def is_wieldable(table: Table, who: int, weapon: int) -> bool:
    """A weapon is light, for the Grappled, if it takes one hand."""
    listed = table.row(Weapon, weapon)
    return conditions.may_wield(table, who, listed.melee or listed.hands == 1)


def is_usable(table: Table, who: int, weapon: int) -> bool:
    ready = is_ready(table, who, weapon) and is_loaded(table, weapon)
    return ready and is_wieldable(table, who, weapon)


def can_reload(table: Table, weapon: int) -> bool:
    magazine = table.row(Magazine, weapon)
    return magazine.shots < table.row(Weapon, weapon).shots and magazine.reloads != 0


def draw(table: Table, who: int, weapon: int) -> bool:
    """Returns whether it was fast enough to be free. A slow draw still ends with it in hand."""
    threshold = table.row(Options).ready_threshold
    free = passes(table, who, Purpose.FAST_DRAW, Check.FAST_DRAW, threshold)
    table.emit(Drew(who, weapon, free))
    return free


def reload(table: Table, who: int, weapon: int) -> bool:
    """Returns whether it was fast enough to be free."""
    threshold, reloads = table.row(Options).ready_threshold, table.row(Magazine, weapon).reloads
    free = passes(table, who, Purpose.SPEED_LOAD, Check.SPEED_LOAD, threshold)
    full = Magazine(table.row(Weapon, weapon).shots, reloads - (reloads != UNLIMITED))
    table.emit(Reloaded(who, weapon, full, free))
    return free


def main_weapon(table: Table, who: int) -> int:
    """The one in hand; if that is no use, the first other that is ready; or else its fists."""
    fighter, weapon = table.row(Fighter, who), table.row(Hand, who).weapon
    if weapon != fighter.unarmed and is_usable(table, who, weapon):
        return weapon
    for other in range(fighter.unarmed + 1, fighter.last_weapon + 1):
        if is_usable(table, who, other):
            return other
    return fighter.unarmed
