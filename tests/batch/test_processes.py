"""The interpreter on several cores, where it can fork and where it cannot."""

import multiprocessing
import subprocess
import sys

import d20_duel
import pytest

from sim import UserError, run
from sim.batch import pools, processes
from sim.batch.engines import Observer
from tests.support.duel import DUEL_FILE

TWO_CORES = {"engine": "python", "jobs": 2}


@pytest.fixture
def spawned(monkeypatch):
    children, borrow = set(), processes.borrow_child

    def noting():
        children.add(child := borrow())
        return child

    monkeypatch.setattr(pools, "CAN_FORK", False)
    monkeypatch.setattr(processes, "borrow_child", noting)
    return children


def on_one_core():
    return run(DUEL_FILE, 60, engine="python", jobs=1).digest


def test_without_fork_two_processes_play_the_same_battles(spawned):
    assert run(DUEL_FILE, 60, **TWO_CORES).digest == on_one_core() and len(spawned) == 2


def test_rules_that_only_this_process_has_are_played_here(spawned, monkeypatch):
    usual = on_one_core()
    monkeypatch.setattr(d20_duel, "DAMAGE_DIE", 4)
    assert run(DUEL_FILE, 60, **TWO_CORES).digest == on_one_core() != usual


def test_a_script_needs_no_main_guard(tmp_path):
    lines = ["import sim, sim.batch.pools as pools", "pools.CAN_FORK = False", "print('once')"]
    lines += [f"print(sim.run({str(DUEL_FILE)!r}, 60, **{TWO_CORES}).digest)"]
    (tmp_path / "script.py").write_text("\n".join(lines))
    printed = subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True)
    assert printed.split() == ["once", on_one_core()]


@pytest.mark.parametrize("forking", [True, False])
def test_a_killed_worker_stops_the_run(spawned, monkeypatch, forking):
    monkeypatch.setattr(pools, "CAN_FORK", forking)
    before = set(multiprocessing.active_children())

    class Killer(Observer):
        def played(self, battles, of):
            for child in {*spawned, *multiprocessing.active_children()} - before:
                child.kill()

    with pytest.raises(UserError, match="a worker process was killed"):
        run(DUEL_FILE, 10**6, observer=Killer(), **TWO_CORES)
