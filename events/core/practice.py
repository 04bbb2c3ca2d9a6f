"""What the practised sides of a fight have learned, as data."""

from enum import IntEnum

from events.records import record, sheet


class Cue(IntEnum):
    """What a practised player notices. Each has a few values."""

    # Of the chooser's situation.
    ALWAYS = 0
    ROLE = 1  # who chooses; copies share a role
    HEALTH = 2
    ROUND = 3
    NUMBERS = 4  # fewer standing than the foes, as many, or more
    RANGE = 5  # to the nearest foe, in doublings
    CONDITION = 6
    PLACE = 7  # one that the chooser is at
    PROGRESS = 8  # toward the goals: behind the other sides, level, or ahead
    SHELTER = 9  # on a map
    FIELD = 10  # a `Watch`, and the level that it has changed to
    USUAL = 11  # the move that greedy would make
    AFTER = 12  # the chooser's last move in this step
    # Of one choice.
    WORTH = 13  # to greedy, beside that of its own pick
    OPTION = 14
    ROLE_OPTION = 15  # where each combatant numbers its own weapons
    AMOUNT = 16
    TARGET = 17  # its role
    TARGET_HEALTH = 18
    CLAIMS = 19  # the allies who have named that target in this step
    DESTINATION = 20  # on a map: its shelter
    NEAREST = 21  # no foe is nearer than the target
    OWN = 22  # one of the system's own
    TARGET_RANGE = 23  # to a foe; or from an ally to its own nearest foe
    TARGET_CONDITION = 24
    TARGET_ACTED = 25  # whether it has had its turn in this round
    PAIR = 26  # the roles of the chooser and the target
    ROUND_TARGET = 27  # the round, and the target's role
    GAP = 28  # how far its worth is below that of greedy's pick, in doublings
    INSTEAD = 29  # the target's role, where greedy would make the same move on another role
    TARGET_FIELD = 30  # as FIELD
    OPTION_AMOUNT = 31  # both at once, such as which roll a point is spent on, and how it fell
    SQUARE = 32  # on a map: the chooser's own
    TO_SQUARE = 33  # where a walk ends


@sheet
class Habit:
    """A side likes a move so much more, or less, where a cue has this value."""

    side: int
    move: int
    cue: Cue
    value: int
    weight: int
    style: int = 0


@sheet
class Watch:
    """A field of the system's own state, which is a cue once it differs from its start."""

    key: int
    of_ship: bool
    starts: tuple[int, ...]  # by role


@sheet
class Departure:
    """One way to differ from greedy. Where both moves are the same, the target or details do."""

    side: int
    usual: int
    chosen: int
    retargets: bool = False
    occasions: int = -1  # a bit for each role with each value of `Cue.WORTH`; -1 is all


@sheet
class Playbook:
    """One for the fight, once it has been practised. A side with no habits plays greedily."""

    sides: int
    watches: tuple[Watch, ...] = ()
    habits: tuple[Habit, ...] = ()
    dropped: tuple[Departure, ...] = ()  # taken away, to see what they were worth
    repertoire: tuple[Departure, ...] = ()  # if there is one, no other pair of moves is weighed
    styles: tuple[int, ...] = ()  # by side: it draws one of so many for each battle


@record
class Latest:
    """Scratch: a combatant's last move in this step, and the last target that it named."""

    moved: bool = False
    move: int = 0
    target: int = -1
