"""The people aboard: their stations, strain, aim, and what awaits their next check."""

from events.core.roster import NOBODY
from events.folding import reducer
from events.records import event, evolve, harm, record
from events.vehicles.flight import Helm
from events.vehicles.sheets import Station


@record
class Post:
    station: Station = Station.PILOT
    progress: int = 0  # maneuvers spent toward another station
    strain: int = 0
    aim: int = 0  # maneuvers spent aiming
    called: bool = False  # the aim is at a component


@record
class Edge:
    """Dice that wait for a crew member's next check, or a ship's next Piloting or Gunnery."""

    boost: int = 0
    setback: int = 0
    upgrades: int = 0
    dangers: int = 0  # difficulty upgrades
    action_boost: int = 0  # these two wait for the check of an action; assists may lapse first
    action_setback: int = 0


@record
class Momentum:
    """Boost dice for whoever on a side makes the next check."""

    boost: int = 0


@event
class StationChanged:
    """While `progress` is above 0 they are on the way, and `station` is still the old one."""

    who: int
    station: Station
    progress: int


@event
class HelmTaken:
    ship: int
    who: int


@harm
class Strained:
    who: int
    points: int
    cause: int
    source: int = NOBODY


@event
class Aimed:
    who: int
    maneuvers: int
    called: bool


@event
class EdgeGained:
    who: int
    gain: Edge


@event
class EdgeUsed:
    who: int
    left: Edge


@event
class MomentumChanged:
    side: int
    boost: int


@reducer(at="who")
def change_station(post: Post, event: StationChanged) -> Post:
    return evolve(post, station=event.station, progress=event.progress)


@reducer(at="ship")
def take_helm(helm: Helm, event: HelmTaken) -> Helm:
    return evolve(helm, pilot=event.who)


@reducer(at="who")
def suffer_strain(post: Post, event: Strained) -> Post:
    return evolve(post, strain=post.strain + event.points)


@reducer(at="who")
def aim(post: Post, event: Aimed) -> Post:
    return evolve(post, aim=event.maneuvers, called=event.called)


@reducer(at="who")
def gain_edge(edge: Edge, event: EdgeGained) -> Edge:
    return Edge(
        edge.boost + event.gain.boost,
        edge.setback + event.gain.setback,
        edge.upgrades + event.gain.upgrades,
        edge.dangers + event.gain.dangers,
        edge.action_boost + event.gain.action_boost,
        edge.action_setback + event.gain.action_setback,
    )


@reducer(at="who")
def use_edge(edge: Edge, event: EdgeUsed) -> Edge:
    return event.left


@reducer(at="side")
def change_momentum(momentum: Momentum, event: MomentumChanged) -> Momentum:
    return Momentum(event.boost)
