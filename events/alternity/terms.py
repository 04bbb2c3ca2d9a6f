"""The game's own words. Logs store the numbers, so members are only ever added."""

from enum import IntEnum


class Degree(IntEnum):
    """A check that cannot fail outright calls FAILURE "Marginal"."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    ORDINARY = 2
    GOOD = 3
    AMAZING = 4


class Ability(IntEnum):
    STR = 0
    DEX = 1
    CON = 2
    INT = 3
    WIL = 4
    PER = 5


class Profession(IntEnum):
    NONE = 0
    COMBAT_SPEC = 1
    FREE_AGENT = 2
    DIPLOMAT = 3
    TECH_OP = 4
    MINDWALKER = 5


class Species(IntEnum):
    HUMAN = 0
    FRAAL = 1
    MECHALUS = 2
    SESHEYAN = 3
    TSA = 4
    WEREN = 5
    OTHER = 6


class Phase(IntEnum):
    AMAZING = 0
    GOOD = 1
    ORDINARY = 2
    MARGINAL = 3


class Severity(IntEnum):
    """The type of damage, and the track that it is marked on."""

    NONE = 0
    STUN = 1
    WOUND = 2
    MORTAL = 3


class Form(IntEnum):
    LI = 0
    HI = 1
    EN = 2


class Grade(IntEnum):
    """Of firepower and toughness."""

    ORDINARY = 0
    GOOD = 1
    AMAZING = 2


class Band(IntEnum):
    SHORT = 0
    MEDIUM = 1
    LONG = 2
    BEYOND = 3


class Cover(IntEnum):
    NONE = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3
    TOTAL = 4  # only indirect fire, a throw or a close attack gets past it


class Light(IntEnum):
    DAYLIGHT = 0
    TWILIGHT = 1
    MOONLIGHT = 2
    DARK = 3


class Gravity(IntEnum):
    NORMAL = 0
    LIGHT = 1
    ZERO = 2


class Pace(IntEnum):
    WALK = 0
    RUN = 1
    SPRINT = 2
    EASY_SWIM = 3
    SWIM = 4
    GLIDE = 5
    FLY = 6
    SNEAK = 7
    CLIMB = 8
    JUMP = 9


class Medium(IntEnum):
    """What one moves through, and the mode of armor that suits it."""

    GROUND = 0
    AIR = 1
    WATER = 2
