"""The work of `run`: scenario after scenario, so that one bad file does not stop the rest."""

import shlex
from typing import Any

import typer
from attrs import frozen

from sim.batch.arguments import check_arguments, parse_margin
from sim.batch.results import RunResult
from sim.batch.running import Interrupted, run
from sim.cli.output import BAD_INPUT, FAILED, notice, print_json
from sim.cli.progress import ProgressBar
from sim.keys.problems import UserError
from sim.report.runs import run_report
from sim.report.shared_lines import counted
from sim.report.story import printable
from sim.report.terminal import console
from sim.scenario.finding import expand
from sim.scenario.settings import parse_settings


@frozen
class Orders:
    n: int | None
    margin: str | None
    seed: int
    settings: list[str]
    measure: str | None
    engine: Any
    jobs: int | None
    json: bool


def run_all(names: list[str], orders: Orders) -> None:
    check_arguments(n=orders.n, seed=orders.seed, engine=orders.engine, jobs=orders.jobs)
    if orders.margin is not None:
        parse_margin(orders.margin)
    status = 0
    for name in [each for given in names for each in expand(given)]:
        try:
            result = run_one(name, orders)
        except UserError as error:
            notice(f"error: {error}")
            status = BAD_INPUT
            continue
        except Interrupted as stopped:
            report(stopped.result, orders)
            raise
        report(result, orders)
        status = max(status, FAILED * result.failed)
    if status:
        raise typer.Exit(status)


def run_one(name: str, orders: Orders) -> RunResult:
    with ProgressBar() as bar:
        return run(
            name,
            orders.n,
            margin=orders.margin,
            seed=orders.seed,
            set=parse_settings(orders.settings),
            measure=orders.measure,
            engine=orders.engine,
            jobs=orders.jobs,
            observer=bar,
        )


def report(result: RunResult, orders: Orders) -> None:
    if orders.json:
        print_json(result.to_json())
        return
    console().print(run_report(result))
    print(f"  {printable(fight_command(result, orders))}\n", flush=True)
    pace = f"{result.battles / result.seconds:,.0f} a second"
    battles = counted(result.battles, "battle")
    notice(f"{battles} in {result.seconds:.2f} s on the {result.engine} engine, {pace}.")


def fight_command(result: RunResult, orders: Orders) -> str:
    words = ["battlefold", "fight", result.scenario.source]
    words += ["--seed", str(orders.seed)] * bool(orders.seed)
    words += [word for setting in orders.settings for word in ("--set", setting)]
    return shlex.join([*words, "--battle", str(result.examples["typical"])])
