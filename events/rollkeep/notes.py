"""Moves, and what each roll came to. Logs store the enums' numbers, so members are only added."""

from enum import IntEnum

from events.records import note, record, verdict


class Move(IntEnum):
    ATTACK = 0  # with the weapon in `option`; one of the next three follows
    BODY_SHOT = 1
    LIMB_SHOT = 2
    HEAD_SHOT = 3
    AIM = 4
    DODGE = 5
    DRAW = 6
    RELOAD = 7
    TREAT = 8  # first aid for wounds, where the shared `first_aid` is for conditions
    GRAPPLE = 9
    THROW = 10
    SURRENDER = 11
    APPROACH = 12
    RETREAT = 13
    FLEE = 14
    WAIT = 15


class Spot(IntEnum):
    BODY = 0
    LIMB = 1
    HEAD = 2


class Purpose(IntEnum):
    ATTACK = 0
    DAMAGE = 1
    INITIATIVE = 2
    STEALTH = 3
    AWARENESS = 4
    FAST_DRAW = 5
    SPEED_LOAD = 6
    FIRST_AID = 7
    HEALING = 8
    GRAPPLE = 9
    THROW = 10
    COMBAT_PARALYSIS = 11
    PHOBIA = 12
    SECOND_TRY = 13


class Reason(IntEnum):
    """A modifier's amount is in rolled dice, unless it is KEPT or among THRESHOLD_REASONS."""

    KEPT = 0  # the kept dice of the modifier just before it
    SPECIALIZATION = 1
    MISSING_SPECIALIZATION = 2
    BATTLESUIT = 3
    MODIFIER = 4
    ACUTE_SENSES = 5
    ONE_EYE = 6
    ONE_ARM = 7
    WOUNDS = 8
    FATIGUE = 9
    AIM = 10
    OFF_HAND = 11
    LOST_TOUGHNESS = 12
    STRENGTH = 13
    MARGIN = 14
    HEAD_HIT = 15
    POOR_LIGHT = 16
    COVER = 17
    RANGE = 18
    CALLED_SHOT = 19
    DODGE = 20
    CHARISMA = 21


THRESHOLD_REASONS = (
    *(Reason.POOR_LIGHT, Reason.COVER, Reason.RANGE),
    *(Reason.CALLED_SHOT, Reason.DODGE),
)


@record
class Pool:
    """XkY, or a modifier such as +2k1. Either number may be below 1 until the dice are taken up."""

    rolled: int = 0
    kept: int = 0

    def plus(self, other: "Pool") -> "Pool":
        return Pool(self.rolled + other.rolled, self.kept + other.kept)


@record
class Dice:
    """A pool as it is really thrown."""

    rolled: int
    kept: int
    bonus: int = 0
    explodes: bool = True


@note
class Chain:
    """One die, however often it exploded: 10, 10, 3 has two `tens` and a `value` of 23."""

    who: int
    tens: int
    value: int


@note
class Kept:
    """One of the roll's chains counts toward its total. They come highest first."""

    who: int
    value: int


@note
class Attempted:
    """Says what the rolls that follow are about."""

    who: int
    move: Move
    target: int


@verdict
class Tested:
    who: int
    knack: int
    dice: Dice
    total: int
    threshold: int


@verdict
class Scored:
    """A test with no threshold: initiative, or one half of an opposed test."""

    who: int
    knack: int
    dice: Dice
    total: int


@verdict
class AttackRolled:
    who: int
    target: int
    weapon: int
    spot: Spot
    distance: int
    dice: Dice
    total: int
    threshold: int


@verdict
class AmountRolled:
    """Damage or healing."""

    who: int
    listed: Pool
    dice: Dice
    total: int


@note
class Thrown:
    who: int


@note
class Exhausted:
    who: int


@note
class BledFreely:
    """Hemophilia is why the bleeding follows."""

    who: int


@note
class Resisted:
    """`who` was not beaten in an opposed test."""

    who: int
    purpose: Purpose
