"""Bold changes to a side's weights, which small steps would never reach."""

from collections.abc import Callable
from functools import partial

import numpy as np

from events.core.practice import Cue
from sim.batch.practice.drills import Array
from sim.tactics.practised.weights import FIRST, MOVES, OPINION, ROLES, SLOTS

Plan = Callable[[Array], Array]

#: The weight with which a move is made whenever it is on offer, unless a habit says otherwise.
ALWAYS = 16 - min(OPINION)
#: A lead that few habits outweigh.
FIRM = 400


def plans_for(swayed: Array, keeps_attacks: bool = False) -> list[Plan]:
    """`swayed` is by move and slot: whether a choice has ever had that cue.

    With `keeps_attacks`, a plan leaves alone the moves that have had a choice of targets.
    """
    moves = np.flatnonzero(swayed[:, FIRST[Cue.ALWAYS]]).tolist()
    targets = swayed[:, FIRST[Cue.INSTEAD] :][:, :ROLES]
    roles = np.flatnonzero(targets.any(axis=0)).tolist()
    choosy = np.flatnonzero(targets.any(axis=1))
    make = partial(besides, choosy) if keeps_attacks else always
    return [
        *(partial(make, move) for move in moves),
        *(partial(go_for, role, choosy) for role in roles),
    ]


def always(move: int, weights: Array) -> Array:
    plan = weights.reshape(MOVES, SLOTS).copy()
    plan[move] = 0
    plan[move, FIRST[Cue.ALWAYS]] = ALWAYS
    return plan.ravel()


def besides(attacks: Array, move: int, weights: Array) -> Array:
    """Make it wherever greedy would not make one of the `attacks`."""
    plan = always(move, weights).reshape(MOVES, SLOTS)
    plan[move, FIRST[Cue.ALWAYS]] += FIRM
    plan[move, FIRST[Cue.USUAL] + attacks[attacks != move]] = -ALWAYS - FIRM
    return plan.ravel()


def go_for(role: int, moves: Array, weights: Array) -> Array:
    """It changes whom those moves are made on, and not which move is made."""
    plan = weights.reshape(MOVES, SLOTS).copy()
    plan[moves, FIRST[Cue.INSTEAD] + role] = FIRM
    return plan.ravel()
