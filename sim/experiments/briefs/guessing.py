"""Guess a measure at the settings that have not been played, from those that have.

A Gaussian process: a trend along each key, a curve along each key, and a curve in all at once.
Rates are fitted as log-odds and rounds as logarithms, on which a fight's measures are nearly flat.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sim.experiments.briefs.targets import Target
from sim.experiments.sweeping import Point

Array = NDArray[np.float64]

#: How far along a key's range a curve keeps its course.
REACH = 0.45
#: The variance that each part of the fit may have, for a measure whose own is 1.
TREND, OWN_CURVE, JOINT_CURVE, ROUGHNESS = 2.0, 0.3, 0.3, 0.003
#: Past these, a rate is as good as none or all.
RAREST = 1e-4


def likeness(these: Array, those: Array, keys: Sequence[slice]) -> Array:
    """The covariance of two lists of settings. `keys` has each key's columns."""
    total, joint = 1 + TREND * (these - 0.5) @ (those - 0.5).T, np.ones((len(these), len(those)))
    for columns in keys:
        values, places = np.unique(these[:, columns], axis=0, return_inverse=True)
        apart = ((values[:, None] - those[None, :, columns]) ** 2).sum(axis=2)
        alike = np.exp(-apart / (2 * REACH**2))[places.ravel()]
        total += OWN_CURVE * alike
        joint *= alike
    return np.asarray(total + JOINT_CURVE * joint)


def log_chances(
    targets: Sequence[Target],
    points: Sequence[Point],
    played: Array,
    others: Array,
    keys: Sequence[slice],
) -> Array:
    """For each of `others`, the logarithm of its chance to meet every target."""
    among, across = likeness(played, played, keys), likeness(others, played, keys)
    own = 1 + TREND * ((others - 0.5) ** 2).sum(axis=1) + OWN_CURVE * len(keys) + JOINT_CURVE
    total = np.zeros(len(others))
    for target in targets:
        figures = np.array([each.measures[target.measure.name] for each in points])
        values, lows, highs = flattened(figures.T, target)
        # A rate of none or all has no log-odds, so it is taken as half of what it might be.
        values = np.where(figures[:, 0] == 0, highs - 1, values)
        values = np.where(target.measure.is_rate & (figures[:, 0] == 1), lows + 1, values)
        middle, spread = values.mean(), max(values.std(), 0.01)
        noise = ((highs - lows) / 4 / spread) ** 2 + ROUGHNESS
        inverse = np.linalg.inv(among + np.diag(noise))
        weights = inverse @ (values - middle)
        guess = middle + across @ weights
        size = np.sqrt((values - middle) @ weights / len(values)) + 0.01
        unknown = own - ((across @ inverse) * across).sum(axis=1)
        total += log_chance_within(target, guess, size * np.sqrt(unknown + ROUGHNESS))
    return total


def flattened(values: Array, target: Target) -> Array:
    if not target.measure.is_rate:
        return np.log(np.maximum(values, RAREST))
    shares = np.clip(values, RAREST, 1 - RAREST)
    return np.asarray(np.log(shares / (1 - shares)))


def log_chance_within(target: Target, guess: Array, doubt: Array) -> Array:
    """By the logistic curve that is nearest the normal one. Its logarithm never underflows."""
    low, high = flattened(np.array([target.low, target.high]), target)
    low = -np.inf if target.low == 0 else low
    high = np.inf if target.measure.is_rate and target.high == 1 else high
    above, below = 1.7 * (guess - low) / doubt, 1.7 * (high - guess) / doubt
    room = np.log(-np.expm1(-np.maximum(above + below, RAREST)))
    return np.asarray(room - np.logaddexp(0, -above) - np.logaddexp(0, -below))
