"""What holds a fighter back: surprise, Combat Paralysis, Pacifism and Phobia."""

from events.folding import reducer
from events.records import event, evolve, record


@record
class Nerve:
    surprised: bool = False
    frozen: bool = False
    peaceful: bool = False
    fear_to_face: bool = False


@event
class Surprised:
    who: int


@event
class TurnLostToSurprise:
    who: int


@event
class Unfroze:
    who: int


@event
class Provoked:
    who: int


@event
class FearMet:
    who: int
    source: int  # NOBODY for a place or a circumstance


@reducer(at="who")
def surprise(nerve: Nerve, event: Surprised) -> Nerve:
    return evolve(nerve, surprised=True)


@reducer(at="who")
def recover(nerve: Nerve, event: TurnLostToSurprise) -> Nerve:
    return evolve(nerve, surprised=False)


@reducer(at="who")
def unfreeze(nerve: Nerve, event: Unfroze) -> Nerve:
    return evolve(nerve, frozen=False)


@reducer(at="who")
def provoke(nerve: Nerve, event: Provoked) -> Nerve:
    return evolve(nerve, peaceful=False)


@reducer(at="who")
def meet_fear(nerve: Nerve, event: FearMet) -> Nerve:
    return evolve(nerve, fear_to_face=False)
