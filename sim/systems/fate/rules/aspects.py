"""Placing, revealing and removing aspects."""

from events.fate.aspects import AspectGone, AspectPlaced, AspectRevealed, Aspects
from events.fate.sheets import AspectHolder
from sim.plugin import Combatant, Table
from sim.systems.fate.rules.bits import lowest_bit


def the_scene(table: Table) -> int:
    """The scene holds aspects like a combatant. Its first slots are one for each side."""
    return table.count(Combatant)


def holds(table: Table, holder: int, slot: int) -> bool:
    return table.row(Aspects, holder).held >> slot & 1 != 0


def place(table: Table, holder: int, slot: int, by: int, fragile: bool) -> None:
    """Placing an aspect again renews its free tag, and never makes a lasting one fragile."""
    aspects = table.row(Aspects, holder)
    lasting = (aspects.held & ~aspects.fragile) >> slot & 1
    row = table.row(AspectHolder, holder).first + slot
    table.emit(AspectPlaced(holder, row, slot, by, fragile and not lasting))


def remove(table: Table, holder: int, slot: int) -> None:
    table.emit(AspectGone(holder, table.row(AspectHolder, holder).first + slot, slot))


def reveal(table: Table, holder: int, by: int) -> None:
    """The first on the sheet that is still hidden."""
    slot = lowest_bit(table.row(Aspects, holder).hidden)
    table.emit(AspectRevealed(holder, table.row(AspectHolder, holder).first + slot, slot, by))
