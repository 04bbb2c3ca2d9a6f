"""`move` and `door`: where someone is, and what stands open."""

import re

from events.core.maps import NO_SQUARE, BattleMap, Door, Terrain
from events.core.space import Area, Point
from sim.interface.tracks import Cell
from sim.interface.words import IllegalError, Words, split
from sim.keys.spelling import quote
from sim.play.language.names import Directory
from sim.play.language.phrases import meaningful
from sim.play.language.rulings import DOOR_VERBS
from sim.play.rulings.ruling import Ruling
from sim.space.maps.addresses import door_name, square_named
from sim.space.maps.doors import is_locked
from sim.space.maps.places import nearest_in
from sim.space.maps.squares import has_map, is_taken, mark_occupants, square_of
from sim.space.maps.walking import stand_on

NO_FOOTING = (Terrain.WALL, Terrain.WINDOW, Terrain.CUT)


def place(ruling: Ruling, words: Words) -> None:
    who, rest = ruling.subject(words)
    put(ruling, who, rest[rest[:1] in (("to",), ("at",), ("in",)) :])


def put(ruling: Ruling, who: int, words: Words) -> None:
    table, places = ruling.table, Directory(ruling.log.names.get("places", ()), "place")
    if not words:
        raise IllegalError("write: move NAME to WHERE")
    named = places.opening(words)
    area = table.row(Area, places.only(words)) if named and named.end == len(words) else None
    if has_map(table):
        square = (
            nearest_in(table, square_of(table, who), area) if area else square_for(ruling, words)
        )
        mark_occupants(table, who)
        if table.row(BattleMap).terrain[square] in NO_FOOTING or is_taken(table, square):
            raise IllegalError("that square is a wall, or someone stands there")
        stand_on(table, who, square, 0)
    else:
        ruling.referee.place(table, who, area.boxes[0].low if area else point_for(ruling, words))


def square_for(ruling: Ruling, words: Words) -> int:
    square = square_named(ruling.table.row(BattleMap), " ".join(words))
    if square == NO_SQUARE:
        raise IllegalError(f"{quote(' '.join(words))} is no square or place of this map")
    return square


def point_for(ruling: Ruling, words: Words) -> Point:
    referee = ruling.referee
    if zones := ruling.log.names.get("zones"):
        return Point(Directory(zones, "zone").only(words))
    if not referee.axes:
        raise IllegalError(f"nobody has a position in {ruling.log.system.name}")
    numbers = [word for word in words if word not in (referee.unit, "position")]
    are_numbers = all(re.fullmatch(r"[+-]?\d{1,5}(\.\d+)?", word) for word in numbers)
    if not are_numbers or not 0 < len(numbers) <= referee.axes:
        example = ", ".join(("12", "4")[: referee.axes])
        raise IllegalError(
            f"{quote(' '.join(words))} is no place or position; write such as {example}"
        )
    scaled = [float(word) * referee.scale for word in numbers]
    if referee.scale == 1 and not all(each.is_integer() for each in scaled):
        raise IllegalError("write whole numbers")
    return Point(*map(round, scaled))


def door(ruling: Ruling, words: Words) -> None:
    """`door open D4`. A door in a thin wall goes by either square beside it, or both."""
    if not has_map(ruling.table):
        raise IllegalError("this fight has no map, and so no doors")
    ground = ruling.table.row(BattleMap)
    names = [door_name(ground, each) for each in range(len(ground.doorways))]
    verbs = [word for word in words if word in DOOR_VERBS]
    squares = set(meaningful(words)) - {*DOOR_VERBS, "door", "between"}
    meant = [at for at, name in enumerate(names) if squares <= set(split(name))]
    if len(verbs) != 1 or len(meant) != 1:
        fix = "name one door, and open, close, lock or unlock it"
        raise IllegalError(fix, [f"the door {names[at]}" for at in meant or range(len(names))])
    (verb,), (number,) = verbs, meant
    ruling.words = f"{verb} the door {names[number]}"
    if verb == "lock" or (verb != "close" and is_locked(ruling.table, number)):
        fields = {"locked": verb == "lock", "unlocked": verb != "lock"}
        ruling.assign({Cell(Door, number, field): value for field, value in fields.items()})
    if verb != "unlock" and ruling.table.row(Door, number).open != (verb == "open"):
        ruling.assign({Cell(Door, number, "open"): verb == "open"})
