"""This code beside an earlier commit, on that commit's fights and one core.

    uv run python bench/beside_release.py 15139a9

The commit is installed into a temporary folder, or into `--keep FOLDER`, where it stays compiled.
`--yardstick PROGRAM` also sets each mirror beside a program that prints its events a second.
Needs git and uv.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from time import process_time
from typing import NamedTuple

from sim import load
from sim.batch.engines import Observer, worker_maker
from sim.batch.workers import Chunk

ROOT = Path(__file__).parents[1]
TRIES, BATTLES = 5, 3000


class Rates(NamedTuple):
    battles: float
    events: float


def serve(path: str, tailored: bool) -> None:
    """Time a batch for each line read. Both versions run this, so it uses only what both have."""
    worker = worker_maker(load(path), "compiled", False, Observer())()
    if tailored:
        from sim.compiled.cache import compiled

        worker.entry = compiled(worker.table.tailored_program(), lambda done: None)
    for _ in sys.stdin:
        began = process_time()
        events = worker.play(Chunk(0, 0, BATTLES)).events
        seconds = process_time() - began
        print(BATTLES / seconds, events / seconds, flush=True)


def install(commit: str, folder: Path) -> Path:
    python = folder / "venv" / "bin" / "python"
    if not python.exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        subprocess.run(["uv", "venv", "-q", "-p", sys.executable, folder / "venv"], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "-p", python, folder], check=True)
    return python


def best_rates(path: Path, old_python: Path, folder: Path) -> list[Rates]:
    """The old code, the general program and the tailored one. They take turns: speed drifts."""
    old = os.environ | {"BATTLEFOLD_CACHE": str(folder / "cache"), "PYTHONPATH": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    servers = [
        subprocess.Popen([python, __file__, "--serve", path, program], env=environment, **pipes)
        for python, program, environment in (
            (old_python, "general", old),
            (sys.executable, "general", None),
            (sys.executable, "tailored", None),
        )
    ]

    def timed(server: subprocess.Popen) -> Rates:
        print(file=server.stdin, flush=True)
        return Rates(*map(float, server.stdout.readline().split()))

    tries = [list(map(timed, servers)) for _ in range(TRIES + 1)][1:]
    for server in servers:
        server.communicate()
    return list(map(max, zip(*tries, strict=True)))


def main(commit: str, folder: Path, yardstick: str | None) -> None:
    python, gains = install(commit, folder), []
    print(f"{'battles a second':<24}{commit:>9}{'general':>17}{'tailored':>17}")
    for path in sorted(folder.glob("scenarios/*/*.toml")):
        if path.stem == "duel":
            continue
        old, *new = best_rates(path, python, folder)
        line = f"{f'{path.parent.name}/{path.stem}':<24}{old.battles:>9,.0f}"
        line += "".join(
            f"{each.battles:>10,.0f} x{each.battles / old.battles:<5.2f}" for each in new
        )
        if path.stem != "mirror":
            gains.append([each.battles / old.battles for each in new])
        elif yardstick:
            limit = max(float(subprocess.check_output(yardstick)) for _ in range(TRIES))
            line += " of the yardstick's events: "
            line += ", ".join(f"{each.events / limit:.2f}" for each in (old, *new))
        print(line, flush=True)
    general, tailored = map(geometric_mean, zip(*gains, strict=True))
    print(f"Evening fights, geometric mean: x{general:.2f} general, x{tailored:.2f} tailored")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve(sys.argv[2], sys.argv[3] == "tailored")
    else:
        parser = argparse.ArgumentParser()
        parser.add_argument("commit")
        parser.add_argument("--keep", type=Path)
        parser.add_argument("--yardstick")
        options = parser.parse_args()
        with tempfile.TemporaryDirectory() as scratch:
            main(options.commit, options.keep or Path(scratch), options.yardstick)
