"""The work of `history`."""

from pathlib import Path

from attrs import asdict

from sim.cli.analysing import show_battle
from sim.cli.logs import warn
from sim.cli.output import print_json
from sim.errors import BadInputError
from sim.report.battle import Battle
from sim.report.history import history_report
from sim.report.terminal import console
from sim.store.history import history, stored_battle
from sim.store.logs.opening import reporting_damage


def list_runs(db: str, only: int | None, json: bool) -> None:
    runs = [run for run in history(db) if only in (None, run.id)]
    if only is not None and not runs:
        raise BadInputError(db, f"there is no run {only}; leave out --run to list them")
    with reporting_damage(db):
        if not json:
            console().print(history_report(runs))
        for run in runs * json:
            facts = asdict(run)
            print_json({"run": facts.pop("id"), **facts.pop("result"), **facts})


def replay_stored(
    db: str,
    run: int | None,
    number: str,
    output: Path | None,
    force: bool,
    html: str | None,
    json: bool,
) -> None:
    battle = Battle.of(stored_battle(db, run, number))
    warn(battle)
    if output:
        battle.save(output, force=force)
    with reporting_damage(battle.source):
        show_battle(battle, odds=False, html=html, force=force, json=json)
