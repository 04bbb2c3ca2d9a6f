"""What each combatant has declared for the round, and their one Defense roll."""

from events.core.roster import NOBODY
from events.fate.sheets import Limit
from events.folding import reducer
from events.records import event, evolve, record


@record
class Intent:
    target: int = NOBODY
    ignored: bool = False  # by that target


@record
class Guard:
    full_defense: bool = False
    avoided: int = 0
    rolled: bool = False
    dice: int = 0
    invoked: int = 0
    own_aspects: int = 0  # a bit for each that this roll has used
    scene_aspects: int = 0


@record
class Limits:
    round: int = 0
    bits: int = 0  # one for each Limit


@event
class Declared:
    who: int
    target: int
    full_defense: bool


@event
class Avoided:
    who: int
    attacker: int
    count: int


@event
class Ignored:
    who: int
    attacker: int


@event
class DefenseRolled:
    who: int
    dice: int


@event
class DefenseImproved:
    who: int
    guard: Guard


@event
class Surprised:
    who: int
    limits: Limits


@event
class CompelAccepted:
    who: int
    aspect: int
    limit: Limit
    limits: Limits


@reducer(at="who")
def declare(intent: Intent, event: Declared) -> Intent:
    return Intent(event.target)


@reducer(at="who")
def renew_guard(guard: Guard, event: Declared) -> Guard:
    return Guard(event.full_defense)


@reducer(at="who")
def avoid(guard: Guard, event: Avoided) -> Guard:
    return evolve(guard, avoided=event.count)


@reducer(at="attacker")
def be_avoided(intent: Intent, event: Avoided) -> Intent:
    return Intent(event.who)


@reducer(at="attacker")
def be_ignored(intent: Intent, event: Ignored) -> Intent:
    return Intent(event.who, True)


@reducer(at="who")
def keep_dice(guard: Guard, event: DefenseRolled) -> Guard:
    return evolve(guard, rolled=True, dice=event.dice)


@reducer(at="who")
def improve_guard(guard: Guard, event: DefenseImproved) -> Guard:
    return event.guard


@reducer(at="who")
def surprise(limits: Limits, event: Surprised) -> Limits:
    return event.limits


@reducer(at="who")
def limit_choices(limits: Limits, event: CompelAccepted) -> Limits:
    return event.limits
