"""What a game master's ruling has left waiting: a modifier, or the price of an action."""

from events.conditions.afflictions import Afflicted
from events.conditions.struggles import RULED_BIT, Ruled, RulingHeld, Struggle
from events.core.notes import SharedReason
from events.records import evolve
from sim.engine.hints import cold, inlined
from sim.engine.table import Table


@inlined
def is_ruled(table: Table, who: int) -> bool:
    return table.row(Afflicted, who).bits & RULED_BIT != 0


@cold
def ruled_modifier(table: Table, who: int) -> int:
    ruled = table.row(Struggle, who).ruled
    in_force = table.moment != ruled.step or table.thrown[who] >= ruled.dice
    return table.modifier(who, SharedReason.RULING, ruled.modifier) if in_force else 0


@inlined
def spend_modifier(table: Table, who: int) -> None:
    """After a roll that took `check_modifier`, where `count_roll` is not called."""
    if is_ruled(table, who):
        use_up_modifier(table, who)


@cold
def use_up_modifier(table: Table, who: int) -> None:
    ruled = table.row(Struggle, who).ruled
    if ruled.modifier and (table.moment != ruled.step or table.thrown[who] > ruled.dice):
        hold_ruling(table, who, evolve(ruled, modifier=0))


@cold
def has_spent_action(table: Table, who: int) -> bool:
    ruled = table.row(Struggle, who).ruled
    return ruled.busy and (table.moment != ruled.step or table.cursor >= ruled.entries)


@cold
def regain_action(table: Table, who: int) -> None:
    ruled = table.row(Struggle, who).ruled
    if ruled.busy:
        hold_ruling(table, who, evolve(ruled, busy=False))


def hold_ruling(table: Table, who: int, ruled: Ruled) -> None:
    table.emit(RulingHeld(who, ruled))
