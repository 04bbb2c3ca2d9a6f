"""What a system knows of play at a real table: its players' words, and its part in rulings."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from events import State
from events.core.space import Point
from sim.engine.table import Table
from sim.interface.scene import Scene
from sim.interface.tracks import Cell
from sim.interface.words import IllegalError
from sim.keys.setup import Setup

Use = Literal["shoot", "throw", "strike"]


class Arm(NamedTuple):
    """One combatant's weapon. `shoots` or `throws` picks by its `use`."""

    name: str  # as `System.details` shows it
    use: Use
    reach: int  # in the unit of the rules' `distance`
    trouble: str = ""  # why it cannot be used now, such as "is not drawn"


class FreeCheck(NamedTuple):
    """One that the game master calls for. Its roll's purpose is `SharedPurpose.CHECK`."""

    who: int
    skill: str  # as it was typed
    difficulty: int | None
    setup: Setup[Any, Any]

    @property
    def keys(self) -> Any:
        """The sheet of the one who rolls."""
        return self.setup.everyone[self.who].keys


class Referee:
    """A system subclasses this, and overrides what it has."""

    #: Other ways to say a move, each with the words that it stands for: {"duck": "dodge"}.
    synonyms: ClassVar[Mapping[str, str]] = {}
    #: Of the rules' `distance`.
    unit = ""
    #: How many numbers a position has, what one of them is in the state, and its scenario key.
    axes, scale, position_key = 0, 1, "position"
    #: The words for one of a modifier, each with its amount. A bare number is in the first.
    modifier_units: ClassVar[Mapping[str, int]] = {}
    #: What `hurt` adds to, by default the first track; or that it is a hit of the layer's damage.
    harm_track, harm_is_a_hit = "", False
    #: The names of the phases, in phase mode; and whether sides fill slots, in turn mode.
    phases: ClassVar[Sequence[str]] = ()
    has_side_slots = False
    #: The top-level keys that `set KEY VALUE` may change.
    scene_keys: ClassVar[Sequence[str]] = ()
    #: What `set NAME KIND WHICH` may bring on someone, by kind, through `inflict`.
    inflictions: ClassVar[Mapping[str, Sequence[str]]] = {}

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return ()

    def place(self, table: Table, who: int, point: Point) -> None:
        raise IllegalError("nobody has a position in this system")

    def inflict(self, table: Table, who: int, kind: str, which: int) -> None:
        raise NotImplementedError

    def check(self, table: Table, check: FreeCheck) -> str:
        """Roll it. Returns what it came to, where the roll's own narration does not say."""
        raise IllegalError("this system has no skills to check")

    def attack(self, table: Table, who: int, target: int, arm: int) -> bool:
        """Whatever the range. False if it only gave `who` a turn, in which to attack if it can."""
        table.rules.take_turn(table, who)
        return False

    def spend_action(self, table: Table, who: int) -> bool:
        """In phase mode. False where an action is part of a turn; shared code charges that."""
        return False

    def put_off(self, table: Table, who: int, phase: int) -> Mapping[Cell, int]:
        """In phase mode, what makes that phase the first in which `who` acts."""
        raise NotImplementedError

    def moved_rows(self, old: State, new: State) -> Mapping[type, Sequence[int]]:
        """Each old row's number when a combatant is added, unless it stays or follows its owner."""
        return {}
