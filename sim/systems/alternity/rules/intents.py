"""What lasts only for one phase: secret declarations, and hits whose effects are still to come."""

from events.alternity.notes import Move
from events.alternity.sheets import NO_WEAPON
from events.alternity.terms import Degree, Pace
from sim.plugin import NOBODY, record


@record
class Intent:
    """The declared action. `move` is ATTACK whatever the style, or else a remedy or a chore."""

    move: int = Move.WAIT
    target: int = NOBODY
    option: int = NO_WEAPON  # the weapon, where there is one
    style: int = 0
    draws: bool = False
    reloads: bool = False
    split: bool = False  # it shares its action with an off-hand parry
    guarding: bool = False  # that parry is paid for, and still to come
    parried: bool = False  # in this phase, and not for free


@record
class Sweep:
    """The targets of a multiple attack after the first."""

    second: int = NOBODY
    third: int = NOBODY
    fourth: int = NOBODY


@record
class Stride:
    """The declared movement, and the free actions that go with an `Intent`."""

    move: int = Move.WAIT
    toward: int = NOBODY  # a combatant, or the number of a shelter, a place or a square
    pace: Pace = Pace.WALK
    all_out: bool = False
    to_shoot: bool = False  # on a map, it follows a foe only until it has a shot
    square: int = 0  # of a map, as it was offered
    motive: int = 0  # and why
    percent: int = 0  # of the full rate, once its checks have been rolled
    dodges: bool = False
    changes_mode: bool = False
    mode: int = 0


@record
class Outlook:
    """What a combatant sees as it declares."""

    nearest: int = NOBODY  # of the foes who stand in sight
    gap: int = 0  # to that foe, squared
    out_of_range: bool = False  # that foe is, for the weapon in hand
    has_a_shot: bool = False  # at that foe, and so on the way to anywhere
    patient: int = NOBODY  # the nearest ally who needs first aid
    settled: bool = False  # it has no reason to go anywhere


@record
class Mark:
    """What the allies of the one who is declaring have declared against this combatant."""

    attacks: int = 0


@record
class Threat:
    """The attack that a defender is answering."""

    weapon: int = NO_WEAPON
    degree: Degree = Degree.FAILURE
    attacker: int = NOBODY


@record
class Shock:
    hurt: bool = False
    stun_shaken: int = 0


@record
class Blow:
    """A hit that may yet knock out, knock down or bring a condition. The rows are one queue."""

    target: int = NOBODY
    source: int = NOBODY
    weapon: int = NO_WEAPON
    degree: Degree = Degree.FAILURE
    marked: bool = False
    overpowers: bool = False


SCRATCH = {Intent: 1, Sweep: 1, Stride: 1, Outlook: 1, Mark: 1, Threat: 1, Shock: 1, Blow: 4}
