"""Rolling dice, and noting what they are for."""

from events.core.notes import Modified, Rolled, Rolling
from events.core.roster import Combatant
from sim.engine.dice import below, mix
from sim.engine.hints import inlined
from sim.engine.table.memory import Words
from sim.engine.table.tape import Tape


class Rolls(Tape):
    thrown: Words  # dice, by roller, in this step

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
