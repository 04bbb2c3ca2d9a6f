"""Battlefold and its peers, side by side on one core: uv run python bench/field.py

The peers are installed into a temporary folder, and nowhere else. Needs cc, npm and uv.
"""

import os
import platform
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from sim import run

PEERS = Path(__file__).parent / "peers"
# The peers play the plain duel, so we do too: the released plug-in has no conditions or grid.
DUEL = Path(__file__).parents[1] / "tests" / "released" / "duel.toml"
sys.path.insert(0, str(DUEL.parent))
FIRST_WINS = 0.576275197763
TRIES = 3


class Timing(NamedTuple):
    battles: int
    count: int  # the first fighter's wins, or events
    seconds: float


def output(*command: object, **environment: str) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, env=os.environ | environment, text=True).strip()


def timed(*command: object, **environment: str) -> Timing:
    tries = [output(*command, **environment).split() for _ in range(TRIES)]
    battles, count, seconds = min(tries, key=lambda each: float(each[2]))
    return Timing(int(battles), int(count), float(seconds))


def ours(scenario: str | Path, battles: int, engine: str) -> tuple[Timing, Timing]:
    """By wins, and by events."""
    tries = (run(scenario, battles, engine=engine, jobs=1) for _ in range(TRIES))
    best = min(tries, key=lambda result: result.seconds)
    wins = next(iter(best.sides.values())).wins
    return Timing(battles, wins, best.seconds), Timing(battles, best.events, best.seconds)


def install(folder: Path) -> dict[str, str]:
    output("cc", "-O3", "-march=native", "-o", folder / "duel", PEERS / "duel.c")
    output("npm", "install", "--silent", "--prefix", folder, "boardgame.io@0.50", "@pkmn/sim@0.10")
    python = os.environ.get("PEER_PYTHON", ">=3.12")
    output("uv", "venv", "--quiet", "--no-project", "--python", python, folder / "venv")
    output("uv", "pip", "install", "--quiet", "--python", folder / "venv", "dnd5e-engine==0.7.*")
    ask = "import importlib.metadata as m; print(m.version('dnd5e-engine'))"
    versions = {"dnd5e-engine": output(folder / "venv/bin/python", "-c", ask)}
    for name in ("boardgame.io", "@pkmn/sim"):
        manifest = folder / "node_modules" / name / "package.json"
        versions[name] = output("node", "-p", f"require({str(manifest)!r}).version")
    return versions


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return f"{models[0] if models else platform.processor()}, {platform.system()}"


def check_same_work(name: str, timing: Timing) -> None:
    sigma = (FIRST_WINS * (1 - FIRST_WINS) / timing.battles) ** 0.5
    if abs(timing.count / timing.battles - FIRST_WINS) > 4 * sigma:
        sys.exit(f"{name} does not play the same duel: {timing}")


def show(title: str, rates: dict[str, float]) -> None:
    print(f"\n{title:<38}{'a second':>14}{'first row / this':>20}")
    for name, rate in rates.items():
        print(f"{name:<38}{rate:>14,.0f}{next(iter(rates.values())) / rate:>20,.2f}")


def main(folder: Path) -> None:
    versions = install(folder)
    node = {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    print(machine(), "-", output("cc", "--version").splitlines()[0])
    print(
        f"Python {platform.python_version()}, llvmlite {version('llvmlite')}, Node",
        output("node", "-v"),
    )
    os.environ["BATTLEFOLD_CACHE"] = str(folder / "cache")  # which has nothing tailored yet
    general = ours(DUEL, 2_000_000, "compiled")[0]
    wins, events = ours(DUEL, 25_000_000, "compiled")
    duels = {
        "Battlefold, tailored": wins,
        "Battlefold, general": general,
        "C, no events": timed(folder / "duel", 20_000_000),
        "plain Python loop": timed(sys.executable, PEERS / "duel_loop.py", 200_000),
        "Battlefold, interpreted": ours(DUEL, 5000, "python")[0],
        f"boardgame.io {versions['boardgame.io']}": timed(
            "node", PEERS / "duel_boardgame.js", 4000, **node
        ),
    }
    for name, timing in duels.items():
        check_same_work(name, timing)
    show("The same work: d20 duels", {n: t.battles / t.seconds for n, t in duels.items()})
    logs = {
        "Battlefold, d20 duel": events,
        f"@pkmn/sim {versions['@pkmn/sim']}, log lines": timed(
            "node", PEERS / "pkmn_sim.js", 300, **node
        ),
        f"dnd5e-engine {versions['dnd5e-engine']}": timed(
            folder / "venv/bin/python", PEERS / "dnd5e.py", 300
        ),
    }
    show("Like work: events", {name: t.count / t.seconds for name, t in logs.items()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
