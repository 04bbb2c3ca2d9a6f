"""A map's part of the start state, and its places for goals and tasks."""

from collections.abc import Iterable
from typing import Any

import attrs

from events import State
from events.core.goals import NO_PLACE, NO_TASK
from events.core.maps import BattleMap, Diagonals, Door, Footing, WayOut
from events.core.roster import Goal
from events.core.space import Area, Point
from sim.keys.maps import Location
from sim.keys.setup import Entrant, Setup
from sim.scenario.building.objectives import Objectives
from sim.scenario.maps.board import Board
from sim.scenario.maps.locations import Located
from sim.scenario.maps.placing import check_foes_meet, start_squares
from sim.scenario.maps.sketch import MapError
from sim.space import areas
from sim.space.maps.addresses import address, door_name
from sim.space.maps.squares import centre_at
from sim.space.maps.tables.shapes import standable


def board_of(setup: Setup[Any, Any], diagonals: Diagonals) -> Board | None:
    keys = setup.scene
    try:
        return Board(keys.map, keys.places, list(keys.tasks), diagonals, setup.place)
    except MapError as error:
        key, *problems = error.args
        for problem in problems:
            setup.place.at("map", *filter(None, [key])).complain(problem)
        return None


def field_of(setup: Setup[Any, Any], diagonals: Diagonals, located: Located) -> "Field | None":
    for each in setup.entrants:
        each.start = Point()  # so that the system can build its rows, whatever is wrong
    board = board_of(setup, diagonals)
    return Field(setup, board, located) if board else None


def area_of(squares: Iterable[int]) -> Area:
    return areas.squares(map(Point, squares))


class Field:
    """Everyone on the board."""

    def __init__(self, setup: Setup[Any, Any], board: Board, located: Located) -> None:
        self.setup, self.board, self.located = setup, board, located
        setup.remarks += [f"map: {notice}" for notice in board.notices]
        for name in board.places:
            floor = board.floor_of((Location(name),), setup.place.at("places", name))
            setup.areas[name] = area_of(floor)
        self.place_locks()
        self.starts = start_squares(board, setup.entrants, located["position"])
        for each in setup.entrants:
            row, column = divmod(self.starts.get(each.who, 0), board.ground.columns)
            each.start = centre_at(board.ground, column, row)
        if len(self.starts) == len(setup.entrants):
            check_foes_meet(board, setup.entrants, self.starts)
        self.exits = board.floor_of(board.keys.exits, board.place.at("exits"))

    def place_locks(self) -> None:
        """A lock is worked on from beside its door, unless its task says where."""
        setup, ground = self.setup, self.board.ground
        for task, (name, keys) in enumerate(setup.tasks.items()):
            doors = [door for door, each in enumerate(ground.doorways) if each.lock == task]
            setup.locks += [name] * bool(doors)
            if doors and not keys.place:
                place = f"the door {door_name(ground, doors[0])}"
                beside = {square for door in doors for square in ground.doorways[door].beside}
                setup.areas[place] = area_of(sorted(beside))
                setup.tasks = setup.tasks | {name: attrs.evolve(keys, place=place)}

    def state(self) -> State:
        everyone = self.setup.everyone
        return {
            BattleMap: (self.board.ground,),
            Door: tuple(map(Door, self.board.open)),
            Footing: tuple(Footing(self.starts.get(each.who, 0)) for each in everyone),
            WayOut: tuple(WayOut(area_of(self.exits_of(each))) for each in everyone),
        }

    def within_reach(self, squares: Iterable[int], whos: Iterable[int]) -> list[int]:
        parts = {self.board.parts[self.starts[who]] for who in whos if who in self.starts}
        return [square for square in squares if self.board.parts[square] in parts]

    def exits_of(self, each: Entrant[Any]) -> list[int]:
        board, own = self.board, self.located["exit"].get(each.group)
        side = list(self.setup.sides.values())[each.side]
        if side.goal.goal != Goal.ESCAPE and each.keys.noncombatant != "flee":
            if own:
                each.place.at("exit").complain("nobody of its side is out to escape; remove this")
            return []
        place = each.place.at("exit") if own else board.place.at("exits")
        given = board.floor_of((own,), place) if own else self.exits
        exits = self.within_reach(given or edge_of(board.ground), [each.who])
        if not exits and each.who in self.starts and not each.copy:
            where = f"{each.name} at {address(board.ground, self.starts[each.who])}"
            fix = 'name a way out that can be reached, as with exits = "B2" in [map]'
            wanted = address(board.ground, given[0]) if given else "the edge of the map"
            place.complain(f"{wanted} cannot be reached by {where}; {fix}")
        return exits

    def check_goals(self, objectives: Objectives) -> None:
        setup, ground = self.setup, self.board.ground
        for row, place, wording in zip(
            objectives.rows, objectives.places, objectives.wordings, strict=True
        ):
            where = row.place if row.task == NO_TASK else objectives.tasks[row.task].place
            if where == NO_PLACE:
                continue
            area = setup.areas[list(setup.words["places"])[where]]
            squares = [box.low.x for box in area.boxes]
            doers = [each.who for each in setup.entrants if each.side == row.doer]
            for whos in [[who] for who in row.named] or [doers]:
                if squares and whos and not self.within_reach(squares, whos):
                    there, here = address(ground, squares[0]), address(ground, self.starts[whos[0]])
                    place.complain(
                        f'"{wording}": {there} cannot be reached by {setup.entrants[whos[0]].name} '
                        f"at {here}; add a door, or move the place"
                    )
                    break


def edge_of(ground: BattleMap) -> list[int]:
    floor = standable(ground).reshape(ground.rows, ground.columns)
    floor[1:-1, 1:-1] = False
    return list(map(int, floor.ravel().nonzero()[0]))
