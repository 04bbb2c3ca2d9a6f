"""From the scores of all pairings to ratings, and to who beats whom."""

import math
from collections import deque
from collections.abc import Mapping, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from sim.batch.statistics import Z_95, Estimate, Moments

#: On Elo's scale, a lead of 400 is odds of ten to one.
ELO, AVERAGE_RATING = 400 / math.log(10), 1500
#: Added to each seat of each pairing: it keeps the rating of one who never loses finite.
HALF_A_WIN_AND_A_LOSS = Moments(1, 0.5, 0.5)

Pair = tuple[int, int]


def ratings(entrants: int, scores: Mapping[Pair, Sequence[Moments]]) -> list[Estimate]:
    """A Bradley-Terry fit in which every pairing counts alike; `scores` has one sample a seat.

    The intervals come from each pairing's own variance (a sandwich estimate), so they hold even
    where a cycle makes the model a poor description.
    """
    from scipy.optimize import minimize
    from scipy.special import expit, log_expit

    padded = [[seat.plus(HALF_A_WIN_AND_A_LOSS) for seat in seats] for seats in scores.values()]
    means = np.array([np.mean([seat.mean for seat in seats]) for seats in padded])
    variances = np.array([sum(seat.variance for seat in each) / len(each) ** 2 for each in padded])
    design = np.zeros((len(scores), entrants))
    for row, (first, second) in enumerate(scores):
        design[row, [first, second]] = 1, -1

    # Only differences of strength are determined, so a penalty on their sum centres them.
    def loss(strengths: NDArray[np.float64]) -> float:
        leads = design @ strengths
        fit = means @ log_expit(leads) + (1 - means) @ log_expit(-leads)
        return float(strengths.sum() ** 2 / 2 - fit)

    def slope(strengths: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(design.T @ (expit(design @ strengths) - means) + strengths.sum())

    def curvature(strengths: NDArray[np.float64]) -> NDArray[np.float64]:
        chances = expit(design @ strengths)
        return np.asarray((design.T * chances * (1 - chances)) @ design + 1)

    start, exact = np.zeros(entrants), {"gtol": 1e-10}
    fitted = minimize(loss, start, method="trust-exact", jac=slope, hess=curvature, options=exact).x
    influence = np.linalg.solve(curvature(fitted), design.T)
    margins = Z_95 * ELO * np.sqrt(influence**2 @ variances)
    return [
        # Rounded, because the last digits of a fit differ from one machine to another.
        Estimate(*(round(float(rating + way * margin), 2) for way in (0, -1, 1)))
        for rating, margin in zip(AVERAGE_RATING + ELO * fitted, margins, strict=True)
    ]


def dominant_among(entrants: int, beats: Set[Pair]) -> int | None:
    everyone = range(entrants)
    return next(
        (
            one
            for one in everyone
            if all((one, other) in beats for other in everyone if other != one)
        ),
        None,
    )


def cycles_in(beats: Set[Pair]) -> list[tuple[int, ...]]:
    """The shortest cycle through each win that lies on one. Each beats the next."""
    found = set()
    for winner, loser in beats:
        if way := shortest_way(loser, winner, beats):
            first = way.index(min(way))
            found.add(way[first:] + way[:first])
    return sorted(found, key=lambda cycle: (len(cycle), cycle))


def shortest_way(start: int, end: int, beats: Set[Pair]) -> tuple[int, ...] | None:
    ways: deque[tuple[int, ...]] = deque([(start,)])
    seen, ordered = {start}, sorted(beats)
    while ways:
        way = ways.popleft()
        if way[-1] == end:
            return way
        for winner, loser in ordered:
            if winner == way[-1] and loser not in seen:
                seen.add(loser)
                ways.append((*way, loser))
    return None
