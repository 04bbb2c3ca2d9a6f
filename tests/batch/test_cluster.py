"""Against a real scheduler and worker processes, all started here on loopback."""

import shutil
import signal
import socket
from pathlib import Path

import pytest

from events.core.practice import Playbook
from sim import UserError, compare, load, run
from sim.batch import cluster, roll_call
from sim.batch.engines import Observer
from sim.experiments.days import run_day
from tests.support.cli import battlefold, json_of
from tests.support.dask_cluster import Cluster
from tests.support.duel import DUEL_FILE, duel
from tests.support.practice import practise_briefly


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    run(DUEL_FILE, 1, engine="compiled")
    with Cluster(tmp_path_factory.mktemp("dask")) as started:
        started.add_workers("one", "two")
        yield started


@pytest.mark.parametrize(("engine", "battles"), [("auto", 200_000), ("python", 200)])
def test_a_clusters_result_is_the_local_one(dask, engine, battles):
    arguments = ("run", DUEL_FILE, "-n", battles, "--seed", 4)
    remote = json_of(*arguments, "--engine", engine, "--cluster", dask.address)
    local = json_of(*arguments, "--engine", "compiled")
    assert remote | {"timing": None} == local | {"timing": None}


def test_an_experiment_runs_on_a_cluster(dask):
    variants = duel(), duel({"to_hit": 6})
    remote, local = compare(*variants, cluster=dask.address), compare(*variants, engine="compiled")
    assert remote.to_json() | {"timing": None} == local.to_json() | {"timing": None}


def test_a_cluster_plays_a_practised_side_as_this_machine_does(dask, monkeypatch):
    practise_briefly(monkeypatch)
    fight = load(DUEL_FILE.with_name("skirmish.toml"), {"sides.town.tactics": "practised"})
    remote, local = run(fight, 2000, cluster=dask.address), run(fight, 2000, engine="compiled")
    assert remote.scenario.state[Playbook][0].habits and remote.digest == local.digest


def test_a_day_of_fights_runs_on_a_cluster(dask):
    remote = run_day([duel(), duel()], "red", n=2000, cluster=dask.address)
    assert remote.effort.digest == run_day([duel(), duel()], "red", n=2000).effort.digest


def test_a_worker_killed_in_mid_run_changes_nothing(dask):
    dask.add_workers("doomed")

    class Killer(Observer):
        def played(self, battles, of):
            if battles > 100_000:
                dask.kill("doomed")

    result = run(DUEL_FILE, 3_000_000, cluster=dask.address, observer=Killer())
    assert "doomed" not in dask.workers
    assert result.digest == run(DUEL_FILE, 3_000_000, engine="compiled").digest


def test_a_worker_with_other_rules_is_refused_by_name(dask, tmp_path):
    rules = DUEL_FILE.with_name("d20_duel.py").read_text()
    (tmp_path / "d20_duel.py").write_text(rules.replace("DAMAGE_DIE = 8", "DAMAGE_DIE = 6"))
    dask.add_workers("stale", PYTHONPATH=str(tmp_path))
    refusal = battlefold("run", DUEL_FILE, "--cluster", dask.address, status=2).stderr
    dask.kill("stale")
    assert "worker stale at tcp://127.0.0.1:" in refusal and "has other rule code" in refusal


def test_a_checkout_with_windows_line_ends_has_the_same_rules(dask, tmp_path):
    root = Path(cluster.__file__).parents[2]
    for package in ("sim", "events"):
        shutil.copytree(root / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(DUEL_FILE.with_name("d20_duel.py"), tmp_path)
    for file in tmp_path.rglob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    dask.add_workers("windows", PYTHONPATH=str(tmp_path))
    assert run(DUEL_FILE, 100, cluster=dask.address).digest == run(DUEL_FILE, 100).digest
    dask.kill("windows")


def test_a_worker_without_battlefold_is_named(dask, tmp_path):
    (tmp_path / "sim.py").write_text("raise ModuleNotFoundError(\"No module named 'sim'\")")
    dask.add_workers("bare", PYTHONPATH=str(tmp_path))
    refusal = battlefold("run", DUEL_FILE, "--cluster", dask.address, status=2).stderr
    dask.kill("bare")
    assert "worker bare at tcp://127.0.0.1:" in refusal and "lacks Battlefold" in refusal


def test_a_frozen_worker_is_passed_over_in_mid_run_and_in_the_next(dask, monkeypatch):
    monkeypatch.setattr(roll_call, "SILENT_SECONDS", 3)

    class Freezer(Observer):
        def played(self, battles, of):
            dask.workers["two"].send_signal(signal.SIGSTOP)

    try:
        first = run(DUEL_FILE, 200_000, cluster=dask.address, observer=Freezer())
        second = run(DUEL_FILE, 200_000, cluster=dask.address)
    finally:
        dask.workers["two"].send_signal(signal.SIGCONT)
    assert first.digest == second.digest == run(DUEL_FILE, 200_000, engine="compiled").digest


def test_a_stopped_run_of_copies_that_vary_resumes_on_a_cluster(dask, tmp_path):
    class Stopper(Observer):
        def played(self, battles, of):
            raise KeyboardInterrupt

    fight, shared = duel({"hit_points": "10..30"}), {"cluster": dask.address, "db": tmp_path / "db"}
    with pytest.raises(KeyboardInterrupt) as stopped:
        run(fight, 20_000, observer=Stopper(), **shared)
    whole = run(fight, 20_000, **shared)
    assert 0 < whole.resumed == stopped.value.result.battles < 20_000
    assert whole.digest == run(fight, 20_000, engine="compiled").digest


def test_a_cluster_without_workers_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "EMPTY_SECONDS", 0)
    with Cluster(tmp_path) as empty, pytest.raises(UserError, match="has no workers"):
        run(DUEL_FILE, cluster=empty.address)


def test_an_unreachable_scheduler_says_so(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))  # ours, and not listening
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        refusal = battlefold("run", DUEL_FILE, "--cluster", address, status=2).stderr
    assert f"no scheduler answers at {address}" in refusal
