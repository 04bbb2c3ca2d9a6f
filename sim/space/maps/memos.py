"""Small answers about a pair of squares, kept as they are worked out.

A table of all pairs would take too long to load. A word holds a key above its answer, and a new key
takes the place of an old one.
"""

from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.engine.table.maps import MEMO_SLOTS

ANSWER_BITS = 33
ANSWER = (1 << ANSWER_BITS) - 1


@inlined
def key_of(table: Table, one: int, other: int) -> int:
    """Never 0, which is the key of an unused word."""
    return one * len(table.column_of) + other + 1


@inlined
def slot_of(key: int) -> int:
    return (key ^ key >> 13) & MEMO_SLOTS - 1
