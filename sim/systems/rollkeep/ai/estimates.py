"""Quick guesses at what dice will do, for the automated players. `odds` has the exact figures."""

from events.rollkeep.notes import Pool

#: The percent chance of success, by how far a pool's mean is above the threshold, from -FAR up.
#: Pools of a few kept dice have nearly the same shape; this is that of 5k2 and 6k3.
FAR = 20
CHANCE_BY_LEAD = (
    *(1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 35, 41),
    *(47, 53, 60, 66, 72, 78, 83, 87, 91, 93, 95, 97, 98, 99, 99, 99, 100, 100, 100, 100, 100),
)
#: Pools up to this size are looked up; a larger one counts as this.
LARGEST = 24


def mean_in_tenths(rolled: int, kept: int) -> int:
    """The highest of evenly spread dice, plus what exploding adds."""
    return 105 * kept - 50 * kept * (kept + 1) // (rolled + 1) + 6 * rolled


MEANS = tuple(
    tuple(mean_in_tenths(max(1, rolled), max(1, min(kept, rolled))) for kept in range(LARGEST + 1))
    for rolled in range(LARGEST + 1)
)


def usual_total(pool: Pool) -> int:
    """In tenths."""
    return MEANS[max(0, min(LARGEST, pool.rolled))][max(0, min(LARGEST, pool.kept))]


def chance_of(lead: int) -> int:
    """In percent, for a mean that is `lead` tenths above the threshold."""
    return CHANCE_BY_LEAD[max(0, min(2 * FAR, (lead + 10 * FAR + 5) // 10))]


def expected_wounds(lead: int, damage: int, for_a_die: int, armor: int) -> int:
    """In hundredths. `lead`, `damage` and `for_a_die` are tenths."""
    # A hit's margin is some 5 even where hits are rare, and every 5 is worth a die.
    damage += for_a_die * max(30, lead) // 50
    # Exploding dice get something through any armor.
    through = max(damage - 10 * armor, damage // 8)
    return chance_of(lead) * through // 10
