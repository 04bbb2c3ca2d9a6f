"""What the experiments' commands share: their options, their output, and Ctrl-C."""

from collections.abc import Callable
from functools import partial
from typing import Any

import typer

from sim.cli.output import FAILED, notice, print_json
from sim.cli.progress import ProgressBar
from sim.cli.reporting import Files
from sim.experiments.days import DayResult, run_day
from sim.experiments.outcomes import ExperimentInterrupted, Outcome
from sim.experiments.sampler import Shared
from sim.report.experiments import experiment_report
from sim.report.runs import run_report
from sim.report.shared_lines import counted
from sim.report.story import printable
from sim.report.terminal import console
from sim.scenario.settings import parse_settings


def run_experiment(context: typer.Context, experiment: Callable[..., Outcome]) -> Outcome:
    """Call `experiment` with the shared options of the command in progress, and report on it."""
    given, files = context.params, Files.asked_in(context)
    shared: dict[str, Any] = {name: given[name] for name in Shared.__annotations__ if name in given}
    settings = parse_settings(given["set"] or ())
    try:
        with ProgressBar() as bar:
            outcome = experiment(set=settings, measure=given["measure"], observer=bar, **shared)
    except ExperimentInterrupted as stopped:
        report(stopped.result, files, given["json"])
        raise
    report(outcome, files, given["json"])
    return outcome


def run_day_of_fights(context: typer.Context, scenarios: list[str], carry: str) -> None:
    outcome = run_experiment(context, partial(run_day, scenarios, carry))
    if isinstance(outcome, DayResult) and outcome.failed:
        raise typer.Exit(FAILED)


def report(outcome: Outcome, files: Files, as_json: bool) -> None:
    """Files first, since printing may wait on a pager. A failed write loses no figure."""
    try:
        files.write_experiment(outcome)
    finally:
        show(outcome, as_json)


def show(outcome: Outcome, as_json: bool) -> None:
    if as_json:
        for line in outcome.lines() if isinstance(outcome, DayResult) else [outcome.to_json()]:
            print_json(line)
    else:
        for fight in outcome.fights if isinstance(outcome, DayResult) else ():
            console().print(run_report(fight, replayable=False), "")
        console().print(experiment_report(outcome))
        for command in outcome.commands():
            print(printable(f"  {command}"))
        effort = outcome.effort
        battles = counted(effort.battles, outcome.UNIT)
        notice(f"{battles} in {effort.seconds:.2f} s on the {effort.engine} engine.")
