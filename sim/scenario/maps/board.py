"""A map with all the keys of `[map]` applied, and its named places."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from events.core.maps import NO_LOCK, BattleMap, Diagonals, Doorway, Pane, Terrain
from events.records import evolve
from sim.keys.maps import Location, Locations, MapKeys
from sim.keys.problems import Place
from sim.keys.spelling import match, quote, suggest
from sim.limits import MOST_DOORS
from sim.scenario.maps.exported import read_drawing
from sim.scenario.maps.sketch import MapError, Portal, Sketch, how_to_crop
from sim.scenario.maps.typed import lines_of, read_rows
from sim.space.maps.addresses import (
    address,
    door_name,
    read_rectangle,
    rectangle_of,
    squares_around,
    squares_in,
)
from sim.space.maps.tables import shapes
from sim.space.maps.tables.steps import parts_of, steps_into, steps_of

CENTIMETRES = 100


@lru_cache(maxsize=4)
def read_sketch(given: tuple[str, ...] | str, crop: str | None) -> Sketch:
    return read_drawing(given, crop) if isinstance(given, str) else read_rows(given, crop)


def sketch_of(keys: MapKeys) -> Sketch:
    if (keys.rows is None) == (keys.file is None):
        raise MapError("", "give either `rows` or `file`")
    if keys.file is None:
        return read_sketch(lines_of(keys.rows), keys.crop)
    if not isinstance(keys.drawing, dict):
        raise MapError("file", 'write the name of a file, such as "tomb.dd2vtt"')
    return read_sketch(str(keys.drawing.get("json")), keys.crop)


class Board:
    """It complains of a wrong key and carries on, but raises MapError where there is no map."""

    def __init__(
        self,
        keys: MapKeys,
        places: Mapping[str, Any],
        tasks: list[str],
        diagonals: Diagonals,
        file: Place,
    ) -> None:
        self.keys, self.place, self.sketch = keys, file.at("map"), sketch_of(keys)
        self.notices, self.ground = list(self.sketch.notices), self.bare_ground(diagonals)
        #: The squares of each place, walls included.
        self.places = dict(self.sketch.letters)
        for name, value in places.items():
            self.places[name] = self.read_place(name, value, file.at("places", name))
        windows = self.portals_at(keys.windows, "windows")
        doors = [each for each in self.sketch.portals if each not in windows]
        if len(doors) > MOST_DOORS:
            problem = f"it has {len(doors):,} doors; the limit is {MOST_DOORS}"
            raise MapError("", f"{problem}. {how_to_crop(self.sketch.extent)}")
        self.lay_terrain(windows)
        locks = dict(self.read_locks(tasks))
        opened, closed = self.portals_at(keys.open, "open"), self.portals_at(keys.closed, "closed")
        said = [windows, opened, [*closed, *locks]]
        if any(sum(each in group for group in said) > 1 for each in self.sketch.portals):
            self.place.complain("a door is in two of `windows`, `open` and `closed` or `locked`")
        #: Whether each door starts open.
        self.open = [each in opened or (each.is_open and each not in said[-1]) for each in doors]
        self.hang_doors(doors, locks)
        #: By square: a number that it shares with all that can be reached from it.
        self.parts = parts_of(self.ground)

    def bare_ground(self, diagonals: Diagonals) -> BattleMap:
        keys, extent = self.keys, self.sketch.extent
        return BattleMap(
            columns=extent.right - extent.left,
            rows=extent.bottom - extent.top,
            terrain=self.sketch.terrain,
            walls=self.sketch.walls,
            left=extent.left,
            top=extent.top,
            centimetres=round(keys.square * CENTIMETRES),
            diagonals=diagonals,
            rough_cost=keys.rough_cost,
            door_centimetres=round(keys.door_cost * CENTIMETRES),
            overwatch=keys.overwatch,
            low_cover=keys.low_cover,
            window_cover=keys.window_cover,
            corner_cover=keys.corner_cover,
            distant_cover=keys.distant_cover,
        )

    def read_place(self, name: str, value: Any, place: Place) -> list[int]:
        if match(name, self.sketch.letters):
            place.complain("the rows already have a place of this letter; rename it")
        try:
            parts = tuple(map(Location.parse, value if isinstance(value, list) else [value]))
        except ValueError:
            parts = ()
        if not parts:
            place.complain('on a map, write a square such as "H7", or a rectangle such as "D4:F6"')
        return self.squares_of(parts, place)

    def squares_of(self, locations: Locations, place: Place) -> list[int]:
        found: list[int] = []
        for text in (each.text for each in locations):
            rectangle, whole = read_rectangle(text), rectangle_of(self.ground)
            if name := match(text, self.places):
                found += self.places[name]
            elif rectangle is None:
                fix = suggest(text, self.places) if self.places else 'write one such as "C3"'
                place.complain(f"there is no square or place {quote(text)} on the map; {fix}")
            elif whole.holds(rectangle):
                found += squares_in(self.ground, rectangle)
            else:
                place.complain(f"{rectangle} is off the map, which is {whole}")
        return sorted(set(found))

    def floor_of(self, locations: Locations, place: Place) -> list[int]:
        """Those of their squares on which one can stand."""
        squares = self.squares_of(locations, place)
        floor = [each for each in squares if self.ground.terrain[each] < Terrain.WINDOW]
        if squares and not floor:
            what = "window" if self.ground.terrain[squares[0]] == Terrain.WINDOW else "wall"
            where = address(self.ground, squares[0])
            place.complain(f"{where} is inside a {what}; choose a square of floor")
        return floor

    def describe(self, location: Location) -> str:
        rectangle = None if match(location.text, self.places) else read_rectangle(location.text)
        return str(rectangle) if rectangle else quote(location.text)

    def portals_at(self, locations: Locations, *key: str) -> list[Portal]:
        """Those inside each location; or if there are none, those on its edge."""
        found, place = [], self.place.at(*key)
        for location in locations:
            squares = set(self.squares_of((location,), place))
            around = {each: set(self.squares_around(each)) for each in self.sketch.portals}
            within = [each for each in around if around[each] <= squares]
            meant = within or [each for each in around if around[each] & squares]
            if squares and not meant:
                fix = "`battlefold map` lists the doors"
                place.complain(f"there is no door at {self.describe(location)}; {fix}")
            found += meant
        return found

    def squares_around(self, portal: Portal) -> list[int]:
        return squares_around(self.ground, portal.leaves[0])

    def read_locks(self, tasks: list[str]) -> Iterator[tuple[Portal, int]]:
        for where, name in self.keys.locked.items():
            task = self.place.at("locked", where).find(name, tasks, "[tasks] entry")
            for portal in self.portals_at((Location(where),), "locked", where) if task else ():
                yield portal, tasks.index(str(task))

    def lay_terrain(self, windows: list[Portal]) -> None:
        panes = tuple(Pane(each.leaves) for each in dict.fromkeys(windows) if not each.fills_square)
        terrain = np.array(self.ground.terrain)
        thin = [*self.ground.walls, *(leaf for pane in panes for leaf in pane.leaves)]
        if thin:
            terrain[shapes.on_segments(self.ground, thin)] = Terrain.CUT
        for window in (each for each in windows if each.fills_square):
            terrain[self.squares_around(window)] = Terrain.WINDOW
        self.ground = evolve(self.ground, terrain=tuple(map(Terrain, terrain)), panes=panes)
        for key, kind in (("rough", Terrain.ROUGH), ("cover", Terrain.LOW_COVER)):
            terrain[self.floor_of(getattr(self.keys, key), self.place.at(key))] = kind
        self.ground = evolve(self.ground, terrain=tuple(map(Terrain, terrain)))

    def hang_doors(self, doors: list[Portal], locks: Mapping[Portal, int]) -> None:
        doorways = tuple(
            Doorway(each.leaves, beside, locks.get(each, NO_LOCK))
            for each, beside in zip(doors, squares_beside(self.ground, tuple(doors)), strict=True)
        )
        self.ground = evolve(self.ground, doorways=doorways)
        for door, doorway in enumerate(doorways):
            if not doorway.beside:
                name = door_name(self.ground, door)
                self.notices.append(f"no step between two squares passes through the door {name}")


@lru_cache(maxsize=4)
def squares_beside(ground: BattleMap, doors: tuple[Portal, ...]) -> list[tuple[int, ...]]:
    starts = steps_of(ground).starts
    return [tuple(np.unique(starts[steps_into(ground, each.leaves)]).tolist()) for each in doors]
