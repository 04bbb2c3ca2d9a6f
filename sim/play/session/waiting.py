"""The rulings that are still waiting, in words."""

from collections.abc import Iterator
from itertools import takewhile

from events.conditions.struggles import Struggle
from events.core.clock import RoundStarted
from events.core.marks import Announced, Overruled
from events.core.notes import Chose, SharedMove, SharedReason
from sim.interface.scene import Scene
from sim.interface.words import split
from sim.play.session.live_battle import Session


def waiting(session: Session, scene: Scene) -> Iterator[str]:
    for event in session.step:
        if type(event) is Announced:
            yield f"when this turn or phase is over: {event.words}"
    for who, struggle in enumerate(scene.rows.get(Struggle, ())):
        if struggle.ruled.modifier:
            reason = scene.reason(who, SharedReason.RULING)
            yield f"on {scene.name(who)}'s next check or attack: {reason}"
        if struggle.ruled.busy:
            yield f"{scene.name(who)} has spent the turn's action"
    done: set[int] = set()
    for event in takewhile(lambda each: type(each) is not RoundStarted, reversed(session.events)):
        if type(event) is Chose and event.choice.move != SharedMove.TAKE_SLOT:
            done.add(event.who)
        elif type(event) is Overruled and split(event.words)[0] in ("hold", "delay", "act"):
            found = session.lexicon.combatants.opening(split(event.words)[1:])
            if found and done.isdisjoint(found.meant) and split(event.words)[0] != "act":
                yield f"later in this round: {event.words}"
            done.update(found.meant if found else ())
