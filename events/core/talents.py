"""Talents, stunts and perks: what each does, when, and how often it has been used."""

from enum import IntEnum

from events.folding import reducer
from events.records import event, note, record, sheet

UNLIMITED = -1


class Demand(IntEnum):
    NEVER = 0  # a circumstance that this fight lacks
    HURT = 1
    BADLY_HURT = 2
    OUTNUMBERED = 3
    FROM_ROUND = 4
    WITHIN = 5
    CONDITION = 6
    OWN_CONDITION = 7
    NAMED = 8


@sheet
class Requirement:
    """One entry of a talent's `when`."""

    demand: Demand
    number: int = 0
    named: tuple[int, ...] = ()
    of_foe: bool = False
    negated: bool = False


@sheet
class Talent:
    """One that somebody has, with its rank worked in. Modifiers are in the system's own unit."""

    name: int  # among the names of "talents"; the next name is what attackers call it
    every_check: bool
    skills: tuple[int, ...]
    melee: bool
    ranged: bool
    when: tuple[Requirement, ...]
    modifier: int
    rerolls: bool
    hindrance: int
    soak: int
    uses: int
    tally: int  # its row of TalentUses, or UNLIMITED


@sheet
class Talents:
    """One for each combatant, in a fight where any talent has an effect."""

    held: tuple[Talent, ...] = ()


@record
class TalentUses:
    spent: int = 0


TALENT_ROWS = (Talents, TalentUses)


@event
class TalentUsed:
    who: int
    name: int
    tally: int
    left: int


@note
class SecondTry:
    """The roll that was just made does not count."""

    who: int
    name: int


@note
class Soaked:
    who: int
    name: int
    points: int


@reducer(at="tally")
def use_up(uses: TalentUses, event: TalentUsed) -> TalentUses:
    return TalentUses(uses.spent + 1)
