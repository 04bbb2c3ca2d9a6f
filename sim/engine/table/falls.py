"""Who goes down, when, to whom and to what. Only a combatant's first fall in a battle counts."""

from events import State
from events.core.clock import Clock, Encounter
from events.core.roster import NOBODY, Combatant, Side
from sim.engine.table.memory import Memory, Words

#: A fall's place in the tallies is `who * TURNS` plus its turn: the first of its side, or later.
FIRST, LATER, TURNS = 0, 1, 2
#: In a larger fight nobody is credited with a fall, since that tally grows with the square.
MOST_CREDITED = 64


class Falls(Memory):
    moment: int

    # By place.
    fall_counts: Words
    fall_rounds: Words  # summed
    fall_wins: Words  # battles that the side won all the same
    felled_by: Words  # then by combatant
    felled_with: Words  # then by cause

    # Of the battle in hand. 0 is for none, so a round, a place and a moment are each plus one.
    hurt_in: Words  # by combatant: the round, source and cause of its last harm
    hurt_by: Words
    hurt_with: Words
    fall_places: Words  # by combatant
    first_fall_at: Words  # by side

    def remember_harm(self, who: int, source: int, cause: int) -> None:
        self.hurt_in[who] = self.row(Clock).round + 1
        self.hurt_by[who] = source
        self.hurt_with[who] = cause

    def count_fall(self, who: int) -> None:
        """All who fall in the step of a side's first fall are first, whatever their order."""
        combatant, round = self.row(Combatant, who), self.row(Clock).round
        if not self.first_fall_at[combatant.side]:
            self.first_fall_at[combatant.side] = self.moment + 1
        is_first = self.first_fall_at[combatant.side] == self.moment + 1
        if combatant.aboard != NOBODY and self.fall_places[combatant.aboard]:
            is_first = False  # lost with the ship
        place = who * TURNS + (FIRST if is_first else LATER)
        self.fall_places[who] = place + 1
        self.fall_counts[place] += 1
        self.fall_rounds[place] += round
        hurt = who
        if self.hurt_in[who] != round + 1 and combatant.aboard != NOBODY:
            hurt = combatant.aboard
        if self.hurt_in[hurt] == round + 1:
            self.felled_with[place * self.row(Encounter).causes + self.hurt_with[hurt]] += 1
            if len(self.felled_by) and self.hurt_by[hurt] != NOBODY:
                self.felled_by[place * self.count(Combatant) + self.hurt_by[hurt]] += 1

    def forget_falls(self) -> None:
        self.zero(self.hurt_in)
        self.zero(self.fall_places)
        self.zero(self.first_fall_at)


def fall_tally_sizes(state: State) -> dict[str, int]:
    combatants = len(state[Combatant])
    places = combatants * TURNS
    return {
        **dict.fromkeys(("fall_counts", "fall_rounds", "fall_wins"), places),
        "felled_by": places * combatants * (combatants <= MOST_CREDITED),
        "felled_with": places * state[Encounter][0].causes,
    }


def fall_buffer_sizes(state: State) -> dict[str, int]:
    by_combatant = ("hurt_in", "hurt_by", "hurt_with", "fall_places")
    return {**dict.fromkeys(by_combatant, len(state[Combatant])), "first_fall_at": len(state[Side])}
