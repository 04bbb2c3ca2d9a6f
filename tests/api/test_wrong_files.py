"""Files and flags that the commands for logs cannot use."""

import pytest

from sim import fight, run
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE, duel


@pytest.mark.parametrize("command", ["replay", "export", "import"])
@pytest.mark.parametrize("scenario", [DUEL_FILE, "fate/duel"])
def test_a_scenario_in_place_of_a_log_is_called_one(command, scenario):
    assert "this is a scenario" in battlefold(command, scenario, status=2).stderr


def test_a_database_in_place_of_a_log_is_sent_to_history(tmp_path):
    run(duel(), 2, engine="python", db=tmp_path / "runs")
    assert "battlefold history" in battlefold("replay", tmp_path / "runs", status=2).stderr


def test_a_log_in_place_of_a_scenario_is_called_one(tmp_path):
    fight(duel()).save(log := tmp_path / "a.bflog")
    (export := tmp_path / "a.jsonl").write_text(battlefold("export", log).stdout)
    assert battlefold("check", log, export, status=2).stderr.count("this is a log") == 2


@pytest.mark.parametrize("command", ["fight", "play", "replay"])
def test_force_needs_an_output(command, tmp_path):
    fight(duel()).save(log := tmp_path / "a.bflog")
    assert "add -o LOG" in battlefold(command, log, "--force", status=2).stderr


@pytest.mark.parametrize("page", ["missing/page.html", ".", "a.bflog"])
def test_a_refused_page_leaves_no_log_behind(page, tmp_path):
    battlefold("fight", DUEL_FILE, "-o", tmp_path / "a.bflog", "--html", tmp_path / page, status=2)
    assert not list(tmp_path.iterdir())
