"""Choices, purposes and reasons by number, and the notes that explain a battle."""

from enum import IntEnum

from events.core.notes import Choice
from events.core.roster import NOBODY
from events.records import note, record, verdict
from events.vehicles.sheets import Skill, Zone


class Move(IntEnum):
    END_TURN = 0

    # Maneuvers.
    ACCELERATE = 1
    DECELERATE = 2
    FLY = 3
    EVADE = 4
    STAY_ON_TARGET = 5
    PUNCH_IT = 6
    NAVIGATE_TERRAIN = 7  # an action in the published rules
    ANGLE_SHIELDS = 8
    AIM = 9
    CALL_SHOT = 10
    ASSIST = 11
    CHANGE_STATION = 12

    # Actions.
    ATTACK = 20
    GAIN_ADVANTAGE = 21
    PLOT_COURSE = 22
    COPILOT = 23
    JAM = 24
    BOOST_SHIELDS = 25
    FIRE_DISCIPLINE = 26
    SCAN = 27
    SLICE = 28
    REPAIR_HULL = 29
    REPAIR_STRAIN = 30
    REPAIR_CRITICAL = 31
    MANUAL_REPAIR = 32
    JURY_RIG = 33
    JUMP = 34
    SPOOF_MISSILES = 35
    REGAIN_CONTROL = 36
    BREAK_TRACTOR = 37
    USE_SENSORS = 38  # leads to SCAN, SLICE or JAM
    PURSUE = 39  # leads to GAIN_ADVANTAGE

    # The details of another choice.
    SUFFER_STRAIN = 50
    GIVE_UP_ACTION = 51
    MOVE = 52
    BEARING = 53
    UPGRADES = 54
    SHIFT = 55
    WEAPON = 56
    ZONE = 57
    COMPONENT = 58
    ALLY = 59
    SKILL = 60
    PASS = 61

    # What advantage and triumph buy. `Choice.amount` is the advantage paid; 0 means triumph.
    EXTRA_HIT = 70
    CRITICAL = 71
    BLAST = 72
    GUIDE = 73
    DISABLE_COMPONENT = 74
    DESTROY_COMPONENT = 75
    JAM_ANOTHER = 76
    READ_DAMAGE = 77
    OVERLOAD = 78
    SHUT_DOWN_WEAPON = 79
    SPOOF_HARDER = 80
    KEEP_UP_PRESSURE = 81
    BOOST_NEXT_ALLY = 82
    BOOST_ALLY = 83
    FREE_MANEUVER = 84
    HINDER_TARGET = 85
    IGNORE_TERRAIN = 86
    FREE_PILOT_MANEUVER = 87
    BREAK_AIM = 88
    UPGRADE_ALLY = 89
    ENDANGER_TARGET = 90

    # What threat and despair buy. `Choice.amount` is the threat paid; 0 means despair.
    STRAIN_SHIP = 100
    LOSE_SPEED = 101
    LOSE_BENEFIT = 102
    OPPONENT_MANEUVER = 103
    BOOST_TARGET = 104
    HINDER_ACTION = 105
    SLOT_LAST = 106
    WEAPON_OFFLINE = 107
    ENDANGER_CHECK = 108
    COLLISION = 109


class Purpose(IntEnum):
    INITIATIVE = 0
    ATTACK = 1
    GUIDED_ATTACK = 2
    CRITICAL = 3
    NAVIGATE_TERRAIN = 4
    GAIN_THE_ADVANTAGE = 5
    PLOT_COURSE = 6
    COPILOT = 7
    JAMMING = 8
    BOOST_SHIELDS = 9
    FIRE_DISCIPLINE = 10
    SCAN_THE_ENEMY = 11
    SLICE_ENEMY_SYSTEMS = 12
    DAMAGE_CONTROL = 13
    MANUAL_REPAIR = 14
    JURY_RIG = 15
    JUMP_TO_HYPERSPACE = 16
    SPOOF_MISSILES = 17
    REGAIN_CONTROL = 18
    BREAK_TRACTOR = 19
    SECOND_TRY = 20


class Reason(IntEnum):
    # Difficulty dice.
    DIFFICULTY = 0
    SILHOUETTE = 1
    AUTO_FIRE = 2
    COUNTER = 3
    # Boost dice, or setback dice where the amount is negative.
    STANDING_MODIFIER = 10
    HANDLING = 11
    DEFENSE = 12
    ACCURATE = 13
    INACCURATE = 14
    AIM = 15
    CALLED_SHOT = 16
    FIRE_DISCIPLINE = 17
    TERRAIN = 18
    SHAKEN = 19
    SPIN = 20
    BOOSTED = 21
    HINDERED = 22
    ODD_DC = 23
    # Ability upgrades.
    STAY_ON_TARGET = 30
    TARGET_HOLDS_COURSE = 31
    TRIUMPH = 32
    # Difficulty upgrades, or downgrades where the amount is negative.
    OWN_EVASION = 40
    TARGET_EVADES = 41
    SPOOFED = 42
    ENDANGERED = 43
    SPEED_AND_SIZE = 44
    COPILOT = 45
    # Points on a critical roll.
    EARLIER_CRITICALS = 50
    EXTRA_CRITICALS = 51
    VICIOUS = 52
    COLLISION_DEFENSE = 53
    JURY_RIGGED = 54


@record
class Pool:
    """The dice of one check, in the order in which they are rolled."""

    proficiency: int = 0
    ability: int = 0
    boost: int = 0
    challenge: int = 0
    difficulty: int = 0
    setback: int = 0


@note
class Gathered:
    """Comes just before a pool's dice."""

    ONCE_NAMED = (("skill", Skill),)

    who: int
    skill: int  # a Skill, or past those, among the names of "skills"
    characteristic: int
    rank: int
    pool: Pool


@verdict
class Checked:
    """After cancelling. `successes` is negative where failures are left over."""

    who: int
    successes: int
    advantage: int
    threat: int
    triumph: int
    despair: int
    pool: Pool


@verdict
class CriticalRolled:
    who: int
    total: int
    target: int = NOBODY


@note
class Firing:
    who: int
    target: int
    gun: int
    zone: Zone
    guided: bool


@note
class Struck:
    """One hit's arithmetic."""

    target: int
    damage: int
    successes: int
    armor: int
    breach: int
    hits: int
    blast: bool


@note
class AssistsLapsed:
    who: int


@note
class Spent:
    who: int
    choice: Choice
