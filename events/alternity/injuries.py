"""The four tracks, and what they cost."""

from events.alternity.actions import NEVER
from events.folding import reducer
from events.records import event, evolve, harm, record


@record
class Injuries:
    stun: int = 0
    wound: int = 0
    mortal: int = 0
    fatigue: int = 0
    penalty: int = 0  # steps; it catches up with the boxes when a phase ends


@record
class Grit:
    pain_checked: bool = False
    pain_ignored: int = 0
    wakes_in: int = NEVER  # the first round with a check to wake from a knockout
    stabilized: bool = False


@harm
class Hurt:
    """The boxes marked, after armor and overflow."""

    who: int
    source: int
    cause: int
    stun: int
    wound: int
    mortal: int

    @property
    def points(self) -> int:
        return self.stun + self.wound + self.mortal


@event
class Fatigued:
    who: int
    boxes: int


@event
class PenaltyChanged:
    who: int
    penalty: int


@event
class PainFaced:
    who: int
    ignored: int


@event
class KnockedOut:
    who: int
    wakes_in: int


@event
class Woke:
    who: int
    stun_cleared: int


@event
class Stabilized:
    who: int


@reducer(at="who")
def mark(injuries: Injuries, event: Hurt) -> Injuries:
    stun, wound = injuries.stun + event.stun, injuries.wound + event.wound
    return evolve(injuries, stun=stun, wound=wound, mortal=injuries.mortal + event.mortal)


@reducer(at="who")
def tire(injuries: Injuries, event: Fatigued) -> Injuries:
    return evolve(injuries, fatigue=injuries.fatigue + event.boxes)


@reducer(at="who")
def change_penalty(injuries: Injuries, event: PenaltyChanged) -> Injuries:
    return evolve(injuries, penalty=event.penalty)


@reducer(at="who")
def face_pain(grit: Grit, event: PainFaced) -> Grit:
    return evolve(grit, pain_checked=True, pain_ignored=event.ignored)


@reducer(at="who")
def knock_out(grit: Grit, event: KnockedOut) -> Grit:
    return evolve(grit, wakes_in=event.wakes_in)


@reducer(at="who")
def clear_stun(injuries: Injuries, event: Woke) -> Injuries:
    return evolve(injuries, stun=injuries.stun - event.stun_cleared)


@reducer(at="who")
def wake(grit: Grit, event: Woke) -> Grit:
    return evolve(grit, wakes_in=NEVER)


@reducer(at="who")
def stabilize(grit: Grit, event: Stabilized) -> Grit:
    return evolve(grit, stabilized=True)
