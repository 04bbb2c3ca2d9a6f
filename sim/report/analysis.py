"""A battle's odds curve in words: for the terminal, for JSON and for the page."""

import os
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from attrs import frozen
from rich.console import Group, RenderableType
from rich.padding import Padding

from sim.analysis.curve import Curve, Point, TurningPoint, weigh
from sim.batch.engines import Engine, Observer
from sim.batch.figures import Grid, notebook_html, percent
from sim.report.captions import CHOOSES, Caption, captions_of
from sim.report.shared_lines import counted
from sim.report.terminal import grid, text
from sim.store.logs.log import Log
from sim.store.logs.opening import open_log

#: The terminal lists a roll when it moves some side's chance by this much.
NOTABLE_ROLL = 0.03
ALWAYS_LISTED = ("start", "choice", "stretch")
NO_TURNING_POINT = "No single roll or choice turned this battle."


@frozen(slots=False, eq=False, repr=False)
class Analysis:
    log: Log
    curve: Curve

    def __repr__(self) -> str:
        turns = counted(len(self.curve.turning_points), "turning point")
        return f"<Analysis {self.log.name!r}, {counted(len(self.curve.points), 'point')}, {turns}>"

    def _repr_html_(self) -> str:
        turns = [f"{self.heading(each)} {self.account(each)}" for each in self.curve.turning_points]
        return notebook_html(self.log.name, [chances_of(self)], turns or [NO_TURNING_POINT])

    @cached_property
    def captions(self) -> list[Caption]:
        """One for each point of the curve."""
        return list(captions_of(self.log, self.curve))

    @property
    def warnings(self) -> list[str]:
        unweighed = sum(point.cause == "step" for point in self.curve.points)
        said = f"today's rules play {unweighed} of its steps otherwise, and those are weighed whole"
        found = [f"{self.log.source}: {said}; see --verify"] * bool(unweighed)
        if self.curve.points[-1].cause == "stretch":
            found.append(
                f"{self.log.source}: this battle is large, so it is weighed at only "
                f"{len(self.curve.points)} points and no choice is judged; "
                "--rollouts N weighs every roll and choice, and takes far longer"
            )
        return found

    @property
    def method(self) -> str:
        is_outline = any(point.cause == "stretch" for point in self.curve.points)
        method = f"Each side's chance to win, from {self.curve.rollouts:,} rollouts at each point"
        return method + "; in outline, with no choice judged" * is_outline

    def chances_in_words(self, point: Point) -> list[str]:
        is_over = self.log.over and point is self.curve.points[-1]
        return [chance(each, is_over) for each in point.chances]

    def heading(self, turn: TurningPoint) -> str:
        side, kind = self.log.names["sides"][turn.side], turn.kind.title()
        moved = f"{side} {chance(turn.otherwise)} to {chance(turn.chance)}"
        what = (
            f"{side} {chance(turn.chance)}, not {chance(turn.otherwise)}" if turn.better else moved
        )
        return f"Round {self.captions[turn.point].round}. {kind}: {what}."

    def account(self, turn: TurningPoint) -> str:
        caption = self.captions[turn.point]
        if caption.better:
            return f"{caption.text} Better was: {caption.better}."
        return caption.text + " The automated player would have done worse." * bool(caption.who)

    def to_json(self) -> dict[str, Any]:
        """What `replay --odds --json` has under `odds`."""
        sides = self.log.names["sides"]
        points = [
            {
                "index": point.end,
                "round": caption.round,
                "cause": point.cause,
                "who": caption.who,
                "text": caption.text,
                "chances": dict(zip(sides, point.chances, strict=True)),
            }
            for point, caption in zip(self.curve.points, self.captions, strict=True)
        ]
        turning_points = [
            {
                "point": turn.point,
                "round": self.captions[turn.point].round,
                "kind": turn.kind,
                "text": self.captions[turn.point].text,
                "side": sides[turn.side],
                "chance": turn.chance,
                "otherwise": turn.otherwise,
                "better": self.captions[turn.point].better,
            }
            for turn in self.curve.turning_points
        ]
        return {"rollouts": self.curve.rollouts, "points": points, "turning_points": turning_points}


def chance(share: float, is_over: bool = False) -> str:
    """In whole points, as rollouts are no more exact. Only the battle's end is certain."""
    return percent(share if is_over else min(max(share, 0.001), 0.999), 0)


def chances_of(analysis: Analysis) -> Grid:
    curve, rows = analysis.curve, []
    for at, (point, caption) in enumerate(zip(curve.points, analysis.captions, strict=True)):
        before = curve.points[at - 1].chances
        moved = max(abs(now - was) for now, was in zip(point.chances, before, strict=True))
        if point.cause in ALWAYS_LISTED or moved >= NOTABLE_ROLL or point is curve.points[-1]:
            rows.append((str(caption.round or ""), *analysis.chances_in_words(point), caption.text))
        if caption.who and caption.who == analysis.captions[at - 1].who and not moved:
            # Parts of one compound choice, such as whom to attack and how, share a row.
            (*figures, opening), _ = rows[-2:]
            more = caption.text.partition(CHOOSES)[2]
            rows[-2:] = [
                (*figures, opening if opening.endswith(more) else f"{opening[:-1]}; {more}")
            ]
    sides = analysis.log.names["sides"]
    return Grid(("Round", *sides, "After"), rows, (len(sides) + 1,), analysis.method)


def analysis_report(analysis: Analysis) -> Group:
    chances = chances_of(analysis)
    return Group(
        text(analysis.log.name, "bold"),
        text(chances.caption),
        "",
        grid(chances.headings, chances.rows, chances.words),
        "",
        *turning_point_lines(analysis),
    )


def turning_point_lines(analysis: Analysis) -> Iterator[RenderableType]:
    if not analysis.curve.turning_points:
        yield text(NO_TURNING_POINT)
        return
    yield text("Turning points", "bold")
    for number, turn in enumerate(analysis.curve.turning_points, 1):
        yield text(f"{number:>2}. {analysis.heading(turn)}")
        yield Padding(text(analysis.account(turn)), (0, 0, 0, 4), expand=False)


def analyse(
    log: Log | str | os.PathLike[str],
    rollouts: int | None = None,
    *,
    engine: Engine = "auto",
    jobs: int | None = None,
    observer: Observer | None = None,
) -> Analysis:
    """Each side's chance after every decision and roll of a battle, and its turning points."""
    opened = log if isinstance(log, Log) else open_log(log)
    return Analysis(opened, weigh(opened, rollouts, engine, jobs, observer))
