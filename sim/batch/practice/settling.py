"""Which of their weights several practised sides take into the fight."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from statistics import fmean

import numpy as np

from sim.batch.practice.drills import Array, Lineup
from sim.batch.practice.pupils import clear_gain

#: By side, in the order of the candidates: the number of the weights that it has.
Picks = tuple[int, ...]

#: For each side, so many changes at most are made.
MOST_CHANGES = 3


def settle(
    candidates: Mapping[int, Sequence[Array]], winners_with: Callable[[Lineup], Array]
) -> Lineup:
    """From each side's first, the side that gains most by others takes them, until none does.

    Answers may go round in a circle, or on too long, and the last would only show who had the last
    word. Then each side keeps all its weights from the later lineups as styles, unless one lineup
    leaves less to gain. No side may have more candidates than `drills.MOST_STYLES`.
    """
    distinct = {side: without_repeats(own) for side, own in candidates.items()}
    changes = [
        (at, side, pick) for at, side in enumerate(distinct) for pick in range(len(distinct[side]))
    ]

    @cache
    def winners(picks: Picks) -> Array:
        return winners_with(mixed(distinct, [picks]))

    def answers(picks: Picks) -> Iterator[tuple[float, Picks]]:
        yield 0, picks
        for at, side, pick in changes:
            if (other := changed(picks, at, pick)) != picks:
                yield clear_gain(winners(other) == side, winners(picks) == side), other

    def left_to_gain(lineups: list[Picks]) -> float:
        return max(
            fmean(
                (winners(changed(picks, at, pick)) == side).mean() - (winners(picks) == side).mean()
                for picks in lineups
            )
            for at, side, pick in changes
        )

    path: list[Picks] = []
    picks = (0,) * len(distinct)
    while picks not in path and len(path) <= MOST_CHANGES * len(distinct):
        path.append(picks)
        picks = max(answers(picks), key=lambda answer: answer[0])[1]
    if picks == path[-1]:
        return mixed(distinct, [picks])
    later = path[path.index(picks) if picks in path else len(path) // 2 :]
    return mixed(distinct, min([later, *([each] for each in later)], key=left_to_gain))


def changed(picks: Picks, at: int, pick: int) -> Picks:
    return *picks[:at], pick, *picks[at + 1 :]


def mixed(candidates: Mapping[int, Sequence[Array]], lineups: list[Picks]) -> Lineup:
    """Each side has a style for each of its picks in these."""
    return {
        side: np.concatenate([own[pick] for pick in sorted({picks[at] for picks in lineups})])
        for at, (side, own) in enumerate(candidates.items())
    }


def without_repeats(weights: Sequence[Array]) -> list[Array]:
    return [
        each
        for at, each in enumerate(weights)
        if not any(np.array_equal(each, earlier) for earlier in weights[:at])
    ]
