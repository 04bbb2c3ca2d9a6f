"""Whole commands, from the start of their process to its end."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from time import perf_counter, sleep

import pytest

from sim.systems.registry import BUNDLED

BATTLEFOLD = Path(sys.executable).with_name("battlefold")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def seconds_and_megabytes(*arguments, cache=None):
    environment = os.environ | ({"BATTLEFOLD_CACHE": str(cache)} if cache else {})
    began = perf_counter()
    process = subprocess.Popen([BATTLEFOLD, *map(str, arguments)], env=environment, **QUIET)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0
    return perf_counter() - began, usage.ru_maxrss / 1024


def seconds(*arguments, cache=None):
    return seconds_and_megabytes(*arguments, cache=cache)[0]


@pytest.mark.parametrize("system", BUNDLED)
def test_compiling(benchmark, figures, system, tmp_path):
    figures["first compile, s"] = benchmark.pedantic(seconds, ("warm", system), {"cache": tmp_path})
    cached = ("run", f"{system}/mirror", "-n", 1, "--engine", "compiled")
    figures["cached start, s"] = min(seconds(*cached, cache=tmp_path) for _ in range(3))


@pytest.mark.parametrize("name", ["alternity/mirror", "alternity/ambush"])
def test_first_answers(benchmark, figures, name, tmp_path):
    figures["fight, s"] = min(seconds("fight", name) for _ in range(3))
    first_run = benchmark.pedantic(seconds, ("run", name, "-n", 1000), {"cache": tmp_path})
    figures["run -n 1000 with nothing compiled, s"] = first_run


def test_memory(benchmark, figures):
    seconds("warm", "alternity")
    few = seconds_and_megabytes("run", "alternity/mirror", "-n", 100_000)
    many = benchmark.pedantic(seconds_and_megabytes, ("run", "alternity/mirror", "-n", 10_000_000))
    figures["100,000 battles, MB"], figures["10,000,000 battles, MB"] = few[1], many[1]


@pytest.mark.parametrize("stage", ["playing", "interpreting", "compiling"])
def test_ctrl_c(benchmark, figures, stage, tmp_path):
    seconds("warm", "alternity")
    engine = "python" if stage == "interpreting" else "compiled"
    process = subprocess.Popen(
        [BATTLEFOLD, "run", "alternity/mirror", "-n", str(10**9), "--engine", engine],
        env=os.environ | ({"BATTLEFOLD_CACHE": str(tmp_path)} if stage == "compiling" else {}),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **QUIET,
    )
    sleep(4)
    began = perf_counter()
    process.send_signal(signal.SIGINT)
    assert benchmark.pedantic(process.wait) == 130
    figures["to stop, s"] = perf_counter() - began
