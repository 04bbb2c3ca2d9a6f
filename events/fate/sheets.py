"""What a Fate scenario fixes: characters, weapons, poisons, zones, aspects and house rules."""

from enum import IntEnum

from events.conditions.sheets import Effect
from events.core.roster import NOBODY
from events.records import sheet

#: Stands for no weapon, poison, zone or name.
NOTHING = -1
#: The `most_shifts` of a weapon that has no limit.
NO_CAP = 1000
#: A set of skills has a bit for each, in two words.
SKILLS_IN_A_WORD = 60
MOST_SKILLS = 2 * SKILLS_IN_A_WORD  # with those of a table's own


class Skill(IntEnum):
    # The five kinds of weapon come first, so that they index armor.
    MELEE_COMBAT = 0
    THROWN = 1
    BOWS = 2
    FIREARMS = 3
    ENERGY_WEAPONS = 4
    RANGED_COMBAT = 5
    DEFENSE = 6
    MIGHT = 7
    ATHLETICS = 8
    SPEED = 9
    ACROBATICS = 10
    EYE_HAND = 11
    ALERTNESS = 12
    ENDURANCE = 13
    RESOLVE = 14
    INTIMIDATION = 15
    DECEIT = 16
    SPOKEN = 17
    DIPLOMACY = 18
    CONVINCING = 19
    EMPATHY = 20
    LEADERSHIP = 21
    STEALTH = 22
    BURGLARY = 23
    DRIVING = 24
    PILOTING = 25
    OUTDOORSMAN = 26
    RIDING = 27
    SNARES = 28
    INVESTIGATION = 29
    MEDICINE = 30
    POISONS = 31
    RESOURCES = 32
    HUMANITIES = 33
    ARTS = 34
    GENERAL_SCIENCE = 35
    COMPUTER_SOFTWARE = 36
    ELECTRONICS = 37
    MECHANICAL = 38
    # The sheets of a log may stop short of these.
    PICK_LOCKS = 39
    DISABLE_SECURITY_SYSTEMS = 40
    SLEIGHT_OF_HAND = 41
    CARS = 42
    MOTORCYCLES = 43
    HEAVY_TRUCKS = 44
    HEAVY_MACHINERY = 45
    PLANES = 46
    HELICOPTERS = 47
    LIGHTER_THAN_AIR = 48
    WATERCRAFT = 49
    STAYING_OUT_OF_SIGHT = 50
    MOVING_SILENTLY = 51
    MIXING_INTO_A_CROWD = 52
    READING_EMOTIONS = 53
    UNDERSTANDING_BACKGROUNDS = 54
    CONTACTING_NETWORK = 55
    INFORMATION_GATHERING = 56
    DISGUISE = 57
    FORGERY = 58
    HACKING = 59
    ROBOTICS_PROGRAMMING = 60
    AUTOMATION = 61
    RADIO_AND_RECORDING = 62
    ELECTRONICS_ENERGY_WEAPONS = 63
    COMPUTER_HARDWARE = 64
    SURGERY_AND_FIELD_MEDICINE = 65
    DIAGNOSTIC_MEDICINE = 66
    ENGINES = 67
    MECHANICAL_FIREARMS = 68
    CONSTRUCTION = 69
    BASIC_MECHANICS = 70
    PHYSICS_AND_MATH = 71
    CHEMISTRY = 72
    BOTANY_AND_ZOOLOGY = 73
    EVERYTHING_ELSE = 74
    HISTORY = 75
    LAW = 76
    LANGUAGES = 77
    LITERATURE = 78
    PERFORMING = 79
    DRAWING = 80
    TRACKING = 81


class Track(IntEnum):
    HEALTH = 0
    SOCIAL = 1


class Severity(IntEnum):
    NONE = 0
    STRESS = 1  # a plain box
    MILD = 2
    MODERATE = 3
    SEVERE = 4
    DONE = 5


class StressMode(IntEnum):
    GRADED = 0
    SOTC = 1
    CUMULATIVE = 2


class Conflict(IntEnum):
    MIXED = 0
    PHYSICAL = 1
    SOCIAL = 2


class Limit(IntEnum):
    """What a compel, or an ambush, takes away for a round."""

    ACTION = 0
    ATTACK = 1
    DEFENSE = 2
    MOVEMENT = 3


