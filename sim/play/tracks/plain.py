"""The tracks of any system, as far as the `System` and `Rules` protocols tell of them."""

from collections.abc import Mapping
from typing import Any

import attrs

from events import State
from events.core.roster import Combatant, Status
from events.records import KINDS, Kind, tag
from sim.engine.roster import is_standing, set_status
from sim.engine.table import Table
from sim.play.spelling import IllegalError
from sim.store.log import Log
from sim.systems.system import Cell

LARGEST_VALUE = 10_000


class Tracks:
    def __init__(self, log: Log) -> None:
        self.log = log

    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        """What can be set, by the words for it."""
        if self.log.system.carried:
            return self.log.system.carried(state, self.log.names, who)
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
