"""A ship's hull trauma and system strain, and its crew's strain."""

from collections.abc import Mapping

from events.vehicles.crew import Post
from events.vehicles.damage import CrippledChanged, Critical, Hull
from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew, Ship
from sim.plugin import NOBODY, Cell, State, Table, is_present
from sim.plugin.play import IllegalError, Tracks
from sim.systems.vehicles.rules.damage import destroy, judge_strain, settle
from sim.systems.vehicles.rules.ships import hull_threshold, top_speed


class VehicleTracks(Tracks):
    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        """A critical is more than a number, and `remove` destroys a ship."""
        speed = {"speed": Cell(Helm, who, "speed")} if who < len(state[Ship]) else {}
        cells = {
            label: cell
            for label, cell in super().cells(state, who).items()
            if cell.record is not Critical and cell.field != "destroyed"
        }
        return cells | speed

    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell.record is Post:
            judge_strain(table, who, NOBODY)
            settle(table, table.row(Crew, who).ship)
        elif cell.record is Helm and table.row(Helm, who).speed > top_speed(table, who):
            raise IllegalError(f"its top speed is now {top_speed(table, who)}")
        elif cell.record is Hull and is_present(table, who):
            if cell.field == "trauma" and not table.row(Ship, who).minions:
                judge_hull(table, who)
            settle(table, who)


def judge_hull(table: Table, ship: int) -> None:
    hull = table.row(Hull, ship)
    broken = hull.trauma > hull_threshold(table, ship)
    if broken and table.row(Ship, ship).expendable:
        destroy(table, ship)
    elif broken != hull.crippled:
        table.emit(CrippledChanged(ship, broken, hull.jury_rigged))
