"""Fate's words for choices, rolls and modifiers, and the verdicts that close a roll."""

from enum import IntEnum

from events.fate.sheets import Skill
from events.records import note, verdict


class Move(IntEnum):
    ATTACK = 0  # option: a weapon, or NOTHING while only the target is being named
    FULL_DEFENSE = 1
    OTHER_ACTION = 2
    AVOID = 3
    IGNORE = 4
    RETARGET = 5
    PUSH = 6
    PUSH_INTO = 7  # option: a zone
    DEFEND = 8
    DODGE = 9
    MANEUVER = 10  # option: the Mark to place, or NOTHING on the scene
    USE_SKILL = 11  # option: a Skill
    READ = 12
    BLOCK = 13
    BAR_THE_WAY = 14
    PROTECT = 15  # option: a Track
    MOVE = 16  # option: a zone
    SPRINT = 17  # option: a zone
    ESCAPE = 18
    INTIMIDATE = 19
    DECEIVE = 20
    CONVINCE = 21
    INVOKE = 22  # option: an aspect; amount: its price in fate points
    TAG = 23  # the same
    REROLL = 24  # the same
    SPEND_POINT = 25
    PASS = 26
    CONCEDE = 27  # option: the Severity at stake
    TAKE_HIT = 28  # the same
    ACCEPT_COMPEL = 29  # option: a row of Compel
    REFUSE_COMPEL = 30  # the same
    CLIMB_UP = 31


class Purpose(IntEnum):
    INITIATIVE = 0
    AMBUSH = 1
    SPOT_AMBUSH = 2
    ATTACK = 3
    DEFENSE = 4
    PUSH = 5
    DODGE = 6
    MANEUVER = 7
    READ = 8
    BLOCK = 9
    SPRINT = 10
    SOCIAL_ATTACK = 11
    RESIST = 12
    NOTICE_POISON = 13
    RESIST_POISON = 14
    REROLL = 15


class Reason(IntEnum):
    MODIFIER = 0
    CONSEQUENCE = 1
    WEAPON = 2
    RANGE = 3
    MOVING = 4
    DRAWING = 5
    NUMBERS = 6
    SPIN = 7
    ARMOR = 8
    FULL_DEFENSE = 9
    ASSAILANTS = 10
    INVOKED = 11
    CIRCUMSTANCES = 12
    RANKS_LOST = 13


@verdict
class Effort:
    ONCE_NAMED = (("skill", Skill),)

    who: int
    skill: int  # a Skill, or past those, among the names of "skills"
    rating: int
    total: int


@verdict
class Rerolled:
    who: int
    total: int


@verdict
class DefenseHeld:
    """The round's Defense dice, against a later attack."""

    who: int
    rating: int
    dice: int
    total: int


@verdict
class Unrolled:
    """What an attack meets where no dice are rolled against it."""

    who: int
    rating: int
    total: int
    defenseless: bool


@note
class Measured:
    """An effort against the difficulty of a task."""

    who: int
    effort: int
    difficulty: int


@note
class Cowed:
    """What is left of an Intimidation effort reaches a minor character."""

    who: int
    effort: int


@note
class FellShort:
    """Of the next zone, on a sprint."""

    who: int
    zone: int
    needed: int


@note
class BlockMet:
    blocker: int
    effort: int
