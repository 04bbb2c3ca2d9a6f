"""What happened at each point of an odds curve, in the words of the narration."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from attrs import evolve

from events.core.clock import Clock
from events.core.notes import Choice, Chose
from events.core.roster import NOBODY, StatusChanged
from events.core.turns import Seated
from sim.analysis.curve import Curve, Point
from sim.interface.scene import Scene
from sim.report.story import Level, Line, Storyteller
from sim.store.logs.log import Log
from sim.tactics.details import details_of

LINES_AT_EACH_END, MOST_NAMED = 2, 3
CHOOSES = " chooses: "
UNTOLD = {
    "start": "At the start.",
    "roll": "The dice are rolled.",
    "order": "The order of play is settled.",
    "ruling": "The game master makes a ruling.",
    "step": "The fight goes on.",
}


class Caption(NamedTuple):
    round: int
    text: str
    who: str | None = None  # of a choice
    better: str | None = None


def captions_of(log: Log, curve: Curve) -> Iterator[Caption]:
    teller, heard = Storyteller(log.system, log.start, log.names), 0
    betters = {turn.point: turn.better for turn in curve.turning_points}
    ends = [point.first for point in curve.points[1:]] + [len(log.events)]
    for at, (point, end) in enumerate(zip(curve.points, ends, strict=True)):
        round = teller.scene.row(Clock).round
        if point.cause == "choice":
            yield choice_caption(teller, log.events[point.first], betters.get(at))
        told = [(type(event), teller.hear(event)) for event in log.events[heard:end]]
        lines = [line for kind, lines in told if kind is not Seated for line in lines]
        lines, heard = lines + teller.flush(), end
        if point.cause == "stretch":
            yield Caption(round, losses(teller.scene, log.events[point.first : point.end]))
        elif point.cause != "choice":
            yield Caption(round, gist(log, point, lines))


def choice_caption(teller: Storyteller, chose: Chose, better: Choice | None) -> Caption:
    scene = teller.scene

    def words(choice: Choice) -> str:
        move = scene.vocabulary.move(choice.move).replace("_", " ")
        target = "" if choice.target == NOBODY else f" {scene.name(choice.target)}"
        details = details_of(teller.system, scene, chose.who, choice)
        return move + target + f" ({details})" * bool(details)

    who, advice = scene.name(chose.who), None if better is None else words(better)
    return Caption(scene.row(Clock).round, f"{who}{CHOOSES}{words(chose.choice)}.", who, advice)


def losses(scene: Scene, events: Sequence[Any]) -> str:
    fallen = [scene.name(each.who) for each in events if type(each) is StatusChanged and each.fell]
    more = f" and {len(fallen) - MOST_NAMED} more" * (len(fallen) > MOST_NAMED)
    return f"Down since the point before: {', '.join(fallen[:MOST_NAMED]) or 'nobody'}{more}."


def gist(log: Log, point: Point, lines: list[Line]) -> str:
    """The roll and the last of what came of it, within its own turn."""
    if point.cause in ("start", "order"):
        return UNTOLD[point.cause]
    unheaded = dropwhile(lambda line: line.level != Level.DEED, lines)
    deeds = [line.text for line in takewhile(lambda line: line.level == Level.DEED, unheaded)]
    del deeds[LINES_AT_EACH_END:-LINES_AT_EACH_END]
    sentences = (deed + "." * deed[-1:].isalnum() for deed in deeds)  # a ruling has no full stop
    text = " ".join(sentences) or UNTOLD[point.cause]
    roller = (
        evolve(log, events=log.events[: point.first])
        .recast()
        .names["combatants"][log.events[point.first].who]
        if point.cause == "roll"
        else ""
    )
    return text if roller in text else f"{roller}: {text}"
