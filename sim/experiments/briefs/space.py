"""The settings that a brief may choose among, and how large a change each is."""

import math
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.errors import BadInputError
from sim.experiments.axes import Axis
from sim.experiments.briefs.guessing import Array
from sim.experiments.lookups import implied, look_up, number_in
from sim.scenario.loading import Scenario

#: A setting: for each key, the place of its value on its axis.
Spot = tuple[int, ...]
Spots = NDArray[np.int64]

#: Of a larger space, so many settings are drawn for each guess.
MOST_GUESSED = 12_000
#: Values in no order get a column each; past this many, they share columns.
MOST_COLUMNS = 32
MOST_LOADS = 100


class Space:
    def __init__(self, base: Scenario, axes: list[Axis], seed: int) -> None:
        self.axes, self.shape = axes, tuple(len(axis.values) for axis in axes)
        self.size = math.prod(self.shape)
        self.written = [written_value(base, axis) for axis in axes]
        self._changes = [changes_along(*each) for each in zip(axes, self.written, strict=True)]
        self._columns = [columns_along(axis) for axis in axes]
        edges = accumulate((each.shape[1] for each in self._columns), initial=0)
        #: Each key's columns of `coordinates`.
        self.keys = [slice(*each) for each in pairwise(edges)]
        self._random = np.random.default_rng(seed)

    @property
    def origin(self) -> Spot:
        """The setting that is nearest to the scenario as written."""
        return tuple(int(each.argmin()) for each in self._changes)

    def settings(self, spot: Spot) -> dict[str, Any]:
        return {axis.path: axis.values[at] for axis, at in zip(self.axes, spot, strict=True)}

    def changes(self, spots: Spots) -> Array:
        """For each setting and key, the share of the key's range by which it moves."""
        return np.stack([each[spots[:, key]] for key, each in enumerate(self._changes)], axis=1)

    def change(self, spot: Spot) -> float:
        return float(self.changes(np.array([spot])).sum())

    def coordinates(self, spots: Spots) -> Array:
        return np.hstack([each[spots[:, key]] for key, each in enumerate(self._columns)])

    def spread(self, count: int) -> list[Spot]:
        """Settings that cover each key's range evenly, from end to end."""
        columns = [
            self._random.permutation(np.linspace(0, size - 1, count).round().astype(int))
            for size in self.shape
        ]
        return list(map(tuple, np.stack(columns, axis=1).tolist()))

    def candidates(self, near: Spot) -> Spots:
        """All of a small space. Of a large one, some anywhere, and some about `near`."""
        if self.size <= MOST_GUESSED:
            return np.indices(self.shape).reshape(len(self.shape), -1).T
        shape, random = np.array(self.shape), self._random
        size = MOST_GUESSED // 2, len(shape)
        anywhere = random.integers(0, shape, size)
        reach = shape ** random.random((size[0], 1))
        nearby = np.clip(near + random.normal(0, reach, size).round(), 0, shape - 1)
        spots = np.vstack([anywhere, nearby]).astype(np.int64)
        # The smallest change mostly leaves some keys as they are.
        return np.unique(np.where(random.random(spots.shape) < 0.25, self.origin, spots), axis=0)


def written_value(base: Scenario, axis: Axis) -> Any:
    """What the scenario has for a key: a number, or one of the axis's values, or else None."""
    with suppress(BadInputError):
        number = number_in(look_up(base, axis.path)[1])
        if number is not None and is_numeric(axis):
            return number
    return implied(base, axis.path, axis.values[:MOST_LOADS])


def is_numeric(axis: Axis) -> bool:
    return all(type(value) in (int, float) for value in axis.values)


def changes_along(axis: Axis, written: Any) -> Array:
    if written is None:  # any of its values is a change
        return np.ones(len(axis.values))
    if is_numeric(axis):
        values = np.array(axis.values, float)
        return np.asarray(abs(values - written) / (np.ptp(values) or 1))
    steps = abs(np.arange(len(axis.values)) - axis.values.index(written))
    return np.asarray(steps / max(1, len(steps) - 1) if axis.is_ordered else np.sign(steps), float)


def columns_along(axis: Axis) -> Array:
    count = len(axis.values)
    if axis.is_ordered or is_numeric(axis):
        order = np.argsort(np.argsort(axis.values)) if is_numeric(axis) else np.arange(count)
        return (order / max(1, count - 1))[:, None]
    return np.asarray(0.5 + np.eye(min(count, MOST_COLUMNS))[np.arange(count) % MOST_COLUMNS] / 2)
