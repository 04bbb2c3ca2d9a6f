"""What a roll-and-keep scenario fixes: characters, their weapons, and the table's rules."""

from enum import IntEnum

from events.conditions.sheets import Effect
from events.core.space import Box, Point
from events.records import record, sheet
from events.rollkeep.notes import Pool, Reason

NO_SKILL = NO_WEAPON = UNLIMITED = -1
ENDLESS = Box(Point(-(10**7), -(10**7)), Point(10**7, 10**7))


class Ability(IntEnum):
    STRENGTH = 0
    AGILITY = 1
    ENDURANCE = 2
    INTELLIGENCE = 3
    WILLPOWER = 4
    PERCEPTION = 5


class Check(IntEnum):
    """The tests that a fight can call for, attacks aside."""

    INITIATIVE = 0
    STEALTH = 1
    AWARENESS = 2
    FAST_DRAW = 3
    SPEED_LOAD = 4
    FIRST_AID = 5
    GRAPPLE = 6
    THROW = 7
    TOUGHNESS = 8
    WILLPOWER = 9
    BALANCE = 10


class Cover(IntEnum):
    NONE = 0
    HALF = 1
    HEAVY = 2


class Light(IntEnum):
    GOOD = 0
    LOW = 1
    DARK = 2


@record
class Adjustment:
    reason: Reason
    dice: Pool


@sheet
class Knack:
    """How one character makes one test, before anything has happened in the fight."""

    ability: Ability
    score: int
    skill: int  # among the names of "skills"; NO_SKILL for a resistance test
    rank: int
    adjustments: tuple[Adjustment, ...]
    pool: Pool  # all of the above, added up
    explodes: bool
    number: int = NO_SKILL  # its ability and skill, as talents know them


@sheet
class Weapon:
    """One weapon of one fighter. Its `Magazine` has the same row number."""

    name: int  # among the names of "weapons"
    cause: int
    knack: int
    damage: Pool
    damage_adjustments: tuple[Adjustment, ...]
    melee: bool
    range: int
    longest_range: int
    shots: int  # 0 for a weapon that uses none
    hands: int  # 0 for one that is always ready
    on_hit: tuple[Effect, ...]

    RETIRED = ("usual_attack", "usual_damage", "damage_for_a_die", "damage_for_the_head")


@sheet
class Traits:
    """The advantages and disadvantages that act during a fight."""

    pain: int = 0  # added to a wound penalty
    ambidextrous: bool = False
    danger_sense: bool = False
    blind: bool = False
    deaf: bool = False
    hemophiliac: bool = False
    feared: tuple[int, ...] = ()
    fears_the_place: bool = False
    acute_senses: int = 0
    combat_rank_cap: int = UNLIMITED  # in a battlesuit


@sheet
class Fighter:
    agility: int
    endurance: int
    cool: int  # the wound penalty that it can bear while Demoralized
    speed: int
    armor: int
    defense: int  # the threshold to hit it
    dodge: int
    band_limits: tuple[int, ...]  # the most wounds of each Band but the last
    knacks: int  # the row of its first Knack; one for each Check follows, then one for each task
    unarmed: int  # its weapons are the rows from this to `last_weapon`
    last_weapon: int
    off_hand: int
    tires_every: int
    rear: int  # which way along x it backs off from someone on its own spot
    ambusher: bool
    ruthless: bool  # it will attack those who are down
    monster: bool  # it never surrenders

    RETIRED = ("punch", "aid_chance")


@record
class Challenge:
    """What a task asks of each try."""

    threshold: int
    most_raises: int
    trained_only: bool


@sheet
class Options:
    ten_dice_rule: bool
    initiative_each_round: bool
    wounds_lower_rank: bool
    light: Light
    light_threshold: int
    cover_thresholds: tuple[int, ...]  # by Cover
    long_range: int
    extreme_range: int
    spot_thresholds: tuple[int, ...]  # by Spot
    head_damage: Pool
    limb_armor: int  # percent
    margin_step: int  # 0 where the margin adds no damage
    aim_bonus: Pool
    off_hand_penalty: Pool
    reach: int
    escape_distance: int
    ready_threshold: int
    first_aid_threshold: int
    first_aid_heals: Pool
    paralysis_threshold: int
    phobia_threshold: int
    phobia_rounds: int
    extreme_success: int
    extreme_failure: int
    defense_by_agility: bool = False  # the first release's logs do not say
    unskilled_explodes: bool = True
    bounds: Box = ENDLESS
    map_cover_thresholds: tuple[int, ...] = ()  # by MapCover
    challenges: tuple[Challenge, ...] = ()  # by task
    raise_step: int = 5
    carrying_speed: int = 50  # percent
