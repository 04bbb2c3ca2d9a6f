"""Which pairs of squares a segment comes between, for all pairs at once.

Seen from one end of a segment, each centre has a slope: how far it lies along the segment, over how
far it lies to one side. The line between centres on opposite sides passes that end on the segment's
side just when their slopes add up to 0 or more. So one side is sorted by slope, and each square of
the other takes the first so many of it, as a row of bits.
"""

import math
from typing import NamedTuple

import numpy as np

from events.core.maps import Segment
from sim.space.maps.tables.shapes import Array


class Bearings(NamedTuple):
    """Of every centre, from one segment."""

    side: Array  # 0 on the segment's own line
    slopes: Array  # from each end. On that line: negative beyond the end

    def crossed_from(self, square: int) -> Array:
        """By square: whether the line to it passes from one side of the segment to the other."""
        within = (self.slopes + self.slopes[:, square, None] >= 0).all(axis=0)
        crossed: Array = within & (self.side * self.side[square] < 0)
        return crossed


def bearings_of(centres: Array, segment: Segment) -> Bearings:
    # In lowest terms, so that the products stay exact in a float.
    common = math.gcd(segment.x2 - segment.x1, segment.y2 - segment.y1)
    east, south = (segment.x2 - segment.x1) // common, (segment.y2 - segment.y1) // common
    x, y = centres.T
    aside = east * (y - segment.y1) - south * (x - segment.x1)
    along = (
        east * (x - segment.x1) + south * (y - segment.y1),
        east * (segment.x2 - x) + south * (segment.y2 - y),
    )
    return Bearings(np.sign(aside), np.array(along) / np.where(aside, np.abs(aside), 1))


class Shadows:
    """A bit for each pair of squares. Only one of a pair's two orders may have it."""

    def __init__(self, squares: int) -> None:
        self.squares = squares
        self.bits = np.zeros((squares, -(-squares // 64)), "<u8")
        # Working space: fresh memory for each segment would cost more than the work.
        self.prefixes, self.first, self.second = (np.empty_like(self.bits) for _ in range(3))

    def add(self, bearings: Bearings, among: Array) -> None:
        """Mark the pairs of `among` whose line touches the segment."""
        sides = (np.flatnonzero(among & (bearings.side == side)) for side in (-1, 1))
        fewer, more = sorted(sides, key=len)
        if len(fewer):
            first, second = self.first[: len(more)], self.second[: len(more)]
            self.find_passing(bearings.slopes[0], more, fewer, first)
            self.find_passing(bearings.slopes[1], more, fewer, second)
            first &= second
            first |= self.bits.take(more, 0, second, "clip")
            self.bits[more] = first
        in_line = among & (bearings.side == 0)
        if in_line.any():
            before, beyond = in_line & (bearings.slopes < 0)
            self.bits[before] |= self.packed(beyond)
            self.bits[in_line & ~before & ~beyond] |= self.packed(among)

    def find_passing(self, slopes: Array, viewers: Array, others: Array, out: Array) -> None:
        ranked = others[np.argsort(-slopes[others])]
        prefixes = self.prefixes[: len(ranked) + 1]
        prefixes.fill(0)
        bit = np.uint64(1) << (ranked % 64).astype(np.uint64)
        prefixes[np.arange(1, len(prefixes)), ranked // 64] = bit
        np.bitwise_or.accumulate(prefixes, out=prefixes)
        prefixes.take(np.searchsorted(-slopes[ranked], slopes[viewers], "right"), 0, out, "clip")

    def packed(self, squares: Array) -> Array:
        return np.packbits(np.pad(squares, (0, -self.squares % 64)), bitorder="little").view("<u8")

    def unpacked(self) -> Array:
        return np.unpackbits(self.bits.view(np.uint8), 1, self.squares, bitorder="little")
