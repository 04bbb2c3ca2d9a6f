"""The work of `replay --odds` and `replay --html`."""

from typing import Any

from sim.analysis.curve import USUAL_ROLLOUTS
from sim.cli.output import notice, print_json
from sim.cli.progress import ProgressBar
from sim.report.analysis import analyse, analysis_report
from sim.report.html.battle import battle_page
from sim.report.html.pages import check_page_path, save_page
from sim.report.terminal import console
from sim.store.log import Log


def look_into(
    log: Log,
    *,
    odds: bool | None,
    html: str | None,
    rollouts: int | None,
    engine: Any,
    jobs: int | None,
    json: bool,
) -> None:
    """A page has the odds curve unless `odds` is False; the terminal, only if it is True."""
    if html:
        check_page_path(html)
    analysis = None
    if odds is not False:
        with ProgressBar() as bar:
            count = USUAL_ROLLOUTS if rollouts is None else rollouts
            analysis = analyse(log, count, engine=engine, jobs=jobs, observer=bar)
        for warning in analysis.warnings:
            notice(f"warning: {warning}")
    if html:
        save_page(html, battle_page(log, analysis))
        notice(f"Wrote {html}.")
    if json:
        print_json(log.to_json() | ({"odds": analysis.to_json()} if analysis else {}))
    elif analysis and odds:
        console().print(analysis_report(analysis))
