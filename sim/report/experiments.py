"""An experiment's result, for the terminal."""

from textwrap import fill

from rich.console import Group, RenderableType

from sim.experiments.outcomes import Outcome
from sim.report.shared_lines import counted
from sim.report.terminal import grid, text

WIDEST_HEADING = 16


def caption_of(outcome: Outcome) -> str:
    effort = outcome.effort
    stopped = ", interrupted" * effort.interrupted
    stopped += f"; practised players learned {effort.learned}" * bool(effort.learned)
    return f"{outcome.system}, {counted(effort.battles, outcome.UNIT)}, seed {effort.seed}{stopped}"


def experiment_report(outcome: Outcome) -> Group:
    parts: list[RenderableType] = [text(outcome.title, "bold"), text(caption_of(outcome))]
    for table in outcome.tables():
        # A column of figures never wraps, so a long name in its heading would crowd out the rest.
        headings = [
            each if at in table.words else fill(each, WIDEST_HEADING)
            for at, each in enumerate(table.headings)
        ]
        caption = [text(table.caption)] if table.caption else []
        parts += ["", *caption, grid(headings, table.rows, table.words)]
    findings = [text(sentence, "bold") for sentence in outcome.findings()]
    return Group(*parts, *[""] * bool(findings), *findings)
