"""The lines of a priority list, as data."""

from enum import IntEnum

from events.records import record, sheet

NO_LINE = -1


class Whom(IntEnum):
    ANYONE = 0  # the line names no target
    SELF = 1
    ALLY = 2
    ENEMY = 3
    NAMED = 4
    TARGET = 5  # in a proviso, the target of the choice being weighed
    FRIEND = 6  # self or an ally


class Preference(IntEnum):
    NONE = 0
    WEAKEST = 1
    STRONGEST = 2
    NEAREST = 3
    FARTHEST = 4


class Fact(IntEnum):
    ROUND = 0
    ALLIES = 1
    ENEMIES = 2
    HEALTH = 3
    DISTANCE = 4
    STATUS = 5
    CONDITION = 6
    FIELD = 7
    ANY_CONDITION = 8
    AT_PLACE = 9
    PLACE_DISTANCE = 10
    TASK_PROGRESS = 11
    TASK_DONE = 12
    OWN_CONDITION = 20


@sheet
class Proviso:
    """Holds when a fact is from `low` to `high`; or, if `negated`, when it is not."""

    fact: Fact
    which: int = 0  # the Status, Condition, place, task or field's key, or a bit a Condition
    places: int = 0  # for a Condition: the rows of Affliction that each combatant has
    of_ship: bool = False  # for a field that crew have no row of
    about: Whom = Whom.SELF
    named: tuple[int, ...] = ()
    low: int = 0
    high: int = 0
    negated: bool = False


@sheet
class Detail:
    """The choices of one move that a line's details, such as a weapon's name, stand for."""

    move: int
    options: tuple[int, ...] = ()  # empty for any
    amounts: tuple[int, ...] = ()


@sheet
class Order:
    number: int  # among the names of "orders"
    move: int
    whom: Whom = Whom.ANYONE
    named: tuple[int, ...] = ()
    preference: Preference = Preference.NONE
    details: tuple[Detail, ...] = ()
    provisos: tuple[Proviso, ...] = ()
    openers: tuple[int, ...] = ()  # the moves that must be chosen before this one is offered
    sequels: tuple[int, ...] = ()  # the moves that say how this one, or its opener, is made


@record
class Following:
    """Scratch: how far a combatant has got with a compound choice."""

    line: int = NO_LINE  # the one in force
    open_target: bool = False  # that line's target is still to be asked for
    open_option: bool = False
    answered: bool = False
    move: int = 0  # of its last answer
