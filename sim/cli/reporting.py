"""`--html` and `--csv`: the files that a run or an experiment writes beside what it prints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer
from attrs import frozen

from sim.cli.output import notice
from sim.errors import BadInputError
from sim.files.in_use import note_input
from sim.files.shell import command_line
from sim.files.writing import announce_output

if TYPE_CHECKING:
    from sim.batch.results import RunResult
    from sim.experiments.outcomes import Outcome

#: These change no figure, so the command that repeats a result goes without them.
LEFT_OUT_OF_COMMAND = ("html", "csv", "force", "json", "db", "jobs", "engine", "cluster", "output")


@frozen
class Files:
    html: str | None
    csv: str | None
    force: bool
    command: str

    @classmethod
    def asked_in(cls, context: typer.Context) -> "Files":
        """Checks the paths, so that no long job ends with nowhere to go."""
        html, csv, force = (context.params[name] for name in ("html", "csv", "force"))
        if force and html is None and csv is None and not context.params.get("output"):
            raise BadInputError("--force", "it lets --html or --csv replace a file; leave it out")
        if db := context.params.get("db"):
            note_input(db)
        if html is not None:
            from sim.report.html.pages import is_own_page

            announce_output(html, force=force, is_ours=is_own_page)
        if csv is not None:
            from sim.report.spreadsheets import is_own_table

            announce_output(csv, force=force, is_ours=is_own_table)
        return cls(html, csv, force, repeating_command(context))

    def write_runs(self, results: Sequence["RunResult"]) -> None:
        if self.csv and results:
            from sim.report.spreadsheets import run_rows, save_csv

            save_csv(self.csv, run_rows(results), force=self.force)
            notice(f"Wrote {self.csv}.")
        if self.html and results:
            from sim.report.html.reports import runs_page

            self._save_page(runs_page(results, self.command))

    def write_experiment(self, outcome: "Outcome") -> None:
        if self.csv:
            from sim.report.spreadsheets import experiment_rows, save_csv

            save_csv(self.csv, experiment_rows(outcome), force=self.force)
            notice(f"Wrote {self.csv}.")
        if self.html:
            from sim.report.html.reports import experiment_page

            self._save_page(experiment_page(outcome, self.command))

    def _save_page(self, page: str) -> None:
        from sim.report.html.pages import save_page

        save_page(str(self.html), page, force=self.force)
        notice(f"Wrote {self.html}.")


def repeating_command(context: typer.Context) -> str:
    words = ["battlefold", str(context.info_name)]
    for parameter in context.command.params:
        value, flag = context.params.get(str(parameter.name)), parameter.opts[0]
        if parameter.name in LEFT_OUT_OF_COMMAND or value is None or value is False:
            continue
        for each in value if isinstance(value, list | tuple) else [value]:
            words += [flag] * flag.startswith("-") + [str(each)] * (each is not True)
    return command_line(*words)
