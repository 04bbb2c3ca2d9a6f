"""A side's weights without those that are mostly noise, which also cost time to weigh."""

import numpy as np

from sim.batch.practice.drills import Array
from sim.tactics.practised.weights import FIELDS, LEVELS, MEANINGS, MOVES, SLOTS, SLOW_BITS

#: A weight below this seldom changes a choice.
FAINT = 4
#: About as far as noise alone moves a weight.
NOISE = 80
BITS = np.array(SLOW_BITS)
#: By slot: the first of its cue, or of its watch.
HEADS = np.array(
    [
        slot - value % (LEVELS if cue in FIELDS else SLOTS)
        for slot, (cue, value) in enumerate(MEANINGS)
    ]
)


def trimmed(weights: Array) -> Array:
    """A move loses its faint weights, and each slow cue of which none stands out from the noise."""
    places = np.flatnonzero(weights)
    sizes, slots = abs(weights[places]), places % SLOTS
    cues = places - slots + HEADS[slots]
    is_telling = np.isin(cues, cues[sizes >= NOISE]) | (BITS[slots] == 0)
    kept = weights.copy()
    kept[places[(sizes < FAINT) | ~is_telling]] = 0
    return kept


def surer(weights: Array) -> Array:
    """Each is nearer 0 by as much as may be noise."""
    return weights - np.clip(weights, -NOISE, NOISE)


def most_telling(weights: Array, most: int) -> int:
    """The bits of the slow cues that have the most weight."""
    evidence = (weights * weights).reshape(MOVES, SLOTS).sum(axis=0)
    worths = {bit: evidence[bit == BITS].sum() for bit in sorted(set(SLOW_BITS) - {0})}
    best = sorted(worths, key=lambda bit: -worths[bit])[:most]
    return sum(bit for bit in best if worths[bit])


def heeding_only(slow: int, weights: Array) -> Array:
    kept: Array = weights.reshape(MOVES, SLOTS) * (BITS & ~slow == 0)
    return kept.ravel()
