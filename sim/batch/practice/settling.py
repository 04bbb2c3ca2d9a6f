"""Which of their weights several practised sides take into the fight."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from sim.batch.practice.drills import MOST_STYLES, Array, Lineup
from sim.batch.practice.pupils import clear_gain

#: By side, in the order of the candidates: the number of the weights that it has.
Picks = tuple[int, ...]

#: For each side, so many lineups at most are tried against every answer.
MOST_LINEUPS = 3


def settle(
    candidates: Mapping[int, Sequence[Array]], winners_with: Callable[[Lineup], Array]
) -> Lineup:
    """From each side's first, the side that gains most by others takes them, until none does.

    Answers may go round in a circle, or on too long. Then each side keeps its weights from the last
    few lineups as styles, since any one lineup would only show who had the last word. No side may
    have more than MOST_STYLES candidates.
    """
    distinct = {side: without_repeats(own) for side, own in candidates.items()}

    def lineup_of(picks: Picks) -> Lineup:
        return {side: own[pick] for (side, own), pick in zip(distinct.items(), picks, strict=True)}

    @cache
    def winners(picks: Picks) -> Array:
        return winners_with(lineup_of(picks))

    def answers(picks: Picks) -> Iterator[tuple[float, Picks]]:
        yield 0, picks
        for at, (side, own) in enumerate(distinct.items()):
            for pick in range(len(own)):
                if (other := (*picks[:at], pick, *picks[at + 1 :])) != picks:
                    yield clear_gain(winners(other) == side, winners(picks) == side), other

    path: list[Picks] = []
    picks = (0,) * len(distinct)
    while picks not in path and len(path) < MOST_LINEUPS * len(distinct):
        path.append(picks)
        picks = max(answers(picks), key=lambda answer: answer[0])[1]
    last = path[path.index(picks) :] if picks in path else [*path, picks][-MOST_STYLES:]
    return {
        side: np.concatenate([own[pick] for pick in sorted({each[at] for each in last})])
        for at, (side, own) in enumerate(distinct.items())
    }


def without_repeats(weights: Sequence[Array]) -> list[Array]:
    return [
        each
        for at, each in enumerate(weights)
        if not any(np.array_equal(each, earlier) for earlier in weights[:at])
    ]
