"""Where each weight lies in a table's `weights`: by page, then move, then cue and its value.

There is a page for each side. Those of the sides' further styles follow, a style at a time.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from events.conditions.sheets import Condition
from events.core.practice import Cue, Habit, Playbook
from sim.engine.hints import inlined
from sim.engine.table.maps import LOOKUP_MAKERS, Lookups

#: A score that is so much higher is drawn twice as often, while a side learns.
DOUBLING = 56
#: Moves are told apart from so far below 0, where the shared ones are. The highest share a place.
MOVES, SHARED_MOVES = 144, 24
ROLES, ROLE_OPTIONS, OPTIONS, AMOUNTS, LOWEST_AMOUNT = 32, 4, 64, 32, -8
PAIRED_ROLES, PAIRED_OPTIONS = 16, 32
WATCHES, LEVELS, PLACES, OWN_CUES, RANGES = 48, 8, 32, 16, 10
#: What greedy's opinion adds to a score, by the value of `Cue.WORTH`: its pick, then ever worse.
#: Last comes its second choice, which is tried often however poor it looks.
OPINION = (0, -160, -220, -300, -380, -440, -520, -220)
RUNNER_UP, GAPS = 7, 24
#: An occasion is a role and a rival's rank, and has a bit or a count. To fit a word, roles whose
#: numbers differ by ROLE_GROUPS share theirs.
ROLE_GROUPS, RANKS = 9, len(OPINION) - 1
OCCASIONS, EVERY_RANK, ANY_OCCASION = ROLE_GROUPS * RANKS, (1 << RANKS) - 1, -1
#: Squares of a map whose numbers differ by this prime share their weights.
SQUARES = 251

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
    Cue.TARGET_HEALTH: 5,
    Cue.CLAIMS: 2,
    Cue.DESTINATION: 3,
    Cue.NEAREST: 1,
    Cue.OWN: OWN_CUES,
    Cue.TARGET_RANGE: RANGES,
    Cue.TARGET_CONDITION: len(Condition),
    Cue.TARGET_ACTED: 2,
    Cue.PAIR: PAIRED_ROLES * PAIRED_ROLES,
    Cue.ROUND_TARGET: 4 * PAIRED_ROLES,
    Cue.GAP: GAPS,
    Cue.INSTEAD: ROLES,
    Cue.TARGET_FIELD: WATCHES * LEVELS,
    Cue.OPTION_AMOUNT: PAIRED_OPTIONS * LEVELS,
    Cue.SQUARE: SQUARES,
    Cue.TO_SQUARE: SQUARES,
}
#: Each value of each cue has a slot. A cue's values begin at its `FIRST`.
FIRST = (0, *accumulate(VALUES[cue] for cue in Cue))
SLOTS = FIRST[-1]
MEANINGS = [(cue, value) for cue in Cue for value in range(VALUES[cue])]
SIDE_WEIGHTS = MOVES * SLOTS
FIELDS = (Cue.FIELD, Cue.TARGET_FIELD)
#: Of these cues several values can hold at once, one in each run of so many.
SEVERAL = {Cue.CONDITION: 1, Cue.TARGET_CONDITION: 1, Cue.PLACE: 1, Cue.OWN: 1}
SEVERAL |= dict.fromkeys(FIELDS, LEVELS)
#: The first slot of each run in which at most one is noticed.
ALTERNATIVES = [
    slot for slot, (cue, value) in enumerate(MEANINGS) if value % SEVERAL.get(cue, SLOTS) == 0
]
#: Some cues are slow to notice. A set of them is a bit for each watch, and then for each of these.
SLOW = (Cue.CLAIMS, Cue.NEAREST, Cue.TARGET_RANGE, Cue.TARGET_CONDITION, Cue.TARGET_HEALTH)
#: By cue: its bit among the slow ones, or 0.
SLOW_BIT = tuple(1 << WATCHES + SLOW.index(cue) if cue in SLOW else 0 for cue in Cue)
#: Likewise by slot.
SLOW_BITS = [1 << value // LEVELS if cue in FIELDS else SLOW_BIT[cue] for cue, value in MEANINGS]
#: A word of `weighted` has the slow cues that have weights, and this bit.
ANY_WEIGHT = 1 << WATCHES + len(SLOW)
ALL_SLOW_CUES = ANY_WEIGHT - 1
#: One more bit, for a question at which more than one move is weighed.
OTHER_MOVES = ANY_WEIGHT << 1


@inlined
def move_number(move: int) -> int:
    return max(0, min(move + SHARED_MOVES, MOVES - 1))


@inlined
def role_number(role: int) -> int:
    """The last roles share their weights."""
    return min(role, ROLES - 1)


@inlined
def pages_move(page: int, move: int) -> int:
    return page * MOVES + move_number(move)


@inlined
def first_weight(page: int, move: int) -> int:
    return pages_move(page, move) * SLOTS


@inlined
def first_departure(side: int, usual: int) -> int:
    """In `repertoire` and `departures`. The `move_number` of the move that is made is added."""
    return pages_move(side, usual) * MOVES


@inlined
def first_occasion(role: int) -> int:
    """That of rank 1."""
    return role % ROLE_GROUPS * RANKS


def habit_at(side: int, place: int, weight: int) -> Habit:
    """`place` is among the side's own weights, which go by style."""
    style, own = divmod(place, SIDE_WEIGHTS)
    move, slot = divmod(own, SLOTS)
    return Habit(side, move - SHARED_MOVES, *MEANINGS[slot], weight, style)


