"""Who starts on which square, and whether they can get at each other."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely

from sim.keys.maps import Location
from sim.keys.setup import Entrant
from sim.keys.spelling import plain
from sim.scenario.maps.board import Board
from sim.space.maps.addresses import address
from sim.space.maps.tables import shapes
from sim.space.maps.tables.shapes import Array
from sim.space.maps.tables.steps import steps_of, walks_from

#: In squares: a group fills its own room before it spills through a door.
THROUGH_A_DOOR = 100_000
NEEDS_POSITION = 'add this key: on a map, a square such as "C3", or a place'


def start_squares(
    board: Board, entrants: list[Entrant[Any]], positions: Mapping[str, Location | None]
) -> dict[int, int]:
    """By `who`. One whose position is wrong is left out."""
    groups: dict[str, list[Entrant[Any]]] = {}
    for each in entrants:
        groups.setdefault(each.group, []).append(each)
    doors = [doorway.leaves for doorway in board.ground.doorways]
    closed = (leaves for leaves, is_open in zip(doors, board.open, strict=True) if not is_open)
    free = ~shapes.on_segments(board.ground, (leaf for leaves in closed for leaf in leaves))
    wanted = {}
    for name, (first, *_) in groups.items():
        place = first.place.at("position")
        if name not in positions:
            place.complain(NEEDS_POSITION)
        elif (position := positions[name]) and (floor := board.floor_of((position,), place)):
            if squares := [each for each in floor if free[each]]:
                wanted[name] = squares
            else:
                where = address(board.ground, floor[0])
                place.complain(f"{where} is inside a closed door; choose a square beside it")
    tolls = THROUGH_A_DOOR * steps_of(board.ground).touching(sum(doors, ()))
    found: dict[int, int] = {}
    # The most particular first; and by name, so that the order of the file changes nothing.
    for name in sorted(
        wanted, key=lambda name: (len(wanted[name]), len(groups[name]), plain(name))
    ):
        members = groups[name]
        foes = [
            at
            for other in wanted
            if groups[other][0].side != members[0].side
            for at in wanted[other]
        ]
        ranked = nearest_first(board, wanted[name], foes, tolls)
        taken = ranked[free[ranked]][: len(members)]
        free[taken] = False
        found |= {each.who: int(at) for each, at in zip(members, taken, strict=False)}
        if len(taken) < len(members):
            where, place = address(board.ground, wanted[name][0]), members[0].place.at("position")
            place.complain(f"only {len(taken)} of {len(members)} find room around {where}")
    return found


def nearest_first(board: Board, squares: list[int], foes: list[int], tolls: Array) -> Array:
    """Of equals, those toward the middle and then away from the foes, so that mirrors are even."""
    centres, walks = shapes.centres(board.ground), walks_from(board.ground, squares, tolls)

    def from_middle(some: list[int]) -> Array:
        gaps: Array = np.hypot(*(centres - centres[some].mean(axis=0)).T).round()
        return gaps

    ranked = np.lexsort((-from_middle(foes or squares), from_middle(squares), walks.round(6)))
    return ranked[np.isfinite(walks[ranked])]


def check_foes_meet(board: Board, entrants: list[Entrant[Any]], starts: Mapping[int, int]) -> None:
    """Foes with no way between them must at least see each other, as through a window."""
    ground, parts = board.ground, board.parts
    apart = [
        (one, other)
        for one in entrants
        for other in entrants
        if one.side < other.side and parts[starts[one.who]] != parts[starts[other.who]]
    ]
    if not apart:
        return
    ends = shapes.centres(ground)[[(starts[one.who], starts[other.who]) for one, other in apart]]
    hidden = shapes.touching(shapely.linestrings(ends), shapes.sight_walls(ground))
    rooms = [(parts[starts[one.who]], parts[starts[other.who]]) for one, other in apart]
    settled = {pair for pair, is_hidden in zip(rooms, hidden, strict=True) if not is_hidden}
    for (one, other), pair in zip(apart, rooms, strict=True):
        if pair not in settled:
            here, there = (address(ground, starts[each.who]) for each in (one, other))
            other.place.at("position").complain(
                f"{other.name} at {there} cannot be reached or seen by {one.name} at {here}; "
                "add a door, or move one of them"
            )
            return
