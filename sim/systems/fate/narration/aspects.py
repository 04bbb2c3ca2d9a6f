"""The table log's lines for aspects and fate points."""

from events.fate import aspects
from sim.plugin import NOBODY, Combatant, Narrator, Scene
from sim.systems.fate.narration.figures import aspect_name, whose

NARRATOR = Narrator()


@NARRATOR.tells
def aspect_placed(event: aspects.AspectPlaced, scene: Scene) -> str | None:
    if event.by == NOBODY:
        return None
    holder = whose(scene, event.aspect)
    holder = holder if event.holder < scene.count(Combatant) else holder.capitalize()
    aspect = f'"{aspect_name(scene, event.aspect)}"{" (fragile)" * event.fragile}'
    return f"{holder} now has {aspect}, with a free tag for {scene.name(event.by)}."


@NARRATOR.tells
def aspect_revealed(event: aspects.AspectRevealed, scene: Scene) -> str:
    aspect = f'{scene.name(event.holder)}\'s "{aspect_name(scene, event.aspect)}"'
    return f"{scene.name(event.by)} uncovers {aspect}, with a free tag."


@NARRATOR.tells
def aspect_gone(event: aspects.AspectGone, scene: Scene) -> str:
    return f'"{aspect_name(scene, event.aspect)}" is gone from {whose(scene, event.aspect)}.'


@NARRATOR.tells
def invoked(event: aspects.Invoked, scene: Scene) -> str:
    aspect = f'"{aspect_name(scene, event.aspect)}"'
    own = event.holder == event.who
    deed = f"invokes {aspect}" if own else f"tags {aspect} on {whose(scene, event.aspect)}"
    gain = f"+{event.bonus}, for {event.total}" if event.bonus else "a reroll"
    return f"{scene.name(event.who)} {deed} ({'a fate point' if event.price else 'free'}): {gain}."


@NARRATOR.tells
def point_spent(event: aspects.PointSpent, scene: Scene) -> str:
    return f"{scene.name(event.who)} spends a fate point: +{event.bonus}, for {event.total}."
