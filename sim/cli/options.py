"""The arguments that several commands share."""

import glob
import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from typer import Argument, Option

SCENARIO_HELP = "A file, or a bundled name such as alternity/ambush."


def complete_scenario(incomplete: str) -> list[str]:
    from sim.scenario.finding import bundled

    nearby = [each + "/" * os.path.isdir(each) for each in glob.glob(glob.escape(incomplete) + "*")]
    return [name for name in bundled() if name.startswith(incomplete)] + sorted(nearby)


ScenarioName = Annotated[
    str,
    Argument(
        metavar="SCENARIO", help=SCENARIO_HELP, show_default=False, autocompletion=complete_scenario
    ),
]
ScenarioNames = Annotated[
    list[str],
    Argument(
        metavar="SCENARIO...",
        help="Files, folders or bundled names.",
        autocompletion=complete_scenario,
    ),
]
Seed = Annotated[int, Option("--seed", metavar="S", help="The same seed gives the same battles.")]
Set = Annotated[
    list[str] | None,
    Option("--set", metavar="PATH=VALUE", help="Change a key, as in combatants.thug.count=4."),
]
Battles = Annotated[
    int | None, Option("-n", "--battles", metavar="N", help="How many battles to play.")
]
Margin = Annotated[
    str | None,
    Option("--margin", metavar="0.5%", help="Play until the 95% interval is within this."),
]
Measure = Annotated[
    str | None,
    Option("--measure", metavar="M", help="SIDE, rounds, SIDE.any_dead, NAME.down, TASK.done…"),
]
Engine = Annotated[
    str,
    Option("--engine", metavar="auto|python|compiled", help="Both give the same battles."),
]
Jobs = Annotated[int | None, Option("--jobs", "-j", metavar="J", help="Cores; by default, all.")]
Cluster = Annotated[
    str | None, Option("--cluster", metavar="ADDRESS", help="A Dask scheduler's address.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Db = Annotated[
    str | None,
    Option("--db", metavar="FILE", help="Keep the work in SQLite; a stopped job then resumes."),
]
Html = Annotated[str | None, Option("--html", metavar="FILE", help="Also write a web page.")]
Csv = Annotated[str | None, Option("--csv", metavar="FILE", help="Also write a table as CSV.")]
Force = Annotated[bool, Option("--force", help="Replace the output file if it exists.")]
FromRound = Annotated[
    int | None,
    Option("--from", metavar="ROUND", help="With a log for the scenario: play on from this round."),
]
Odds = Annotated[
    bool | None,
    Option(
        "--odds/--no-odds",
        help="Each side's chance after every decision, and the turning points.",
        show_default=False,
    ),
]
Rollouts = Annotated[
    int | None,
    Option("--rollouts", metavar="N", help="Battles behind each point of the odds; up to 2000."),
]


def batch_options(
    measure: Measure = None,
    n: Battles = None,
    margin: Margin = None,
    seed: Seed = 0,
    set: Set = None,
    engine: Engine = "auto",
    jobs: Jobs = None,
    cluster: Cluster = None,
    db: Db = None,
    html: Html = None,
    csv: Csv = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Declares the options of `run` and of every experiment."""


def with_batch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add those options to a command, which finds their values in its `context.params`."""
    own, shared = (inspect.signature(each).parameters for each in (command, batch_options))

    @wraps(command)
    def extended(**given: Any) -> None:
        command(**{name: given[name] for name in own})

    vars(extended)["__signature__"] = inspect.Signature([*own.values(), *shared.values()])
    return extended
