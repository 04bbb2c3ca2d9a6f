"""Narration for what happens on a map."""

from events.core.maps import BattleMap, DoorMoved, ShotReleased, Walked, WatchChanged
from sim.interface.scene import Narrator, Scene
from sim.space.maps.addresses import address, door_name

MAP_LINES = Narrator()


@MAP_LINES.tells
def walked(event: Walked, scene: Scene) -> str:
    name, square = scene.name(event.who), address(scene.row(BattleMap), event.square)
    if not event.centimetres:
        return f"{name} is now at {square}."
    return f"{name} moves to {square} ({round(event.centimetres / 100, 1):g} m)."


@MAP_LINES.tells
def door_moved(event: DoorMoved, scene: Scene) -> str:
    deed = "opens" if event.open else "closes"
    return f"{scene.name(event.who)} {deed} the door {door_name(scene.row(BattleMap), event.door)}."


@MAP_LINES.tells
def watch_changed(event: WatchChanged, scene: Scene) -> str | None:
    return f"{scene.name(event.who)} holds a shot." if event.watching else None


@MAP_LINES.tells
def shot_released(event: ShotReleased, scene: Scene) -> str:
    return f"{scene.name(event.target)} comes into the sights of {scene.name(event.who)}."
