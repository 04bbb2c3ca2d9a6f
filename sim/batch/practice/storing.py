"""What has been learned, kept in this process and in the user's cache folder."""

import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from events.core.practice import Habit
from events.records import tag
from sim.batch.workers import program_of
from sim.engine.table.memory import estimated_rows
from sim.files.caches import cache_folder, fetch, store
from sim.scenario.loading import Scenario
from sim.tactics.practised.weights import habit_at, place_of

MOST_KEPT = 512
Habits = tuple[Habit, ...]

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


def remembered(key: str, learn: Callable[[], Habits]) -> Habits:
    path = cache_folder() / f"{key}.habits"
    if (packed := _known.pop(path, None) or fetch(path)) is None:
        packed = zlib.compress(json.dumps([(place_of(h), h.weight) for h in learn()]).encode())
        store(path, packed, MOST_KEPT)
    _known[path] = packed
    if len(_known) > MOST_KEPT:
        del _known[next(iter(_known))]
    return tuple(habit_at(*each) for each in json.loads(zlib.decompress(packed)))
