"""Places and tasks, from their keys."""

from typing import Any

from attrs import frozen

from events.fate.sheets import Skill, TaskCheck
from sim.plugin import goals, key
from sim.plugin.keys import Place
from sim.plugin.space import Area, Box, Point
from sim.systems.fate.loading.gear import FateSetup
from sim.systems.fate.loading.keys import Rating
from sim.systems.fate.loading.skill_list import table_skills


@frozen(kw_only=True)
class TaskKeys(goals.TaskKeys):
    difficulty: Rating = key(Rating(0), "Each shift over it is a success, and a tie is one.")


def task_checks(setup: FateSetup) -> tuple[TaskCheck, ...]:
    checks = []
    for name, keys in setup.tasks.items():
        named = table_skills(setup).numbers(keys.skill, setup.place.at("tasks", name, "skill"))
        skill = named[0] if named else Skill.RESOLVE
        checks.append(TaskCheck(skill, keys.difficulty.value))
    return tuple(checks)


def area_of(*zones: int) -> Area:
    return Area(tuple(Box(Point(zone), Point(zone)) for zone in zones))


def zones_as_places(setup: FateSetup) -> dict[str, Area]:
    return {name: area_of(zone) for zone, name in enumerate(dict.fromkeys(setup.scene.zones))}


def read_place(setup: FateSetup, value: Any, place: Place) -> Area | None:
    """A zone's name, or a list of them. They are sorted, so that their order decides nothing."""
    names = list(dict.fromkeys(setup.scene.zones))
    written = list(value) if isinstance(value, list | tuple) else [value]
    if not names:
        place.complain("a place is a zone, and this scene has none; add `zones`")
    elif not written or not all(isinstance(each, str) for each in written):
        place.complain(f'write the name of a zone, such as "{names[0]}", or a list of them')
    else:
        found = {place.find(each, names, "zone") for each in written}
        zones = [names.index(name) for name in sorted(names) if name in found]
        return area_of(*zones) if zones else None
    return None
