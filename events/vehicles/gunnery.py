"""Guns, the shots they fire, and the shields that those meet."""

from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, evolve, record
from events.vehicles.sheets import Zone
from events.vehicles.timers import NEVER, Until

#: ShieldShift rows for each ship.
SHIFTS = 6


@record
class Magazine:
    shots: int = 0  # fired so far
    ready_in: int = 0  # a round


@record
class Missile:
    """A guided shot that attacks again as round `due` ends."""

    due: int = NEVER
    who: int = NOBODY
    gun: int = 0
    target: int = NOBODY


@record
class Volley:
    """What Fire Discipline has left for a ship's coming attacks."""

    attacks: int = 0
    advantage: int = 0
    triumph: int = 0


@record
class Defense:
    fore: int = 0
    aft: int = 0
    port: int = 0
    starboard: int = 0

    @property
    def total(self) -> int:
        return self.fore + self.aft + self.port + self.starboard

    def of(self, zone: int) -> int:
        if zone <= Zone.AFT:
            return self.fore if zone == Zone.FORE else self.aft
        return self.port if zone == Zone.PORT else self.starboard

    def plus(self, other: "Defense", times: int = 1) -> "Defense":
        return Defense(
            self.fore + times * other.fore,
            self.aft + times * other.aft,
            self.port + times * other.port,
            self.starboard + times * other.starboard,
        )


@record
class Shields:
    defense: Defense = Defense()
    shifted_through: int = NEVER  # the last round in which a ShieldShift may matter


@record
class ShieldShift:
    """A zone boosted or sliced for a while."""

    zone: Zone = Zone.FORE
    amount: int = 0
    until: Until = Until()


@event
class Attack:
    """It hits with 1 net success or more. Damage follows in events of its own."""

    who: int
    target: int
    gun: int
    zone: Zone
    successes: int
    shots: int  # 0 where a guided shot comes round again
    ready_in: int


@event
class MissileSet:
    place: int
    missile: Missile


@event
class VolleySet:
    ship: int
    volley: Volley


@event
class DefenseChanged:
    ship: int
    change: Defense


@event
class ShieldShifted:
    ship: int
    place: int
    shift: ShieldShift
    through: int


@reducer(at="gun")
def fire(magazine: Magazine, event: Attack) -> Magazine:
    return Magazine(magazine.shots + event.shots, event.ready_in)


@reducer(at="place")
def set_missile(missile: Missile, event: MissileSet) -> Missile:
    return event.missile


@reducer(at="ship")
def set_volley(volley: Volley, event: VolleySet) -> Volley:
    return event.volley


@reducer(at="ship")
def change_defense(shields: Shields, event: DefenseChanged) -> Shields:
    return evolve(shields, defense=shields.defense.plus(event.change))


@reducer(at="place")
def shift_shield(shift: ShieldShift, event: ShieldShifted) -> ShieldShift:
    return event.shift


@reducer(at="ship")
def note_shift(shields: Shields, event: ShieldShifted) -> Shields:
    return evolve(shields, shifted_through=event.through)
