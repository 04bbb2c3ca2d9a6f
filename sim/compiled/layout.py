"""Where things are in a compiled table's memory, which is one array of 64-bit words.

The header has the counters and the address of the rollout table's header, where someone searches;
then an (address, length) pair for each buffer and each record class.
Every scalar of a record takes one word, and a tuple field is an (address, length) pair. A scratch
row has one more word in front: the number of the step that wrote it. A row with an older number
reads as its defaults, so that nothing has to be wiped.
"""

from sim.engine.table import BUFFERS, COUNTERS

#: The rows that events change, as one span, and their start values.
SPANS = ("changing", "start")

COUNTER_AT = {name: index for index, name in enumerate((*COUNTERS, "step_number", "rollout_table"))}
BUFFER_AT = {name: len(COUNTER_AT) + 2 * index for index, name in enumerate((*BUFFERS, *SPANS))}
DIRECTORY = len(COUNTER_AT) + 2 * len(BUFFER_AT)


def rows_at(records: tuple[type, ...], record: type) -> int:
    return DIRECTORY + 2 * records.index(record)
