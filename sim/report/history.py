"""The runs in a database, for the terminal."""

from rich.console import Group

from sim.batch.figures import percent
from sim.report.shared_lines import counted
from sim.report.terminal import grid, text
from sim.store.history import PastRun


def history_report(runs: list[PastRun]) -> Group:
    if not runs:
        return Group(text("No runs yet."))
    rows = [
        (
            str(run.id),
            run.finished_at[:16],
            "\n".join([run.result["scenario"], *particulars(run)]),
            f"{run.result['battles']:,}",
            "\n".join(
                f"{side} {percent(each['rate'])}" for side, each in run.result["sides"].items()
            ),
        )
        for run in runs
    ]
    return Group(grid(("Run", "Finished (UTC)", "Scenario", "Battles", "Wins"), rows, words=(2, 4)))


def particulars(run: PastRun) -> list[str]:
    words = [f"{run.result['system']}, seed {run.result['seed']}"]
    words += [f"{path}={value}" for path, value in run.settings.items()]
    words += ["interrupted"] * run.result["interrupted"]
    few = ", ".join(map(str, run.logged))
    logged = f"battle {few}" if len(run.logged) < 6 else counted(len(run.logged), "battle")
    return words + [f"events of {logged}"] * bool(run.logged)
