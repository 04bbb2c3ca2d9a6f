"""The values that a character sheet derives from abilities and ranks."""

from bisect import bisect_right

from events.alternity.terms import Pace, Profession

#: The lowest ability score of each column, from the second on.
SCORE_COLUMNS = (5, 7, 11, 13, 15, 17, 19)
RESISTANCE = (-2, -1, 0, 1, 2, 3, 4, 5)
DAMAGE_ADJUSTMENT = (-1, -1, 0, 1, 2, 3, 4, 5)
ACTION_CHECK_BONUS = {
    Profession.NONE: 0,
    Profession.COMBAT_SPEC: 3,
    Profession.FREE_AGENT: 2,
    Profession.DIPLOMAT: 1,
    Profession.TECH_OP: 1,
    Profession.MINDWALKER: 1,
}
#: The least CON + WIL for a second, third and fourth action.
MORE_ACTIONS_AT = (16, 24, 32)
#: The least PER for each last resort point.
LAST_RESORTS_AT = (8, 11, 13, 15)
#: Metres in a phase, by STR + DEX.
SPRINT = (6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32)
RUN = (4, 6, 6, 8, 10, 10, 12, 12, 14, 16, 16, 18, 20, 22)
WALK = (2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 8, 8)
#: The ranks that add metres to a pace, and how many each adds.
RACE_RUN, RACE_SPRINT = ((1, 5, 9), 2), ((4, 7, 12), 2)
FLIGHT_GLIDE, FLIGHT_FLY = ((3, 7, 11), 2), ((4, 8, 12), 3)
SWIM_BOTH = ((4, 8, 12), 1)


def reached(rank: int, thresholds: tuple[int, ...]) -> int:
    """How many of a benefit's ranks have been reached."""
    return bisect_right(thresholds, rank)


def resistance_modifier(score: int, lowest: int = RESISTANCE[0]) -> int:
    """`lowest` is the modifier of a score of 4 or less, which the house rules soften for DEX."""
    column = reached(score, SCORE_COLUMNS)
    return RESISTANCE[column] if column else lowest


def damage_adjustment(strength: int) -> int:
    return DAMAGE_ADJUSTMENT[reached(strength, SCORE_COLUMNS)]


def durability(constitution: int) -> tuple[int, int, int, int]:
    """Stun, wound, mortal and fatigue boxes."""
    half = (constitution + 1) // 2
    return constitution, constitution, half, half


def action_check_score(dexterity: int, intelligence: int, profession: Profession) -> int:
    return (dexterity + intelligence) // 2 + ACTION_CHECK_BONUS[profession]


def actions_per_round(constitution: int, will: int) -> int:
    return 1 + reached(constitution + will, MORE_ACTIONS_AT)


def last_resort_points(personality: int, profession: Profession) -> int:
    return reached(personality, LAST_RESORTS_AT) + (profession == Profession.FREE_AGENT)


def movement_rates(
    strength_and_dexterity: int, race: int = 0, swim: int = 0, flight: int = 0
) -> dict[Pace, int]:
    """Metres in a phase at each pace, with the benefits of ranks in those three skills."""

    def extra(rank: int, benefit: tuple[tuple[int, ...], int]) -> int:
        return reached(rank, benefit[0]) * benefit[1]

    column = max(0, reached(strength_and_dexterity, SPRINT) - 1)
    return {
        Pace.WALK: WALK[column],
        Pace.RUN: RUN[column] + extra(race, RACE_RUN),
        Pace.SPRINT: SPRINT[column] + extra(race, RACE_SPRINT),
        Pace.EASY_SWIM: WALK[column] // 2 + extra(swim, SWIM_BOTH),
        Pace.SWIM: WALK[column] + extra(swim, SWIM_BOTH),
        Pace.GLIDE: SPRINT[column] + extra(flight, FLIGHT_GLIDE),
        Pace.FLY: 2 * SPRINT[column] + extra(flight, FLIGHT_FLY),
    }
