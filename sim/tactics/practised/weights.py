"""Where each weight lies in a table's `weights`: by side, then move, then cue and its value."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from events.conditions.sheets import Condition
from events.core.practice import Cue, Habit, Playbook
from sim.engine.hints import inlined
from sim.engine.table.maps import LOOKUP_MAKERS, Lookups

#: A score that is so much higher is drawn twice as often, while a side learns.
DOUBLING = 64
#: Moves are told apart from so far below 0, where the shared ones are. Others share a place.
MOVES, SHARED_MOVES = 128, 32
ROLES, ROLE_OPTIONS, OPTIONS, AMOUNTS, LOWEST_AMOUNT = 32, 4, 64, 32, -8
WATCHES, LEVELS, PLACES, OWN_CUES, RANGES = 48, 8, 32, 16, 10
#: What greedy's opinion adds to a score, by the value of `Cue.WORTH`: its pick, then ever worse.
OPINION = (0, -160, -220, -300, -380, -440, -520)

VALUES = {
    Cue.ALWAYS: 1,
    Cue.ROLE: ROLES,
    Cue.HEALTH: 3,
    Cue.ROUND: 4,
    Cue.NUMBERS: 3,
    Cue.RANGE: RANGES,
    Cue.CONDITION: len(Condition),
    Cue.PLACE: PLACES,
    Cue.PROGRESS: 3,
    Cue.SHELTER: 3,
    Cue.FIELD: WATCHES * LEVELS,
    Cue.USUAL: MOVES,
    Cue.AFTER: MOVES,
    Cue.WORTH: len(OPINION),
    Cue.OPTION: OPTIONS,
    Cue.ROLE_OPTION: ROLES * ROLE_OPTIONS,
    Cue.AMOUNT: AMOUNTS,
    Cue.TARGET: ROLES,
    Cue.TARGET_HEALTH: 3,
    Cue.CLAIMS: 2,
    Cue.DESTINATION: 3,
    Cue.NEAREST: 1,
    Cue.OWN: OWN_CUES,
}
#: Each value of each cue has a slot. A cue's values begin at its `FIRST`.
FIRST = (0, *accumulate(VALUES[cue] for cue in Cue))
SLOTS = FIRST[-1]
MEANINGS = [(cue, value) for cue in Cue for value in range(VALUES[cue])]
SIDE_WEIGHTS = MOVES * SLOTS


@inlined
def move_number(move: int) -> int:
    return move + SHARED_MOVES & MOVES - 1


@inlined
def sides_move(side: int, move: int) -> int:
    return side * MOVES + move_number(move)


@inlined
def first_weight(side: int, move: int) -> int:
    return sides_move(side, move) * SLOTS


def place_of(habit: Habit) -> int:
    return first_weight(habit.side, habit.move) + FIRST[habit.cue] + habit.value % VALUES[habit.cue]


def habit_at(place: int, weight: int) -> Habit:
    side, own = divmod(place, SIDE_WEIGHTS)
    move, slot = divmod(own, SLOTS)
    return Habit(side, move - SHARED_MOVES, *MEANINGS[slot], weight)


def weights_of(sides: int, habits: Iterable[Habit]) -> Any:
    import numpy as np

    weights = np.zeros(sides * SIDE_WEIGHTS, np.int64)
    for habit in habits:
        weights[place_of(habit)] = habit.weight
    return weights


def weighted_moves(weights: Any) -> Any:
    return weights.reshape(-1, SLOTS).any(axis=1).astype(weights.dtype)


@lru_cache(maxsize=8)
def lookups_of(playbook: Playbook) -> Lookups:
    weights = weights_of(playbook.sides, playbook.habits)
    return {"weights": weights, "weighted": weighted_moves(weights)}


LOOKUP_MAKERS[Playbook] = lookups_of