def weights_of(sides: int, habits: Iterable[Habit], styles: int = 1) -> Any:
    import numpy as np

    weights = np.zeros(styles * sides * SIDE_WEIGHTS, np.int64)
    for habit in habits:
        first = first_weight(habit.style * sides + habit.side, habit.move)
        weights[first + FIRST[habit.cue] + habit.value % VALUES[habit.cue]] = habit.weight
    return weights


def summaries_of(weights: Any) -> Lookups:
    """By page and move: what lets a player pass over the cues and choices that cannot matter."""
    import numpy as np

    by_move = weights.reshape(-1, SLOTS)
    weighted, of_targets, ceilings = np.zeros((3, len(by_move)), np.int64)
    moves = np.flatnonzero(by_move.any(axis=1))
    own = by_move[moves]
    bits, on_targets = np.where(own, SLOW_BITS, 0), slice(*FIRST[Cue.TARGET_FIELD :][:2])
    of_targets[moves] = np.bitwise_or.reduce(bits[:, on_targets], axis=1)
    bits[:, on_targets] = 0
    weighted[moves] = np.bitwise_or.reduce(bits, axis=1) | ANY_WEIGHT
    best = np.maximum.reduceat(own, ALTERNATIVES, axis=1)
    ceilings[moves] = best[:, Cue.ALWAYS] + best[:, Cue.ALWAYS + 1 :].clip(0).sum(axis=1)
    return {"weighted": weighted, "of_targets": of_targets, "ceilings": ceilings}


def styles_of(playbook: Playbook) -> tuple[int, ...]:
    return playbook.styles or (1,) * playbook.sides


@lru_cache(maxsize=8)
def lookups_of(playbook: Playbook) -> Lookups:
    import numpy as np

    styles = np.array(styles_of(playbook), np.int64)
    weights = weights_of(playbook.sides, playbook.habits, styles.max())
    unlisted = 0 if playbook.repertoire else ANY_OCCASION
    repertoire = np.full(playbook.sides * MOVES * MOVES, unlisted, np.int64)
    for each in playbook.repertoire:
        repertoire[first_departure(each.side, each.usual) + move_number(each.chosen)] = (
            each.occasions
        )
    return {"weights": weights, "styles": styles, "repertoire": repertoire, **summaries_of(weights)}


LOOKUP_MAKERS[Playbook] = lookups_of
