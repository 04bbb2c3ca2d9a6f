"""The order of turns, for the systems that take them."""

from events.core.clock import Clock
from events.core.roster import NOBODY
from events.folding import State, reducer
from events.records import event, evolve, record


@record
class Initiative:
    rolled: bool = False
    score: int = 0
    acted_in: int = 0  # the last round in which this combatant took a turn


@record
class Slot:
    owner: int = NOBODY


@record
class TurnOrder:
    slots: int = 0
    settled: bool = False


def turn_rows(combatants: int) -> State:
    """The rows that a system in turn mode adds to its start state."""
    return {
        Initiative: (Initiative(),) * combatants,
        Slot: (Slot(),) * combatants,
        TurnOrder: (TurnOrder(),),
    }


@event
class InitiativeSet:
    """Takes effect when the next round's order is settled."""

    who: int
    score: int


@event
class Seated:
    slot: int
    who: int


@event
class TurnStarted:
    who: int
    slot: int
    round: int


@reducer(at="who")
def set_initiative(initiative: Initiative, event: InitiativeSet) -> Initiative:
    return evolve(initiative, rolled=True, score=event.score)


@reducer()
def unsettle_order(order: TurnOrder, event: InitiativeSet) -> TurnOrder:
    return evolve(order, settled=False)


@reducer(at="slot")
def seat(slot: Slot, event: Seated) -> Slot:
    return Slot(event.who)


@reducer()
def lengthen_order(order: TurnOrder, event: Seated) -> TurnOrder:
    return TurnOrder(slots=event.slot + 1, settled=True)


@reducer()
def start_turn(clock: Clock, event: TurnStarted) -> Clock:
    return evolve(clock, position=event.slot, actor=event.who)


@reducer(at="who")
def use_turn(initiative: Initiative, event: TurnStarted) -> Initiative:
    return evolve(initiative, acted_in=event.round)
