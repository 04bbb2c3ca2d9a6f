"""A learner's choices, drawn by their scores, and the credit that each gets when a battle ends.

This is the policy gradient, in integers. A weight is credited with how much it swayed a choice,
times how much better the battle ended than it usually does from such a prospect, and on
such dice.
"""

from events.core.notes import Choice
from sim.engine.combatants import side_of
from sim.engine.dice import battle_key, below, mix
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.tactics.practised.payoffs import payoff_of, prospect_of
from sim.tactics.practised.weights import DOUBLING, first_weight

#: A certainty, where a chance is an integer.
CERTAIN = 256
#: A choice whose score is so many doublings below the best is never drawn.
FAINTEST = 16


def share_dice(table: Table) -> None:
    """Call it as a battle begins. Tries at the same dice tell good choices from good luck."""
    number, casts = table.battle_number(), 1 + table.skipped
    first_try = number - number % (table.retries * casts) + number % casts
    table.whim, table.key = table.key, battle_key(table.seed, first_try)
    if number == first_try:
        for at in range(len(table.surprises)):  # `zero` cannot clear a shared buffer
            table.surprises[at] = 0


def explore(table: Table, who: int, options: int, usual: int) -> int:
    best = usual
    for index in range(options):
        best = index if table.scores[index] > table.scores[best] else best
    table.scores[best] -= table.daring
    total = as_odds(table, options)
    luck = mix(table.luck(who) ^ table.whim, options)
    drawn, answer = below(luck, total), 0
    while drawn >= table.scores[answer]:
        drawn -= table.scores[answer]
        answer += 1
    table.followed += answer == best and options > 1
    table.strayed += answer != best
    has_room = table.trailed + 2 * (table.cued + (options - 1) * table.situated) <= len(table.trail)
    is_sure = (total - table.scores[answer]) * CERTAIN < total
    if has_room and not is_sure and table.forked < len(table.forks):
        table.forks[table.forked] = table.trailed
        table.forks[table.forked + 1] = prospect_of(table, side_of(table, who))
        table.forked += 2
        as_sways(table, options, total, below(mix(luck, 0), total))
        table.scores[answer] += CERTAIN
        leave_trail(table, who, options)
    return answer


def as_odds(table: Table, options: int) -> int:
    """Turn each score into 2 to its power, by straight lines between whole powers; sum them."""
    best, total = table.scores[0], 0
    for index in range(options):
        best = max(best, table.scores[index])
    for index in range(options):
        lag = best - table.scores[index]
        odds = (2 * DOUBLING - lag % DOUBLING << 8) >> min(lag // DOUBLING, FAINTEST)
        table.scores[index] = odds
        total += odds
    return total


def as_sways(table: Table, options: int, total: int, carried: int) -> None:
    """Turn each of the odds into less its chance.

    Rounding carries over from a drawn start, so that a rare choice's chance is right on average.
    """
    for index in range(options):
        carried += CERTAIN * table.scores[index]
        table.scores[index] = -(carried // total)
        carried %= total


def leave_trail(table: Table, who: int, options: int) -> None:
    """By now each of `scores` is its choice's sway: whether it was drawn, less its chance."""
    of_move = 0
    for index in range(options):
        choice, sway = table.row(Choice, index), table.scores[index]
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


def give_credit(table: Table) -> None:
    """Call it once the battle is over."""
    table.answers[0] += table.followed
    table.answers[1] += table.strayed
    table.followed = table.strayed = 0
    payoff = payoff_of(table, table.learner - 1)
    while table.forked:
        table.forked -= 2
        begins, prospect = table.forks[table.forked], table.forks[table.forked + 1]
        merit = beyond_luck(table, payoff - table.usual_payoffs[prospect])
        table.payoffs[2 * prospect] += payoff
        table.payoffs[2 * prospect + 1] += 1
        for at in range(begins, table.trailed, 2):
            table.gradient[table.trail[at]] += merit * table.trail[at + 1]
        table.trailed = begins


def beyond_luck(table: Table, surprise: int) -> int:
    """Less what earlier tries at these dice had from the same fork on, which was mostly luck."""
    at = table.forked
    luck = table.surprises[at] // (table.surprises[at + 1] + 1)
    table.surprises[at] += surprise
    table.surprises[at + 1] += 1
    return surprise - luck
