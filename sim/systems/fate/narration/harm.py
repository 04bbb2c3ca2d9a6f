"""The table log's lines for stress, consequences, lost minions and concession."""

from events.core.roster import Thinned
from events.fate import stress
from events.fate.sheets import Character, HouseRules, Severity, StressMode
from sim.plugin import Narrator, Scene, spoken

NARRATOR = Narrator()


@NARRATOR.tells
def hit(event: stress.Hit, scene: Scene) -> str:
    size = scene.row(Character, event.who).tracks[event.track]
    box = f"{event.track.name.title()} box {event.box} of {size}"
    if scene.row(HouseRules).stress_mode == StressMode.SOTC and event.severity != Severity.STRESS:
        box = f"past the last {event.track.name.title()} box"
    result = f", a {spoken(event.severity)} consequence"
    result = {Severity.STRESS: "", Severity.DONE: ", done"}.get(event.severity, result)
    return f"{scene.name(event.who)} takes {event.points}: {box}{result}."


@NARRATOR.tells
def minions_hit(event: stress.MinionsHit, scene: Scene) -> str:
    damaged = f", and {event.damage} on the next" if event.damage else ""
    return f"{scene.name(event.who)} takes {event.points}: {event.lost} out{damaged}."


@NARRATOR.tells
def scattered(event: stress.Scattered, scene: Scene) -> str:
    resistance = scene.row(Character, event.who).resistance
    fleeing = f"{event.points} of {scene.name(event.who)} run{'s' * (event.points == 1)}"
    return f"{event.effort} against resistance {resistance}: {fleeing}."


@NARRATOR.tells
def thinned(event: Thinned, scene: Scene) -> str:
    left = scene.row(Character, event.who).members - scene.row(stress.Mob, event.who).lost
    return f"{scene.name(event.who)} is down to {left}."


@NARRATOR.tells
def conceded(event: stress.Conceded, scene: Scene) -> str:
    spared = {Severity.STRESS: "taking stress", Severity.DONE: "being done"}.get(
        event.spared, f"taking a {spoken(event.spared)} consequence"
    )
    return f"{scene.name(event.who)} concedes, in place of {spared}."
