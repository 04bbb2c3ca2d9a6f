"""What a `set` ruling may set, and what follows from it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import attrs

from events import State
from events.core.roster import Combatant, Status
from events.records import KINDS, Kind, tag
from sim.engine.combatants import is_standing, set_status
from sim.engine.table import Table
from sim.interface.words import IllegalError
from sim.keys.setup import Names

LARGEST_VALUE = 10_000


class Cell(NamedTuple):
    """One int of the state."""

    record: type
    row: int
    field: str


Carried = Callable[[State, Names, int], Mapping[str, Cell]]


class Tracks:
    """A system subclasses this where a new value has consequences. No die is rolled."""

    def __init__(self, carried: Carried | None, names: Names) -> None:
        self.carried, self.names = carried, names

    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        """What can be set, by the words for it."""
        if self.carried:
            return self.carried(state, self.names, who)
        return {
            field.name: Cell(record, who, field.name)
            for record, rows in state.items()
            if KINDS[record] is Kind.RECORD and len(rows) == len(state[Combatant])
            for field in attrs.fields(record)
            if field.type is int and tag(record)[0] not in ("core", "conditions")
        }

    def assignments(self, state: State, who: int, cell: Cell, value: int) -> Mapping[Cell, int]:
        kind: Any = attrs.fields_dict(cell.record)[cell.field].type
        allowed: Any = {int: range(LARGEST_VALUE + 1), bool: (0, 1)}.get(kind) or list(kind)
        if value not in allowed:
            raise IllegalError(f"write a number from {min(allowed):d} to {max(allowed):,d}")
        return {cell: value}

    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        """Emit what the rules make of the cell's new value, which the table already has."""
        if is_standing(table, who) and table.rules.health(table, who) == 0:
            set_status(table, who, Status.DOWN)
