"""Roll-and-keep's wounds and fatigue."""

from collections.abc import Mapping

from events.rollkeep.movement import Position
from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Cell, State, Table
from sim.plugin.play import Tracks
from sim.systems.rollkeep.rules.wounds import feel_fatigue, feel_wounds


class RollkeepTracks(Tracks):
    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        return {**super().cells(state, who), "cover": Cell(Position, who, "cover")}

    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell == Cell(Body, who, "wounds"):
            feel_wounds(table, who, NOBODY)
        elif cell == Cell(Body, who, "fatigue"):
            feel_fatigue(table, who)
