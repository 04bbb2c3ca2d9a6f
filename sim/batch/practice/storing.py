"""What has been learned, kept in this process and in the user's cache folder."""

import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from events.records import tag
from sim.batch.practice.drills import Array, Lineup
from sim.batch.workers import program_of
from sim.engine.table.memory import estimated_rows
from sim.files.caches import cache_folder, fetch, store
from sim.scenario.loading import Scenario

MOST_KEPT = 512

_known: dict[Path, bytes] = {}


def key_of(casts: Sequence[Scenario], *facts: object) -> str:
    """A hash of all that learning depends on: the start states, the rules and the method."""
    states = [{**each.state, **estimated_rows(each.system.rules, each.state)} for each in casts]
    rows = [[state[record] for record in sorted(state, key=tag)] for state in states]
    everything = rows, program_of(casts[0]).fingerprint, method(), facts
    return hashlib.sha256(repr(everything).encode()).hexdigest()[:24]


@cache
def method() -> list[str]:
    return [each.read_text("utf-8") for each in sorted(Path(__file__).parent.glob("*.py"))]


def remembered_lineup(key: str, learn: Callable[[], Lineup], sides: int) -> Lineup:
    def end_to_end() -> Array:
        weights = list(learn().values())
        return np.concatenate([np.cumsum([len(each) for each in weights]), *weights])

    ends, weights = np.split(remembered(key, end_to_end), [sides])
    return dict(enumerate(np.split(weights, ends[:-1])))


def remembered(key: str, learn: Callable[[], Array]) -> Array:
    """Flattened. Most of it is 0, so only the rest is kept."""
    path = cache_folder() / f"{key}.habits"
    if (packed := _known.pop(path, None) or fetch(path)) is None:
        array = learn().ravel()
        places = np.flatnonzero(array)
        sparse = len(array), places.tolist(), array[places].tolist()
        store(path, packed := zlib.compress(json.dumps(sparse).encode()), MOST_KEPT)
    _known[path] = packed
    if len(_known) > MOST_KEPT:
        del _known[next(iter(_known))]
    length, places, values = json.loads(zlib.decompress(packed))
    array = np.zeros(length, np.int64)
    array[places] = values
    return array
