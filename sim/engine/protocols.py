"""What the engine asks of a rule system and of the players.

Shared code calls `table.rules.…` and `table.players.…`, which the compiler binds statically.
"""

from collections.abc import Mapping
from typing import Any, Protocol

from events import State
from events.core.clock import BattleEnded
from events.core.notes import Choice

#: A `sim.engine.table.Table`, which holds its rules and players and so imports this module.
Table = Any


class Rules(Protocol):
    """A rule system: a module with these members. `sim.engine.defaults` fills in those it has."""

    #: Scratch records, each with its rows for one combatant. They reset at every step.
    SCRATCH: Mapping[type, int]

    def step(self, table: Table) -> None:
        """Play one phase or turn, by calling the scheduler."""

    def outcome(self, table: Table) -> BattleEnded:
        """Who has won and how; its ending is UNDECIDED while the fight goes on."""

    def worth(self, table: Table, who: int, choice: Choice) -> int:
        """A choice's expected effect. It rolls nothing and reads no secret of another side."""

    def good_attack(self, table: Table, who: int) -> int:
        """The worth of one of `who`'s good attacks: the unit in which shared moves are weighed."""

    def cues(self, table: Table, who: int, choice: Choice) -> int:
        """For practised players: a bit for each of `Vocabulary.cues` that is true of a choice."""

    def estimates(self, sheets: State) -> State:
        """Sheets that are worked out from the others, to save time. They are never logged.

        This is ordinary Python. It returns the same classes for every scenario.
        """

    def health(self, table: Table, who: int) -> int:
        """From 100, unhurt, to 0."""

    def distance(self, table: Table, who: int, other: int) -> int:
        """In the system's own unit: metres, zones or range bands."""

    def arrive(self, table: Table, who: int) -> None:
        """Called as `who` enters the fight: at the start, in a later round, or by a ruling."""

    def begin_battle(self, table: Table) -> None: ...
    def begin_round(self, table: Table) -> None: ...
    def end_round(self, table: Table) -> None: ...

    def aftermath(self, table: Table) -> None:
        """What is rolled once the fight is decided. It can only fail the winner."""

    # Phase mode.

    def declare(self, table: Table, who: int) -> int:
        """Keep `who`'s intent in scratch; return its precedence (highest first), or NO_ACTION."""

    def resolve(self, table: Table, who: int) -> None: ...

    def end_phase(self, table: Table) -> None:
        """Only now does anyone fall or move."""

    # Turn mode.

    def initiative(self, table: Table, who: int) -> int:
        """Roll a score, the rule's tie-breaks included. Highest acts first; luck settles ties."""

    def can_fill_slot(self, table: Table, who: int) -> bool: ...
    def take_turn(self, table: Table, who: int) -> None: ...

    # Places, tasks and noncombatants.

    def distance_to(self, table: Table, who: int, place: int) -> int:
        """In the unit of `distance`, rounded up: 0 only inside. `place` is a row of `Area`."""

    def is_beside(self, table: Table, who: int, other: int) -> bool:
        """Near enough to pick `other` up, or to take them by the arm."""

    def may_go(self, table: Table, who: int, journey: Choice) -> bool:
        """Whether a journey is to be offered: it gets `who` nearer, and nothing forbids it."""

    def task_pace(self, table: Table, who: int, task: int) -> int:
        """About the hundredths of a success in one try. 0 only if `who` may never try."""

    def try_task(self, table: Table, who: int, task: int) -> int:
        """Roll one try, note its verdict, and return its successes, 0, or BOTCHED."""

    def can_carry(self, table: Table, who: int, other: int) -> bool:
        """Whether `who` could lift `other`, wherever they are."""

    def bring_along(self, table: Table, who: int, carrier: int) -> None:
        """Put `who` where `carrier` is, unless they are there. It is called after every step."""

    def can_shield(self, table: Table, who: int, other: int) -> bool:
        """Whether `who` could take an attack for `other`. If ever so, attacks call `step_in`."""

    def is_led(self, table: Table, who: int) -> bool:
        """Whether `who` only goes where a leader goes, and so is given no errand."""

    #: The adapter that `sim.conditions` calls back; a system without the layer has none.
    host: Any
    #: Likewise for a battle map: a `sim.space.maps.host.MapHost`.
    map_host: Any


class Players(Protocol):
    def pick(self, table: Table, who: int, options: int) -> int:
        """The index of one of the offered choices."""

    def on_choice(self, table: Table, who: int, options: int, answer: int) -> None:
        """Called after every choice, forced and replayed ones too, if anyone has a list."""

    def advance(self, table: Table) -> None:
        """Play one step."""

    def play(self, table: Table) -> None:
        """Play on to the end from the start of any step."""
