"""What one task costs a cluster, on loopback: many tasks of one battle each."""

from time import perf_counter, process_time

import psutil

from sim import load, run
from sim.batch import cluster
from sim.batch.tally import Tally
from tests.support.dask_cluster import Cluster

TASKS = 1000


def test_the_overhead_of_a_task(benchmark, figures, tmp_path, monkeypatch):
    scenario = load("alternity/mirror")
    run(scenario, 1, engine="compiled")
    monkeypatch.setattr(cluster, "LONGEST_CHUNK", 1)
    with Cluster(tmp_path) as dask:
        dask.add_workers("one")
        parts = {"scheduler": dask.scheduler, "worker": dask.workers["one"]}

        def clocks():
            used = {name: sum(psutil.Process(p.pid).cpu_times()[:2]) for name, p in parts.items()}
            return used | {"client": process_time(), "wall": perf_counter()}

        with cluster.ClusterPool(scenario, dask.address, "compiled", False) as pool:
            sum(pool.play(0, 0, 100), Tally())
            before = clocks()
            benchmark.pedantic(lambda: sum(pool.play(0, 0, TASKS), Tally()))
            for name, after in clocks().items():
                figures[f"{name} ms"] = 1000 * (after - before[name]) / TASKS
