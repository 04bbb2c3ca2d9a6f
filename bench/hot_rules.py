"""Where a scenario's machine code spends its time, by rule: python bench/hot_rules.py SCENARIO

Profilers cannot name code that is loaded at run time, so this links it as a shared library and
plays it under Linux's `perf`. A rule that was inlined counts toward its caller; `--apart` inlines
nothing, which is slower but names every rule. The program is the one that a long run tailors to the
scenario, or with `--general` the one that serves them all. Needs cc and perf.
"""

import ctypes
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from sim import load
from sim.batch.workers import Chunk, CompiledWorker, program_of
from sim.compiled.machine_code import assemble
from sim.compiled.runtime import ENTRY, entry_at
from sim.compiled.table import CompiledTable
from sim.compiled.translation import translate

SECONDS, ROWS = 2, 30


def play(name: str, library: str) -> None:
    scenario = load(name)
    entry = entry_at(ctypes.cast(ctypes.CDLL(library)[ENTRY], ctypes.c_void_p).value)
    worker = CompiledWorker(scenario, program_of(scenario), entry)
    battles, events, began = 0, 0, process_time()
    while (seconds := process_time() - began) < SECONDS:
        tally = worker.play(Chunk(0, battles, battles // 4 + 1))
        battles, events = battles + tally.battles, events + tally.events
    print(f"{battles / seconds:,.0f} battles/s, {events / seconds:,.0f} events/s")


def profile(name: str, apart: bool, folder: Path) -> None:
    program = program_of(scenario := load(name))
    table = CompiledTable(program, scenario.state)
    tailored = "--general" not in sys.argv
    assembly = translate(table.tailored_program() if tailored else program)
    if apart:
        assembly = assembly.replace(" alwaysinline", "").replace(" nounwind ", " noinline ")
    (folder / "rules.o").write_bytes(assemble(assembly, thorough=tailored))
    library, data = folder / "rules.so", folder / "perf.data"
    subprocess.run(["cc", "-shared", "-o", library, folder / "rules.o"], check=True)
    player = [sys.executable, __file__, name, "--play", library]
    subprocess.run(["perf", "record", "--quiet", "-o", data, *player], check=True)
    report = ["perf", "report", "-i", data, "--stdio", "--quiet", "--dsos", "rules.so"]
    lines = subprocess.check_output(
        [*report, "--percentage", "relative", "--sort", "symbol"], text=True
    )
    for line in lines.splitlines()[:ROWS]:
        print(re.sub(r"\[\.\] |\.\d+[ -]*$", "", line))


if __name__ == "__main__":
    if "--play" in sys.argv:
        play(sys.argv[1], sys.argv[3])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            profile(sys.argv[1], "--apart" in sys.argv, Path(scratch))
