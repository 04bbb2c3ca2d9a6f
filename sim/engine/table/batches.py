"""Which battles a batch plays, and what each one starts and ends with."""

from sim.engine.table.memory import Words

#: The words of one battle's summary, for a batch that keeps them.
SUMMARY_WORDS = 10


class Batches:
    seed: int  # a batch plays `battles` from `first_battle` on, and has `played` so many
    first_battle: int
    battles: int
    skipped: int  # after each that it plays; those have other casts
    played: int
    summaries: Words
    opening: Words  # the tape with which each battle's first step begins
    opening_key: int  # the luck of the battle that it comes from, if that is another
    # For a day of fights: the words of `changing` that each battle starts with, and ends with.
    brought_at: Words
    brought: Words  # battle after battle
    kept_at: Words
    kept: Words

    def battle_number(self) -> int:
        return self.first_battle + self.played * (1 + self.skipped)
