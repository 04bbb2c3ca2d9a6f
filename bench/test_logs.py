"""Opening a log: decoding it, folding it, and checking its final hash."""

import time
from functools import cache

import attrs
import pytest

from events import fold_all
from sim import fight
from sim.store.logs.opening import from_bytes

LEAST_EVENTS_A_SECOND = 150_000
SYSTEMS = ("alternity", "fate", "rollkeep", "vehicles")


@cache
def long_log(system, events):
    """Different battles end to end, notes and all, until they have so many events."""
    battles = [fight(f"{system}/mirror", battle=number) for number in range(100)]
    entries, count = [], 0
    while count < events:
        for battle in battles:
            entries += battle.events
            count += battle.event_count
            if count >= events:
                break
    log = attrs.evolve(battles[0], events=entries, state=fold_all(battles[0].start, entries))
    return log.to_bytes(), count, len(entries)


def rate(benchmark, system, events):
    content, count, entries = long_log(system, events)
    seconds = []

    def open_it():
        began = time.process_time()
        opened = from_bytes(content, "long")
        seconds.append(time.process_time() - began)
        return opened

    assert benchmark.pedantic(open_it, rounds=2).event_count == count
    benchmark.extra_info |= {"events_a_second": count / min(seconds), "entries": entries}
    print(f"\n{system}: {count / min(seconds):,.0f} events/s, besides {entries - count:,} notes")
    return count / min(seconds)


@pytest.mark.parametrize("system", SYSTEMS)
def test_decoding_and_folding(benchmark, system):
    """Notes are decoded too, but do not count as events."""
    assert rate(benchmark, system, 100_000) >= LEAST_EVENTS_A_SECOND


def test_time_is_linear_up_to_a_million_events(benchmark):
    content, count, _ = long_log("alternity", 100_000)
    began = time.process_time()
    from_bytes(content, "long")
    short = count / (time.process_time() - began)
    assert rate(benchmark, "alternity", 1_000_000) >= max(short / 1.5, LEAST_EVENTS_A_SECOND)
