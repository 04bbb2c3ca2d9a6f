"""From a ruling's words to its events."""

from collections.abc import Callable
from typing import Any

from events.core.clock import Clock, Ending, Stage
from events.core.marks import Overruled
from sim.engine.goals.verdict import judge
from sim.interface.words import IllegalError, Words, split
from sim.play.rulings import afflictions, checks, ground, order, presence, scenario, tracks
from sim.play.rulings.ruling import Occasion, Ruling

BY_VERB: dict[str, Callable[[Ruling, Words], None]] = {
    "set": tracks.set_value,
    "hurt": tracks.hurt,
    "condition": afflictions.condition,
    "clear": afflictions.clear,
    "bring": presence.bring,
    "remove": presence.remove,
    "end": presence.end,
    "initiative": order.initiative,
    "delay": order.delay,
    "hold": order.hold,
    "act": order.act,
    "skip": order.skip,
    "modifier": checks.modifier,
    "check": checks.check,
    "allow": checks.allow,
    "place": ground.place,
    "move": ground.place,
    "door": ground.door,
    "add": scenario.add,
    "goal": scenario.goal,
}


def rule(occasion: Occasion, text: str) -> list[Any]:
    """The `Overruled` event, and those that follow from it."""
    verb, *words = split(text if split(text)[0] == "note" else text.partition(";")[0])
    if verb == "note":
        if not words:
            raise IllegalError("write the note after it: note the bridge is on fire")
        return [Overruled(text)]
    if occasion.state[Clock][0].stage == Stage.OVER:
        raise IllegalError("the fight is over")
    if split(text.partition(";")[2]) and verb not in ("check", "allow"):
        raise IllegalError("write one ruling a line")
    ruling = Ruling(occasion, text)
    BY_VERB[verb](ruling, tuple(words))
    table = ruling.table
    if table.row(Clock).stage != Stage.OVER and (result := judge(table)).ending != Ending.UNDECIDED:
        table.emit(result)
    return ruling.events