class Mark(IntEnum):
    """The aspects that a fight can put on anyone. A character's own follow these."""

    MILD_INJURY = 0
    MODERATE_INJURY = 1
    SEVERE_INJURY = 2
    MILD_SHOCK = 3
    MODERATE_SHOCK = 4
    SEVERE_SHOCK = 5
    OFF_BALANCE = 6
    RATTLED = 7
    KNEELING = 8
    HANGING = 9


@sheet
class TaskCheck:
    skill: int
    difficulty: int


@sheet
class HouseRules:
    conflict: Conflict
    stress_mode: StressMode
    consequence_penalties: tuple[int, ...]  # by Severity
    plain_point_bonus: bool
    share_free_tags: bool
    concession: bool
    initiative_each_round: bool
    range_penalty: int
    assailant_penalty: int
    ignored_defense: int
    spin: bool
    minions_roll_defense: bool
    poison_resist_roll: bool
    escape_shifts: int
    fall_cause: int
    # These defaults are for logs that lack them.
    poison_kills_outright: bool = False
    intimidation_spreads: bool = False
    declarations_bind: bool = False
    tasks: tuple[TaskCheck, ...] = ()  # how each is rolled


@sheet
class ConditionSkills:
    """How the conditions layer's checks are made. Of several skills, the best is used."""

    toughness: tuple[Skill, ...]
    willpower: tuple[Skill, ...]
    first_aid: tuple[Skill, ...]
    balance: tuple[Skill, ...]
    unarmed: tuple[Skill, ...]
    cool: tuple[Skill, ...]
    extreme_success: int
    extreme_failure: int


@sheet
class Character:
    ratings: tuple[int, ...]  # by Skill, and then by the names of "skills"
    modifiers: tuple[int, ...]  # by Skill
    initiative_modifier: int
    tracks: tuple[int, ...]  # boxes, by Track
    armor: tuple[int, ...]  # by kind of weapon
    weapons: tuple[int, ...]  # rows of Weapon
    social_attacks: tuple[Skill, ...]
    social_causes: tuple[int, ...]  # of harm, in the same order
    physical_maneuvers: tuple[Skill, ...]
    social_maneuvers: tuple[Skill, ...]
    concedes_at: Severity  # automated play's habit; NONE for never
    hears_shots: bool
    quality: int  # 0 for anyone but minions
    members: int
    resistance: int
    leader: int  # whom these minions are attached to
    followers: int  # the minions attached to this leader


@sheet
class Weapon:
    """One that somebody carries."""

    name: int
    cause: int
    skill: Skill
    modifier: int
    range: int  # zones
    most_shifts: int
    shots: int  # 0 for no limit
    unarmed: bool
    improvised: bool
    light: bool
    single_target: bool
    lethal: bool
    loud: bool
    poison: int
    on_hit: tuple[Effect, ...]


@sheet
class Poison:
    name: int
    cause: int
    strength: int
    lethal: bool
    topical: bool
    difficulty: int  # to notice it
    victims: tuple[int, ...]  # none where it works on anyone


@sheet
class Dose:
    """A poison slipped to someone, who may notice it."""

    who: int
    round: int
    poison: int
    modifier: int


@sheet
class Compel:
    who: int
    round: int
    aspect: int
    limit: Limit


@sheet
class Ambush:
    side: int
    sneak: int = NOBODY  # who rolls Stealth for the side; NOBODY where the effort is given
    effort: int = 0


@sheet
class Zone:
    """Each tuple is by the other zone."""

    RETIRED = ("costs",)

    name: int
    edge: bool
    exit: bool
    distances: tuple[int, ...]  # in zones
    first_steps: tuple[int, ...]  # along the cheapest way
    borders: tuple[int, ...]  # NOTHING where the two are not linked


@sheet
class Aspect:
    """A place for an aspect, held or not. Sets of skills have a bit for each."""

    holder: int  # a combatant, or for the scene the number after the last
    slot: int  # among the holder's
    name: int
    helps: int  # the holder's rolls; on the scene, anyone's
    exposes: int  # an opponent's rolls
    zone: int = NOTHING  # of the scene's: only there
    side: int = NOBODY  # of the scene's: only for them
    also_helps: int = 0  # the second word of `helps`
    also_exposes: int = 0


@sheet
class AspectHolder:
    first: int  # its first row of Aspect
