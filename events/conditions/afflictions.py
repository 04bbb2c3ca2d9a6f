"""Which conditions each combatant has."""

from enum import IntEnum

from events.conditions.sheets import UNTIL_REMOVED, Condition
from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, evolve, note, record, verdict


class Lapse(IntEnum):
    """Why a condition ended, where no deed just before it says so."""

    UNSTATED = 0
    TIME = 1
    GRIP_LOST = 2
    NERVE_LOST = 3


@record
class Affliction:
    """One place for a condition. Each combatant has `ConditionRules.places` of them in a row."""

    held: bool = False
    condition: Condition = Condition.GRAPPLED
    level: int = 0  # Bleeding's level, Agony's X, or the actions left to restart a device
    rounds: int = UNTIL_REMOVED
    source: int = NOBODY
    counts_from: int = 0  # the first round that shortens it


@record
class Afflicted:
    """The conditions among one combatant's places, a bit each: the rules ask at every roll."""

    bits: int = 0
    timed: bool = False  # whether any of them may have a duration


@event
class ConditionSet:
    """A condition begins, or takes a new level or duration."""

    who: int
    place: int
    affliction: Affliction
    was_held: bool = False


@event
class ConditionAged:
    who: int
    place: int
    rounds: int


@event
class ConditionEnded:
    who: int
    place: int
    condition: Condition
    source: int
    remaining: Afflicted
    lapse: Lapse = Lapse.UNSTATED


@note
class OwnConditionEnding:
    """Says which one the `ConditionEnded` after it is about."""

    who: int
    level: int


@event
class BleedTick:
    """The host's own event of harm follows."""

    who: int
    source: int
    level: int
    damage: int


@event
class HazardStruck:
    name: int


@verdict
class ChanceRolled:
    """The d100 of a weapon's or a hazard's effect."""

    who: int
    condition: Condition
    chance: int
    took_hold: bool


@note
class Suffocated:
    """Dying and asphyxiating at once; death follows."""

    who: int


@reducer(at="place")
def set_affliction(affliction: Affliction, event: ConditionSet) -> Affliction:
    return event.affliction


@reducer(at="who")
def add_condition(afflicted: Afflicted, event: ConditionSet) -> Afflicted:
    timed = afflicted.timed or event.affliction.rounds != UNTIL_REMOVED
    return Afflicted(afflicted.bits | 1 << event.affliction.condition, timed)


@reducer(at="place")
def age_affliction(affliction: Affliction, event: ConditionAged) -> Affliction:
    return evolve(affliction, rounds=event.rounds)


@reducer(at="place")
def clear_affliction(affliction: Affliction, event: ConditionEnded) -> Affliction:
    return Affliction()


@reducer(at="who")
def remove_condition(afflicted: Afflicted, event: ConditionEnded) -> Afflicted:
    return event.remaining
