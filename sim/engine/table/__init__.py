"""All that a rule may touch: the state, the dice and the players. Each concern has its own file.

The `int`s and `Words` that these classes declare are the table's registers. They exist on both
engines, start at zero, and are not state: a step can begin without any of them. Every method but
`Memory`'s is written once, and compiled like a rule.
"""

from functools import cached_property
from inspect import get_annotations, isfunction

from events import State
from events.core.roster import Combatant
from sim.engine.dice import mix
from sim.engine.hints import inlined
from sim.engine.protocols import Players, Rules
from sim.engine.table.batches import SUMMARY_WORDS, Batches
from sim.engine.table.maps import shared_buffers, walking_sizes
from sim.engine.table.memory import Memory, Words
from sim.engine.table.memory import RunawayError as RunawayError
from sim.engine.table.practice import Practice, practice_sizes
from sim.engine.table.questions import Questions
from sim.engine.table.rolls import Rolls
from sim.engine.table.search import MOST_CONTENDERS, Search, has_searchers
from sim.engine.table.tallies import Tallies, battle_buffer_sizes, tally_sizes
from sim.engine.table.tape import tape_length

EVENTS_IN_A_ROUND, EVENTS_FOR_EACH_COMBATANT = 10_000, 500


class HaltedError(Exception):
    """The battle was stopped from outside."""


class Table(Rolls, Questions, Tallies, Search, Practice, Batches):
    events: int
    event_cap: int
    halted: int  # set from outside to stop a long battle

    queue: Words  # combatants, lined up by `queue_scores`
    queue_scores: Words
    queued: int

    def __init__(
        self,
        rules: Rules,
        players: Players,
        start: State,
        *,
        noting: bool = False,
        summaries: int = 0,
    ) -> None:
        super().__init__(rules, players, start)
        for name in COUNTERS:
            setattr(self, name, 0)
        for name, size in buffer_sizes(start, summaries).items():
            setattr(self, name, [0] * size)
        for name, array in shared_buffers(start).items():
            setattr(self, name, memoryview(array))  # which reads as plain ints
        self.noting = noting

    @cached_property
    def rollout_table(self) -> "Table":
        """Where a search plays its rollouts. Its dice and players are the automatic ones."""
        return RolloutTable(self)

    def start_battle(self, key: int, number: int) -> None:
        """Reset to the start state, and seed the dice for battle `number` with `key`."""
        self.reset()
        self.key = key
        self.events = 0
        self.digest = number
        for entry in range(len(self.opening)):
            self.tape[entry] = self.opening[entry]
        self.taped = len(self.opening)
        self.imagined_key = 0
        if self.taped and self.opening_key:
            self.branch(self.opening_key, key)
        self.imagining = False
        self.searching = len(self.keepers) > 0
        self.has_lists = len(self.fired) > 0
        self.renew_event_cap()

    def renew_event_cap(self) -> None:
        allowance = EVENTS_IN_A_ROUND + EVENTS_FOR_EACH_COMBATANT * self.count(Combatant)
        self.event_cap = self.events + allowance

    def begin(self, moment: int) -> None:
        """Start a step. Its dice depend on the battle, the moment and the roller alone."""
        if self.halted:
            raise HaltedError
        self.wipe_scratch()
        self.zero(self.thrown)
        self.zero(self.asked)
        self.measured_for = 0
        self.moment = moment
        self.step_key = mix(self.key, moment)
        self.cursor = 0
        self.offers = 0
        self.stride = 0
        self.viewer = 0
        self.marked_for = 0
        self.unlocked_at = 0
        self.doors_at = 0
        self.secret = False

    @inlined
    def emit(self, event: object) -> None:
        self.fold(event)
        self.events += 1
        if self.events > self.event_cap:
            raise RunawayError("one round has too many events; do two rules answer each other?")


class RolloutTable(Table):
    """The interpreter's table for rollouts. It stops when the real one is halted."""

    def __init__(self, real: Table) -> None:
        super().__init__(real.rules, real.players, real.start)
        self._real = real

    def begin(self, moment: int) -> None:
        self.halted = self._real.halted
        super().begin(moment)


def buffer_sizes(state: State, summaries: int) -> dict[str, int]:
    """Of every buffer. Those of no length are filled in by whoever needs them."""
    return {
        **dict.fromkeys(BUFFERS, 0),
        **tally_sizes(state),
        **battle_buffer_sizes(state),
        **walking_sizes(state),
        **practice_sizes(state),
        **dict.fromkeys(("thrown", "asked", "queue", "queue_scores"), len(state[Combatant])),
        # One more, for a newcomer to be ranked in.
        **dict.fromkeys(("contenders", "gains", "squares"), MOST_CONTENDERS + 1),
        "tape": tape_length(state),
        "keepers": tape_length(state) * has_searchers(state),
        "summaries": SUMMARY_WORDS * summaries,
    }


REGISTERS = {name: kind for part in Table.__mro__ for name, kind in get_annotations(part).items()}
COUNTERS = tuple(name for name, kind in REGISTERS.items() if kind is int)
BUFFERS = tuple(name for name, kind in REGISTERS.items() if kind is Words)
#: The methods that are compiled from their source.
METHODS = {
    name: member
    for part in Table.__mro__
    for name, member in vars(part).items()
    if part is not Memory and isfunction(member) and not name.startswith("_")
}
