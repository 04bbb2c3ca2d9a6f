"""What an attack on a track is worth before the dice, when both sides can invoke after them.

Whatever one side adds the other can answer, so only the *edge* counts: the shifts that the attacker
has to spare, less the defender's.
"""

from events.fate.sheets import HouseRules, Severity, Skill, StressMode
from sim.plugin import Table
from sim.systems.fate.ai.estimates import MARGINS, MOST_NEEDED, WIDEST_MARGIN, expected_worth
from sim.systems.fate.ai.outcomes import HARMS
from sim.systems.fate.ai.reserves import any_to_spare, spare_shifts
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.defense import can_defend, is_open_to, rolls_defense
from sim.systems.fate.rules.rolls import DICE
from sim.systems.fate.rules.stress import grade

LEAST_EDGE, MOST_EDGE = -5, 7
EDGES = MOST_EDGE - LEAST_EDGE + 1


def track_worth(shifts: int, needed: int) -> int:
    """As if the track were graded, and ended at the hit that finishes it."""
    if shifts <= 0:
        return 0
    severity = grade(shifts, needed)
    return (
        WEIGHTS.likely_stress * shifts // needed if severity == Severity.STRESS else HARMS[severity]
    )


def by_edge(worths: list[int]) -> list[list[int]]:
    """From the least edge up. Whoever has it buys as many shifts as are worth their price."""
    rows, price = [worths], WEIGHTS.spare_shift
    for _ in range(MOST_EDGE):
        raised = rows[-1][1:] + rows[-1][-1:]
        rows.append([max(kept, new - price) for kept, new in zip(worths, raised, strict=True)])
    for _ in range(-LEAST_EDGE):
        lowered = rows[0][:1] + rows[0][:-1]
        rows.insert(0, [min(kept, new + price) for kept, new in zip(worths, lowered, strict=True)])
    return rows


def over_dice(worths: list[int]) -> list[int]:
    """The sums over every roll. DICE margins are lost at each end."""
    for _ in range(DICE):
        worths = [a + b + c for a, b, c in zip(worths, worths[1:], worths[2:], strict=False)]
    return worths


def contested() -> tuple[int, ...]:
    unopposed: list[int] = []
    opposed: list[int] = []
    margins = range(-WIDEST_MARGIN - 2 * DICE, WIDEST_MARGIN + 2 * DICE + 1)
    for needed in range(1, MOST_NEEDED + 1):
        for worths in by_edge([track_worth(margin, needed) for margin in margins]):
            sums = over_dice(worths)
            unopposed += [each // 3**DICE for each in sums[DICE:-DICE]]
            opposed += [each // 3 ** (2 * DICE) for each in over_dice(sums)]
    return (*unopposed, *opposed)


#: By whether the other side has yet to roll, the shifts needed, the edge, and the margin.
CONTESTED = contested()


def contested_worth(table: Table, margin: int, needed: int, edge: int, opposed: bool) -> int:
    """Only a graded track pays for one great hit. On the others, small ones add up."""
    if table.row(HouseRules).stress_mode != StressMode.GRADED:
        return expected_worth(margin + edge * WEIGHTS.steady_edge // 100, needed, opposed)
    row = opposed * MOST_NEEDED + max(1, min(needed, MOST_NEEDED)) - 1
    row = row * EDGES + max(0, min(edge - LEAST_EDGE, EDGES - 1))
    return CONTESTED[row * MARGINS + max(0, min(margin + WIDEST_MARGIN, MARGINS - 1))]


def edge_of(table: Table, who: int, target: int, skill: int, against: int, rolled: bool) -> int:
    """Only a roll can be invoked on."""
    answer = spare_shifts(table, target, who, against, True) if rolled else 0
    return spare_shifts(table, who, target, skill, False) - answer


def edge_against(table: Table, who: int, attacker: int, skill: int, rolled: bool) -> int:
    """The attacker's edge, as the defender's side sees it."""
    answer = spare_shifts(table, who, attacker, Skill.DEFENSE, False) if rolled else 0
    return spare_shifts(table, attacker, who, skill, True) - answer


def blow_edge(table: Table, who: int, target: int, skill: int) -> int:
    """Until all have declared, nobody is known to be ignored."""
    if not any_to_spare(table, who, target):
        return 0
    is_open = not can_defend(table, target) if table.secret else is_open_to(table, target, who)
    rolled = rolls_defense(table, target) and not is_open
    return edge_of(table, who, target, skill, Skill.DEFENSE, rolled)
