"""What is chosen, what is rolled for and why, and what the dice came to."""

from enum import IntEnum

from events.alternity.terms import Degree, Form, Severity
from events.records import note, verdict


class Move(IntEnum):
    WAIT = 0
    ATTACK = 1
    CHARGE = 2
    # The ways to make an attack, besides the plain one.
    CALLED_SHOT = 3
    BURST = 4
    AUTOFIRE = 5
    DOUBLE_SHOT = 6
    DOUBLE_STRIKE = 7
    MULTISTRIKE = 8
    TWO_WEAPONS = 9
    GUARDED_ATTACK = 10
    NEXT_TARGET = 11
    # Answers to an attack or a roll.
    PARRY = 12
    BLOCK = 13
    OFF_HAND_PARRY = 14
    LAST_RESORT = 15
    DECLINE = 16
    # Other actions.
    AIM = 17
    DODGE = 18
    DRAW = 19
    RELOAD = 20
    UNJAM = 21
    CHANGE_MODE = 22
    KNEEL = 23
    LIE_DOWN = 24
    # Where to go, and then how fast.
    APPROACH = 25
    RETREAT = 26
    TAKE_COVER = 27
    ESCAPE = 28
    CLIMB = 29
    JUMP_DOWN = 30
    MOVE = 31
    ALL_OUT = 32
    JUMP = 33  # across to a foe's ledge, or up to it
    OVERPOWER = 34  # a way to make an unarmed attack


class Purpose(IntEnum):
    ACTION_CHECK = 0
    ATTACK = 1
    DAMAGE = 2
    ARMOR = 3
    PARRY = 4
    BLOCK = 5
    DODGE = 6
    KNOCKOUT = 7
    RESIST_PAIN = 8
    REELING = 9
    WAKING = 10
    DYING = 11
    FATIGUE = 12
    SCATTER = 13
    REPAIR = 14
    MODE_CHANGE = 15
    EXERTION = 16
    CLIMB = 17
    CATCH_HOLD = 18
    FALL = 19
    STEALTH = 20
    AWARENESS = 21
    SURPRISE = 22
    CONDITION = 23  # any check of the conditions layer
    INCOMING_HIT = 24
    JUMP = 25
    INTUITION = 26  # Awareness, for one who expects no trouble
    TASK = 27


class Reason(IntEnum):
    BROAD_SKILL = 0
    UNTRAINED = 1
    FEAT = 2
    STANDING_MODIFIER = 3
    COMBAT_SPEC = 4
    GRAVITY = 5
    POOR_LIGHT = 6
    ACCURACY = 7
    RANK_BENEFIT = 8
    ARMOR = 9
    INJURIES = 10
    SHORT_RANGE = 11
    MEDIUM_RANGE = 12
    LONG_RANGE = 13
    RESISTANCE = 14
    DODGING_TARGET = 15
    COVER = 16
    FLANK = 17
    REAR = 18
    HIGHER_GROUND = 19
    ATTACKER_PRONE = 20
    KNEELING_TARGET = 21
    PRONE_TARGET = 22
    AIM = 23
    CHARGE = 24
    CALLED_SHOT = 25
    BURST = 26
    AUTOFIRE = 27
    MULTIPLE_ATTACKS = 28
    TWO_WEAPONS = 29
    OFF_HAND = 30
    MOVING = 31
    DRAWING = 32
    CHANGING_CLIP = 33
    HAVING_DODGED = 34
    SNEAK_ATTACK = 35
    POWER_MARTIAL_ARTS = 36
    STEALTH = 37
    DIFFICULTY = 38
    STRENGTH = 39
    WEAPON = 40
    SHIELD = 41
    SURFACE = 42
    HANDHOLDS = 43
    CLIMBING_GEAR = 44
    OVERPOWERING = 45
    HARDEST_TARGET = 46
    STEP_CAP = 47
    MINIMUM_DAMAGE = 48


@verdict
class Checked:
    who: int
    other: int  # the target of an attack, or NOBODY
    score: int
    step: int
    control: int
    total: int
    degree: Degree


@verdict
class DamageRolled:
    who: int
    total: int
    severity: Severity


@verdict
class ArmorRolled:
    who: int
    form: Form
    total: int


@verdict
class Counted:
    """A plain roll: a direction, or a number of phases."""

    who: int
    total: int


@note
class Attacking:
    who: int
    target: int
    weapon: int
    move: Move
    closing: bool = False  # it moves into reach as it attacks


@note
class Regraded:
    """Firepower against toughness changed the type of a hit's damage."""

    who: int
    before: Severity
    after: Severity


@note
class StunShaken:
    who: int
    stun: int


@note
class CaughtInBlast:
    who: int
    centimetres: int
    band: Degree
    dodged: bool


@note
class SecondaryDamage:
    who: int
    stun: int
    wound: int


@note
class Overflowed:
    """Points beyond a full track, of which every two mark a box of the next."""

    who: int
    track: Severity
    points: int


@note
class Jumped:
    who: int
    target: int
    upward: bool
    centimetres: int
    needed: int


@note
class WentProne:
    who: int
    source: int  # whose blow knocked it down, or NOBODY for one who lies down


@note
class WornOut:
    """A full track of stun, wound or fatigue is about to knock it out."""

    who: int
