"""One battle as a page to play, step and scrub through. The page holds states, and no rules."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import asdict

from events.core.maps import BattleMap
from events.core.roster import Combatant
from sim.analysis.curve import Point
from sim.analysis.rollouts import Chances
from sim.report.analysis import Analysis
from sim.report.captions import choice_caption
from sim.report.html.frames import Frame, frames_of
from sim.report.html.ground import ground_of
from sim.report.html.maps import plan_of
from sim.report.html.marks import marks_of
from sim.report.html.pages import SIDE_COLOURS, render
from sim.report.story import Level, Storyteller
from sim.scenario.loading import Scenario
from sim.store.logs.log import Log


class Pin(NamedTuple):
    """A moment that the timeline marks, and its explanation."""

    frame: int
    kind: str
    heading: str
    text: str


class Remark(NamedTuple):
    choice: int  # its index in the log's events
    heading: str
    text: str


def fight_page(scenario: Scenario, seed: int = 0, number: int = 0) -> str:
    """The page of one battle of a run."""
    return battle_page(Log.played(scenario, seed, number))


def battle_page(log: Log, analysis: Analysis | None = None) -> str:
    frames = frames_of(log, decisive_choices(analysis) if analysis else {})
    return page_of(log, frames, turning_points(analysis, frames) if analysis else [], analysis)


def annotated_page(log: Log, remarks: Sequence[Remark]) -> tuple[str, list[int]]:
    """The page, and the frame of each remark. They are in the log's order."""
    teller, asides, heard = Storyteller(log.system, log.start, log.names), {}, 0
    for remark in remarks:
        for event in log.events[heard : remark.choice]:
            teller.hear(event)
        heard = remark.choice
        asides[heard] = choice_caption(teller, log.events[heard], None).text
    frames = frames_of(log, asides)
    pins = [Pin(frame_after(at + 1, frames), "judgement", *words) for at, *words in remarks]
    return page_of(log, frames, pins), [pin.frame for pin in pins]


def page_of(
    log: Log, frames: list[Frame], pins: list[Pin], analysis: Analysis | None = None
) -> str:
    rounds = [at for at, frame in enumerate(frames) if frame.lines[-1].level == Level.ROUND]
    names = log.recast().names["combatants"]
    combatants = [
        {"name": name, "mark": mark, "side": each.side, "aboard": each.aboard}
        for name, mark, each in zip(names, marks_of(names), log.state[Combatant], strict=True)
    ]
    has_map = bool(log.start.get(BattleMap))
    return render(
        "battle.html",
        title=log.name,
        caption=f"{log.system.name}, seed {log.seed}, battle {log.number}",
        frames=frames,
        pins=pins,
        plan=plan_of(log.start, log.names) if has_map else None,
        curve=drawn_curve(analysis, frames) if analysis else None,
        battle={
            "sides": log.names["sides"],
            "colours": SIDE_COLOURS,
            "combatants": combatants,
            "ground": None if has_map else ground_of(log),
            "rounds": rounds,
            "frames": [asdict(frame, recurse=False) for frame in frames],
            "chances": words_by_frame(analysis, frames) if analysis else None,
        },
    )


def decisive_choices(analysis: Analysis) -> dict[int, str]:
    """A choice that turned the battle gets a frame of its own."""
    return {
        analysis.curve.points[turn.point].first: analysis.captions[turn.point].text
        for turn in analysis.curve.turning_points
        if turn.kind == "judgement"
    }


def frame_after(events: int, frames: list[Frame]) -> int:
    """The first frame in which so many events have happened."""
    return min(bisect_left(frames, events, key=lambda frame: frame.events), len(frames) - 1)


def points_by_frame(analysis: Analysis, frames: list[Frame]) -> dict[int, Point]:
    """A frame shows its last point. A turning point keeps its frame, so that the two agree."""
    curve = analysis.curve
    found = {frame_after(point.end, frames): point for point in curve.points}
    for point in (curve.points[turn.point] for turn in curve.turning_points):
        at = frame_after(point.end, frames)
        if at + 1 < len(frames):
            found.setdefault(at + 1, found[at])
            found[at] = point
    return dict(sorted(found.items()))


def words_by_frame(analysis: Analysis, frames: list[Frame]) -> list[tuple[int, list[str]]]:
    points = points_by_frame(analysis, frames)
    return [(at, analysis.chances_in_words(point)) for at, point in points.items()]


def turning_points(analysis: Analysis, frames: list[Frame]) -> list[Pin]:
    return [
        Pin(
            frame_after(analysis.curve.points[turn.point].end, frames),
            turn.kind,
            analysis.heading(turn),
            analysis.account(turn),
        )
        for turn in analysis.curve.turning_points
    ]


def drawn_curve(analysis: Analysis, frames: list[Frame]) -> dict[str, Any]:
    chances = {at: point.chances for at, point in points_by_frame(analysis, frames).items()}
    sides = range(len(analysis.log.names["sides"]))
    return {
        "method": analysis.method,
        "bands": [band(side, chances, len(frames)) for side in sides],
    }


def band(side: int, chances: dict[int, Chances], width: int) -> str:
    """An SVG path. The first side fills from below and the rest from above; draws are the gap."""
    upper, lower = [], []
    for (at, now), until in zip(chances.items(), [*list(chances)[1:], width], strict=True):
        top = 100 * (sum(now[1:side]) if side else 1 - now[0])
        for x in (at, until - 1):
            upper.append(f"{x},{top:.1f}")
            lower.append(f"{x},{top + 100 * now[side]:.1f}")
    return f"M{' '.join(upper + lower[::-1])}z"
