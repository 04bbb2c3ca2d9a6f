"""What helps or hinders a climb, and how far a jump goes."""

from typing import Literal

from attrs import frozen

from events.alternity.terms import Degree
from sim.systems.alternity.loading.derived import reached

SURFACE_STEPS = {"sheer": 3, "icy": 2, "dark": 1, "wet": 1}
HOLD_STEPS = {"few": 0, "some": -1, "many": -2}
GEAR_STEPS = {"none": 0, "minimal": -1, "partial": -2, "full": -3}
Surface = Literal["sheer", "icy", "dark", "wet"]
Holds = Literal["few", "some", "many"]
ClimbingGear = Literal["none", "minimal", "partial", "full"]
LIGHT_GRAVITY_FACTOR = 2


@frozen
class Leap:
    #: Centimetres on an Ordinary, Good and Amazing result.
    lengths: tuple[int, int, int]
    #: The ranks that each add `gain` centimetres.
    ranks: tuple[int, ...]
    gain: int

    def length(self, degree: Degree, rank: int) -> int:
        """A Marginal jump goes as far as an Ordinary one."""
        if degree == Degree.CRITICAL_FAILURE:
            return 0
        plain = self.lengths[max(0, degree - Degree.ORDINARY)]
        return plain + self.gain * reached(rank, self.ranks)


STANDING_JUMP = Leap((100, 200, 300), (4, 7, 10), 100)
RUNNING_JUMP = Leap((200, 400, 600), (3, 6, 9, 12), 100)
VERTICAL_JUMP = Leap((100, 150, 200), (5, 8, 11), 50)
