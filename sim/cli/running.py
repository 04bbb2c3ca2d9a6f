"""The work of `run`: scenario after scenario, so that one bad file does not stop the rest."""

from collections.abc import Sequence
from typing import Any

import typer
from attrs import fields_dict, frozen

from sim.api.replay import is_replayable
from sim.batch.arguments import check_arguments
from sim.batch.results import RunResult
from sim.batch.running import Interrupted, length_of_run, run
from sim.batch.workers import Programs, sharing_programs
from sim.cli.output import BAD_INPUT, FAILED, notice, print_json
from sim.cli.progress import ProgressBar
from sim.cli.reporting import Files
from sim.cli.starting import open_scenario
from sim.errors import BadInputError, UserError
from sim.files.shell import command_line
from sim.house_rules.files import house_rule_flags
from sim.limits import MOST_BATTLES
from sim.report.runs import run_report
from sim.report.shared_lines import counted
from sim.report.story import printable
from sim.report.terminal import console
from sim.scenario.finding import expand
from sim.scenario.loading import load
from sim.scenario.settings import parse_settings
from sim.store.choosing import MOST_CHOSEN, chosen_battles, without_lost


@frozen(kw_only=True)
class RunOptions:
    n: int | None
    margin: str | None
    seed: int
    set: Sequence[str] | None
    measure: str | None
    engine: Any
    jobs: int | None
    cluster: str | None
    from_round: int | None
    db: str | None
    keep_battles: bool
    keep_events: str | None
    json: bool

    @classmethod
    def asked_in(cls, context: typer.Context) -> "RunOptions":
        return cls(**{name: context.params[name] for name in fields_dict(cls)})


def run_all(names: list[str], given: RunOptions, files: Files) -> None:
    check_options(given)
    # Files come first, since printing may wait on a pager. Without any, nothing is held back.
    held: list[RunResult] = []
    programs: Programs = {}
    status = 0
    try:
        for name in [each for named in names for each in expand(named)]:
            try:
                with sharing_programs(programs):
                    result = run_one(name, given)
                if files.html or files.csv:
                    held.append(result)
                else:
                    report(result, given)
                keep(result, given)
                status = max(status, FAILED * result.failed)
            except UserError as error:
                notice(f"error: {error}")
                status = BAD_INPUT
    except KeyboardInterrupt as stopped:
        if isinstance(stopped, Interrupted):
            held.append(stopped.result)
        if given.db:
            notice(f"The same command goes on from here, out of {given.db}.")
        raise
    finally:
        write_and_report(held, given, files)
    if status:
        raise typer.Exit(status)


def write_and_report(results: list[RunResult], given: RunOptions, files: Files) -> None:
    """A failed write loses no figure."""
    try:
        files.write_runs(results)
    finally:
        for result in results:
            report(result, given)


def run_in_turn(context: typer.Context, names: list[str], carry: str, given: RunOptions) -> None:
    from sim.cli.experimenting import run_day_of_fights

    if given.from_round is not None or any(map(is_replayable, names)):
        raise BadInputError("--carry", "it takes scenarios, not a log; leave out logs and --from")
    if given.keep_battles or given.keep_events is not None:
        raise BadInputError("--carry", "a day keeps no battles; leave out the --keep flags")
    run_day_of_fights(context, names, carry)


def check_options(given: RunOptions) -> None:
    """What is wrong for every scenario is said once, and before any work."""
    check_arguments(given.engine, given.jobs, given.cluster, given.n, given.seed)
    parse_settings(given.set or ())
    goal, battles = length_of_run(given.n, given.margin, given.db, given.keep_battles)
    if given.keep_events is not None:
        if given.db is None:
            raise BadInputError("--keep-events", "say where to keep them, with --db FILE")
        numbered, _ = without_lost(given.keep_events)
        chosen_battles("--keep-events", numbered, MOST_BATTLES if goal else battles)
    if given.db is not None:
        from sim.store.database.opening import prepare

        prepare(given.db)


def run_one(name: str, given: RunOptions) -> RunResult:
    settings = parse_settings(given.set or ())
    scenario = open_scenario(name, given.from_round, settings)
    if losers := without_lost(given.keep_events or "")[1]:
        from sim.store.history import losing_sides

        losing_sides(load(scenario, settings), losers)  # a misspelt side is found before the run
    with ProgressBar() as bar:
        return run(
            scenario,
            given.n,
            margin=given.margin,
            seed=given.seed,
            set=settings,
            measure=given.measure,
            engine=given.engine,
            jobs=given.jobs,
            cluster=given.cluster,
            db=given.db,
            keep_battles=given.keep_battles,
            observer=bar,
        )


def report(result: RunResult, given: RunOptions) -> None:
    if given.json:
        print_json(result.to_json())
        return
    console().print(run_report(result))
    print(f"  {printable(fight_command(result, given))}\n", flush=True)
    if played := result.battles - getattr(result, "resumed", 0):
        pace = f"{played / result.seconds:,.0f} a second"
        battles = counted(played, "battle")
        notice(f"{battles} in {result.seconds:.2f} s on the {result.engine} engine, {pace}.")


def keep(result: RunResult, given: RunOptions) -> None:
    if given.db is None:
        return
    from sim.batch.recording import KeptRun
    from sim.store.history import keep_events, losing_sides

    assert isinstance(result, KeptRun)
    if given.keep_events is not None:
        keep_events(result, given.keep_events)
        for side in losing_sides(result.scenario, without_lost(given.keep_events)[1]):
            name = result.scenario.sides[side]
            if (lost := result.battles - result.draws - result.sides[name].wins) > MOST_CHOSEN:
                notice(f"{name} lost {lost:,} battles; the first {MOST_CHOSEN:,} are kept.")
    resumed = f", which had {counted(result.resumed, 'battle')} of it" * bool(result.resumed)
    notice(f"Kept as run {result.run_id} in {given.db}{resumed}.")


def fight_command(result: RunResult, given: RunOptions) -> str:
    words = ["battlefold", "fight", result.scenario.source]
    words += ["--from", str(given.from_round)] * bool(given.from_round)
    words += ["--seed", str(given.seed)] * bool(given.seed)
    words += [word for setting in given.set or () for word in ("--set", setting)]
    return command_line(*words, *house_rule_flags(), "--battle", result.examples["typical"])
