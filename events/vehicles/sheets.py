"""What a scenario fixes: ships, crews, guns and options."""

from enum import IntEnum

from events.conditions.sheets import Effect
from events.core.roster import NOBODY
from events.records import record, sheet

LARGEST_SMALL_SHIP = 4  # by silhouette
FARTHEST = 1_000_000  # the ends of a line that nothing bounds


class Band(IntEnum):
    CLOSE = 0
    SHORT = 1
    MEDIUM = 2
    LONG = 3
    EXTREME = 4


class Zone(IntEnum):
    """A defense zone, and the firing arc on the same side. Small ships have the first two."""

    FORE = 0
    AFT = 1
    PORT = 2
    STARBOARD = 3


class Station(IntEnum):
    PILOT = 0
    COPILOT = 1
    GUNNER = 2
    ENGINEER = 3
    CO_PILOT = COPILOT


class Skill(IntEnum):
    PILOTING = 0
    GUNNERY = 1
    ASTROGATION = 2
    COMPUTERS = 3
    MECHANICS = 4
    PERCEPTION = 5
    COOL = 6
    LEADERSHIP = 7
    DISCIPLINE = 8
    VIGILANCE = 9
    ATHLETICS = 10
    RESILIENCE = 11
    MEDICINE = 12
    BRAWL = 13


@record
class Training:
    characteristic: int
    rank: int
    modifier: int = 0  # boost dice; setback dice if negative
    of_the_group: bool = False  # a minion skill, whose rank goes by the living members


@record
class TaskCheck:
    skill: int
    difficulty: int


@sheet
class Ship:
    silhouette: int
    small: bool
    top_speed: int
    handling: int
    armor: int
    hull_threshold: int  # of one member, in a minion group
    strain_threshold: int
    massive: int
    sensors: int  # a Band, or -1 for none
    hyperdrive: bool
    repair_kit: bool
    minions: int  # the group's members at the start; 0 for a single ship
    expendable: bool  # destroyed, not disabled, above its hull threshold
    crew: tuple[int, ...]
    guns: tuple[int, ...]
    first_part: int

    RETIRED = ("best_range", "broadsides")


@sheet
class Crew:
    """There is a row for every combatant; a ship's is blank."""

    ship: int = NOBODY
    skills: tuple[Training, ...] = ()  # by Skill, and then those that no fight rolls
    strain_threshold: int = 0
    player: bool = False
    surprised: bool = False
    toughness: Skill = Skill.RESILIENCE


@sheet
class Gun:
    ship: int
    name: int  # among the names of "guns"
    cause: int
    part: int
    gunner: int  # whom it is assigned to, or NOBODY
    damage: int
    crit: int  # 0 where it cannot inflict criticals
    reach: int  # the greatest distance
    arcs: int  # a bit for each Zone
    accurate: int
    inaccurate: int
    linked: int
    auto_fire: bool
    breach: int
    ion: bool
    blast: int
    guided: int
    ammo: int  # 0 for unlimited
    slow_firing: int
    tractor: int
    vicious: int
    on_hit: tuple[Effect, ...]


@sheet
class Space:
    """Where the fight takes place."""

    has_terrain: bool
    terrain: int  # setback dice
    atmosphere: bool
    has_large_ships: bool
    strain_cause: int
    threat_cause: int
    critical_cause: int
    collision_cause: int
    first: int = -FARTHEST  # the positions at the ends of the line
    last: int = FARTHEST
    tasks: tuple[TaskCheck, ...] = ()


@sheet
class Options:
    published: bool
    count_first_success: bool
    station_change_cost: int
    called_shot_rounds: int
    hulk_criticals: bool
    revive_on_repair: bool
    vicious_on_ships: bool
    half_threshold_difficulty: int
    strain_repair_per_success: bool
    copilot_removes_dice: bool
    jump_difficulty: int
    jump_min_rounds: int
    jam_rounds: int
    hidden_stats: bool
    stance_needs_speed: bool
    escape_distance: int
    # The conditions layer's checks, in this system's terms.
    willpower_skill: Skill
    first_aid_skill: Skill
    unarmed_skill: Skill
    balance_skill: Skill
    extreme_success: int
    extreme_failure: int
    dying_threshold: int  # times the strain threshold
    odd_dc_setback: int
    failed_repair_counts: bool = True  # as the hull's one repair
    repeat_jury_rig: bool = True  # as in logs that do not say
    assists_lapse: bool = False  # likewise
    most_assists: int = 1_000_000  # likewise
