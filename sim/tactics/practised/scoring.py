"""A choice's score: greedy's opinion of it, and the weights of all that is noticed about it."""

from events.core.notes import Choice
from sim.engine.combatants import side_of
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.tactics.practised.cues import notice_choice, notice_contrast
from sim.tactics.practised.weights import (
    OPINION,
    RUNNER_UP,
    first_departure,
    first_weight,
    move_number,
    sides_move,
)
from sim.worth.scale import POINTLESS

FORBIDDEN = -(1 << 40)


def weights_on_offer(table: Table, who: int, options: int, usual: int) -> int:
    """The words of `weighted`, merged, for greedy's move and any that may take its place."""
    side, move, merged = side_of(table, who), table.row(Choice, usual).move, 0
    first, own = first_departure(side, move), table.weighted[sides_move(side, move)]
    for index in range(options):
        move = table.row(Choice, index).move
        if index != usual and table.repertoire[first + move_number(move)]:
            merged |= own | table.weighted[sides_move(side, move)]
    return merged


def score_choices(table: Table, who: int, options: int, usual: int, only_rivals: bool) -> None:
    """Fill `scores`, from the situation's cues. `usual` is greedy's answer.

    With `only_rivals`, a choice that cannot reach its score is ruled out unweighed.
    """
    side = side_of(table, who)
    table.situated = table.cued
    table.second_worth = second_worth(table, options, usual)
    move = table.row(Choice, usual).move
    of_move = moves_score(table, side, move)
    table.scores[usual] = of_move + own_score(table, who, usual, usual, 0)
    first = first_departure(side, move)
    bar = table.scores[usual] if only_rivals else FORBIDDEN
    for index in range(options):
        if index == usual:
            continue
        choice, table.scores[index] = table.row(Choice, index), FORBIDDEN
        if table.forbidden[index] or not table.repertoire[first + move_number(choice.move)]:
            continue
        standing = standing_of(table, index, usual)
        if OPINION[standing] + table.ceilings[sides_move(side, choice.move)] >= bar:
            if choice.move != move:
                move, of_move = choice.move, moves_score(table, side, choice.move)
            table.scores[index] = of_move + own_score(table, who, index, usual, standing)


@inlined
def second_worth(table: Table, options: int, usual: int) -> int:
    """A pointless choice comes second only where there is no other."""
    second = FORBIDDEN
    for index in range(options):
        if index != usual and (table.worths[index] != POINTLESS or options == 2):
            second = max(second, table.worths[index])
    return second


def own_score(table: Table, who: int, index: int, usual: int, standing: int) -> int:
    """All of a choice's score that others of its move may not share."""
    choice, begins = table.row(Choice, index), table.cued
    notice_contrast(table, index, usual)
    notice_choice(table, who, choice, standing)
    table.cue_spans[2 * index] = begins
    table.cue_spans[2 * index + 1] = table.cued
    first = first_weight(side_of(table, who), choice.move)
    return OPINION[standing] + weigh(table, first, begins, table.cued)


@inlined
def moves_score(table: Table, side: int, move: int) -> int:
    return weigh(table, first_weight(side, move), 0, table.situated)


@inlined
def weigh(table: Table, first: int, begins: int, ends: int) -> int:
    total = 0
    for at in range(begins, ends):
        total += table.weights[first + table.cues[at]]
    return total


def standing_of(table: Table, index: int, usual: int) -> int:
    """The value of `Cue.WORTH`: 0 for greedy's pick, up to 6 for the pointless, or RUNNER_UP."""
    worth, best = table.worths[index], table.worths[usual]
    if index == usual or worth == best:
        return int(index != usual)
    if worth == table.second_worth and 10 * worth < 6 * best + 1:
        return RUNNER_UP
    if worth <= 0:
        return 5 + (worth < 0)
    return 1 + (10 * worth < 9 * best) + (10 * worth < 6 * best) + (10 * worth < 3 * best)
