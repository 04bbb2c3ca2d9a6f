"""Bold changes to a side's weights, which small steps would never reach."""

from collections.abc import Callable
from functools import partial

import numpy as np

from events.core.practice import Cue
from sim.batch.practice.drills import Array
from sim.tactics.practised.weights import FIRST, MOVES, OPINION, ROLES, SLOTS

Plan = Callable[[Array], Array]

#: The weight with which a move is made whenever it is on offer.
ALWAYS = 16 - OPINION[-1]
#: The lead that a side's first victim has over other targets.
FIRST_VICTIM = 300


def plans_for(swayed: Array) -> list[Plan]:
    """`swayed` is by move and slot: whether a choice has ever had that cue."""
    moves = np.flatnonzero(swayed[:, FIRST[Cue.ALWAYS]]).tolist()
    targets = swayed[:, FIRST[Cue.TARGET] :][:, :ROLES]
    roles = np.flatnonzero(targets.any(axis=0)).tolist()
    choosy = np.flatnonzero(targets.sum(axis=1) > 1)
    return [
        *(partial(always, move) for move in moves),
        *(partial(go_for, role, choosy) for role in roles),
    ]


def always(move: int, weights: Array) -> Array:
    plan = weights.reshape(MOVES, SLOTS).copy()
    plan[move] = 0
    plan[move, FIRST[Cue.ALWAYS]] = ALWAYS
    return plan.ravel()


def go_for(role: int, moves: Array, weights: Array) -> Array:
    """With those of the moves that name a target."""
    plan = weights.reshape(MOVES, SLOTS).copy()
    plan[moves, FIRST[Cue.TARGET] + role] += FIRST_VICTIM
    return plan.ravel()
