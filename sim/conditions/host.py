"""What the layer asks of the rule system that hosts it."""

from enum import IntEnum
from typing import Protocol

from events.core.space import Point
from events.records import record
from sim.engine.table import Table


class Skill(IntEnum):
    TOUGHNESS = 0  # Endurance too
    WILLPOWER = 1
    BEST_OF_BOTH = 2
    FIRST_AID = 3
    BALANCE = 4


class Result(IntEnum):
    EXTREME_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    EXTREME_SUCCESS = 3


class Injury(IntEnum):
    DAMAGE = 0
    WOUND = 1
    EMP = 2


@record
class Trial:
    """One of the layer's checks, translated into the host's units."""

    skill: Skill
    dc: int
    difficulty: int
    modifier: int  # all of the layer's penalties, already noted
    ranks_lost: int  # off Toughness, down to rank 0
    forced: bool  # takes none of the host's own penalties either


class Host(Protocol):
    """A module with these functions. None of them may call back into `inflicting` or `timing`."""

    def check(self, table: Table, who: int, trial: Trial) -> Result:
        """Roll, and note a verdict. The layer has called `table.rolling`."""

    def grapple_score(self, table: Table, who: int, modifier: int) -> int:
        """One half of an opposed unarmed check, rolled and noted the same way. Higher is better."""

    def injure(
        self, table: Table, who: int, source: int, cause: int, injury: Injury, amount: int
    ) -> None:
        """Mark harm past all armor, and knock out or kill as it calls for.

        `amount` is in the host's unit for that injury. The layer calls `dying.take_hurt` itself.
        """

    def die_by_own_rules(self, table: Table, who: int, source: int) -> None:
        """What becoming Dying means when `dying_rules` is "host"."""

    def is_too_hurt_to_wake(self, table: Table, who: int) -> bool: ...

    def is_overstressed(self, table: Table, who: int) -> bool:
        """Stress is above Cool Under Fire."""

    def is_in_reach(self, table: Table, who: int, other: int) -> bool:
        """Near enough for first aid, or to restart a device."""

    def nears(self, table: Table, who: int, other: int, to: Point) -> bool:
        """Whether a move to `to` takes `who` nearer to `other`."""
