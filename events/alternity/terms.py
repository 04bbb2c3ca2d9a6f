"""The game's own words. Logs store the numbers, so members are only ever added."""

from enum import IntEnum


class Degree(IntEnum):
    """A check that cannot fail outright calls FAILURE "Marginal"."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    ORDINARY = 2
    GOOD = 3
    AMAZING = 4


class Profession(IntEnum):
    NONE = 0
    COMBAT_SPEC = 1
    FREE_AGENT = 2
    DIPLOMAT = 3
    TECH_OP = 4
    MINDWALKER = 5
    NONPROFESSIONAL = NONE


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
    TOTAL_DARKNESS = DARK


class Gravity(IntEnum):
    NORMAL = 0
    LIGHT = 1
    ZERO = 2
    ZERO_G = ZERO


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


class Hiding(IntEnum):
    SEEN = 0
    SNEAK = 1
    CONCEAL = 2


class Surprise(IntEnum):
    READY = 0
    SURPRISED = 1
    CHECK = 2  # surprised unless an Awareness-intuition check succeeds


class Cost(IntEnum):
    """What pays for a parry or a block."""

    REFUSED = 0
    THIS_ACTION = 1  # the normal form
    NEXT_ACTION = 2  # the reaction form
    NEXT_ROUND = 3
    FREE = 4
    PREPAID = 5  # by a guarded attack
    HALF_THIS_ACTION = 6  # the attack that shares it takes the two-weapon penalty
    HALF_NEXT_ACTION = 7


class Skill(IntEnum):
    """Those that matter in a fight: each broad skill and then its specialties, to `JUMP`."""

    ARMOR_OPERATION = 0
    OPERATION = 1
    SHIELD = 2
    ATHLETICS = 3
    CLIMB = 4
    THROW = 5
    HEAVY_WEAPONS = 6
    DIRECT_FIRE = 7
    INDIRECT_FIRE = 8
    MELEE_COMBAT = 9
    BLADE = 10
    BLUDGEON = 11
    POWERED = 12
    POWER_MARTIAL_ARTS = 13
    NATURAL = 14
    ACROBATICS = 15
    DEFENSIVE_MARTIAL_ARTS = 16
    DODGE = 17
    FALL = 18
    FLIGHT = 19
    ZERO_G = 20
    MODERN_RANGED = 21
    PISTOL = 22
    RIFLE = 23
    SMG = 24
    SHOTGUN = 25
    PRIMITIVE_RANGED = 26
    BOW = 27
    CROSSBOW = 28
    FLINTLOCK = 29
    SLING = 30
    STEALTH = 31
    SNEAK = 32
    CONCEAL = 33
    STAMINA = 34
    ENDURANCE = 35
    RESIST_PAIN = 36
    MOVEMENT = 37
    RACE = 38
    SWIM = 39
    KNOWLEDGE = 40
    FIRST_AID = 41
    TECHNICAL_SCIENCE = 42
    REPAIR = 43
    AWARENESS = 44
    PERCEPTION = 45
    INTUITION = 46
    RESOLVE = 47
    MENTAL_RESOLVE = 48
    PHYSICAL_RESOLVE = 49
    JUMP = 50
    AIR_MANEUVERABILITY = 51
    WATER_MANEUVERABILITY = 52
