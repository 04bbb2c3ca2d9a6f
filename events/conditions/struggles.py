"""How each combatant is faring against its conditions."""

from events.conditions.afflictions import Afflicted
from events.folding import reducer
from events.records import event, evolve, record

NEVER = -1
#: Among `Afflicted.bits`: a ruling waits.
RULED_BIT = 1 << 40


@record
class Ruled:
    """What rulings have left waiting.

    One made inside a step is logged before it. In that `step`, the modifier passes over so many
    of its holder's `dice`, and the action is spent after so many `entries` of the tape.
    """

    modifier: int = 0
    busy: bool = False
    step: int = 0
    dice: int = 0
    entries: int = 0


@record
class Struggle:
    """A field named `…_in` is the last round in which that happened."""

    dying_penalty: int = 0
    toughness_lost: int = 0
    breaths_held: int = 0
    breaths_failed: int = 0
    escapes: int = 0
    escapes_in: int = NEVER
    braved_agony_in: int = NEVER
    lost_turn_in: int = NEVER
    first_roll_in: int = NEVER
    faltered_in: int = NEVER
    ruled: Ruled = Ruled()


@event
class RulingHeld:
    who: int
    ruled: Ruled


@event
class DyingShifted:
    who: int
    penalty: int
    toughness_lost: int


@event
class BreathCounted:
    who: int
    held: int
    failed: int


@event
class EscapeTried:
    who: int
    round: int
    tries: int
    escaped: bool


@event
class AgonyBraved:
    who: int
    round: int


@event
class TurnLostToAgony:
    who: int
    round: int


@event
class FirstRollMade:
    """By someone Demoralized."""

    who: int
    round: int


@event
class Faltered:
    """That first roll failed, so only movement is left."""

    who: int
    round: int


@reducer(at="who")
def shift_dying(struggle: Struggle, event: DyingShifted) -> Struggle:
    return evolve(struggle, dying_penalty=event.penalty, toughness_lost=event.toughness_lost)


@reducer(at="who")
def count_breath(struggle: Struggle, event: BreathCounted) -> Struggle:
    return evolve(struggle, breaths_held=event.held, breaths_failed=event.failed)


@reducer(at="who")
def count_escape(struggle: Struggle, event: EscapeTried) -> Struggle:
    return evolve(struggle, escapes=event.tries, escapes_in=event.round)


@reducer(at="who")
def brave_agony(struggle: Struggle, event: AgonyBraved) -> Struggle:
    return evolve(struggle, braved_agony_in=event.round)


@reducer(at="who")
def lose_turn(struggle: Struggle, event: TurnLostToAgony) -> Struggle:
    return evolve(struggle, lost_turn_in=event.round)


@reducer(at="who")
def make_first_roll(struggle: Struggle, event: FirstRollMade) -> Struggle:
    return evolve(struggle, first_roll_in=event.round)


@reducer(at="who")
def falter(struggle: Struggle, event: Faltered) -> Struggle:
    return evolve(struggle, faltered_in=event.round)


@reducer(at="who")
def hold_ruling(struggle: Struggle, event: RulingHeld) -> Struggle:
    return evolve(struggle, ruled=event.ruled)


@reducer(at="who")
def flag_ruling(afflicted: Afflicted, event: RulingHeld) -> Afflicted:
    waits = event.ruled.modifier != 0 or event.ruled.busy
    return Afflicted(afflicted.bits & ~RULED_BIT | RULED_BIT * waits, afflicted.timed)
