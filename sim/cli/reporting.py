"""`--html` and `--csv`: the files that a run or an experiment writes beside what it prints."""

import os
import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer
from attrs import frozen

from sim.cli.output import notice
from sim.errors import BadInputError

if TYPE_CHECKING:
    from sim.batch.results import RunResult
    from sim.experiments.outcomes import Outcome

#: These change no figure, so the command that repeats a result goes without them.
LEFT_OUT_OF_COMMAND = ("html", "csv", "json", "db", "jobs", "engine", "cluster")


@frozen
class Files:
    html: str | None
    csv: str | None
    command: str

    @classmethod
    def asked_in(cls, context: typer.Context) -> "Files":
        """Checks the paths, so that no long job ends with nowhere to go."""
        html, csv = context.params["html"], context.params["csv"]
        paths = [os.path.realpath(each) for each in (html, csv, context.params.get("db")) if each]
        if len(set(paths)) < len(paths):
            raise BadInputError(html or csv, "two outputs have this name; give each its own")
        if html is not None:
            from sim.report.html.pages import check_page_path

            check_page_path(html)
        if csv is not None:
            from sim.report.spreadsheets import check_csv_path

            check_csv_path(csv)
        return cls(html, csv, command_line(context))

    def write_runs(self, results: Sequence["RunResult"]) -> None:
        if self.csv and results:
            from sim.report.spreadsheets import run_rows, save_csv

            save_csv(self.csv, run_rows(results))
            notice(f"Wrote {self.csv}.")
        if self.html and results:
            from sim.report.html.reports import runs_page

            self._save_page(runs_page(results, self.command))

    def write_experiment(self, outcome: "Outcome") -> None:
        if self.csv:
            from sim.report.spreadsheets import experiment_rows, save_csv

            save_csv(self.csv, experiment_rows(outcome))
            notice(f"Wrote {self.csv}.")
        if self.html:
            from sim.report.html.reports import experiment_page

            self._save_page(experiment_page(outcome, self.command))

    def _save_page(self, page: str) -> None:
        from sim.report.html.pages import save_page

        save_page(str(self.html), page)
        notice(f"Wrote {self.html}.")


def command_line(context: typer.Context) -> str:
    words = ["battlefold", str(context.info_name)]
    for parameter in context.command.params:
        value, flag = context.params.get(str(parameter.name)), parameter.opts[0]
        if parameter.name in LEFT_OUT_OF_COMMAND or value is None or value is False:
            continue
        for each in value if isinstance(value, list | tuple) else [value]:
            words += [flag] * flag.startswith("-") + [str(each)] * (each is not True)
    return shlex.join(words)
