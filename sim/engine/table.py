"""All that a rule may touch: the state, the dice and the players."""

from functools import cached_property

from events.core.clock import Encounter
from events.core.notes import Choice, Chose, Modified, Rolled, Rolling
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import below, mix
from sim.engine.hints import cold, inlined
from sim.engine.memory import Memory

EVENTS_IN_A_ROUND, EVENTS_FOR_EACH_COMBATANT = 10_000, 500
#: Parts luck from dice, so that no player's whim can reveal a roll.
LUCK = 0x5DEECE66D1CE4E5B


class RunawayError(Exception):
    """A round or a step that would never end."""


class HaltedError(Exception):
    """The battle was stopped from outside."""


class Table(Memory):
    """These methods are written once, and compiled like any rule."""

    @cached_property
    def rollout_table(self) -> "Table":
        """Where a search plays its rollouts. Its dice and players are the automatic ones."""
        return RolloutTable(self)

    def start_battle(self, key: int, number: int) -> None:
        """Get ready to play battle `number`, with the luck of `key`, from the start state."""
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
        self.ordered = len(self.fired) > 0
        self.renew_event_cap()

    def branch(self, known_key: int, imagined_key: int) -> None:
        """Replay the tape with the luck that made it, which broke its ties; go on with another."""
        self.key = known_key
        self.known_key = known_key
        self.imagined_key = imagined_key
        self.veiled_from = len(self.tape)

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
        self.secret = False

    @inlined
    def emit(self, event: object) -> None:
        self.fold(event)
        self.events += 1
        if self.events > self.event_cap:
            raise RunawayError("one round has too many events; do two rules answer each other?")

    def count_harm(self, who: int, source: int, cause: int, points: int) -> None:
        if self.imagining:
            return
        self.taken[who] += points
        self.tolls[self.row(Combatant, who).side * self.row(Encounter).causes + cause] += points
        if source != NOBODY:
            self.dealt[source] += points

    def rolling(self, who: int, purpose: int) -> None:
        """Say what the next dice are for. The system closes the roll by noting a verdict."""
        if self.noting:
            self.note(Rolling(who, purpose))

    def modifier(self, who: int, reason: int, amount: int) -> int:
        """Note why a roll is changed, and hand `amount` back to be added up."""
        if self.noting and amount:
            self.note(Modified(who, reason, amount))
        return amount

    @inlined
    def roll(self, who: int, sides: int) -> int:
        """One die, from 1 to `sides`."""
        self.thrown[who] += 1
        replayed = self.cursor < self.taped and self.recalls(who, 1, sides)
        face = self.keep(who, self.tape[self.cursor] if replayed else self.throw(who, sides))
        if self.noting:
            self.note(Rolled(who, sides, face))
        return face

    def throw(self, who: int, sides: int) -> int:
        """A fresh die. A table with typed dice overrides this."""
        bits = mix(self.step_key ^ self.row(Combatant, who).key, self.thrown[who])
        return 1 + below(bits, sides)

    def luck(self, who: int) -> int:
        """A hash for whims and tie-breaks. It changes with each question that `who` is asked."""
        return mix(self.step_key ^ self.row(Combatant, who).key ^ LUCK, self.asked[who])

    def offer(self, choice: Choice) -> None:
        self.put(self.offers, choice)
        self.offers += 1

    def ask(self, who: int) -> Choice:
        """Let `who` pick one of the choices offered since the last question."""
        options = self.offers
        if options == 0:
            raise RuntimeError("a question was asked with no choice on offer")
        self.offers = 0
        index = 0
        if options > 1:
            self.asked[who] += 1
            replayed = self.cursor < self.taped and self.recalls(who, 0, options - 1)
            index = self.tape[self.cursor] if replayed else self.answer(who, options)
            self.keep(who, index)
        if self.ordered:
            self.players.on_choice(self, who, options, index)
        choice = self.row(Choice, index)
        if self.noting:
            self.note(Chose(who, choice, options, bool(self.secret)))
        return choice

    def answer(self, who: int, options: int) -> int:
        """A fresh answer. A table with people at it overrides this."""
        # Players weigh choices with the rules' own functions, whose notes would be noise.
        noting = self.noting
        self.noting = False
        index = self.players.pick(self, who, options)
        self.noting = noting
        return index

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
        if self.cursor < self.veiled_from or self.row(Combatant, who).side == self.seeing_side:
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


class RolloutTable(Table):
    """The interpreter's table for rollouts. It stops when the real one is halted."""

    def __init__(self, real: Table) -> None:
        super().__init__(real.rules, real.players, real.start)
        self._real = real

    def begin(self, moment: int) -> None:
        self.halted = self._real.halted
        super().begin(moment)
