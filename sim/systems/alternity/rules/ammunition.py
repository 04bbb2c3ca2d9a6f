"""Ammunition, reloading and jams."""

from events.alternity.attacks import Fired, JamChanged, LoadingBegun, Magazine, Reloaded, WeaponUsed
from events.alternity.notes import Move, Purpose
from events.alternity.sheets import HouseRules, Weapon
from events.alternity.terms import Degree, Skill
from sim.plugin import Choice, Clock, Table
from sim.systems.alternity.rules.rolling import try_skill

SHOTS_IN_A_BURST = 3


def is_empty(table: Table, row: int) -> bool:
    """Too low for its plainest attack."""
    return table.row(Magazine, row).shots < table.row(Weapon, row).styles[0].shots


def can_be_used(table: Table, row: int) -> bool:
    """In this action, with a change of clip if need be."""
    weapon, magazine = table.row(Weapon, row), table.row(Magazine, row)
    if magazine.jammed or (weapon.uses_per_round and uses_of(table, row) >= weapon.uses_per_round):
        return False
    return magazine.shots >= weapon.styles[0].shots or (weapon.has_clip and magazine.clips > 0)


def uses_of(table: Table, row: int) -> int:
    magazine = table.row(Magazine, row)
    return magazine.uses if magazine.used_in == table.row(Clock).round else 0


def expend(table: Table, who: int, row: int, shots: int) -> None:
    if shots:
        table.emit(Fired(who, row, shots))
    if table.row(Weapon, row).uses_per_round:
        table.emit(WeaponUsed(row, table.row(Clock).round, uses_of(table, row) + 1))


def offer_upkeep(table: Table, row: int) -> None:
    magazine = table.row(Magazine, row)
    if magazine.jammed:
        table.offer(Choice(Move.UNJAM, option=row))
    elif magazine.clips and magazine.shots < table.row(Weapon, row).capacity:
        table.offer(Choice(Move.RELOAD, option=row))


def reload(table: Table, who: int, row: int) -> None:
    """What was left in the old clip is lost."""
    weapon = table.row(Weapon, row)
    if table.row(Magazine, row).loading + 1 < weapon.load_actions:
        table.emit(LoadingBegun(who, row))
    else:
        table.emit(Reloaded(who, row, weapon.capacity))


def jams_on_a_fumble(table: Table, move: Move) -> bool:
    return move == Move.BURST or (move == Move.AUTOFIRE and table.row(HouseRules).autofire_jams)


def unjam(table: Table, who: int, row: int) -> None:
    if try_skill(table, who, Purpose.REPAIR, Skill.REPAIR, by_sight=True) >= Degree.ORDINARY:
        table.emit(JamChanged(who, row, False))
