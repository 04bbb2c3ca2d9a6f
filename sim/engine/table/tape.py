"""The tape: a step's dice and answers so far, from which the step can be played again."""

from events import State
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import mix
from sim.engine.hints import cold, inlined
from sim.engine.table.memory import Memory, RunawayError, Words


class Tape(Memory):
    key: int  # the battle's luck
    moment: int  # which step this is
    step_key: int  # the step's luck
    secret: int  # true while declarations are being collected

    tape: Words
    cursor: int
    taped: int  # this many entries are replayed before any fresh one is drawn

    searching: int  # true where someone searches
    keepers: Words  # for a search: whose secret each entry is, or NOBODY

    # A rollout replays its tape with the real luck, and all else with imagined luck.
    known_key: int
    imagined_key: int
    hidden_from: int  # from this entry on, the tape has only the entries of `seeing_side`
    seeing_side: int

    def branch(self, known_key: int, imagined_key: int) -> None:
        """Replay the tape with the luck that made it, which broke its ties; go on with another."""
        self.key = known_key
        self.known_key = known_key
        self.imagined_key = imagined_key
        self.hidden_from = len(self.tape)

    @inlined
    def keep(self, who: int, entry: int) -> int:
        """Put a die or an answer on the tape."""
        if self.cursor == len(self.tape):
            raise RunawayError("one step has too many dice and questions")
        self.tape[self.cursor] = entry
        self.cursor += 1
        if self.searching or self.cursor <= self.taped:
            self.keep_for_search(who)
        return entry

    @cold
    def keep_for_search(self, who: int) -> None:
        if self.searching:
            self.keepers[self.cursor - 1] = who if self.secret else NOBODY
        if self.cursor <= self.taped and self.imagined_key:
            self.use_luck(self.known_key if self.cursor < self.taped else self.imagined_key)

    @cold
    def recalls(self, who: int, lowest: int, highest: int) -> bool:
        """Whether the tape has the next entry. A rollout's has gaps, for other sides' secrets."""
        if not self.imagined_key:
            return True
        if self.cursor < self.hidden_from or self.row(Combatant, who).side == self.seeing_side:
            # Rules that let a secret shape another side's question can make an entry unfit.
            return lowest <= self.tape[self.cursor] <= highest
        for entry in range(self.taped, self.cursor, -1):
            self.tape[entry] = self.tape[entry - 1]
        self.taped += 1
        self.use_luck(self.imagined_key)
        return False

    def use_luck(self, key: int) -> None:
        self.key = key
        self.step_key = mix(key, self.moment)


def tape_length(state: State) -> int:
    return 2048 + 128 * len(state[Combatant])
