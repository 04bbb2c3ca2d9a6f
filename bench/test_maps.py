"""Maps: the time to load one, the memory at the limits, and events a second beside open ground."""

import json
import subprocess
import sys
import time
from random import Random

import pytest

from sim import load, run
from sim.systems.registry import system_named, system_names

ROOMS = """
####################
#aa....#....#....bb#
#aa.%..+.~~.+..%.bb#
#......#....#......#
#..%...=.%%.=...%..#
#......#....#......#
###/#####..#####/###
#..................#
####################
"""
#: A fresh process, so that imports count. It prints its seconds of CPU, and its peak kilobytes.
LOADING = """
import resource, sys, time
import sim.scenario.loading
began = time.process_time()
sim.load(sys.argv[1]).table()
print(time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
MAPPED = [name for name in system_names() if system_named(name).diagonals is not None]


def scattered_walls(folder, side, walls, doors):
    """Segments of up to four squares each way, at any angle and off the grid."""
    random = Random(0)

    def segment(reach):
        x, y = random.uniform(5, side - 5), random.uniform(5, side - 5)
        far = {"x": x + random.uniform(-reach, reach), "y": y + random.uniform(-reach, reach)}
        return [{"x": x, "y": y}, far]

    drawing = {
        "resolution": {"map_size": {"x": side, "y": side}},
        "line_of_sight": [segment(4) for _ in range(walls)],
        "portals": [{"bounds": segment(1)} for _ in range(doors)],
    }
    fighters = {name: {"side": name, "position": "A1"} for name in ("red", "blue")}
    fight = {"system": MAPPED[0], "map": {"file": "map.uvtt"}, "combatants": fighters}
    (folder / "map.uvtt").write_text(json.dumps(drawing))
    (folder / "fight.json").write_text(json.dumps(fight))
    return folder / "fight.json"


@pytest.mark.parametrize(("side", "walls", "doors"), [(60, 400, 10), (100, 1000, 64)])
def test_loading(benchmark, figures, tmp_path, side, walls, doors):
    command = [sys.executable, "-c", LOADING, scattered_walls(tmp_path, side, walls, doors)]
    seconds, kilobytes = map(float, benchmark.pedantic(subprocess.check_output, (command,)).split())
    figures["CPU seconds"], figures["peak MB"] = seconds, kilobytes / 1000


def mirror(system):
    if system != "d20":
        return load(f"{system}/mirror", {f"combatants.{side}.count": 4 for side in ("red", "blue")})
    archers = {side: {"side": side, "count": 4, "range": 12} for side in ("red", "blue")}
    return load({"system": system, "combatants": archers})


def as_far_apart(document):
    """The mirrors stand and shoot. These begin as the sides in ROOMS do, on open ground."""
    starts = {"red": 4, "blue": 36}
    if document["system"] == "d20":
        return load(document, {f"combatants.{side}.x": x // 2 for side, x in starts.items()})
    return load(document, {f"combatants.{side}.position": [x, 4] for side, x in starts.items()})


def events_a_second(scenario):
    began = time.process_time()
    return run(scenario, 20_000, engine="compiled", jobs=1).events / (time.process_time() - began)


@pytest.mark.parametrize("system", MAPPED)
def test_a_map_beside_open_ground(benchmark, figures, system):
    """The two take turns, so that a slow spell of the machine falls on both."""
    plain = mirror(system)
    document = {
        key: value for key, value in plain.document.items() if key not in ("size", "distance")
    }
    positions = {"combatants.red.position": "a", "combatants.blue.position": "b"}
    fights = (
        plain,
        as_far_apart(document),
        load(document | {"map": {"rows": ROOMS}}, positions),
    )
    tries = benchmark.pedantic(lambda: [list(map(events_a_second, fights)) for _ in range(3)])
    open_ground, far_apart, on_a_map = map(max, zip(*tries, strict=True))
    figures["over open ground, from as far apart"] = on_a_map / far_apart
    figures["events/s on a map"], figures["over open ground"] = on_a_map, on_a_map / open_ground
