"""A choice's score: greedy's opinion of it, and the weights of all that is noticed about it."""

from events.core.notes import Choice
from sim.engine.combatants import side_of
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.tactics.practised.cues import notice_choice, notice_contrast, role_of
from sim.tactics.practised.styles import page_of
from sim.tactics.practised.weights import (
    EVERY_RANK,
    OPINION,
    OTHER_MOVES,
    RUNNER_UP,
    first_departure,
    first_occasion,
    first_weight,
    move_number,
    pages_move,
)
from sim.worth.scale import POINTLESS

FORBIDDEN, UNKNOWN = -(1 << 40), -(1 << 41)


def find_rivals(table: Table, who: int, options: int, usual: int) -> int:
    """Fill `rivals` and their `ranks`. `usual` is greedy's answer.

    Returns the words of `weighted`, merged, for its move and theirs; and OTHER_MOVES, if so.
    """
    page, own, merged = page_of(table, who), table.row(Choice, usual).move, 0
    first, role = first_departure(side_of(table, who), own), first_occasion(role_of(table, who))
    best, second, rivals = table.worths[usual], UNKNOWN, 0
    for index in range(options):
        move = table.row(Choice, index).move
        ranks = table.repertoire[first + move_number(move)] >> role & EVERY_RANK
        if ranks and index != usual and not table.forbidden[index]:
            if second == UNKNOWN:
                second = second_worth(table, options, usual)
            rank = rank_of(table.worths[index], best, second)
            if ranks >> rank - 1 & 1:
                table.ranks[index], table.rivals[rivals] = rank, index
                rivals += 1
                merged |= table.weighted[pages_move(page, move)] | OTHER_MOVES * (move != own)
    table.rivalled = rivals
    return merged | table.weighted[pages_move(page, own)] if rivals else 0


def score_choices(table: Table, who: int, usual: int, only_best: bool) -> None:
    """Fill the `scores` of greedy's answer and its rivals, from the situation's cues.

    With `only_best`, another move that cannot reach its score is ruled out unweighed.
    """
    page = page_of(table, who)
    table.situated = table.cued
    move = own = table.row(Choice, usual).move
    of_move = moves_score(table, page, move)
    table.scores[usual] = of_move + own_score(table, who, usual, usual, 0)
    bar = table.scores[usual] if only_best else FORBIDDEN
    for at in range(table.rivalled):
        index = table.rivals[at]
        rival, rank, score = table.row(Choice, index).move, table.ranks[index], FORBIDDEN
        if rival == own or OPINION[rank] + table.ceilings[pages_move(page, rival)] >= bar:
            if rival != move:
                move, of_move = rival, moves_score(table, page, rival)
            score = of_move + own_score(table, who, index, usual, rank)
        table.scores[index] = score


@inlined
def second_worth(table: Table, options: int, usual: int) -> int:
    """A pointless choice comes second only where there is no other."""
    second = FORBIDDEN
    for index in range(options):
        if index != usual and (table.worths[index] != POINTLESS or options == 2):
            second = max(second, table.worths[index])
    return second


def own_score(table: Table, who: int, index: int, usual: int, rank: int) -> int:
    """All of a choice's score that others of its move may not share."""
    choice, begins = table.row(Choice, index), table.cued
    notice_contrast(table, index, usual)
    notice_choice(table, who, choice, rank)
    table.cue_spans[2 * index] = begins
    table.cue_spans[2 * index + 1] = table.cued
    first = first_weight(page_of(table, who), choice.move)
    return OPINION[rank] + weigh(table, first, begins, table.cued)


@inlined
def moves_score(table: Table, page: int, move: int) -> int:
    return weigh(table, first_weight(page, move), 0, table.situated)


@inlined
def weigh(table: Table, first: int, begins: int, ends: int) -> int:
    total = 0
    for at in range(begins, ends):
        total += table.weights[first + table.cues[at]]
    return total


@inlined
def rank_of(worth: int, best: int, second: int) -> int:
    """A rival's value of `Cue.WORTH`: from 1 up to 6 for the pointless, or RUNNER_UP."""
    if worth == best:
        return 1
    if worth == second and 10 * worth < 6 * best + 1:
        return RUNNER_UP
    if worth <= 0:
        return 5 + (worth < 0)
    return 1 + (10 * worth < 9 * best) + (10 * worth < 6 * best) + (10 * worth < 3 * best)
