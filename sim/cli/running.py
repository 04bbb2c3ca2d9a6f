"""The work of `run`: scenario after scenario, so that one bad file does not stop the rest."""

import shlex
from collections import deque
from typing import Any

import typer
from attrs import frozen

from sim.api.replay import is_replayable
from sim.batch.arguments import check_arguments
from sim.batch.pools import check_cluster
from sim.batch.results import RunResult
from sim.batch.running import Interrupted, length_of_run, run
from sim.cli.output import BAD_INPUT, FAILED, notice, print_json
from sim.cli.progress import ProgressBar
from sim.cli.reporting import Files
from sim.cli.starting import open_scenario
from sim.errors import BadInputError, UserError
from sim.limits import MOST_BATTLES
from sim.report.runs import run_report
from sim.report.shared_lines import counted
from sim.report.story import printable
from sim.report.terminal import console
from sim.scenario.finding import expand
from sim.scenario.settings import parse_settings
from sim.store.choosing import chosen_battles


@frozen(kw_only=True)
class Orders:
    n: int | None
    margin: str | None
    seed: int
    settings: list[str]
    measure: str | None
    engine: Any
    jobs: int | None
    cluster: str | None
    from_round: int | None
    db: str | None
    keep_battles: bool
    keep_events: str | None
    json: bool


def run_all(names: list[str], orders: Orders, files: Files) -> None:
    check_orders(orders)
    results: deque[RunResult] = deque(maxlen=None if files.html or files.csv else 0)
    status = 0
    for name in [each for given in names for each in expand(given)]:
        try:
            result = run_one(name, orders)
            results.append(result)
            report(result, orders)
            keep(result, orders)
            status = max(status, FAILED * result.failed)
        except UserError as error:
            notice(f"error: {error}")
            status = BAD_INPUT
        except KeyboardInterrupt as stopped:
            if isinstance(stopped, Interrupted):
                results.append(stopped.result)
                report(stopped.result, orders)
            if orders.db:
                notice(f"The same command goes on from here, out of {orders.db}.")
            files.write_runs(results)
            raise
    files.write_runs(results)
    if status:
        raise typer.Exit(status)


def run_in_turn(context: typer.Context, names: list[str], carry: str, orders: Orders) -> None:
    from sim.cli.experimenting import conduct_day

    if orders.from_round is not None or any(map(is_replayable, names)):
        raise BadInputError("--carry", "it takes scenarios, not a log; leave out logs and --from")
    if orders.keep_battles or orders.keep_events is not None:
        raise BadInputError("--carry", "a day keeps no battles; leave out the --keep flags")
    conduct_day(context, names, carry)


def check_orders(orders: Orders) -> None:
    """What is wrong for every scenario is said once, and before any work."""
    check_arguments(n=orders.n, seed=orders.seed, engine=orders.engine, jobs=orders.jobs)
    check_cluster(orders.cluster, orders.jobs)
    parse_settings(orders.settings)
    goal, battles = length_of_run(orders.n, orders.margin, orders.db, orders.keep_battles)
    if orders.keep_events is not None:
        if orders.db is None:
            raise BadInputError("--keep-events", "say where to keep them, with --db FILE")
        chosen_battles("--keep-events", orders.keep_events, MOST_BATTLES if goal else battles)
    if orders.db is not None:
        from sim.store.database.opening import prepare

        prepare(orders.db)


def run_one(name: str, orders: Orders) -> RunResult:
    settings = parse_settings(orders.settings)
    scenario = open_scenario(name, orders.from_round, settings)
    with ProgressBar() as bar:
        return run(
            scenario,
            orders.n,
            margin=orders.margin,
            seed=orders.seed,
            set=settings,
            measure=orders.measure,
            engine=orders.engine,
            jobs=orders.jobs,
            cluster=orders.cluster,
            db=orders.db,
            keep_battles=orders.keep_battles,
            observer=bar,
        )


def report(result: RunResult, orders: Orders) -> None:
    if orders.json:
        print_json(result.to_json())
        return
    console().print(run_report(result))
    print(f"  {printable(fight_command(result, orders))}\n", flush=True)
    if played := result.battles - getattr(result, "resumed", 0):
        pace = f"{played / result.seconds:,.0f} a second"
        battles = counted(played, "battle")
        notice(f"{battles} in {result.seconds:.2f} s on the {result.engine} engine, {pace}.")


def keep(result: RunResult, orders: Orders) -> None:
    if orders.db is None:
        return
    from sim.batch.recording import KeptRun
    from sim.store.history import keep_events

    assert isinstance(result, KeptRun)
    if orders.keep_events is not None:
        keep_events(result, orders.keep_events)
    resumed = f", which had {counted(result.resumed, 'battle')} of it" * bool(result.resumed)
    notice(f"Kept as run {result.run_id} in {orders.db}{resumed}.")


def fight_command(result: RunResult, orders: Orders) -> str:
    words = ["battlefold", "fight", result.scenario.source]
    words += ["--from", str(orders.from_round)] * bool(orders.from_round)
    words += ["--seed", str(orders.seed)] * bool(orders.seed)
    words += [word for setting in orders.settings for word in ("--set", setting)]
    return shlex.join([*words, "--battle", str(result.examples["typical"])])
