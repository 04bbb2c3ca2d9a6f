"""Who is in the fight, on which side, and whether they still stand."""

from enum import IntEnum

from events.core.orders import Order
from events.folding import reducer
from events.records import event, evolve, note, record, sheet

NOBODY = -1


class Goal(IntEnum):
    DEFEAT = 0
    ESCAPE = 1
    SURVIVE = 2
    OBJECTIVES = 3  # of a side with any other goal, or a list of them


class Manner(IntEnum):
    """All but the first are noncombatants."""

    FIGHTS = 0
    COWERS = 1
    FOLLOWS = 2
    FLEES = 3


class Targets(IntEnum):
    FOCUS = 0
    SPREAD = 1
    NEAREST = 2


class Tactics(IntEnum):
    GREEDY = 0
    RANDOM = 1
    SEARCH = 2
    PRACTISED = 3
    PRACTICED = 3


class Status(IntEnum):
    STANDING = 0
    WAITING = 1  # a reinforcement that has not arrived
    DOWN = 2  # knocked out or disabled, and may yet get up
    DEAD = 3
    FLED = 4
    ESCAPED = 5
    SURRENDERED = 6


@sheet
class Side:
    key: int = 0  # a hash of the name, so that luck does not depend on the order of a file
    goal: Goal = Goal.DEFEAT
    survive_rounds: int = 0
    breaks_at: int = 0  # heads lost; 0 for a side that never runs
    targets: Targets = Targets.FOCUS
    members: int = 1  # crew apart


@sheet
class Combatant:
    """One fighter, minion group, ship or crew member. Its row number is its `who`."""

    side: int
    key: int = 0  # a hash of the name and copy, from which its dice are read
    tactics: Tactics = Tactics.GREEDY
    arrives: int = 1
    aboard: int = NOBODY  # a crew member's ship
    takes_turns: bool = True  # a ship does not; its crew do
    rollouts: int = 0  # what a searcher may spend on one question
    orders: tuple[Order, ...] = ()  # its priority list, which comes before its `tactics`
    seat: int = 0  # its number among its side's members, or its ship's
    manner: Manner = Manner.FIGHTS
    spared_by: int = 0  # a bit for each side that leaves it alone
    bans: tuple[Order, ...] = ()  # the `never` lines of its list
    role: int = 0  # the same for all copies of one combatant or crew member


@record
class Presence:
    status: Status = Status.STANDING
    heads: int = 1  # what it counts for in its side: a group's living members, 0 for crew
    dying: bool = False
    has_fallen: bool = False
    thinned: bool = False  # a group of which a member has died
    left_in: int = 0  # the round in which it last stopped standing


@record
class Force:
    """A side's heads, by what has become of them."""

    standing: int = 0
    waiting: int = 0
    lost: int = 0
    escaped: int = 0


@event
class StatusChanged:
    who: int
    side: int
    round: int
    status: Status
    fell: bool
    change: Force


@note
class Broke:
    """A side has lost as many as it can bear, and the rest will run."""

    side: int
    lost: int


@event
class Thinned:
    """A group loses some members and fights on."""

    who: int
    side: int
    heads: int
    dead: bool = True  # false for those who were only scared off


@event
class DyingChanged:
    who: int
    dying: bool


@reducer(at="who")
def change_status(presence: Presence, event: StatusChanged) -> Presence:
    has_fallen = presence.has_fallen or event.fell
    return evolve(presence, status=event.status, has_fallen=has_fallen, left_in=event.round)


@reducer(at="side")
def recount(force: Force, event: StatusChanged) -> Force:
    return Force(
        force.standing + event.change.standing,
        force.waiting + event.change.waiting,
        force.lost + event.change.lost,
        force.escaped + event.change.escaped,
    )


@reducer(at="who")
def thin_group(presence: Presence, event: Thinned) -> Presence:
    return evolve(
        presence, heads=presence.heads - event.heads, thinned=presence.thinned or event.dead
    )


@reducer(at="side")
def thin_force(force: Force, event: Thinned) -> Force:
    return evolve(force, standing=force.standing - event.heads, lost=force.lost + event.heads)


@reducer(at="who")
def change_dying(presence: Presence, event: DyingChanged) -> Presence:
    return evolve(presence, dying=event.dying)
