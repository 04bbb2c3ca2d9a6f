"""A choice's score: greedy's opinion of it, and the weights of all that is noticed about it."""

from events.core.notes import Choice
from sim.engine.combatants import side_of
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.tactics.practised.cues import notice_choice, notice_situation
from sim.tactics.practised.weights import OPINION, first_weight, sides_move

FORBIDDEN = -(1 << 40)


def has_weighted_move(table: Table, who: int, options: int) -> bool:
    side = side_of(table, who)
    for index in range(options):
        if table.weighted[sides_move(side, table.row(Choice, index).move)]:
            return True
    return False


def score_choices(table: Table, who: int, options: int, usual: int) -> None:
    """Fill `scores`, and leave the situation's cues. `usual` is greedy's answer."""
    notice_situation(table, who, table.row(Choice, usual))
    shared, side = table.cued, side_of(table, who)
    first, of_move = -1, 0
    for index in range(options):
        choice = table.row(Choice, index)
        standing = standing_of(table, index, usual)
        score = OPINION[standing]
        if table.weighted[sides_move(side, choice.move)]:
            if first_weight(side, choice.move) != first:
                first = first_weight(side, choice.move)
                of_move = weigh(table, first, 0)
            notice_choice(table, who, choice, standing)
            score += of_move + weigh(table, first, shared)
            table.cued = shared
        table.scores[index] = FORBIDDEN if table.forbidden[index] else score


@inlined
def weigh(table: Table, first: int, from_cue: int) -> int:
    total = 0
    for at in range(from_cue, table.cued):
        total += table.weights[first + table.cues[at]]
    return total


def standing_of(table: Table, index: int, usual: int) -> int:
    """The value of `Cue.WORTH`: 0 for greedy's pick, up to 6 for what it thinks pointless."""
    worth, best = table.worths[index], table.worths[usual]
    if index == usual or worth == best:
        return int(index != usual)
    if worth <= 0:
        return 5 + (worth < 0)
    return 1 + (10 * worth < 9 * best) + (10 * worth < 6 * best) + (10 * worth < 3 * best)
