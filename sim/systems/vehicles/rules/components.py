"""Picking a ship's component, and putting it out of action."""

from events.vehicles.damage import NO_PART, Component, Part, PartOffline
from events.vehicles.notes import Move
from events.vehicles.sheets import Ship
from events.vehicles.timers import Until
from sim.plugin import NOBODY, Choice, Table, is_standing

FIRST_GUN = len(Component)


def pick_part(table: Table, chooser: int, ship: int, first: int = 0) -> int:
    """The row of a part that is not yet wrecked, or NO_PART. With nobody to choose, the last."""
    sheet, found = table.row(Ship, ship), NO_PART
    chooses = chooser != NOBODY and is_standing(table, chooser)
    for component in range(first, FIRST_GUN + len(sheet.guns)):
        fitted = component != Component.JUMP_DRIVE or sheet.hyperdrive
        if fitted and not table.row(Part, sheet.first_part + component).wrecks:
            found = sheet.first_part + component
            if chooses:
                table.offer(Choice(Move.COMPONENT, ship, component))
    return sheet.first_part + table.ask(chooser).option if table.offers else found


def take_offline(table: Table, ship: int, part: int, until: Until) -> None:
    """A longer outage stands."""
    if part == NO_PART:
        return
    old = table.row(Part, part).off
    if until.round > old.round or (until.round == old.round and old.who != NOBODY):
        table.emit(PartOffline(ship, part, until))
