"""Offering choices, and asking a player to pick one."""

from events.core.notes import Choice, Chose, SharedMove
from events.core.practice import Latest, Playbook
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import mix
from sim.engine.hints import cold
from sim.engine.table.maps import Maps
from sim.engine.table.memory import Words
from sim.engine.table.tape import Tape

#: Keeps tie-breaks apart from dice, so that no player's choice can reveal a roll.
LUCK = 0x5DEECE66D1CE4E5B


class Questions(Tape, Maps):
    offers: int
    stride: int  # if the question on offer takes any square for an answer: how far, in centimetres
    asked: Words  # questions, by chooser, in this step
    has_lists: int  # true where someone has a priority list

    def luck(self, who: int) -> int:
        """A hash for tie-breaks and random choices. It changes with each question to `who`."""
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
            replayed = self.cursor < self.taped and self.recalls(who, 0, self.last_answer(options))
            index = self.tape[self.cursor] if replayed else self.answer(who, options)
            self.keep(who, index)
            if index >= options:
                index = self.offer_square(options, index - options)
        self.stride = 0
        if self.has_lists:
            self.players.on_choice(self, who, options, index)
        choice = self.row(Choice, index)
        if self.count(Playbook):
            target = self.row(Latest, who).target if choice.target == NOBODY else choice.target
            self.put(who, Latest(True, choice.move, target))
        if self.noting:
            self.note(Chose(who, choice, options, bool(self.secret)))
        return choice

    def last_answer(self, options: int) -> int:
        """After the choices on offer come the map's squares, where any of them may be named."""
        return options - 1 + (len(self.column_of) if self.stride else 0)

    @cold
    def offer_square(self, index: int, square: int) -> int:
        self.put(index, Choice(SharedMove.GO, NOBODY, square))
        return index

    def answer(self, who: int, options: int) -> int:
        """A fresh answer. A table with people at it overrides this."""
        # Players weigh choices with the rules' own functions, whose notes would be noise.
        noting = self.noting
        self.noting = False
        index = self.players.pick(self, who, options)
        self.noting = noting
        return index
