"""The keys of `[map]`, and how a place on it is written."""

import re
from typing import Annotated, Any, Self

from attrs import frozen

from events.core.maps import MapCover
from sim.keys.declaring import Between, Notation, key
from sim.keys.spelling import quote


@frozen
class Location(Notation):
    """A square, a rectangle of them, or the name of a place."""

    text: str

    @classmethod
    def parse(cls, value: Any) -> Self:
        if isinstance(value, str) and re.match(r"\s*[^\W\d]", value):
            return cls(value.strip())
        raise ValueError(f'write a square such as "C3", or the name of a place, not {quote(value)}')


Locations = tuple[Location, ...]


@frozen(kw_only=True)
class MapKeys:
    rows: Any = key(None, "The map as lines of characters: . # + / = % ~ and a to z.")
    file: str | None = key(None, "A Universal VTT file, beside the scenario.")
    drawing: Any = key(None, "That file without its picture. Loading fills this in.")
    crop: str | None = key(None, 'The part to keep, such as "A1:T20".')
    square: Annotated[float, Between(0.25, 50)] = key(2.0, "The side of a square, in metres.")

    cover: Locations = key((), "Squares of low cover, besides those that are typed.")
    rough: Locations = key((), "Squares of rough ground, besides those that are typed.")
    windows: Locations = key((), "Where the doors are that are really windows.")
    open: Locations = key((), "Where the doors are that start open.")
    closed: Locations = key((), "Where the doors are that start closed.")
    locked: dict[str, str] = key({}, 'The task that unlocks each locked door: { D4 = "lock" }.')
    exits: Locations = key((), "The ways out; by default, the edge of the map.", also=("exit",))

    overwatch: bool = key(True, "Whether a shot may be held for a foe who comes into sight.")
    rough_cost: Annotated[int, Between(1, 4)] = key(2, "A step onto rough ground costs so many.")
    door_cost: Annotated[float, Between(0, 20)] = key(2.0, "Metres of a walk that open a door.")
    low_cover: MapCover = key(MapCover.MEDIUM, "From low cover next to the target.")
    window_cover: MapCover = key(MapCover.HEAVY, "From a window next to the target.")
    corner_cover: MapCover = key(MapCover.MEDIUM, "From the corner of a wall next to the target.")
    distant_cover: MapCover = key(MapCover.LIGHT, "From low cover or a window next to neither.")
