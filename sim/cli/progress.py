"""A progress bar on a terminal's standard error; elsewhere, only the notice of a compile."""

import sys
from time import monotonic
from typing import Self

from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from sim.batch.engines import Observer
from sim.cli.output import notice
from sim.report.terminal import console

REDRAW_SECONDS = 0.1


class ProgressBar(Observer):
    def __init__(self) -> None:
        self._announced: set[str] = set()
        self._has_practised = False
        self._label, self._drawn = "", monotonic()
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=30),
            TextColumn("{task.completed:,.0f}"),
            TimeRemainingColumn(),
            console=console(stderr=True),
            auto_refresh=False,  # a drawing thread would not survive the interpreter's forks
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def compiling(self, system: str, functions: int, of: int) -> None:
        if system not in self._announced:
            self._announced.add(system)
            notice(f"Compiling the {system} rules. This happens once, and is kept for later runs.")
        self._draw("Compiling", functions, max(of, functions + 1))

    def played(self, battles: int, of: int | None) -> None:
        self._draw("Battles", battles, of)

    def practising(self, sides: str, batches: int, of: int) -> None:
        if not self._has_practised:
            self._has_practised = True
            notice(f"Practising for {sides}. What is learned is kept for this fight and seed.")
        self._draw("Practising", batches, of)

    def _draw(self, label: str, done: int, total: int | None) -> None:
        if monotonic() - self._drawn < REDRAW_SECONDS:
            return
        if label != self._label:
            self._bar.remove_task(self._task)
            self._task = self._bar.add_task(label, total=total)
            self._bar.start()
        self._label, self._drawn = label, monotonic()
        self._bar.update(self._task, completed=done, total=total, refresh=True)
