"""Roll-and-keep's wounds and fatigue."""

from events.core.roster import NOBODY
from events.rollkeep.wounds import Body
from sim.engine.table import Table
from sim.play.tracks.plain import Tracks
from sim.systems.rollkeep.wounds import feel_fatigue, feel_wounds
from sim.systems.system import Cell


class RollkeepTracks(Tracks):
    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell == Cell(Body, who, "wounds"):
            feel_wounds(table, who, NOBODY)
        elif cell == Cell(Body, who, "fatigue"):
            feel_fatigue(table, who)
