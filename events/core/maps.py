"""A battle map: its geometry, its doors, and who stands where. Squares count along the rows."""

from enum import IntEnum

from events.core.roster import NOBODY
from events.core.space import Area
from events.folding import reducer
from events.records import event, evolve, note, record, sheet

NO_SQUARE = NO_DOOR = NO_LOCK = -1
#: The side of a square, in the unit of a `Segment`. Exports give six decimals.
SIDE = 1_000_000


class Terrain(IntEnum):
    FLOOR = 0
    ROUGH = 1
    LOW_COVER = 2
    WINDOW = 3  # the whole square, like WALL
    WALL = 4
    CUT = 5  # a thin wall or window runs through its centre


class MapCover(IntEnum):
    NONE = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3


class Diagonals(IntEnum):
    """What a diagonal step costs, and so how distance is measured."""

    LONG = 0  # the square root of 2
    SHORT = 1  # the same as a straight one


class Motive(IntEnum):
    """Why a square is on offer: the `amount` of a choice to go there."""

    NAMED = 0  # by a person
    SHOT = 1  # the nearest from which the target can be attacked
    CLOSER = 2
    QUEUE = 3  # closer, but held up in a line of fire
    COVER = 4
    HIDING = 5
    AWAY = 6
    ESCAPE = 7


@sheet
class Segment:
    """From the map's top left corner, with y downwards."""

    x1: int
    y1: int
    x2: int
    y2: int


@sheet
class Doorway:
    #: What blocks while it is closed. A door that fills a square has the square's diagonals.
    leaves: tuple[Segment, ...]
    beside: tuple[int, ...] = ()  # the squares from which it is opened and closed
    lock: int = NO_LOCK  # the task that unlocks it


@sheet
class Pane:
    """A window in a thin wall."""

    leaves: tuple[Segment, ...]


@sheet
class BattleMap:
    """The map itself, with the rules that a scenario may set for it."""

    columns: int
    rows: int
    terrain: tuple[Terrain, ...]
    walls: tuple[Segment, ...] = ()
    panes: tuple[Pane, ...] = ()
    doorways: tuple[Doorway, ...] = ()
    left: int = 0  # the columns and rows that a crop took off; squares keep their addresses
    top: int = 0
    centimetres: int = 200  # the side of a square
    diagonals: Diagonals = Diagonals.LONG
    rough_cost: int = 2
    door_centimetres: int = 200  # of a walk, to open a door on the way
    overwatch: bool = True
    low_cover: MapCover = MapCover.MEDIUM
    window_cover: MapCover = MapCover.HEAVY
    corner_cover: MapCover = MapCover.MEDIUM
    distant_cover: MapCover = MapCover.LIGHT


@sheet
class WayOut:
    """The squares by which a combatant escapes."""

    area: Area = Area()


@record
class Door:
    open: bool = False
    locked: bool = False  # by a ruling, whatever its own lock
    unlocked: bool = False


@record
class Footing:
    square: int = 0
    watching: bool = False
    watches: int = 0  # begun since it last took a held shot


@record
class View:
    """Scratch: what the one who is choosing has to fear and to aim at."""

    quarry: int = NOBODY  # the foe who is the shortest walk away
    shooter: int = NOBODY  # the nearest foe who has it in sight and shoots
    seer: int = NOBODY  # any foe who has it in sight
    has_shot: bool = False
    shoots: bool = False
    reach: int = 0  # of its attack, in centimetres
    foes: int = 0  # their squares are in `table.posts`


#: A state on open ground leaves these out.
MAP_ROWS = (BattleMap, WayOut, Door, Footing)


@note
class Stepped:
    """One step of the walk that follows."""

    who: int
    square: int


@event
class Walked:
    who: int
    square: int
    centimetres: int  # of its movement


@event
class DoorMoved:
    who: int
    door: int
    open: bool


@event
class WatchChanged:
    who: int
    watching: bool


@event
class ShotReleased:
    """A held shot is about to be taken."""

    who: int
    target: int


@reducer(at="who")
def walk(footing: Footing, event: Walked) -> Footing:
    return evolve(footing, square=event.square)


@reducer(at="door")
def move_door(door: Door, event: DoorMoved) -> Door:
    return evolve(door, open=event.open)


@reducer(at="who")
def change_watch(footing: Footing, event: WatchChanged) -> Footing:
    return Footing(footing.square, event.watching, footing.watches + event.watching)


@reducer(at="who")
def release_shot(footing: Footing, event: ShotReleased) -> Footing:
    return Footing(footing.square)
