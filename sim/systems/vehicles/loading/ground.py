"""The line of battle: its ends, the places on it, and the checks of its tasks."""

from typing import Any

from events.vehicles.sheets import FARTHEST, TaskCheck
from sim.plugin import goals
from sim.plugin.keys import Place
from sim.plugin.space import Area, Box, Point
from sim.systems.vehicles.loading.ships import VehicleSetup
from sim.systems.vehicles.loading.skills import TableSkills


def ends_of(setup: VehicleSetup) -> tuple[int, int]:
    size = setup.scene.size
    return (-FARTHEST, FARTHEST) if size is None else (0, size)


def read_place(setup: VehicleSetup, value: Any, place: Place) -> Area | None:
    first, last = ends_of(setup)
    return goals.read_stretch(value, place, Box(Point(first), Point(last)))


def check_positions(setup: VehicleSetup) -> None:
    first, last = ends_of(setup)
    for ship in setup.entrants:
        if not first <= ship.keys.position <= last:
            ship.place.at("position").complain(
                f"`size` ends the line; write a position from 0 to {last}, or raise the size"
            )


def task_checks(setup: VehicleSetup, skills: TableSkills) -> tuple[TaskCheck, ...]:
    return tuple(
        TaskCheck(number, keys.difficulty)
        for name, keys in setup.tasks.items()
        for number in (skills.numbers(keys.skill, setup.place.at("tasks", name, "skill")) or [0])[
            :1
        ]
    )
