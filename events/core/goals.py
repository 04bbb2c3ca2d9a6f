"""What a fight is about: objectives, tasks and noncombatants, and the progress made with them."""

from enum import IntEnum

from events.core.maps import MAP_ROWS
from events.core.roster import NOBODY
from events.core.space import Area
from events.core.talents import TALENT_ROWS
from events.folding import reducer
from events.records import event, evolve, record, sheet

NO_PLACE = NO_TASK = -1


class Clause(IntEnum):
    """The forms of `goal` and `fails_if`."""

    DEFEAT = 0
    DEFEAT_NAMED = 1
    ESCAPE = 2
    ESCAPE_NAMED = 3
    SURVIVE = 4
    REACH = 5
    HOLD = 6
    FINISH = 7
    DOWN = 8
    DEAD = 9
    LEFT = 10
    ROUND = 11


class Standing(IntEnum):
    OPEN = 0
    MET = 1
    OUT_OF_REACH = 2


@sheet
class Objective:
    """One entry of a side's `goal` or `fails_if`. A fight that has any has them for all sides."""

    side: int
    clause: Clause
    fails: bool = False
    doer: int = NOBODY  # the side that would bring it about, where one is named
    named: tuple[int, ...] = ()
    place: int = NO_PLACE
    task: int = NO_TASK
    rounds: int = 0


@sheet
class Task:
    successes: int
    place: int = NO_PLACE
    failures: int = 0  # that end the attempt; 0 for no limit
    retry: bool = False  # an attempt that has ended may be begun again
    workers: tuple[int, ...] = ()  # those who may try it, if they have the skill


@record
class Progress:
    """One for each objective. Once met or out of reach, it stays so."""

    standing: Standing = Standing.OPEN
    held: int = 0  # rounds in a row
    counted_in: int = 0  # the round at whose end `held` last changed


@record
class Work:
    """One for each task and side, by task first."""

    successes: int = 0
    failures: int = 0
    ruined: bool = False


@record
class Escort:
    """One for each combatant."""

    carrier: int = NOBODY
    load: int = NOBODY
    joined: bool = False  # a follower whom a friend has reached
    guard: int = NOBODY  # who shields them
    stepped_in: int = -1  # the last round in which they took an attack for a ward


@sheet
class Group:
    """The copies of a combatant with a `count`, for measures."""

    members: tuple[int, ...]


@sheet
class Watched:
    """Those whose fate goes into each battle's summary, for a paired experiment."""

    members: tuple[int, ...]


#: Only the tallies read these.
MEASURED_ROWS = (Group, Watched)
#: A state that has no use for these leaves them out, and a table then counts no rows of them.
OPTIONAL_ROWS = (
    Area,
    Objective,
    Task,
    Progress,
    Work,
    Escort,
    *MEASURED_ROWS,
    *MAP_ROWS,
    *TALENT_ROWS,
)


@event
class ObjectiveSettled:
    objective: int
    standing: Standing


@event
class PlaceHeld:
    objective: int
    held: int  # 0 where the hold is broken
    round: int


@event
class TaskTried:
    who: int
    task: int
    row: int  # of Work
    gained: int
    ended: bool  # the attempt has failed too often
    work: Work


@event
class Joined:
    who: int
    friend: int


@event
class PickedUp:
    who: int
    target: int


@event
class PutDown:
    who: int
    target: int


@event
class Shielded:
    who: int
    target: int


@event
class SteppedIn:
    who: int
    target: int
    attacker: int
    round: int


@reducer(at="objective")
def settle(progress: Progress, event: ObjectiveSettled) -> Progress:
    return evolve(progress, standing=event.standing)


@reducer(at="objective")
def hold(progress: Progress, event: PlaceHeld) -> Progress:
    return evolve(progress, held=event.held, counted_in=event.round)


@reducer(at="row")
def advance_work(work: Work, event: TaskTried) -> Work:
    return event.work


@reducer(at="who")
def join(escort: Escort, event: Joined) -> Escort:
    return evolve(escort, joined=True)


@reducer(at="who")
def take_load(escort: Escort, event: PickedUp) -> Escort:
    return evolve(escort, load=event.target)


@reducer(at="target")
def be_carried(escort: Escort, event: PickedUp) -> Escort:
    return evolve(escort, carrier=event.who)


@reducer(at="who")
def drop_load(escort: Escort, event: PutDown) -> Escort:
    return evolve(escort, load=NOBODY)


@reducer(at="target")
def be_put_down(escort: Escort, event: PutDown) -> Escort:
    return evolve(escort, carrier=NOBODY)


@reducer(at="target")
def be_shielded(escort: Escort, event: Shielded) -> Escort:
    return evolve(escort, guard=event.who)


@reducer(at="who")
def step_in(escort: Escort, event: SteppedIn) -> Escort:
    return evolve(escort, stepped_in=event.round)
