"""One battle as a page to play, step and scrub through. The page holds states, and no rules."""

from bisect import bisect_left
from typing import Any

from attrs import asdict

from events.core.maps import BattleMap
from events.core.roster import Combatant
from sim.analysis.rollouts import Chances
from sim.report.analysis import Analysis
from sim.report.html.frames import Frame, frames_of
from sim.report.html.maps import plan_of
from sim.report.html.pages import SIDE_COLOURS, render
from sim.report.story import Level
from sim.scenario.loading import Scenario
from sim.store.logs.log import Log


def fight_page(scenario: Scenario, seed: int = 0, number: int = 0) -> str:
    """The page of one battle of a run."""
    return battle_page(Log.played(scenario, seed, number))


def battle_page(log: Log, analysis: Analysis | None = None) -> str:
    frames = frames_of(log, decisive_choices(analysis) if analysis else {})
    rounds = [at for at, frame in enumerate(frames) if frame.lines[-1].level == Level.ROUND]
    combatants = [
        {"name": name, "side": each.side, "aboard": each.aboard}
        for name, each in zip(log.recast().names["combatants"], log.state[Combatant], strict=True)
    ]
    chances = chances_by_frame(analysis, frames) if analysis else {}
    return render(
        "battle.html",
        title=log.name,
        caption=f"{log.system.name}, seed {log.seed}, battle {log.number}",
        frames=frames,
        plan=plan_of(log.start, log.names) if log.start.get(BattleMap) else None,
        curve=drawn_curve(analysis, frames, chances) if analysis else None,
        battle={
            "sides": log.names["sides"],
            "colours": SIDE_COLOURS,
            "combatants": combatants,
            "rounds": rounds,
            "frames": [asdict(frame, recurse=False) for frame in frames],
            "chances": list(words_by_frame(analysis, frames).items()) if analysis else None,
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


def chances_by_frame(analysis: Analysis, frames: list[Frame]) -> dict[int, Chances]:
    return {frame_after(point.end, frames): point.chances for point in analysis.curve.points}


def words_by_frame(analysis: Analysis, frames: list[Frame]) -> dict[int, list[str]]:
    points = analysis.curve.points
    return {frame_after(point.end, frames): analysis.chances_in_words(point) for point in points}


def drawn_curve(
    analysis: Analysis, frames: list[Frame], chances: dict[int, Chances]
) -> dict[str, Any]:
    turns = []
    for turn in analysis.curve.turning_points:
        point = analysis.curve.points[turn.point]
        turns.append(
            {
                "frame": frame_after(point.end, frames),
                "kind": turn.kind,
                "heading": analysis.heading(turn),
                "text": analysis.account(turn),
            }
        )
    return {
        "rollouts": f"{analysis.curve.rollouts:,}",
        "bands": [
            band(side, chances, len(frames)) for side in range(len(analysis.log.names["sides"]))
        ],
        "turning_points": turns,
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
