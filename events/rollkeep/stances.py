"""Aiming and dodging."""

from events.folding import reducer
from events.records import event, evolve, record


@record
class Stance:
    aimed_for: int = -1  # the round whose attack gets the bonus
    dodging: bool = False


@event
class Aimed:
    who: int
    for_round: int


@event
class Dodged:
    who: int


@event
class DodgeEnded:
    who: int


@reducer(at="who")
def aim(stance: Stance, event: Aimed) -> Stance:
    return evolve(stance, aimed_for=event.for_round)


@reducer(at="who")
def dodge(stance: Stance, event: Dodged) -> Stance:
    return evolve(stance, dodging=True)


@reducer(at="who")
def end_dodge(stance: Stance, event: DodgeEnded) -> Stance:
    return evolve(stance, dodging=False)
