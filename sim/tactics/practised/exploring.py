"""A learner's choices, drawn by their scores, and the trail by which each is later given credit."""

from events.core.notes import Choice
from sim.engine.combatants import side_of
from sim.engine.dice import below, mix
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.tactics.practised.weights import DOUBLING, first_weight

#: A certainty, where a chance is an integer.
CERTAIN = 256
#: A choice whose score is so many doublings below the best is never drawn.
FAINTEST = 16
#: A choice that is just as good as greedy's ends up with a score so much lower, and is not made.
HANDICAP = 60
#: The words of each fork: where its trail begins, and the gain that its scores foresaw.
FORK_WORDS = 2


def explore(table: Table, who: int, options: int, usual: int) -> int:
    total = as_odds(table, options)
    luck = mix(table.luck(who) ^ table.whim, options)
    drawn, answer = below(luck, total), 0
    while drawn >= table.odds[answer]:
        drawn -= table.odds[answer]
        answer += 1
    has_room = table.trailed + 2 * (table.cued + (options - 1) * table.situated) <= len(table.trail)
    is_sure = (total - table.odds[answer]) * CERTAIN < total
    if has_room and not is_sure and table.forked + FORK_WORDS <= len(table.forks):
        as_sways(table, options, total, below(mix(luck, 0), total))
        table.odds[answer] += CERTAIN
        table.forks[table.forked] = table.trailed
        table.forks[table.forked + 1] = foreseen_gain(table, options, usual)
        table.forked += FORK_WORDS
        leave_trail(table, who, options)
    return answer


def as_odds(table: Table, options: int) -> int:
    """Fill `odds` with 2 to the power of each score, by straight lines; return their sum."""
    best, total = table.scores[0], 0
    for index in range(options):
        best = max(best, table.scores[index])
    for index in range(options):
        lag = best - table.scores[index]
        odds = (2 * DOUBLING - lag % DOUBLING << 8) >> min(lag // DOUBLING, FAINTEST)
        table.odds[index] = odds
        total += odds
    return total


def as_sways(table: Table, options: int, total: int, carried: int) -> None:
    """Turn each of the odds into less its chance.

    Rounding carries over from a drawn start, so that a rare choice's chance is right on average.
    """
    for index in range(options):
        carried += CERTAIN * table.odds[index]
        table.odds[index] = -(carried // total)
        carried %= total


def foreseen_gain(table: Table, options: int, usual: int) -> int:
    """What the scores say that the drawn choice pays over the average. `odds` has the sways."""
    lead = -HANDICAP * table.odds[usual]
    for index in range(options):
        lead += table.odds[index] * table.scores[index]
    return lead * table.score_worth // (1000 * CERTAIN)


def leave_trail(table: Table, who: int, options: int) -> None:
    """By now each of `odds` is its choice's sway: whether it was drawn, less its chance."""
    of_move = 0
    for index in range(options):
        choice, sway = table.row(Choice, index), table.odds[index]
        first = first_weight(side_of(table, who), choice.move)
        if sway:
            mark(table, first, table.cue_spans[2 * index], table.cue_spans[2 * index + 1], sway)
        of_move += sway
        if of_move and (index + 1 == options or table.row(Choice, index + 1).move != choice.move):
            mark(table, first, 0, table.situated, of_move)
            of_move = 0


@inlined
def mark(table: Table, first: int, begins: int, ends: int, sway: int) -> None:
    trailed = table.trailed
    for at in range(begins, ends):
        table.trail[trailed] = first + table.cues[at]
        table.trail[trailed + 1] = sway
        trailed += 2
    table.trailed = trailed
