"""Show a battle as its flags ask: told, as JSON, with its odds, or as a page."""

from typing import TYPE_CHECKING, Any

from sim.cli import logs
from sim.cli.output import notice, print_json
from sim.errors import BadInputError
from sim.report.battle import Battle

if TYPE_CHECKING:
    from sim.report.analysis import Analysis


def show_battle(
    battle: Battle,
    *,
    odds: bool | None,
    html: str | None,
    force: bool,
    rollouts: int | None = None,
    engine: Any = "auto",
    jobs: int | None = None,
    json: bool,
) -> None:
    """A page has the odds curve unless `odds` is False; the terminal, only if it is True."""
    weighing = bool(html) if odds is None else odds
    if not weighing and (rollouts, engine, jobs) != (None, "auto", None):
        raise BadInputError("--odds", "add it, or leave out --rollouts, --engine and --jobs")
    analysis = analysis_of(battle, rollouts, engine, jobs) if weighing else None
    if html:
        from sim.report.html.battle import battle_page
        from sim.report.html.pages import save_page

        save_page(html, battle_page(battle, analysis), force=force)
        notice(f"Wrote {html}.")
    if analysis and json:
        print_json(battle.to_json() | {"odds": analysis.to_json()})
    elif analysis and odds:
        from sim.report.analysis import analysis_report
        from sim.report.terminal import console

        console().print(analysis_report(analysis))
    elif json or not html:
        logs.show(battle, json)


def analysis_of(battle: Battle, rollouts: int | None, engine: Any, jobs: int | None) -> "Analysis":
    from sim.cli.progress import ProgressBar
    from sim.report.analysis import analyse

    with ProgressBar() as bar:
        analysis = analyse(battle, rollouts, engine=engine, jobs=jobs, observer=bar)
    logs.warn(analysis)
    return analysis
