"""Each die, each modifier and each answer. Notes change no state.

`purpose`, `reason` and `move` are members of a rule system's own enums, counting up from 0, or of
the shared ones here, counting down from -1. Logs store the numbers, so members are only ever added.
"""

from enum import IntEnum

from events.core.roster import NOBODY
from events.records import note, record


class SharedMove(IntEnum):
    TAKE_SLOT = -1
    FIRST_AID = -2
    ESCAPE_GRAPPLE = -3
    RELEASE = -4
    STAND = -5
    RESTART = -6
    WORK = -7
    GO_TO = -8
    FOLLOW = -9
    CARRY = -10
    PUT_DOWN = -11
    COWER = -12
    GO = -13
    OPEN_DOOR = -14
    CLOSE_DOOR = -15
    OVERWATCH = -16
    SHIELD = -17
    TALENT = -18
    NO_TALENT = -19


class SharedPurpose(IntEnum):
    DYING = -1
    ASPHYXIATION = -2
    AGONY = -3
    FIRST_AID = -4
    ESCAPE_GRAPPLE = -5
    HOLD_GRAPPLE = -6
    FLOATING = -7
    WAKING = -8
    EFFECT_CHANCE = -9
    TASK = -10
    CHECK = -20  # a free one, by a ruling
    SAVE = -22  # against one of a table's own conditions


class SharedReason(IntEnum):
    GRAPPLED = -1
    REPEATED_ESCAPE = -2
    HELPLESS_TARGET = -3
    BLINDED = -4
    DEMORALIZED = -5
    FRIGHTENED = -6
    PRONE = -7
    DYING = -8
    RULING = -21


#: The reason for a modifier from a table's first own condition. The others count down from it.
FIRST_OWN_REASON = -100
#: The same, for the first of the names of "talents".
FIRST_TALENT_REASON = -1000


@record
class Choice:
    """One legal answer. It carries what the chooser needs to know."""

    move: int = 0
    target: int = NOBODY
    option: int = 0
    amount: int = 0


@note
class Rolling:
    """Opens a roll. Its dice and modifiers follow, and the system's verdict closes it."""

    who: int
    purpose: int


@note
class Rolled:
    who: int
    sides: int
    face: int


@note
class Modified:
    who: int
    reason: int
    amount: int


@note
class Chose:
    who: int
    choice: Choice
    options: int  # 1 where there was nothing to decide
    secret: bool  # a declaration that the other sides could not yet see
