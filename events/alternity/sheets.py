"""What a scenario fixes, with all that can be worked out beforehand. Lengths are centimetres."""

from events.alternity.notes import Move, Reason
from events.alternity.terms import Cover, Degree, Form, Grade, Pace, Severity, Skill, Surprise
from events.conditions.sheets import Effect
from events.core.space import Point
from events.records import sheet

METRE = 100
NO_WEAPON = -1


@sheet
class Adjustment:
    reason: Reason
    steps: int


@sheet
class Check:
    """A score, and the steps that it takes all through a fight."""

    score: int
    step: int  # the sum of the adjustments
    rank: int
    adjustments: tuple[Adjustment, ...]
    skill: int = -1  # as talents know it


@sheet
class TaskCheck:
    """One combatant's check for one task."""

    check: Check
    physical: bool
    pace: int  # hundredths of a success in one try; 0 for one who may not try


@sheet
class Dice:
    count: int
    sides: int
    bonus: int


@sheet
class DamageCode:
    dice: Dice
    severity: Severity


@sheet
class Style:
    """One way to attack with a weapon."""

    move: Move
    reason: Reason
    steps: tuple[int, ...]  # one for each attack on the shared control die
    shots: int


@sheet
class Weapon:
    """One combatant's weapon, fists or shield. Its row's number is also its `Magazine`'s."""

    name: int
    cause: int
    skill: Skill
    attack: Check
    parry: Check
    styles: tuple[Style, ...]  # the first is the plainest

    form: Form
    firepower: Grade
    damage: tuple[DamageCode, ...]  # Ordinary, Good, Amazing
    strength_bonus: int
    rank_bonus: int
    knockout_steps: int
    knocks_down: bool
    effects: tuple[Effect, ...]

    close: bool
    unarmed: bool
    thrown: bool
    scatters: bool
    light: bool
    two_handed: bool
    quick_draw: bool  # can be drawn and fired in one action
    draw_steps: int
    reach: int  # or long range
    ranges: tuple[int, ...]
    range_steps: tuple[int, ...]
    radii: tuple[int, ...]  # of a blast: inner, middle, outer

    capacity: int  # 0 where it uses no ammunition
    load_actions: int
    has_clip: bool
    clip_steps: int
    uses_per_round: int  # 0 for no limit

    parries: bool
    reacts: bool
    str_resistance: int  # its owner's, while it is in hand

    RETIRED = ("odds", "harm", "flair", "par")


@sheet
class Armor:
    layers: tuple[tuple[Dice, ...], ...]  # each by Form
    shield: tuple[int, ...]  # by Form
    toughness: Grade
    stun_shaken: int
    modes: tuple[bool, ...]  # by Medium, as are the next two
    penalties: tuple[int, ...]
    dex_resistance: tuple[int, ...]
    needs_exertion: bool

    RETIRED = ("kind",)


@sheet
class Character:
    checks: tuple[Check, ...]  # by Skill
    action_check: Check
    actions: int
    precedence: int
    stun: int
    wound: int
    mortal: int
    fatigue: int
    nerve: int  # the stun that can be borne without being overstressed
    wil_resistance: int
    last_resorts_per_check: int

    weapons: tuple[int, ...]  # those that it can attack with
    bare_hands: int
    off_hand: int
    shield: int
    blocks_with: int
    free_parries: int
    armor: Armor

    hampered: bool  # untrained in its armor: only walking and plain attacks
    resists_pain: bool
    dodges_and_acts: bool
    dodges_early: bool
    sneaks_well: bool
    conceals_well: bool
    breath_steps: int
    surprise: Surprise

    rates: tuple[int, ...]  # by Pace
    paces: tuple[tuple[Pace, ...], ...]  # by the armor's mode, slowest first
    flies: bool
    exit: Point
    long_jumps: tuple[int, ...] = ()  # by Degree, as is the next; empty for one who cannot jump
    high_jumps: tuple[int, ...] = ()
    tasks: tuple[TaskCheck, ...] = ()

    RETIRED = ("par",)


@sheet
class Camp:
    """By side."""

    friends: tuple[int, ...]
    foes: tuple[int, ...]


@sheet
class Shelter:
    name: int
    at: Point
    cover: Cover


@sheet
class Battlefield:
    low: Point
    high: Point
    shelters: tuple[Shelter, ...]
    daylight: bool
    weightless: bool
    hours_to_surgery: int
    fall_cause: int
    dying_cause: int


@sheet
class HouseRules:
    """The options that are not already worked into the other sheets."""

    step_cap: int
    reach: int
    dazed: bool
    damage_penalty_on_action_check: bool
    knockout_needs_damage: bool
    wake_restores_stun: int
    knockdown_on: int  # a Degree, or more for never
    firepower_upgrade: bool
    secondary_after_armor: bool
    shakes_stun_per_phase: bool
    area_attack_uses_rm: bool
    grenade_delay_phases: int
    autofire_repeat_target: bool
    autofire_jams: bool
    defence_before_roll: bool
    parry_replaces_declared: bool
    parry_borrows_next_round: bool
    unarmed_parries_weapons: bool
    max_action_debt: int
    # The conditions layer's checks.
    toughness_skill: Skill
    willpower_skill: Skill
    first_aid_skill: Skill
    balance_skill: Skill
    unarmed_skill: Skill
    extreme_success: Degree
    extreme_failure: Degree
    # The defaults are the rules of logs that lack these fields.
    parry_takes_phase: bool = False
    grappling: bool = False
    last_resorts_when_down: bool = True
