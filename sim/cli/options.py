"""The arguments that several commands share."""

from typing import Annotated

from typer import Argument, Option

SCENARIO_HELP = "A file, or a bundled name such as alternity/ambush."

ScenarioName = Annotated[str, Argument(metavar="SCENARIO", help=SCENARIO_HELP, show_default=False)]
ScenarioNames = Annotated[
    list[str], Argument(metavar="SCENARIO...", help="Files, folders or bundled names.")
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
    Option("--measure", metavar="M", help="SIDE, rounds, SIDE.any_dead or SIDE.all_down."),
]
Engine = Annotated[
    str,
    Option("--engine", metavar="auto|python|compiled", help="Both give the same battles."),
]
Jobs = Annotated[int | None, Option("--jobs", "-j", metavar="J", help="Cores; by default, all.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Db = Annotated[
    str | None,
    Option("--db", metavar="FILE", help="Keep the work in SQLite; a stopped job then resumes."),
]
Html = Annotated[str | None, Option("--html", metavar="FILE", help="Also write a web page.")]
Csv = Annotated[str | None, Option("--csv", metavar="FILE", help="Also write a table as CSV.")]
