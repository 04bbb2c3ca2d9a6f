"""The departures from greedy that practised sides really make.

They are few, and each is made by few roles, and only where greedy thinks so much of it. A player
who weighs no others plays as well, and is faster.
"""

import numpy as np

from events import State
from events.core.practice import Departure, Habit, Playbook
from events.records import evolve
from sim.batch.practice import pupils
from sim.batch.practice.drills import Array, Drills, Lineup
from sim.engine.table.practice import practised_players
from sim.tactics.practised.weights import (
    EVERY_RANK,
    MOVES,
    OCCASIONS,
    SHARED_MOVES,
    SIDE_WEIGHTS,
    SLOTS,
    first_occasion,
    habit_at,
    lookups_of,
    role_number,
    styles_of,
)

#: They are counted over as much work as so many batches, but no more than so many battles.
BATCHES, MOST_BATTLES = 3, 1000
#: One that is made less than once in so many battles is left out.
RARE = 50
#: So is an occasion that is made once in over so many battles, and in over so many weighings.
SELDOM, IN_VAIN = 10, 100


def departures_made(drills: Drills, lineup: Lineup, seed: int, state: State) -> Array:
    """Laid out as a table's `repertoire`."""
    drills.field(lineup)
    cost = pupils.cost_of_an_event(state)
    work = cost * drills.play(seed, pupils.FIRST_BATCH).events // pupils.FIRST_BATCH
    battles = max(1, min(MOST_BATTLES, BATCHES * pupils.BATCH_WORK // max(1, work)))
    counts = drills.count_departures(seed, battles)
    made = counts[..., 1].sum(axis=-1) * RARE >= battles
    passed, cases = np.moveaxis(counts[made], -1, 0)
    often = (cases * SELDOM >= battles) | (cases * IN_VAIN > cases + passed)
    occasions = np.zeros(made.shape, np.int64)
    occasions[made] = often @ (1 << np.arange(OCCASIONS))
    for side, own in enumerate(occasions):
        own[own != 0] |= unpractised_roles(state, side)
    return occasions


def unpractised_roles(state: State, side: int) -> int:
    """As occasions. A variant of the fight may have them play by the same playbook.

    One that shares its occasions with a learner of its side has only the learner's.
    """
    occasions = (1 << OCCASIONS) - 1
    for one in practised_players(state):
        if one.side == side:
            occasions &= ~(EVERY_RANK << first_occasion(role_number(one.role)))
    return occasions


def filled_in(blank: Playbook, lineup: Lineup, made: Array) -> Playbook:
    """Without the weights of moves that have no part in any departure."""
    made = made.reshape(-1, MOVES, MOVES)
    has_a_part = np.logical_or(made.any(axis=1), made.any(axis=2))
    habits: list[Habit] = []
    for side, weights in lineup.items():
        kept = weights.reshape(-1, MOVES, SLOTS) * has_a_part[side, :, None]
        habits += (habit_at(side, at, int(weights[at])) for at in np.flatnonzero(kept).tolist())
    repertoire = (
        Departure(side, usual - SHARED_MOVES, chosen - SHARED_MOVES, occasions=int(occasions))
        for (side, usual, chosen), occasions in zip(
            np.argwhere(made).tolist(), made[made != 0], strict=True
        )
    )
    styles = tuple(len(weights) // SIDE_WEIGHTS for weights in lineup.values())
    return evolve(blank, habits=tuple(habits), repertoire=tuple(repertoire), styles=styles)


def lineup_of(playbook: Playbook) -> Lineup:
    styles = styles_of(playbook)
    pages = lookups_of(playbook)["weights"].reshape(max(styles), playbook.sides, -1)
    return {side: pages[:own, side].flatten() for side, own in enumerate(styles)}


def with_side_from(source: Playbook, side: int, playbook: Playbook) -> Playbook:
    books = [source if each == side else playbook for each in range(playbook.sides)]
    habits = (one for each, book in enumerate(books) for one in book.habits if one.side == each)
    made = (one for each, book in enumerate(books) for one in book.repertoire if one.side == each)
    styles = tuple(styles_of(book)[each] for each, book in enumerate(books))
    return evolve(playbook, habits=tuple(habits), repertoire=tuple(made), styles=styles)
