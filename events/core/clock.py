"""Where a battle stands in time, and how it ended."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, evolve, note, record, sheet


class Stage(IntEnum):
    NOT_BEGUN = 0
    BETWEEN_ROUNDS = 1
    IN_ROUND = 2
    OVER = 3


class Ending(IntEnum):
    UNDECIDED = 0
    DEFEAT = 1
    ROUT = 2
    SURRENDER = 3
    ESCAPE = 4
    SURVIVAL = 5
    MUTUAL = 6  # a draw: nobody is left, or several sides reach their goals at once
    TIME = 7  # a draw at max_rounds
    GOAL = 8  # any goal but the three plain ones
    FAILURE = 9  # the other sides have failed, or can no longer meet their goals


@sheet
class Encounter:
    max_rounds: int = 30
    causes: int = 1  # how many causes of harm have names


@record
class Clock:
    stage: Stage = Stage.NOT_BEGUN
    round: int = 0
    position: int = -1  # the phase or initiative slot in progress; -1 before the round's first
    actor: int = NOBODY  # whose turn it is, in turn mode
    winner: int = NOBODY
    ending: Ending = Ending.UNDECIDED


@event
class BattleBegan:
    pass


@event
class RoundStarted:
    round: int
    position: int = -1


@event
class PhaseStarted:
    phase: int


@note
class RoundClosing:
    """What follows belongs to no turn or phase."""

    round: int


@event
class RoundEnded:
    round: int


@event
class BattleEnded:
    winner: int
    ending: Ending


@reducer()
def begin_battle(clock: Clock, event: BattleBegan) -> Clock:
    return evolve(clock, stage=Stage.BETWEEN_ROUNDS)


@reducer()
def start_round(clock: Clock, event: RoundStarted) -> Clock:
    return Clock(Stage.IN_ROUND, event.round, event.position)


@reducer()
def start_phase(clock: Clock, event: PhaseStarted) -> Clock:
    return evolve(clock, position=event.phase)


@reducer()
def end_round(clock: Clock, event: RoundEnded) -> Clock:
    return evolve(clock, stage=Stage.BETWEEN_ROUNDS, actor=NOBODY)


@reducer()
def end_battle(clock: Clock, event: BattleEnded) -> Clock:
    return evolve(clock, stage=Stage.OVER, winner=event.winner, ending=event.ending)
