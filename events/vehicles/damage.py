"""Hull trauma, system strain, criticals and broken components."""

from enum import IntEnum

from events.folding import reducer
from events.records import event, evolve, harm, record
from events.vehicles.gunnery import Defense
from events.vehicles.timers import NEVER, Until

#: Critical rows for each ship. With so many on record, any further roll obliterates it.
CRITICAL_PLACES = 20
NO_PART = -1


class Fault(IntEnum):
    """The rows of the critical table."""

    NONE = 0
    STRESS = 1
    SHAKEN = 2
    SHIELD_DRAIN = 3
    VEER = 4
    SPIN = 5
    PART_OFFLINE = 6
    SHIELD_FADE = 7
    NAVIGATION_OUT = 8
    POWER_SURGE = 9
    ZONE_COLLAPSE = 10
    DRIVE_DAMAGE = 11
    SHIELD_BURNOUT = 12
    DRIVE_DEAD = 13
    PART_WRECKED = 14
    HULL_TORN = 15
    FRAME_WEAKENED = 16
    BLAZE = 17
    COMING_APART = 18
    OBLITERATED = 19


class Component(IntEnum):
    """A ship's Part rows come in this order; one for each gun follows."""

    DRIVE = 0
    SHIELDS = 1
    JUMP_DRIVE = 2


class Exertion(IntEnum):
    """Why a ship takes strain, where the name of its cause does not say."""

    NONE = 0
    SECOND_MANEUVER = 1
    PUNCH_IT = 2
    BOOSTED_SHIELDS = 3
    SLICED = 4
    PRESSURE = 5


@record
class Hull:
    trauma: int = 0
    strain: int = 0
    crippled: bool = False  # disabled by hull trauma
    airless: bool = False
    jury_rigged: bool = False
    destroyed: bool = False
    repair_tried: bool = False  # its one repair is used up


@record
class Wear:
    """What a ship's unrepaired criticals add up to."""

    criticals: int = 0
    armor: int = 0
    speed: int = 0
    dead_drives: int = 0
    surges: int = 0
    weak_frames: int = 0


@record
class Critical:
    """One on record, with all that its repair must give back."""

    fault: Fault = Fault.NONE
    component: int = NO_PART  # counted from the ship's first part
    defense: Defense = Defense()
    armor: int = 0
    due: int = NEVER  # the round at whose end it runs out
    zone: int = 0  # the one struck


@record
class Part:
    wrecks: int = 0
    off: Until = Until()


@harm
class HullTrauma:
    who: int
    source: int
    cause: int
    points: int


@harm
class SystemStrain:
    who: int
    source: int
    cause: int
    points: int
    exertion: Exertion = Exertion.NONE


@event
class Repaired:
    ship: int
    trauma: int
    strain: int


@event
class HullRepairTried:
    ship: int


@event
class CrippledChanged:
    ship: int
    crippled: bool
    jury_rigged: bool


@event
class AirLost:
    ship: int


@event
class Destroyed:
    ship: int


@event
class CriticalSet:
    """A critical goes on record, or with `Fault.NONE` is repaired."""

    ship: int
    place: int
    critical: Critical
    change: Wear


@event
class PartWrecked:
    """A change of -1 mends it."""

    ship: int
    part: int
    change: int


@event
class PartOffline:
    ship: int
    part: int
    until: Until


@reducer(at="who")
def take_trauma(hull: Hull, event: HullTrauma) -> Hull:
    return evolve(hull, trauma=hull.trauma + event.points)


@reducer(at="who")
def take_strain(hull: Hull, event: SystemStrain) -> Hull:
    return evolve(hull, strain=hull.strain + event.points)


@reducer(at="ship")
def repair(hull: Hull, event: Repaired) -> Hull:
    return evolve(hull, trauma=hull.trauma - event.trauma, strain=hull.strain - event.strain)


@reducer(at="ship")
def try_hull_repair(hull: Hull, event: HullRepairTried) -> Hull:
    return evolve(hull, repair_tried=True)


@reducer(at="ship")
def change_crippled(hull: Hull, event: CrippledChanged) -> Hull:
    return evolve(hull, crippled=event.crippled, jury_rigged=event.jury_rigged)


@reducer(at="ship")
def lose_air(hull: Hull, event: AirLost) -> Hull:
    return evolve(hull, airless=True)


@reducer(at="ship")
def destroy(hull: Hull, event: Destroyed) -> Hull:
    return evolve(hull, destroyed=True)


@reducer(at="place")
def set_critical(critical: Critical, event: CriticalSet) -> Critical:
    return event.critical


@reducer(at="ship")
def change_wear(wear: Wear, event: CriticalSet) -> Wear:
    return Wear(
        wear.criticals + event.change.criticals,
        wear.armor + event.change.armor,
        wear.speed + event.change.speed,
        wear.dead_drives + event.change.dead_drives,
        wear.surges + event.change.surges,
        wear.weak_frames + event.change.weak_frames,
    )


@reducer(at="part")
def wreck_part(part: Part, event: PartWrecked) -> Part:
    return evolve(part, wrecks=part.wrecks + event.change)


@reducer(at="part")
def take_part_offline(part: Part, event: PartOffline) -> Part:
    return evolve(part, off=event.until)
