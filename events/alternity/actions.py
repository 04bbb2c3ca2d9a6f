"""Each combatant's actions in the round, and what they have been spent on."""

from events.alternity.notes import Purpose
from events.alternity.terms import Degree, Phase
from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, evolve, record

PHASES = len(Phase)
NEVER = -9


@record
class Tempo:
    """What the action check began. It holds only in its `round`."""

    round: int = NEVER
    first_phase: int = PHASES
    next_phase: int = PHASES  # the earliest whose action is unspent
    spent: int = 0
    fumbled: bool = False
    debt: int = 0  # actions borrowed from the next round
    split: bool = False  # an off-hand parry has taken half of the next action
    dodged: bool = False
    dodge: int = 0
    free_parries: int = 0


@record
class Poise:
    """What outlasts a round. A moment is a count of phases from the start of round 0."""

    aimed_at: int = NOBODY
    aimed_when: int = NEVER
    reels_until: int = NEVER
    all_out: bool = False
    halted_in: int = NEVER


@record
class LastResorts:
    left: int = 0


@event
class ActionsGranted:
    who: int
    round: int
    first_phase: int
    fumbled: bool
    repaid: int


@event
class ActionSpent:
    who: int
    next_phase: int


@event
class ActionBorrowed:
    who: int


@event
class ActionSplit:
    who: int


@event
class FreeParryUsed:
    who: int


@event
class Dodged:
    who: int
    resistance: int


@event
class Aimed:
    who: int
    target: int
    moment: int


@event
class Reeled:
    who: int
    phases: int
    until: int


@event
class WentAllOut:
    who: int


@event
class Halted:
    who: int
    round: int


@event
class LastResortSpent:
    who: int
    purpose: Purpose
    degree: Degree


@reducer(at="who")
def grant_actions(tempo: Tempo, event: ActionsGranted) -> Tempo:
    first = event.first_phase
    return Tempo(event.round, first, first + event.repaid, event.repaid, event.fumbled)


@reducer(at="who")
def spend_action(tempo: Tempo, event: ActionSpent) -> Tempo:
    return evolve(tempo, next_phase=event.next_phase, spent=tempo.spent + 1, split=False)


@reducer(at="who")
def borrow_action(tempo: Tempo, event: ActionBorrowed) -> Tempo:
    return evolve(tempo, debt=tempo.debt + 1)


@reducer(at="who")
def split_action(tempo: Tempo, event: ActionSplit) -> Tempo:
    return evolve(tempo, split=True)


@reducer(at="who")
def use_free_parry(tempo: Tempo, event: FreeParryUsed) -> Tempo:
    return evolve(tempo, free_parries=tempo.free_parries + 1)


@reducer(at="who")
def dodge(tempo: Tempo, event: Dodged) -> Tempo:
    return evolve(tempo, dodged=True, dodge=event.resistance)


@reducer(at="who")
def aim(poise: Poise, event: Aimed) -> Poise:
    return evolve(poise, aimed_at=event.target, aimed_when=event.moment)


@reducer(at="who")
def reel(poise: Poise, event: Reeled) -> Poise:
    return evolve(poise, reels_until=event.until)


@reducer(at="who")
def go_all_out(poise: Poise, event: WentAllOut) -> Poise:
    return evolve(poise, all_out=True)


@reducer(at="who")
def halt(poise: Poise, event: Halted) -> Poise:
    return evolve(poise, all_out=False, halted_in=event.round)


@reducer(at="who")
def spend_last_resort(points: LastResorts, event: LastResortSpent) -> LastResorts:
    return LastResorts(points.left - 1)
