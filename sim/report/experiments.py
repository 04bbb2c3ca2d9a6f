"""An experiment's result, for the terminal."""

from rich.console import Group, RenderableType

from sim.batch.experiments.outcomes import Outcome
from sim.report.shared_lines import counted
from sim.report.terminal import grid, text


def caption_of(outcome: Outcome) -> str:
    effort = outcome.effort
    stopped = ", interrupted" * effort.interrupted
    return f"{outcome.system}, {counted(effort.battles, outcome.UNIT)}, seed {effort.seed}{stopped}"


def experiment_report(outcome: Outcome) -> Group:
    parts: list[RenderableType] = [text(outcome.title, "bold"), text(caption_of(outcome))]
    for table in outcome.tables():
        caption = [text(table.caption)] if table.caption else []
        parts += ["", *caption, grid(table.headings, table.rows, table.words)]
    findings = [text(sentence, "bold") for sentence in outcome.findings()]
    return Group(*parts, *[""] * bool(findings), *findings)
