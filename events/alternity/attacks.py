"""Attacks and parries, what is in hand, and what is left to fire."""

from events.alternity.actions import NEVER
from events.alternity.sheets import NO_WEAPON
from events.alternity.terms import Cost, Degree, Hiding, Medium
from events.core.space import Point
from events.folding import reducer
from events.records import event, evolve, record


@record
class Stance:
    held: int = NO_WEAPON
    mode: Medium = Medium.GROUND  # the armor's
    hiding: Hiding = Hiding.SEEN
    stealth: Degree = Degree.FAILURE  # this round's check


@record
class Magazine:
    shots: int = 0
    clips: int = 0
    jammed: bool = False
    loading: int = 0  # actions already spent on it
    used_in: int = NEVER
    uses: int = 0


@record
class Grenade:
    """One that has landed, where `grenade_delay_phases` keeps it waiting."""

    weapon: int = NO_WEAPON
    at: Point = Point()
    due: int = NEVER


@event
class Attack:
    """`degree` is final, but for the target's parry or last resort."""

    who: int
    target: int
    weapon: int
    degree: Degree


@event
class Parry:
    """A block is a parry with defensive martial arts."""

    who: int
    attacker: int
    weapon: int
    cost: Cost
    degree: Degree
    stopped: bool


@event
class Fired:
    who: int
    weapon: int
    shots: int


@event
class WeaponUsed:
    """Counted only under `weapon_action_cap`."""

    weapon: int
    round: int
    uses: int


@event
class LoadingBegun:
    who: int
    weapon: int


@event
class Reloaded:
    who: int
    weapon: int
    shots: int


@event
class JamChanged:
    who: int
    weapon: int
    jammed: bool


@event
class Drew:
    who: int
    weapon: int


@event
class ModeChanged:
    who: int
    mode: Medium


@event
class StayedHidden:
    who: int
    stealth: Degree


@event
class Revealed:
    who: int


@event
class Landed:
    """Where a throw or an indirect shot came down."""

    who: int
    weapon: int
    at: Point
    metres_off: int


@event
class FuseLit:
    slot: int
    grenade: Grenade


@event
class Exploded:
    who: int
    weapon: int
    at: Point


@reducer(at="weapon")
def fire(magazine: Magazine, event: Fired) -> Magazine:
    return evolve(magazine, shots=magazine.shots - event.shots)


@reducer(at="weapon")
def count_use(magazine: Magazine, event: WeaponUsed) -> Magazine:
    return evolve(magazine, used_in=event.round, uses=event.uses)


@reducer(at="weapon")
def begin_loading(magazine: Magazine, event: LoadingBegun) -> Magazine:
    return evolve(magazine, loading=magazine.loading + 1)


@reducer(at="weapon")
def reload(magazine: Magazine, event: Reloaded) -> Magazine:
    return evolve(magazine, shots=event.shots, clips=magazine.clips - 1, loading=0)


@reducer(at="weapon")
def change_jam(magazine: Magazine, event: JamChanged) -> Magazine:
    return evolve(magazine, jammed=event.jammed)


@reducer(at="who")
def draw(stance: Stance, event: Drew) -> Stance:
    return evolve(stance, held=event.weapon)


@reducer(at="who")
def change_mode(stance: Stance, event: ModeChanged) -> Stance:
    return evolve(stance, mode=event.mode)


@reducer(at="who")
def stay_hidden(stance: Stance, event: StayedHidden) -> Stance:
    return evolve(stance, stealth=event.stealth)


@reducer(at="who")
def reveal(stance: Stance, event: Revealed) -> Stance:
    return evolve(stance, hiding=Hiding.SEEN)


@reducer(at="slot")
def light_fuse(grenade: Grenade, event: FuseLit) -> Grenade:
    return event.grenade
