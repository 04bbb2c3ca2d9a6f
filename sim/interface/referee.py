"""What a system knows of play at a real table: its players' words, and its weapons."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple

from sim.engine.table import Table
from sim.interface.scene import Scene

Use = Literal["shoot", "throw", "strike"]


class Arm(NamedTuple):
    """One combatant's weapon. `shoots` or `throws` picks by its `use`."""

    name: str  # as `System.details` shows it
    use: Use
    reach: int  # in the unit of the rules' `distance`
    trouble: str = ""  # why it cannot be used now, such as "is not drawn"


class Referee:
    """A system subclasses this, and overrides what it has."""

    #: Other ways to say a move, each with the words that it stands for: {"duck": "dodge"}.
    synonyms: ClassVar[Mapping[str, str]] = {}
    #: Of the rules' `distance`.
    unit = ""

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return ()
