"""Where ships are, how they fly, and how they stand toward each other."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.core.space import Point
from events.folding import reducer
from events.records import event, evolve, record
from events.vehicles.sheets import Zone
from events.vehicles.timers import NEVER


class Scanned(IntEnum):
    NOTHING = 0
    STATISTICS = 1
    DAMAGE = 2


@record
class Helm:
    position: int = 0
    speed: int = 0
    progress: int = 0  # at speed 1, the direction of a step that is half flown
    pilot: int = NOBODY
    veering: bool = False
    held_by: int = NOBODY
    tractor: int = 0
    jumps_in: int = NEVER  # the round at whose end it departs

    @property
    def at(self) -> Point:
        return Point(self.position)


@record
class Pace:
    """What a ship's pilot has used of its limits in `round`."""

    round: int = NEVER
    maneuvers: int = 0
    moves: int = 0
    acted: bool = False


@record
class Course:
    """Help with the pilot's next Piloting check."""

    plotted: int = 0
    downgrades: int = 0


@record
class Advantage:
    target: int = NOBODY
    through: int = NEVER  # a round


@record
class Pair:
    """How one ship stands toward another, at `ship * ships + other`."""

    bearing: Zone = Zone.FORE  # of a large ship, the side that it shows the other
    gains: int = 0  # times it has gained the advantage over the other
    scanned: Scanned = Scanned.NOTHING


@event
class Accelerate:
    """Any change of speed; slowing down is negative."""

    ship: int
    change: int


@event
class Fly:
    ship: int
    steps: int
    progress: int


@event
class PaceUsed:
    ship: int
    pace: Pace


@event
class BearingSet:
    ship: int
    other: int
    pair: int
    bearing: Zone


@event
class CourseSet:
    ship: int
    course: Course


@event
class GainAdvantage:
    ship: int
    target: int
    pair: int
    through: int


@event
class AdvantageLost:
    ship: int


@event
class ScanMade:
    ship: int
    target: int
    pair: int
    scanned: Scanned


@event
class VeeringChanged:
    ship: int
    veering: bool


@event
class TractorChanged:
    ship: int
    held_by: int
    strength: int


@event
class JumpSet:
    """A round of NEVER calls the jump off."""

    ship: int
    round: int


@reducer(at="ship")
def accelerate(helm: Helm, event: Accelerate) -> Helm:
    return evolve(helm, speed=helm.speed + event.change)


@reducer(at="ship")
def fly(helm: Helm, event: Fly) -> Helm:
    return evolve(helm, position=helm.position + event.steps, progress=event.progress)


@reducer(at="ship")
def use_pace(pace: Pace, event: PaceUsed) -> Pace:
    return event.pace


@reducer(at="pair")
def set_bearing(pair: Pair, event: BearingSet) -> Pair:
    return evolve(pair, bearing=event.bearing)


@reducer(at="ship")
def set_course(course: Course, event: CourseSet) -> Course:
    return event.course


@reducer(at="ship")
def gain_advantage(advantage: Advantage, event: GainAdvantage) -> Advantage:
    return Advantage(event.target, event.through)


@reducer(at="pair")
def count_gain(pair: Pair, event: GainAdvantage) -> Pair:
    return evolve(pair, gains=pair.gains + 1)


@reducer(at="ship")
def lose_advantage(advantage: Advantage, event: AdvantageLost) -> Advantage:
    return Advantage()


@reducer(at="pair")
def scan(pair: Pair, event: ScanMade) -> Pair:
    return evolve(pair, scanned=event.scanned)


@reducer(at="ship")
def change_veering(helm: Helm, event: VeeringChanged) -> Helm:
    return evolve(helm, veering=event.veering)


@reducer(at="ship")
def change_tractor(helm: Helm, event: TractorChanged) -> Helm:
    return evolve(helm, held_by=event.held_by, tractor=event.strength)


@reducer(at="ship")
def set_jump(helm: Helm, event: JumpSet) -> Helm:
    return evolve(helm, jumps_in=event.round)
