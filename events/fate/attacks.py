"""Attacks of every kind, and the weapons, noise and spin that go with them."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.fate.sheets import NOTHING, Skill
from events.folding import reducer
from events.records import event, record


class Shove(IntEnum):
    HOLDS = 0
    KNEELING = 1
    HANGING = 2
    THROWN_OFF = 3
    PUSHED_AWAY = 4


@record
class Hand:
    weapon: int = NOTHING


@record
class Ammunition:
    """One row for each Weapon."""

    left: int = 0


@record
class Alarm:
    raised: bool = False


@record
class Spin:
    owner: int = NOBODY


@event
class Attack:
    who: int
    target: int
    weapon: int
    effort: int
    defense: int
    shifts: int


@event
class SocialAttack:
    who: int
    target: int
    skill: Skill
    effort: int
    defense: int
    shifts: int


@event
class Pushed:
    who: int
    target: int
    effort: int
    defense: int
    result: Shove


@event
class Poisoned:
    who: int
    poison: int
    shifts: int


@event
class PoisonServed:
    who: int
    poison: int


@event
class PoisonNoticed:
    who: int


@event
class WeaponDrawn:
    who: int
    weapon: int


@event
class ShotSpent:
    weapon: int
    left: int


@event
class AlarmRaised:
    who: int


@event
class SpinChanged:
    owner: int


@reducer(at="who")
def draw(hand: Hand, event: WeaponDrawn) -> Hand:
    return Hand(event.weapon)


@reducer(at="weapon")
def spend_shot(ammunition: Ammunition, event: ShotSpent) -> Ammunition:
    return Ammunition(event.left)


@reducer()
def raise_alarm(alarm: Alarm, event: AlarmRaised) -> Alarm:
    return Alarm(True)


@reducer()
def change_spin(spin: Spin, event: SpinChanged) -> Spin:
    return Spin(event.owner)
