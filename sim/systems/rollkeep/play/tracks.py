"""Roll-and-keep's wounds and fatigue."""

from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Cell, Table
from sim.plugin.play import Tracks
from sim.systems.rollkeep.rules.wounds import feel_fatigue, feel_wounds


class RollkeepTracks(Tracks):
    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell == Cell(Body, who, "wounds"):
            feel_wounds(table, who, NOBODY)
        elif cell == Cell(Body, who, "fatigue"):
            feel_fatigue(table, who)
