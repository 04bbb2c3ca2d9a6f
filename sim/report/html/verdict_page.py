"""A verdict as one sheet of notes: the range across play, the lessons, and who falls first."""

from collections.abc import Iterator
from typing import NamedTuple

from sim.batch.figures import change, change_cells, level
from sim.batch.results import RunResult
from sim.experiments.verdicts.lessons import Lesson
from sim.experiments.verdicts.result import Verdict
from sim.experiments.verdicts.watching import Example
from sim.report.experiments import caption_of
from sim.report.html.battle import Remark, annotated_page, fight_page
from sim.report.html.charts import Bar, Gauge, gauges
from sim.report.html.drawing import Chart
from sim.report.html.experiment_charts import colour_for
from sim.report.html.first_falls import where_sides_first_fall
from sim.report.html.maps import map_charts
from sim.report.html.pages import render
from sim.store.logs.log import Log

#: Of each side, so that the notes fit a sheet.
MOST_FALLERS = 3
PLAYERS = "Greedy takes what looks best now; practised has learned this fight."


class Advice(NamedTuple):
    text: str
    worth: str
    interval: str
    round: int
    link: str  # a replay, and its frame


class Faller(NamedTuple):
    name: str
    share: float
    account: str


class Notes(NamedTuple):
    """On one side."""

    name: str
    lessons: list[Advice]
    fallers: list[Faller]
    where: str
    any_dead: float


def verdict_page(verdict: Verdict, command: str = "") -> str:
    final = verdict.plays[-1]
    run, answer = final.run, verdict.sentence
    replays = {
        f"replay-{kind}": fight_page(run.scenario, run.seed, number)
        for kind, number in run.examples.items()
    }
    where, sides = where_sides_first_fall(run), []
    for number, name in enumerate(run.scenario.sides):
        own = [lesson for lesson in verdict.lessons if lesson.side == name]
        advice = advice_from(own, f"lesson-{number + 1}", replays)
        any_dead = run.measures[f"{name}.any_dead"].value
        sides.append(Notes(name, advice, list(fallers(run, name)), where.get(number, ""), any_dead))
    return render(
        "verdict.html",
        title=verdict.title,
        caption=caption_of(verdict),
        answer=answer,
        findings=[each for each in verdict.findings() if each != answer],
        plays=range_chart(verdict),
        sides=sides,
        final=final,
        maps=map_charts(run),
        replays=replays,
        is_whole=not verdict.effort.interrupted,
        command=command,
    )


def range_chart(verdict: Verdict) -> Chart:
    measure, is_rate = verdict.measure, verdict.measure.is_rate
    bars = [
        Bar(play.label, play.estimate, level(play.estimate.value, is_rate), colour_for(measure))
        for play in verdict.plays
    ]
    entries = [Gauge(bar, verdict.range, (), is_rate) for bar in bars]
    title = f"Wins of {measure.name}" if measure.quantity == "wins" else measure.name
    return gauges(f"{title}, by who plays well", entries, PLAYERS)


def advice_from(lessons: list[Lesson], prefix: str, replays: dict[str, str]) -> list[Advice]:
    """One side's. Their battles are added to `replays`, each once."""
    links: dict[Example, str] = {}
    for seed, battle in dict.fromkeys((x.example.seed, x.example.battle) for x in lessons):
        shown = [x for x in lessons if (x.example.seed, x.example.battle) == (seed, battle)]
        shown.sort(key=lambda lesson: lesson.example.event)
        remarks = [
            Remark(x.example.event, f"Lesson: {change(x.worth.value, True)} points.", x.text)
            for x in shown
        ]
        name = f"{prefix}-{battle}"
        replays[name], frames = annotated_page(Log.played(shown[0].scenario, seed, battle), remarks)
        links |= {x.example: f"{name}/{at}" for x, at in zip(shown, frames, strict=True)}
    return [
        Advice(x.text, *change_cells(x.worth, True), x.example.round, links[x.example])
        for x in lessons
    ]


def fallers(run: RunResult, side: str) -> Iterator[Faller]:
    firsts = [(name, each.first) for name, each in run.falls.items() if each.side == side]
    for name, first in firsts[:MOST_FALLERS]:
        if first:
            by, cause = (next(iter(shares), "") for shares in (first.by, first.causes))
            blame = f"{by} ({cause})" if by and cause else by or cause
            account = f"about round {first.round:.0f}" + f", most often to {blame}" * bool(blame)
            yield Faller(name, first.share, account)
