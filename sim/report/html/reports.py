"""Runs and experiments as one page each, with their charts and replays inside it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice
from typing import NamedTuple

from sim.batch.day import seed_of
from sim.batch.figures import Grid, level_cells, percent
from sim.batch.results import RunResult, run_tables
from sim.batch.statistics import Estimate, quantile, rate
from sim.experiments.days import DayResult
from sim.experiments.outcomes import Outcome
from sim.experiments.verdicts.result import Verdict
from sim.report.experiments import caption_of
from sim.report.html.answers import answer_of, run_answer
from sim.report.html.battle import fight_page
from sim.report.html.charts import Bar, bars, histogram, lines
from sim.report.html.drawing import FAINT, Chart, colour_of
from sim.report.html.experiment_charts import charts_of
from sim.report.html.maps import map_charts
from sim.report.html.pages import SIDE_COLOURS, render
from sim.report.html.verdict_page import verdict_page
from sim.report.runs import expectation_line, players_line, run_caption
from sim.report.shared_lines import counted

#: With more runs than this, the rest are only listed, so that the page stays small enough to open.
MOST_IN_FULL = 12
MOST_CAUSES = 6


class Replay(NamedTuple):
    kind: str
    number: int
    page: str


class Section(NamedTuple):
    heading: str
    caption: str
    answer: str
    findings: Sequence[str]
    charts: Sequence[Chart]
    tables: Sequence[Grid]
    #: Of its fight. Battles are typical, best or worst for the first.
    sides: Sequence[str] = ()
    replays: Sequence[Replay] = ()


def runs_page(results: Sequence[RunResult], command: str = "") -> str:
    sections = [run_section(each.scenario.name, each) for each in islice(results, MOST_IN_FULL)]
    if len(results) > 1:
        sections.insert(0, overview(results))
    return report(sections, command)


def experiment_page(outcome: Outcome, command: str = "") -> str:
    if isinstance(outcome, Verdict):
        return verdict_page(outcome, command)
    answer = answer_of(outcome)
    sections = [
        Section(
            outcome.title,
            caption_of(outcome),
            answer,
            [each for each in outcome.findings() if each != answer],
            charts_of(outcome),
            outcome.tables(),
        )
    ]
    for at, (label, run) in enumerate(list(outcome.runs.items())[:MOST_IN_FULL]):
        replay = partial(day_replay, outcome, at) if isinstance(outcome, DayResult) else None
        sections.append(run_section(label, run, replay))
    return report(sections, command)


def report(sections: Sequence[Section], command: str) -> str:
    painted = zip(sections, palettes(each.sides for each in sections), strict=True)
    return render("report.html", title=sections[0].heading, sections=painted, command=command)


def palettes(fights: Iterable[Sequence[str]]) -> Iterator[str]:
    """CSS for each fight, so that a side keeps its colour where a later one lists it elsewhere."""
    known: dict[str, int] = {}
    for sides in fights:
        own: dict[str, int] = {}
        for name in sorted(sides, key=lambda name: name not in known):
            wishes = chain([known[name]] if name in known else [], count())
            own[name] = next(hue for hue in wishes if hue not in own.values())
        known = own | known
        yield "".join(
            f"--side-{number}: var(--hue-{own[name] % SIDE_COLOURS});"
            for number, name in enumerate(sides[:SIDE_COLOURS])
        )


def day_replay(result: DayResult, fight: int, number: int) -> str:
    seed = result.effort.seed
    return fight_page(result.day.start_of(fight, seed, number), seed_of(fight, seed), number)


def overview(results: Sequence[RunResult]) -> Section:
    firsts = [(each, each.scenario.sides[0]) for each in results]
    rates = [rate(each.sides[side].wins, each.battles) for each, side in firsts]
    rows = [
        (each.scenario.name, side, *level_cells(found, True), f"{each.battles:,}")
        for (each, side), found in zip(firsts, rates, strict=True)
    ]
    entries = [Bar(row[0], found, row[2]) for row, found in zip(rows, rates, strict=True)]
    least, most = (rows[rates.index(end(rates))] for end in (min, max))
    rest = f"; the first {MOST_IN_FULL} follow in full" * (len(results) > MOST_IN_FULL)
    return Section(
        counted(len(results), "scenario"),
        f"seed {results[0].seed}{rest}",
        f"The first side wins {least[2]} of battles in {least[0]}, up to {most[2]} in {most[0]}.",
        (),
        [bars("Wins of the first side", entries, "", is_rate=True)],
        [Grid(("Scenario", "Side", "Wins", "95% interval", "Battles"), rows, (0, 1))],
    )


def run_section(
    heading: str, result: RunResult, replay: Callable[[int], str] | None = None
) -> Section:
    replay = replay or partial(fight_page, result.scenario, result.seed)
    return Section(
        heading,
        run_caption(result),
        run_answer(result),
        [
            *(f"{expectation_line(result, each)}." for each in result.scenario.expectations),
            players_line(result).replace("`", ""),
        ],
        run_charts(result),
        run_tables(result),
        result.scenario.sides,
        [Replay(kind, number, replay(number)) for kind, number in result.examples.items()],
    )


def run_charts(result: RunResult) -> list[Chart]:
    wins = [
        Bar(name, Estimate(side.rate, side.low, side.high), percent(side.rate), colour_of(number))
        for number, (name, side) in enumerate(result.sides.items())
    ]
    draws = rate(result.draws, result.battles)
    wins.append(Bar("(draw)", draws, percent(draws.value), FAINT))
    harms = [
        Bar(f"{name}: {cause}", side.harm_by(cause), f"{points:.1f}", colour_of(number))
        for number, (name, side) in enumerate(result.sides.items())
        for cause, points in list(side.harmed_by.items())[:MOST_CAUSES]
    ]
    lengths = result.tally.counts["lengths"]
    shares = [times / result.battles for times in lengths[: quantile(lengths, 1.0) + 1]]
    return [
        bars("Win rates", wins, "", is_rate=True),
        *([bars("Damage taken, by source", harms, "points in a battle")] if harms else []),
        lines("Survival by round", result.survival, "round"),
        histogram("Length of a battle", shares, "rounds"),
        *map_charts(result),
    ]
