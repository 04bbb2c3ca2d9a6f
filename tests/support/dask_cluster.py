"""A Dask scheduler and workers as real processes, on loopback only."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from sim.batch.cluster import connect

DASK = Path(sys.executable).with_name("dask")
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(is_so):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline, "the cluster did not start"
        time.sleep(0.05)


class Cluster:
    def __init__(self, folder):
        self.folder, self.workers = folder, {}

    def __enter__(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = connect(self.address)
        return self

    def __exit__(self, *exception):
        self.client.close()
        for process in (*self.workers.values(), self.scheduler):
            process.kill()
            process.wait()

    def start(self, *arguments, **environment):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [DASK, *arguments, *LOCAL]
        return subprocess.Popen(command, cwd=self.folder, env=os.environ | environment, **quiet)

    def add_workers(self, *names, **environment):
        for name in names:
            options = ["--name", name, "--nthreads", "1", "--no-nanny"]
            self.workers[name] = self.start("worker", self.address, *options, **environment)
        wait_until(lambda: len(self.client.nthreads()) == len(self.workers))

    def kill(self, name):
        if name in self.workers:
            self.workers[name].kill()
            self.workers.pop(name).wait()
            wait_until(lambda: len(self.client.nthreads()) == len(self.workers))
