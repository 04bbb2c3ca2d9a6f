"""Alternity's four tracks."""

from collections.abc import Mapping

from events.alternity.injuries import Injuries
from events.alternity.positions import Position
from events.alternity.sheets import Character
from sim.plugin import Cell, State, Table
from sim.plugin.conditions import Condition, has
from sim.plugin.morale import set_dying
from sim.plugin.play import Tracks
from sim.systems.alternity.rules.injuries import apply_injuries


class AlternityTracks(Tracks):
    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        return {
            "stun": Cell(Injuries, who, "stun"),
            **super().cells(state, who),
            "cover": Cell(Position, who, "cover"),
        }

    def assignments(self, state: State, who: int, cell: Cell, value: int) -> Mapping[Cell, int]:
        if cell.record is Injuries:
            value = min(value, getattr(state[Character][who], cell.field))
        return super().assignments(state, who, cell, value)

    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell.record is not Injuries:
            return
        if not table.row(Injuries, who).mortal and not has(table, who, Condition.DYING):
            set_dying(table, who, False)
        apply_injuries(table, who)
