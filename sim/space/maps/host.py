"""What a map asks of a rule system: a module with these functions, as the rules' `map_host`."""

from typing import Protocol

from events.core.space import Point
from sim.engine.table import Table


class MapHost(Protocol):
    def attack_range(self, table: Table, who: int) -> int:
        """Centimetres: how near `who` wants to be, to attack with what it has ready."""

    def shoots(self, table: Table, who: int) -> bool:
        """Whether it has a ranged weapon ready, which cover is good against."""

    def may_go(self, table: Table, who: int, to: Point) -> bool:
        """Whether it can and will end a walk there. It is asked again after a held shot."""

    def moved(self, table: Table, who: int, start: Point, to: Point) -> None:
        """Called after each walk, so that the system's own position can follow."""

    def take_held_shot(self, table: Table, who: int, target: int) -> None:
        """One attack, if `who` can still make it. It may not walk, nor offer moves."""
