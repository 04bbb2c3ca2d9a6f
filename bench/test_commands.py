"""Whole commands, from the start of their process to its end."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from time import perf_counter, sleep

import pytest

from sim.systems.registry import BUNDLED

BATTLEFOLD = Path(sys.executable).with_name("battlefold")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def seconds(*arguments, cache=None):
    environment = os.environ | ({"BATTLEFOLD_CACHE": str(cache)} if cache else {})
    began = perf_counter()
    subprocess.run([BATTLEFOLD, *map(str, arguments)], env=environment, check=True, **QUIET)
    return perf_counter() - began


def peak_megabytes(battles):
    """From Linux's own record for the process. `ru_maxrss` would count its parent's peak too."""
    script = (
        "import atexit; from sim.cli import main;"
        "atexit.register(lambda: print(open('/proc/self/status').read())); main()"
    )
    command = [
        sys.executable,
        "-c",
        script,
        "run",
        "alternity/mirror",
        "-n",
        str(battles),
        "--json",
    ]
    return int(re.search(r"VmHWM:\s*(\d+)", subprocess.check_output(command, text=True))[1]) / 1024


@pytest.mark.parametrize("system", BUNDLED)
def test_compiling(benchmark, figures, system, tmp_path):
    plain, options = ("warm", f"{system}/mirror"), {"cache": tmp_path}
    figures["first compile, s"] = benchmark.pedantic(seconds, plain, options)
    figures["with goals, talents and maps, s"] = seconds("warm", system, cache=tmp_path)
    cached = ("run", f"{system}/mirror", "-n", 1, "--engine", "compiled")
    figures["cached start, s"] = min(seconds(*cached, cache=tmp_path) for _ in range(3))


@pytest.mark.parametrize("name", ["alternity/mirror", "alternity/ambush"])
def test_first_answers(benchmark, figures, name, tmp_path):
    figures["fight, s"] = min(seconds("fight", name) for _ in range(3))
    first_run = benchmark.pedantic(seconds, ("run", name, "-n", 1000), {"cache": tmp_path})
    figures["run -n 1000 with nothing compiled, s"] = first_run


def test_memory(benchmark, figures):
    seconds("warm", "alternity")
    figures["100,000 battles, MB"] = peak_megabytes(100_000)
    figures["10,000,000 battles, MB"] = benchmark.pedantic(peak_megabytes, (10_000_000,))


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
    sleep(2.5)
    began = perf_counter()
    process.send_signal(signal.SIGINT)
    assert benchmark.pedantic(process.wait) == 130
    figures["to stop, s"] = perf_counter() - began
