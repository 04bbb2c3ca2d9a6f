"""A battle written down as people would type it, from its events alone."""

from events.core.clock import RoundStarted
from events.core.marks import Announced, Drawn, Typed
from events.core.notes import Chose, Rolled, Rolling
from events.core.roster import NOBODY
from events.folding import apply, thaw
from events.records import KINDS, Kind
from sim.interface.scene import PLAIN_MOVES, Scene
from sim.tactics.details import details_of


def face(battle, die):
    return "-0+"[die.face - 1] if (battle.system.name, die.sides) == ("fate", 3) else str(die.face)


def written(battle, *, terse=False, forced=True):
    """A line for each choice and roll. `terse` leaves out the answers that go without saying."""
    scene = Scene(thaw(battle.start), battle.names, battle.system.vocabulary)
    lines, rolling, purpose = [], None, ""
    for event in battle.events:
        kind = type(event)
        if kind is Rolled:
            if rolling != event.who:
                lines.append(f"{scene.name(event.who)}: rolls {purpose}")
            lines[-1] += f" {face(battle, event)}"
            rolling, purpose = event.who, ""
        elif kind in (Rolling, Chose) or KINDS[kind] is Kind.VERDICT:
            rolling = None
        if kind is Rolling:
            purpose = scene.vocabulary.purpose(event.purpose)
        if kind is RoundStarted and event.round and forced:
            lines.append(f"round {event.round}")
        if kind is Chose and (forced or event.options > 1):
            choice, move = event.choice, scene.vocabulary.move(event.choice.move)
            target = "" if choice.target == NOBODY else scene.name(choice.target)
            details = details_of(battle.system, scene, event.who, choice)
            if not (
                terse and move in PLAIN_MOVES and move not in ("wait", "other_action", "end_turn")
            ):
                lines.append(f"{scene.name(event.who)}: {move} {target} {details}".strip())
        apply(scene.rows, event)
    return lines


def unmarked(events):
    return [each for each in events if type(each) not in (Typed, Drawn, Announced)]


def on_paper(battle):
    """Terser still: rolls go on the line before them, where that is the roller's."""
    lines = []
    for line in written(battle, terse=True):
        name, _, rest = line.partition(": ")
        if rest.startswith("rolls") and lines and lines[-1].startswith(f"{name}: "):
            lines[-1] += f"; {rest}"
        else:
            lines.append(line)
    return lines
