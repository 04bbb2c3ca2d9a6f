"""The hash of a battle's events, by which two runs are known to be the same."""

from functools import cache
from operator import mul
from typing import Any

from events.records import tag
from sim.engine.dice import mix, name_key

MOST_EVENT_FIELDS = 128
WEIGHTS = tuple(mix(0, position) | 1 for position in range(MOST_EVENT_FIELDS))


@cache
def event_key(event: type) -> int:
    return name_key(*tag(event))


def scalars(record: Any) -> list[int]:
    """A record's fields in order, with nested records opened out."""
    found: list[int] = []
    for field in vars(record).values():
        found += [field] if isinstance(field, int) else scalars(field)
    return found


def absorb(digest: int, event: Any) -> int:
    try:
        weighted = sum(map(mul, event.__dict__.values(), WEIGHTS))
    except TypeError:  # a nested record
        weighted = sum(map(mul, scalars(event), WEIGHTS))
    return mix(digest, weighted + event_key(event.__class__))
